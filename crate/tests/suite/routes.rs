//! Sets of routes, judged by a plain checker that shares nothing with the engine.

use std::collections::{HashMap, HashSet, VecDeque};

use evopath::evolve::routes::{Evolver, RouteSet, Settings, evolve};
use evopath::grid::generate::{Style, generate};
use evopath::search::shortest_route;
use evopath::{Grid, Move, Pos};

use crate::samples::Samples;
use crate::terrains::{Spy, assert_walkable, scattered};

/// The walking distance to each cell within `reach` steps of `sources`.
fn flood(grid: &Grid, sources: &[Pos], reach: usize) -> HashMap<Pos, usize> {
    let mut distances: HashMap<Pos, usize> = sources.iter().map(|&cell| (cell, 0)).collect();
    let mut queue: VecDeque<Pos> = sources.iter().copied().collect();
    while let Some(cell) = queue.pop_front() {
        let distance = distances[&cell] + 1;
        for next in Move::ALL.into_iter().filter_map(|direction| grid.try_move(cell, direction)) {
            if distance <= reach && !distances.contains_key(&next) {
                distances.insert(next, distance);
                queue.push_back(next);
            }
        }
    }
    distances
}

fn assert_valid(grid: &Grid, settings: Settings, set: &RouteSet) {
    let routes: Vec<&[Pos]> = set.routes().iter().map(|route| route.cells()).collect();
    assert_eq!(routes.first().map(|first| first.len()), shortest_route(grid).map(|all| all.len()));
    assert!(
        routes.len() <= settings.count as usize && routes.is_sorted_by_key(|cells| cells.len())
    );
    for cells in &routes {
        let steps = cells.len() - 1;
        assert_walkable(grid, cells);
        assert_eq!(cells.iter().position(|&cell| grid.is_exit(cell)), Some(steps));
        assert_eq!(cells.iter().collect::<HashSet<_>>().len(), cells.len(), "a cell repeats");
        assert!(steps as f64 <= settings.stretch * (routes[0].len() - 1) as f64, "too long");
        for part in cells.windows(cells.len().min(9)) {
            let steps = part.len() - 1;
            assert_eq!(flood(grid, &part[..1], steps)[&part[steps]], steps, "a bulge");
        }
    }
    let halos: Vec<_> = routes.iter().map(|cells| flood(grid, cells, 2)).collect();
    let share = |a: usize, b: usize| {
        let near = routes[a].iter().filter(|cell| halos[b].contains_key(cell));
        near.count() as f64 / routes[a].len() as f64
    };
    for (a, b) in (0..routes.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let overlap = share(a, b).max(share(b, a));
        assert!(overlap <= settings.overlap && routes[a] != routes[b], "too alike");
        assert_eq!([set.overlap(a, b), set.overlap(b, a)], [Some(overlap); 2]);
    }
}

fn field(width: u32, height: u32) -> Grid {
    let (walls, corner) = (vec![false; (width * height) as usize], Pos::new(width - 1, height - 1));
    Grid::new(width, height, walls, Pos::new(0, 0), &[corner]).unwrap()
}

fn lengths(map: &str, settings: Settings) -> Vec<u32> {
    let grid: Grid = map.parse().unwrap();
    let set = evolve(&grid, settings, 1).unwrap();
    assert_valid(&grid, settings, &set);
    set.routes().iter().map(|route| route.length()).collect()
}

#[test]
fn the_sample_maps_give_at_least_145_valid_routes() {
    let Some(samples) = Samples::find() else { return };
    let mut total = 0;
    for (_, grid) in samples.levels() {
        let set = evolve(&grid, Settings::default(), 1).unwrap();
        assert_valid(&grid, Settings::default(), &set);
        total += set.routes().len();
    }
    assert!(total >= 145, "found {total}");
}

#[test]
fn on_any_map_with_any_settings_the_set_is_valid_at_every_generation() {
    for seed in 0..150 {
        let (grid, mut settings) = (scattered(seed, 24), Settings::new(1 + seed % 7));
        settings.stretch = [1.0, 1.3, 2.0, 10.0][seed as usize % 4];
        settings.overlap = [0.0, 0.4, 0.7, 0.9, 1.0][seed as usize % 5];
        let (mut evolver, mut checked) = (Evolver::new(&grid, settings, seed).unwrap(), None);
        while evolver.generation() < 20 && !evolver.is_finished() {
            evolver.step();
            if !evolver.set().routes().is_empty() && checked.as_ref() != Some(evolver.set()) {
                assert_valid(&grid, settings, checked.insert(evolver.set().clone()));
            }
        }
        assert_valid(&grid, settings, evolver.set());
    }
}

#[test]
fn a_map_with_few_routes_gives_just_those() {
    assert_eq!(lengths("80109", Settings::default()), [0; 0]);
    assert_eq!(lengths("80009", Settings::default()), [4]);
    let ring = "0000000/0111110/8111119/0111110/0111110/0000000";
    assert_eq!(lengths(ring, Settings::default()), [10, 12]);
}

#[test]
fn the_stretch_decides_whether_a_longer_way_counts() {
    let mut settings = Settings::default();
    settings.stretch = 1.19;
    assert_eq!(lengths("0000000/0111110/8111119/0111110/0111110/0000000", settings), [10]);
}

#[test]
fn routes_may_end_at_different_exits() {
    assert_eq!(lengths("900000080000009", Settings::default()), [7, 7]);
}

#[test]
fn a_start_on_an_exit_gives_one_route_of_no_steps() {
    let grid = field(3, 3).with_ends(Pos::new(1, 1), &[Pos::new(1, 1)]).unwrap();
    let set = evolve(&grid, Settings::default(), 1).unwrap();
    assert_eq!(
        set.routes().iter().map(|route| route.corners()).collect::<Vec<_>>(),
        [[grid.start()]]
    );
}

#[test]
fn in_the_open_routes_run_straight_and_make_no_staircase() {
    for seed in 0..5 {
        let one = evolve(field(40, 30), Settings::new(1), seed).unwrap();
        assert_eq!(one.routes()[0].turns(), 1);
        let five = evolve(field(40, 30), Settings::new(5), seed).unwrap();
        assert!(five.routes().iter().all(|route| route.turns() <= 4 && route.length() == 68));
    }
}

#[test]
fn on_a_large_field_routes_spread_out_and_do_not_run_in_neighbouring_lanes() {
    for seed in 0..3 {
        let set = evolve(field(200, 200), Settings::new(3), seed).unwrap();
        for (a, b) in [(0, 1), (0, 2), (1, 2)] {
            let together = set.routes()[a].cells().iter().zip(set.routes()[b].cells());
            let gaps: u32 = together.map(|(one, other)| one.manhattan(*other)).sum();
            assert!(gaps / 399 > 20, "seed {seed}: {} cells apart on average", gaps / 399);
        }
    }
}

#[test]
fn a_seed_gives_one_set_and_other_seeds_give_others() {
    let grid = generate(Style::Caves, 48, 48, 1).unwrap();
    let digest = |seed| evolve(&grid, Settings::default(), seed).unwrap().digest();
    assert_eq!(digest(0), digest(0));
    assert_eq!((0..5).map(digest).collect::<HashSet<_>>().len(), 5);
}

#[test]
fn a_large_field_holds_fifty_routes() {
    let (grid, settings) = (field(64, 64), Settings::new(50));
    let mut evolver = Evolver::new(&grid, settings, 1).unwrap();
    while evolver.set().routes().len() < 50 && !evolver.is_finished() {
        evolver.step();
    }
    assert_valid(&grid, settings, evolver.set());
    assert_eq!(evolver.set().routes().len(), 50);
}

#[test]
fn spawns_use_every_route_in_turn_and_never_the_same_twice_running() {
    for count in 2..=5 {
        let set = evolve(field(30, 20), Settings::new(count), 1).unwrap();
        let drawn: Vec<&[Pos]> =
            (0..200).map(|spawn| set.draw(9, spawn).unwrap().cells()).collect();
        assert!(drawn.windows(2).all(|pair| pair[0] != pair[1]));
        for round in drawn.chunks_exact(count as usize) {
            assert_eq!(round.iter().collect::<HashSet<_>>().len(), count as usize);
        }
    }
    assert_eq!(RouteSet::default().draw(9, 0), None);
}

#[test]
fn it_probes_only_from_reached_cells_and_untouched_cells_do_not_matter() {
    let mut changed = 0;
    for seed in 0..12 {
        let grid = scattered(seed, 60);
        let spy = Spy::new(&grid, &[&[grid.start()], grid.exits()].concat());
        let set = evolve(&spy, Settings::new(2), seed).unwrap();
        let (other, flips) = spy.with_the_rest_flipped();
        assert_eq!(evolve(&other, Settings::new(2), seed).unwrap(), set);
        changed += flips;
    }
    assert!(changed > 1_000);
}

#[test]
fn settings_out_of_range_are_refused_by_name() {
    let cases = [
        (0, 1.3, 0.7, "count"),
        (51, 1.3, 0.7, "count"),
        (5, 0.9, 0.7, "stretch"),
        (5, f64::INFINITY, 0.7, "stretch"),
        (5, 1.3, f64::NAN, "overlap"),
    ];
    for (count, stretch, overlap, name) in cases {
        let mut settings = Settings::new(count);
        (settings.stretch, settings.overlap) = (stretch, overlap);
        assert_eq!(evolve(field(3, 3), settings, 1).unwrap_err().value("setting"), Some(name));
    }
}
