//! What the page draws of a generation: its breeding, its gene pool, its landscape, its best route.

use std::collections::HashSet;

use evopath::evolve::engine::Origin;
use evopath::lab::run::Run;
use evopath::{Grid, Pos};

use crate::classic::example;
use crate::history::{at, spec};
use crate::terrains::assert_walkable;

const DESIGNS: [&str; 7] = [
    r#"{"population":21}"#,
    r#"{"population":20,"elites":3,"selection":"tournament:4","cut":"two-point"}"#,
    r#"{"population":20,"encoding":"bits","selection":"rank","cut":"uniform"}"#,
    r#"{"population":20,"encoding":"corridors","fitness":"1/(seen+crowd)"}"#,
    r#"{"population":21,"islands":3,"migration":6,"selection":"tournament:2"}"#,
    r#"{"population":20,"engine":"adaptive"}"#,
    r#"{"population":20,"engine":"climber"}"#,
];

#[test]
fn every_mating_is_the_runs_own_and_looking_changes_nothing() {
    for design in DESIGNS {
        let (mut run, next) = [5, 6].map(|it| at(it, &example("pocket"), spec(design))).into();
        let digest = run.digest();
        let first = run.breeding(5, None).unwrap();
        let brood = first.brood.unwrap();
        let mut places = [brood.elites, brood.migrants].concat();
        assert_eq!(brood.offspring.iter().sum::<u32>(), next.report().population, "{design}");

        for mating in 0..first.matings {
            let breeding = run.breeding(5, Some(mating)).unwrap();
            for child in &breeding.children {
                places.push(child.born.individual.index);
                assert_eq!(
                    Some(&child.born),
                    next.inspect(places[places.len() - 1] as usize).as_ref()
                );
                let Origin::Child { parents, sources, mutated, .. } = &child.origin else {
                    panic!()
                };
                let (crossed, trace) = child.crossed.as_ref().unwrap();
                let differing =
                    (0..crossed.len()).filter(|&at| crossed[at] != child.born.genes[at]);
                assert_eq!(differing.map(|at| at as u32).collect::<Vec<_>>(), *mutated);

                // Up to the first gene of the other parent, it walks as its own does.
                let own = run.inspect(parents[0].index as usize).unwrap().trace;
                let cut = sources.iter().position(|&source| source == 1).unwrap_or(sources.len());
                let shared = trace.genes.iter().filter(|&&gene| gene as usize + 1 < cut).count();
                assert_eq!(trace.cells[..=shared], own.cells[..=shared], "{design}");
                for parent in parents.iter().filter(|parent| !parent.entrants.is_empty()) {
                    let scores =
                        parent.entrants.iter().map(|&it| breeding.members[it as usize].fitness);
                    assert!(parent.entrants.contains(&parent.index));
                    assert_eq!(scores.fold(f64::MIN, f64::max), parent.fitness);
                }
            }
        }
        places.sort_unstable();
        assert!(places.into_iter().eq(0..next.report().population), "{design}");
        assert_eq!((run.generation(), run.end(), run.digest()), (5, 5, digest));
    }
}

#[test]
fn the_niche_engine_breeds_from_cells_until_it_has_finished() {
    let mut run = at(2, &example("trap"), spec(r#"{"engine":"niche","population":9}"#));
    let breeding = run.breeding(2, Some(4)).unwrap();
    assert_eq!(breeding.parent_cells.iter().map(|(_, count)| count).sum::<u32>(), 9);
    let Origin::Niche { parent, .. } = breeding.children[0].origin else { panic!() };
    assert!(breeding.parent_cells.iter().any(|&(cell, _)| cell == parent));
    run.go_to(u32::MAX);
    assert_eq!(run.breeding(run.generation(), None), None);
}

#[test]
fn the_gene_pool_is_the_ranking_and_without_mutation_its_columns_freeze() {
    let mut run = at(0, &example("meadow"), spec(r#"{"population":30,"mutation":0}"#));
    let frozen = |run: &Run| run.gene_pool(99).commonest.iter().filter(|it| it.1 == 1.0).count();
    let pool = run.gene_pool(99);
    assert_eq!((&pool.members, frozen(&run)), (&run.ranking(99), 0));
    let indices: Vec<u32> = pool.members.iter().map(|member| member.index).collect();
    for (row, (&index, genes)) in (0..).zip(indices.iter().zip(pool.genes.chunks(100))) {
        let one = run.inspect(index as usize).unwrap();
        assert_eq!(one.genes, genes);
        assert!(run.genes_at(one.trace.cells[41], &indices).contains(&[row, 40]));
    }
    assert!((run.report().gene_diversity.unwrap() - 0.75).abs() < 0.02);
    run.go_to(400);
    assert_eq!((frozen(&run), run.report().gene_diversity), (100, Some(0.0)));
}

#[test]
fn the_landscape_has_a_peak_wherever_every_way_out_scores_less() {
    let peaks = |map: &Grid, fitness: &str| {
        at(0, map, spec(&format!(r#"{{"fitness":"{fitness}"}}"#))).relief().unwrap().peaks
    };
    let trap = example("trap");
    assert_eq!(peaks(&trap, "1/(distance+1)"), [Pos::new(20, 6)]);
    assert_eq!(peaks(&trap, "floor(1/(distance+1))"), []);
    // A ridge is one peak, level ground that leads on is none, and nor is what cannot be reached.
    assert_eq!(peaks(&"8019/0010/0011".parse().unwrap(), "x").len(), 1);
    assert_eq!(peaks(&"8019/0010/0000".parse().unwrap(), "x"), []);

    let run = at(0, &trap, spec(r#"{"fitness":"1/(distance + bumps)"}"#));
    let [("bumps", bumps)] = run.relief().unwrap().held[..] else { panic!() };
    assert_eq!(
        run.score_at(Pos::new(20, 6)),
        Some((format!("1/(3 + {bumps})"), 1.0 / (3.0 + bumps)))
    );
    assert_eq!(run.score_at(Pos::new(0, 0)), None);
}

#[test]
fn without_its_loops_the_best_walk_is_a_path_to_the_same_cell() {
    let grid = example("meadow");
    for seed in 0..8 {
        let mut run = at(10 * seed, &grid, spec(&format!(r#"{{"seed":{seed}}}"#)));
        let (walk, path) = (run.best_path(), run.best_path_without_loops());
        assert_walkable(&grid, &path);
        assert_eq!(path.last(), walk.last());
        assert!(path.len() < walk.len() && path.iter().all(|cell| walk.contains(cell)));
        assert_eq!(path.iter().collect::<HashSet<_>>().len(), path.len());
        assert_eq!(run.best_path_without_loops(), path);
    }
}
