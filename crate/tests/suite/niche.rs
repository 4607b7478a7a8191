//! The niche engine: exact, blind and able to solve any map.

use evopath::evolve::Terrain;
use evopath::evolve::niche::{Niche, Settings};
use evopath::grid::generate::{Style, generate};
use evopath::limits::MAP_SIDE;
use evopath::search::shortest_route;

use crate::samples::Samples;
use crate::terrains::{Spy, assert_walkable, costly, scattered};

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
    for (seed, grid) in
        (0..40).flat_map(|seed| [(seed, scattered(seed, 30)), (seed, costly(seed, 30))])
    {
        let spy = Spy::new(&grid, &[grid.start()]);
        let spied = keep_going(arrive(&spy, Settings::new(10, 8), seed));
        assert_eq!(spied.digest(), keep_going(arrive(&grid, Settings::new(10, 8), seed)).digest());
    }
}

#[test]
fn changing_cells_that_no_walk_touched_leaves_the_run_unchanged() {
    let mut changed = 0;
    for (seed, grid) in
        (0..40).flat_map(|seed| [(seed, scattered(seed, 60)), (seed, costly(seed, 40))])
    {
        let spy = Spy::new(&grid, &[grid.start()]);
        let run = keep_going(arrive(&spy, Settings::new(10, 8), seed));
        let (other, flips) = spy.with_the_rest_flipped();
        // Whether there are any costs is the one thing that it is told.
        if other.has_costs() == grid.has_costs() {
            assert_eq!(
                keep_going(arrive(&other, Settings::new(10, 8), seed)).digest(),
                run.digest()
            );
            changed += flips;
        }
    }
    assert!(changed > 10_000);
}

#[test]
fn it_solves_every_sample_level_with_five_seeds_and_goes_on_to_the_shortest_route() {
    let Some(samples) = Samples::find() else { return };
    for (name, grid) in samples.levels() {
        let shortest = samples.expected[&name]["shortest"].as_u64();
        for seed in 0..5 {
            let run = arrive(&grid, Settings::default(), seed);
            assert_eq!(run.solved_at().is_some(), shortest.is_some(), "{name}");
            assert_walkable(&grid, &run.best_path());
            assert_eq!(keep_going(run).best_length().map(u64::from), shortest, "{name}");
        }
    }
}

#[test]
fn it_solves_a_maze_of_the_largest_size() {
    let grid = generate(Style::Maze, MAP_SIDE, MAP_SIDE, 1).unwrap();
    let path = arrive(&grid, Settings::default(), 1).best_path();
    assert_walkable(&grid, &path);
    assert!(grid.is_exit(path[path.len() - 1]));
}
