//! 8-way A* over the Moving AI scenarios, against the `pathfinding` crate.

use evopath::formats::{Scenario, read_scenarios};
use evopath::search::{Algorithm, Neighbours, Search, route_length};
use evopath::{Grid, Pos};
use evopath_bench::{Samples, Table, ratio, side_by_side, text};

const ROUNDS: usize = 7;
/// Every so-manyth problem of each file is solved.
const STRIDE: usize = 10;

/// The crate needs costs that are `Ord`, so it gets the same integers that evopath uses.
const STRAIGHT: u32 = 985;
const DIAGONAL: u32 = 1393;
const STEPS: [(i32, i32); 8] =
    [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];

fn main() {
    let Some(samples) = Samples::find() else { return };
    let mut table = Table::new("8-way A*, natively", &["Map", "Problems", "Faster by"]);
    for (name, grid) in samples.levels() {
        let Some(file) = samples.expected[&name]["scen"].as_str() else { continue };
        let all = read_scenarios(samples.read(&format!("movingai/{file}"))).unwrap();
        let mut problems: Vec<Scenario> = all.into_iter().step_by(STRIDE).collect();
        problems.retain(|problem| grid.is_open(problem.start) && grid.is_open(problem.goal));

        let mut search = Search::new(&grid, Algorithm::AStar, Neighbours::Eight);
        let (mut our_length, mut their_length) = (0.0, 0.0);
        let [ours, theirs] = side_by_side(
            ROUNDS,
            [
                &mut || {
                    our_length = total_length(&problems, |from, to| search.route(from, to));
                    1
                },
                &mut || {
                    their_length = total_length(&problems, |from, to| rival(&grid, from, to));
                    1
                },
            ],
        );
        assert!((our_length - their_length).abs() < 0.01, "the lengths differ on {name}");
        table.row([text(name), problems.len().into(), ratio(&theirs, &ours)]);
    }
    table.print();
}

fn total_length(problems: &[Scenario], mut route: impl FnMut(Pos, Pos) -> Option<Vec<Pos>>) -> f64 {
    let routes = problems.iter().filter_map(|problem| route(problem.start, problem.goal));
    routes.map(|route| route_length(&route)).sum()
}

/// The crate's A*, with the octile heuristic and successors that allocate nothing.
fn rival(grid: &Grid, from: Pos, to: Pos) -> Option<Vec<Pos>> {
    let successors = |&cell: &Pos| {
        STEPS.iter().filter_map(move |&(dx, dy)| {
            let next = Pos::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy));
            if !grid.is_open(next) {
                return None;
            }
            if dx == 0 || dy == 0 {
                return Some((next, STRAIGHT));
            }
            let beside = [Pos::new(next.x, cell.y), Pos::new(cell.x, next.y)];
            beside.iter().all(|&side| grid.is_open(side)).then_some((next, DIAGONAL))
        })
    };
    let octile = |cell: &Pos| {
        let (dx, dy) = (cell.x.abs_diff(to.x), cell.y.abs_diff(to.y));
        dx.min(dy) * DIAGONAL + dx.abs_diff(dy) * STRAIGHT
    };
    pathfinding::prelude::astar(&from, successors, octile, |&cell| cell == to).map(|found| found.0)
}
