//! `Pathfinder` beside the `grid_pathfinding` crate's jump points, what an edit costs it, and how
//! terrain analysis grows with the map.

use evopath::formats::{Scenario, read_scenarios};
use evopath::grid::generate::{Style, generate};
use evopath::grid::{Directions, Movement};
use evopath::search::{Analysis, Pathfinder};
use evopath::{Grid, Pos};
use evopath_bench::{Samples, Table, ratio, side_by_side, text, time};
use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;

const ROUNDS: usize = 7;
/// Every so-manyth problem of each file is solved.
const STRIDE: usize = 4;

fn main() {
    if let Some(samples) = Samples::find() {
        jump_points(&samples);
    }
    edits();
    analysis();
}

fn jump_points(samples: &Samples) {
    let mut table = Table::new(
        "8-way routes natively, beside grid_pathfinding, which cuts corners",
        &["Map", "Theirs", "Unprepared, faster by", "Prepared, faster by", "Any-angle, prepared"],
    );
    for (name, grid) in samples.levels() {
        let Some(file) = samples.expected[&name]["scen"].as_str() else { continue };
        let all = read_scenarios(samples.read(&format!("movingai/{file}"))).unwrap();
        let mut problems: Vec<Scenario> = all.into_iter().step_by(STRIDE).collect();
        problems.retain(|problem| grid.is_open(problem.start) && grid.is_open(problem.goal));
        let problems = &problems;
        let ours = |directions, is_prepared| {
            let mut finder = finder(&grid, directions, is_prepared);
            move || solve(problems, |from, to| finder.route(from, to))
        };
        let rival = rival(&grid);
        let point = |cell: Pos| Point::new(cell.x as i32, cell.y as i32);
        let waypoints = |from, to| rival.get_waypoints_single_goal(point(from), point(to), false);
        let [theirs, plain, prepared, any] = side_by_side(
            ROUNDS,
            [
                &mut || solve(problems, waypoints),
                &mut ours(Directions::Eight, false),
                &mut ours(Directions::Eight, true),
                &mut ours(Directions::Any, true),
            ],
        );
        let name = text(name.trim_start_matches("movingai/").trim_end_matches(".map"));
        table.row([
            name,
            time(&theirs),
            ratio(&theirs, &plain),
            ratio(&theirs, &prepared),
            time(&any),
        ]);
    }
    table.print();
}

fn solve<T>(problems: &[Scenario], mut route: impl FnMut(Pos, Pos) -> T) -> u32 {
    problems.iter().for_each(|it| drop(std::hint::black_box(route(it.start, it.goal))));
    problems.len() as u32
}

/// Set up as its own benchmarks do, with the quicker of its two kinds of pruning.
fn rival(grid: &Grid) -> PathingGrid {
    let mut rival = PathingGrid::new(grid.width() as usize, grid.height() as usize, true);
    for cell in open_cells(grid) {
        rival.set(cell.x as i32, cell.y as i32, false);
    }
    rival.improved_pruning = false;
    rival.initialize();
    rival.generate_components();
    rival
}

/// Each edit is a wall put on, or taken off, a cell somewhere on the map.
fn edits() {
    let mut table = Table::new(
        "An edit and then a route on 512x512 natively, as a multiple of an unprepared route",
        &["Map", "A route", "Building a wall, prepared", "Opening a wall, prepared", "Unprepared"],
    );
    for style in [Style::Rooms, Style::Caves, Style::Loops] {
        let grid = generate(style, 512, 512, 1).unwrap();
        let open: Vec<Pos> = open_cells(&grid).collect();
        let spots: Vec<Pos> = (0..102).map(|n| open[n * 7_919 % open.len()]).collect();
        let spots = &spots;
        let trial = |is_prepared, edit: fn(&mut Pathfinder, Pos, bool)| {
            let mut finder = finder(&grid, Directions::Eight, is_prepared);
            move || {
                for near in spots.windows(3) {
                    edit(&mut finder, near[2], true);
                    std::hint::black_box(finder.route(near[0], near[1]));
                    edit(&mut finder, near[2], false);
                }
                100
            }
        };
        let build = |finder: &mut Pathfinder, at, on| finder.set_wall(at, on).unwrap();
        let breach = |it: &mut Pathfinder, at: Pos, on: bool| {
            it.set_wall(Pos::new(0, at.y), !on).unwrap();
        };
        let [plain, built, opened, unprepared] = side_by_side(
            ROUNDS,
            [
                &mut trial(false, |_, _, _| {}),
                &mut trial(true, build),
                &mut trial(true, breach),
                &mut trial(false, build),
            ],
        );
        let multiples = [built, opened, unprepared].map(|edited| ratio(&edited, &plain));
        table.row([text(format!("{style:?}")), time(&plain)].into_iter().chain(multiples));
    }
    table.print();
}

fn analysis() {
    let mut table = Table::new(
        "Terrain analysis natively",
        &["Map", "512x512", "1,024x1,024, as a multiple", "2,048x2,048, as a multiple"],
    );
    for style in [Style::Rooms, Style::Caves, Style::Scatter] {
        let [mut small, mut middle, mut large] = [512, 1024, 2048].map(|side| {
            let grid = generate(style, side, side, 1).unwrap();
            move || {
                std::hint::black_box(Analysis::of(&grid));
                1
            }
        });
        let [small, middle, large] = side_by_side(3, [&mut small, &mut middle, &mut large]);
        let name = text(format!("{style:?}"));
        table.row([name, time(&small), ratio(&middle, &small), ratio(&large, &small)]);
    }
    table.print();
}

fn finder(grid: &Grid, directions: Directions, is_prepared: bool) -> Pathfinder {
    let mut finder = Pathfinder::new(grid, Movement::new(directions, 1)).unwrap();
    if is_prepared {
        finder.prepare();
    }
    finder
}

fn open_cells(grid: &Grid) -> impl Iterator<Item = Pos> {
    let cells = (0..grid.height()).flat_map(|y| (0..grid.width()).map(move |x| Pos::new(x, y)));
    cells.filter(|&cell| grid.is_open(cell))
}
