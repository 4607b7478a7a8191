//! Terrain costs, judged by a plain Dijkstra that shares nothing with the searches or the engines.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use evopath::evolve::Terrain;
use evopath::evolve::classic::{self, Classic, Course, Fitness};
use evopath::evolve::niche::{self, Niche};
use evopath::evolve::routes::{self, evolve};
use evopath::grid::Movement;
use evopath::lab::link;
use evopath::lab::project::{Project, Sections};
use evopath::lab::run::{Run, Solution};
use evopath::search::{Algorithm, Neighbours, Search, cheapest_route, shortest_route};
use evopath::{Grid, Move, Pos};
use serde_json::json;

use crate::terrains::{Spy, assert_walkable, cells, costly, scattered};

/// The least cost from a cell to any exit.
fn dijkstra(grid: &Grid, from: Pos, neighbours: Neighbours) -> Option<f64> {
    let (mut open, mut closed) = (HashMap::from([(from, 0.0_f64)]), HashSet::new());
    while let Some((&cell, &paid)) = open.iter().min_by(|a, b| a.1.total_cmp(b.1)) {
        if grid.is_exit(cell) {
            return Some(paid);
        }
        open.remove(&cell);
        closed.insert(cell);
        for (dx, dy) in cells(3, 3).map(|at| (at.x as i32 - 1, at.y as i32 - 1)) {
            let (x, y) = (cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy));
            let is_clear =
                [(x, y), (x, cell.y), (cell.x, y)].iter().all(|&it| grid.is_open(it.into()));
            let next = Pos::new(x, y);
            if is_clear
                && !closed.contains(&next)
                && (dx * dy == 0 || neighbours == Neighbours::Eight)
            {
                let paid = paid + f64::from(dx).hypot(dy.into()) * grid.cost(next);
                open.entry(next).and_modify(|known| *known = known.min(paid)).or_insert(paid);
            }
        }
    }
    None
}

#[track_caller]
fn assert_costs(found: Option<f64>, expected: Option<f64>, seed: u32) {
    let is_near = found.zip(expected).is_some_and(|(a, b)| (a - b).abs() <= 1e-6 * b);
    assert!(is_near || found == expected, "seed {seed}: {found:?}, not {expected:?}");
}

/// Open ground with its ends at the middle of the left and right sides.
fn field(width: u32, height: u32, cost: impl Fn(Pos) -> f64) -> Grid {
    let (walls, y) = (vec![false; (width * height) as usize], height / 2);
    let grid = Grid::new(width, height, walls, Pos::new(0, y), &[Pos::new(width - 1, y)]).unwrap();
    grid.with_costs(&cells(width, height).map(cost).collect::<Vec<_>>()).unwrap()
}

#[test]
fn a_star_and_dijkstra_find_a_cheapest_route_however_often_they_are_asked() {
    for seed in 0..150 {
        let grid = costly(seed, 24);
        let elsewhere = Pos::new(seed % grid.width(), seed % grid.height());
        for neighbours in [Neighbours::Four, Neighbours::Eight] {
            for algorithm in [Algorithm::AStar, Algorithm::Dijkstra] {
                let mut search = Search::new(&grid, algorithm, neighbours);
                let cost = |search: &mut Search| search.finish().map(|it| grid.route_cost(&it));
                assert_costs(cost(&mut search), dijkstra(&grid, grid.start(), neighbours), seed);
                search.restart(elsewhere, grid.exits());
                let expected =
                    dijkstra(&grid, elsewhere, neighbours).filter(|_| grid.is_open(elsewhere));
                assert_costs(cost(&mut search), expected, seed);
            }
        }
        assert_eq!(shortest_route(&grid), shortest_route(&scattered(seed, 24)));
    }
}

#[test]
fn niche_ends_on_a_cheapest_route_with_costs_below_and_above_one() {
    for seed in 0..400 {
        let grid = costly(seed, 30);
        let settings = niche::Settings::new([2, 7, 200][seed as usize % 3], 1 + seed % 20);
        let mut run = Niche::new(&grid, settings, seed).unwrap();
        while !run.is_finished() {
            run.step();
        }
        assert_costs(run.best_cost(), dijkstra(&grid, grid.start(), Neighbours::Four), seed);
        let path = run.best_path();
        assert_walkable(&grid, &path);
        assert!(run.best_cost().is_none_or(|cost| cost == grid.route_cost(&path)));
    }
}

#[test]
fn a_terrain_of_ones_own_need_only_say_what_a_cell_costs() {
    struct Lane;
    impl Terrain for Lane {
        fn size(&self) -> (u32, u32) {
            (5, 2)
        }
        fn start(&self) -> Pos {
            Pos::new(0, 0)
        }
        fn exits(&self) -> &[Pos] {
            const { &[Pos::new(4, 0)] }
        }
        fn can_move(&self, _: Pos, _: Move) -> bool {
            true
        }
        fn cost(&self, cell: Pos) -> f64 {
            [1.0, 0.25][cell.y as usize]
        }
    }
    let set = evolve(Lane, routes::Settings::new(1), 1).unwrap();
    assert_eq!((set.routes()[0].length(), set.routes()[0].cost()), (6, 2.25));
}

#[test]
fn a_formula_reads_the_cost_paid_and_the_best_route_is_the_cheapest_that_arrived() {
    let grid = field(6, 3, |cell| [0.5, 9.0, 2.0][cell.y as usize]);
    let problem = evopath::evolve::engine::Problem::new(Arc::new(grid.clone()));
    for encoding in ["moves", "corridors"] {
        let spec = json!({ "engine": "paper", "seed": 1, "fitness": "cost", "encoding": encoding });
        let spec: evopath::evolve::engine::RunSpec = serde_json::from_value(spec).unwrap();
        let (mut engine, mut cheapest) = (spec.start(&problem).unwrap(), None::<f64>);
        for _ in 0..4 {
            for index in 0..engine.population() {
                let (mut walk, member) = (engine.trace(index).cells, engine.individual(index));
                walk.dedup();
                assert_eq!(member.fitness, grid.route_cost(&walk));
                if member.distance == 0 {
                    cheapest = Some(cheapest.unwrap_or(f64::MAX).min(member.fitness));
                }
            }
            assert_eq!(engine.standing().best_cost, cheapest);
            engine.step();
        }
    }
    let thrifty = Fitness::from_fn(|walk| 1.0 / (f64::from(100 * walk.distance) + walk.cost));
    let course = Course::new(&grid).unwrap();
    let mut run =
        Classic::with_fitness(&course, &classic::Settings::paper(20), &thrifty, 1).unwrap();
    (0..200).for_each(|_| run.step());
    assert_eq!(run.best_cost(), Some(grid.route_cost(&run.best_path())));
    assert!(run.best_cost() < Some(20.0), "straight on costs 45, not {:?}", run.best_cost());
}

#[test]
fn a_solution_counts_steps_and_cost_apart() {
    let grid = field(5, 2, |cell| [0.25, 1.0][cell.y as usize]);
    let spec = serde_json::from_value(json!({ "engine": "niche", "seed": 1 })).unwrap();
    let mut run = Run::new(Arc::new(grid.clone()), &spec).unwrap();
    run.go_to(1_000);
    for it in [Solution::of_run(&run), Solution::by_search(&Arc::new(grid), Movement::default(), 1)]
    {
        assert_eq!(
            (it.length, it.cost, it.optimal, it.optimal_cost),
            (6, 2.25, Some(4), Some(2.25))
        );
    }
}

#[test]
fn a_set_begins_with_a_cheapest_route_keeps_within_the_stretch_in_cost_and_is_blind() {
    for seed in 0..40 {
        let (grid, settings) = (costly(seed, 16), routes::Settings::new(3));
        let spy = Spy::new(&grid, &[&[grid.start()], grid.exits()].concat());
        let set = evolve(&spy, settings, seed).unwrap();
        let costs: Vec<f64> = set.routes().iter().map(|it| grid.route_cost(it.cells())).collect();
        assert_costs(costs.first().copied(), dijkstra(&grid, grid.start(), Neighbours::Four), seed);
        assert!(
            costs.is_sorted() && costs.iter().all(|&it| it <= settings.stretch * costs[0] + 1e-9)
        );
        for (route, cost) in set.routes().iter().zip(costs) {
            assert_walkable(&grid, route.cells());
            assert_eq!(route.cost(), cost);
            assert_eq!(route.cells().iter().collect::<HashSet<_>>().len(), route.cells().len());
        }
    }
}

#[test]
fn varied_routes_keep_to_the_roads_even_when_smoothed() {
    let is_road = |cell: Pos| cell.x.is_multiple_of(8) || cell.y.is_multiple_of(8);
    let town = field(33, 33, |cell| if is_road(cell) { 0.5 } else { 20.0 });
    let town = town.with_ends(Pos::new(0, 0), &[Pos::new(32, 32)]).unwrap();
    let set = evolve(&town, routes::Settings::default(), 1).unwrap();
    assert_eq!(set.routes().len(), 5);
    for route in set.routes() {
        assert!(route.cells().iter().all(|&cell| is_road(cell)));
        for leg in route.smoothed(&town, 0.35, f64::INFINITY).unwrap().windows(2) {
            let at = |share: f64, a: u32, b: u32| {
                (f64::from(a) * (1.0 - share) + f64::from(b) * share + 0.5) as u32
            };
            let point =
                |share| Pos::new(at(share, leg[0].x, leg[1].x), at(share, leg[0].y, leg[1].y));
            assert!((0..=997).all(|part| is_road(point(f64::from(part) / 997.0))), "{leg:?}");
        }
    }
}

#[test]
fn on_ground_of_one_cost_smoothing_still_makes_one_line() {
    let marsh = field(12, 9, |_| 4.0).with_ends(Pos::new(0, 0), &[Pos::new(11, 8)]).unwrap();
    let set = evolve(&marsh, routes::Settings::new(1), 1).unwrap();
    assert_eq!(set.routes()[0].smoothed(&marsh, 0.35, f64::INFINITY).unwrap().len(), 2);
    assert_eq!(cheapest_route(&marsh).map(|route| marsh.route_cost(&route)), Some(76.0));
}

#[test]
fn links_and_project_files_keep_every_cost() {
    let many = field(17, 15, |cell| 1.0 / 3.0 + f64::from(cell.y * 17 + cell.x));
    for grid in (0..30).map(|seed| costly(seed, 20)).chain([many]) {
        let project = Project::new(grid.clone(), Sections::default()).unwrap();
        assert_eq!(*link::decode(&link::encode(&project)).unwrap().grid, grid);
        assert_eq!(*Project::from_file(&project.to_file()).unwrap().grid, grid);
    }
}

#[test]
fn bad_costs_in_a_project_file_are_refused_by_name() {
    for (table, rows, code) in [
        (json!([1, 2]), json!([[0, 2]]), "project-cost-row"),
        (json!([1, 2]), json!([[0, 1, 1]]), "project-cost-row"),
        (json!([1, 2]), json!([]), "cost-count"),
        (json!([1, 0]), json!([[0, 1]]), "cost-range"),
    ] {
        let costs = json!({ "table": table, "rows": rows });
        let file = json!({ "evopath": 1, "walls": ["00"], "costs": costs, "start": [0, 0], "exits": [[1, 0]] });
        assert_eq!(Project::from_file(&file.to_string()).err().map(|it| it.code()), Some(code));
    }
}
