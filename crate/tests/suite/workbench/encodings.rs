//! Each encoding against its plain walk, and what sets it apart.

use std::collections::HashSet;

use evopath::evolve::engine::{Engine, Origin};
use evopath::grid::generate::{Style, generate};
use evopath::{Grid, Pos, limits};
use serde_json::json;

use super::{ENCODINGS, members, plain, start};
use crate::terrains::{assert_walkable, cells, scattered};

/// Holds a generation to the plain walk, and gives the moves that this tried.
fn assert_plain(engine: &dyn Engine, grid: &Grid, encoding: &str) -> u64 {
    let check = |index: usize| {
        let walk = plain::walk(grid, encoding, &engine.genes(index));
        let (trace, member) = (engine.trace(index), engine.individual(index));
        assert_eq!((member.end, member.steps), (walk.end(), walk.steps()));
        for (pair, &way) in trace.cells.windows(2).zip(&trace.moves) {
            let to = grid.try_move(pair[0], evopath::Move::ALL[usize::from(way)]);
            assert_eq!(to.unwrap_or(pair[0]), pair[1]);
        }
        assert_eq!((trace.cells, trace.genes), (walk.cells, walk.genes));
        walk.tries
    };
    (0..engine.population()).map(check).sum()
}

#[test]
fn every_encoding_walks_and_counts_its_tries_as_the_plain_walk_does() {
    let mazes = (0..6).map(|seed| generate(Style::Maze, 21, 15, seed).unwrap());
    for (seed, grid) in (0..).zip((0..40).map(|seed| scattered(seed, 14)).chain(mazes)) {
        for encoding in ENCODINGS {
            let length = [1, 7, 32, 45][seed % 4];
            let spec =
                json!({ "seed": seed, "encoding": encoding, "length": length, "population": 11 });
            let (mut engine, mut tries) = (start(&grid, spec), 0);
            for _ in 0..3 {
                tries += assert_plain(&*engine, &grid, encoding);
                assert_eq!(engine.standing().moves, tries, "{encoding}, seed {seed}");
                assert_walkable(&grid, &engine.best_path());
                engine.step();
            }
        }
    }
}

#[test]
fn a_gene_follows_bends_to_a_fork_a_dead_end_or_an_exit_and_once_round_a_ring() {
    let ends = |map: &str, genes: &[u8]| {
        let engine = start(&map.parse().unwrap(), json!({ "encoding": "corridors" }));
        let end = |count| *engine.trace_of(&genes[..count]).unwrap().cells.last().unwrap();
        (1..=genes.len()).map(end).map(|end| (end.x, end.y)).collect::<Vec<_>>()
    };
    let forked = "80011\n11011\n00000\n01119\n11110";
    assert_eq!(ends(forked, &[0, 3, 2, 0, 3, 1]), [(0, 0), (2, 2), (0, 3), (2, 2), (4, 3), (4, 3)]);
    assert_eq!(ends("80011\n01019\n00011", &[3, 1]), [(0, 0); 2]);
}

#[test]
fn a_walk_along_corridors_ends_at_its_limit() {
    let ring = cells(300, 3).map(|Pos { x, y }| y == 1 && x > 0 && x < 297 || x == 298);
    let grid = Grid::new(300, 3, ring.collect(), Pos::new(5, 0), &[Pos::new(299, 1)]).unwrap();
    let spec = json!({ "encoding": "corridors", "length": 400, "population": 2, "fitness": "steps+bumps" });
    let engine = start(&grid, spec);
    assert_eq!(assert_plain(&*engine, &grid, "corridors"), engine.standing().moves);
    assert!(members(&*engine).iter().all(|member| member.fitness == f64::from(limits::WALK)));
}

#[test]
fn corridors_owe_nothing_to_a_cell_that_no_walk_tried() {
    for seed in 0..30 {
        let grid = generate(Style::Maze, 41, 41, seed).unwrap();
        let spec = json!({ "seed": seed, "encoding": "corridors", "length": 6, "population": 6 });
        let (mut engine, mut stood) = (start(&grid, spec.clone()), HashSet::new());
        let mut digests = Vec::new();
        for _ in 0..4 {
            stood.extend((0..6).flat_map(|index| engine.trace(index).cells));
            digests.push(engine.digest());
            engine.step();
        }
        let is_kept =
            |cell: Pos| grid.is_exit(cell) || stood.iter().any(|it| it.manhattan(cell) < 2);
        let walls = cells(41, 41).map(|cell| grid.is_open(cell) != is_kept(cell)).collect();
        let flipped = Grid::new(41, 41, walls, grid.start(), grid.exits()).unwrap();
        let mut other = start(&flipped, spec);
        assert_ne!(flipped, grid);
        for digest in digests {
            assert_eq!(other.digest(), digest);
            other.step();
        }
    }
}

#[test]
fn bits_are_cut_between_any_two_and_flip_one_by_one_at_the_rate() {
    let grid = "8000\n0019".parse().unwrap();
    for (cut, cuts_each) in [("one-point", 1.0), ("two-point", 2.0), ("uniform", 34.5)] {
        let (mut places, mut cut_count, mut flips) = (HashSet::new(), 0, 0);
        for seed in 0..1_000 {
            let spec = json!({
                "seed": seed, "encoding": "bits", "cut": cut, "length": 35, "population": 2,
                "crossover": 1, "mutation": 0.1,
            });
            let Origin::Child { sources, cuts, mutated, .. } = start(&grid, spec).next_origin(0)
            else {
                panic!("it is no child");
            };
            assert_eq!(sources.len(), 70);
            (cut_count, flips) = (cut_count + cuts.len(), flips + mutated.len());
            places.extend(cuts);
        }
        assert_eq!(places, (1..70).collect(), "{cut}");
        assert!((cut_count as f64 / 1_000.0 / cuts_each - 1.0).abs() < 0.02, "{cut}: {cut_count}");
        // Four standard deviations. A wrong record of the cut would show here, as false mutations.
        assert!(flips.abs_diff(7_000) < 320, "{cut}: {flips}");
    }
}
