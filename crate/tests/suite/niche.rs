//! The niche engine: exact, blind and able to solve any map.

use evopath::evolve::Terrain;
use evopath::evolve::niche::{Niche, Settings};
use evopath::search::shortest_route;

use crate::terrains::{Spy, assert_walkable, scattered};

fn arrive<T: Terrain>(terrain: T, settings: Settings, seed: u32) -> Niche<T> {
    let mut run = Niche::new(terrain, settings, seed).unwrap();
    while run.solved_at().is_none() && !run.is_finished() {
        run.step();
    }
    run
}

fn keep_going<T: Terrain>(mut run: Niche<T>) -> Niche<T> {
    while !run.is_finished() {
        run.step();
    }
    run
}

#[test]
fn with_any_settings_it_ends_on_a_shortest_route_or_finds_that_there_is_none() {
    for seed in 0..600 {
        let grid = scattered(seed, 40);
        let settings = Settings::new([2, 7, 200][seed as usize % 3], 1 + seed % 20);
        let run = keep_going(arrive(&grid, settings, seed));
        let shortest = shortest_route(&grid).map(|route| route.len() as u32 - 1);
        assert_eq!(run.best_length(), shortest, "seed {seed}");
        let path = run.best_path();
        assert_walkable(&grid, &path);
        assert_eq!(grid.is_exit(path[path.len() - 1]), shortest.is_some());
    }
}

#[test]
fn it_meets_the_map_only_by_moves_from_cells_that_it_has_reached() {
    for seed in 0..40 {
        let grid = scattered(seed, 30);
        let spy = Spy::new(&grid, &[grid.start()]);
        let spied = keep_going(arrive(&spy, Settings::new(10, 8), seed));
        assert_eq!(spied.digest(), keep_going(arrive(&grid, Settings::new(10, 8), seed)).digest());
    }
}

#[test]
fn changing_cells_that_no_walk_touched_leaves_the_run_unchanged() {
    let mut changed = 0;
    for seed in 0..40 {
        let grid = scattered(seed, 60);
        let spy = Spy::new(&grid, &[grid.start()]);
        let run = keep_going(arrive(&spy, Settings::new(10, 8), seed));
        let (other, flips) = spy.with_the_rest_flipped();
        assert_eq!(keep_going(arrive(&other, Settings::new(10, 8), seed)).digest(), run.digest());
        changed += flips;
    }
    assert!(changed > 10_000);
}
