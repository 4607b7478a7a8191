//! What the page shows of one generation, and of one individual in it.

use std::collections::{HashMap, HashSet};

use evopath::evolve::classic::{Cut, Selection};
use evopath::evolve::engine::{ADAPTIVE, ENGINES, NICHE, Origin, PAPER, RunSpec, Trace};
use evopath::lab::run::{Inspection, Run};
use evopath::{Grid, Move, Pos};

use crate::classic::example;
use crate::history::start;
use crate::terrains::assert_walkable;

/// Every individual of a generation, having checked that looking changes nothing.
fn inspect_all(run: &mut Run, generation: u32) -> Vec<(Inspection, Origin)> {
    run.go_to(generation);
    let before = (run.digest(), run.report());
    let all = (0..).map_while(|index| run.inspect(index).zip(run.origin(index))).collect();
    assert_eq!((run.digest(), run.report()), before);
    all
}

fn assert_genes_make_the_trace(grid: &Grid, one: &Inspection) {
    let Trace { cells, moves, genes } = &one.trace;
    for (at, step) in cells.windows(2).enumerate() {
        assert_eq!((moves[at], genes[at]), (one.genes[at], at as u32));
        let next = grid.try_move(step[0], Move::ALL[usize::from(moves[at])]);
        assert_eq!(step[1], next.unwrap_or(step[0]));
    }
    assert_eq!(cells.last(), Some(&one.individual.end));
    assert!(moves.len() == one.genes.len() || grid.is_exit(one.individual.end));
}

#[test]
fn a_child_is_its_parents_genes_but_for_its_mutations() {
    let grid = example("corridors");
    for (cut, most_cuts) in [(Cut::OnePoint, 1), (Cut::TwoPoint, 2), (Cut::Uniform, 99)] {
        let (population, elites) = (Some(41), Some(2));
        let mut run =
            start(&grid, RunSpec { population, elites, cut: Some(cut), ..RunSpec::default() });
        assert!(inspect_all(&mut run, 0).iter().all(|(_, origin)| *origin == Origin::Random));
        let before = inspect_all(&mut run, 16);
        let (ranking, total) = (run.ranking(2), 41.0 * run.report().mean_fitness.unwrap());
        let (mut all_cuts, mut all_mutations) = (0, 0);
        for (index, (one, origin)) in inspect_all(&mut run, 17).iter().enumerate() {
            assert_genes_make_the_trace(&grid, one);
            match origin {
                Origin::Elite { parent } => {
                    assert_eq!((parent.index, &parent.genes), (ranking[index].index, &one.genes));
                }
                Origin::Child { parents, sources, cuts, mutated, .. } => {
                    for parent in parents {
                        let then = &before[parent.index as usize].0;
                        assert_eq!(parent.genes, then.genes);
                        assert!((parent.share - then.individual.fitness / total).abs() < 1e-6);
                    }
                    for (at, &source) in sources.iter().enumerate() {
                        let inherited = parents[usize::from(source)].genes[at];
                        assert_eq!(one.genes[at] != inherited, mutated.contains(&(at as u32)));
                    }
                    assert!(index >= 2 && cuts.len() <= most_cuts);
                    (all_cuts, all_mutations) =
                        (all_cuts + cuts.len(), all_mutations + mutated.len());
                }
                other => panic!("{other:?}"),
            }
        }
        // 39 children of 100 genes at 0.05 make 195 mutations, give or take 14.
        assert!(all_cuts > 10 && (140..250).contains(&all_mutations));
    }
}

/// For each child of a generation: its first parent's fitness, and its crossover and mutation rates.
fn rates(run: &mut Run, generation: u32) -> Vec<[f64; 3]> {
    let rates = |(_, origin)| match origin {
        Origin::Child { parents, crossover, mutation, .. } => {
            Some([parents[0].fitness, crossover, mutation])
        }
        _ => None,
    };
    inspect_all(run, generation).into_iter().filter_map(rates).collect()
}

#[test]
fn adaptive_rates_fall_as_a_parents_fitness_rises_above_the_mean() {
    let mut run = start(&example("field"), RunSpec::new(ADAPTIVE, 1));
    let (mean, ceiling) = (run.report().mean_fitness.unwrap(), run.spec().mutation.unwrap());
    let mut children = rates(&mut run, 1);
    children.sort_by(|a, b| a[0].total_cmp(&b[0]));
    assert!(children.is_sorted_by(|a, b| a[2] >= b[2]));
    assert!(
        children.iter().all(|&[fitness, _, mutation]| (fitness <= mean) == (mutation == ceiling))
    );
    assert!(children.iter().all(|&[_, _, mutation]| mutation > 0.0));
}

#[test]
fn when_all_are_equally_fit_the_rates_are_the_settings_and_nothing_is_nan() {
    let boxed_in = "181/111/191".parse().unwrap();
    for selection in [Selection::Roulette, Selection::Rank, Selection::Tournament(3)] {
        for (engine, population) in [(PAPER, 10), (ADAPTIVE, 10), (ADAPTIVE, 77)] {
            let (selection, population) = (Some(selection), Some(population));
            let mut run =
                start(&boxed_in, RunSpec { selection, population, ..RunSpec::new(engine, 1) });
            let expected = [1.0 / 3.0, run.spec().crossover.unwrap(), run.spec().mutation.unwrap()];
            let children = rates(&mut run, 5);
            assert!(children.len() >= 8 && children.iter().all(|&child| child == expected));
            assert!(!run.report().mean_fitness.unwrap().is_nan());
        }
    }
}

#[test]
fn a_niche_child_is_a_prefix_from_the_archive_and_a_new_tail() {
    let grid = example("trap");
    let mut run = start(&grid, RunSpec { population: Some(12), ..RunSpec::new(NICHE, 1) });
    let mut all_splices = 0;
    for generation in 0..4 {
        for (one, origin) in inspect_all(&mut run, generation) {
            assert_genes_make_the_trace(&grid, &one);
            let Origin::Niche { parent, prefix, splices, genome, .. } = origin else { panic!() };
            assert_walkable(&grid, &prefix);
            assert_walkable(&grid, &genome);
            assert_eq!((prefix.last(), one.trace.cells[0]), (Some(&parent), parent));
            assert_eq!(genome.last(), Some(&one.individual.end));
            assert!(
                splices
                    .iter()
                    .all(|splice| one.trace.cells[splice.gene as usize + 1] == splice.cell)
            );
            all_splices += splices.len();
        }
        let reached = run.archive().unwrap().iter().filter(|&&shade| shade > 0).count();
        assert_eq!(Some(reached as u32), run.report().cells_reached);
    }
    assert!(all_splices > 0);
}

#[test]
fn walks_heat_diversity_ranking_and_picking_all_describe_the_same_individuals() {
    for &engine in ENGINES {
        let mut run =
            start(&example("pocket"), RunSpec { population: Some(15), ..RunSpec::new(engine, 2) });
        let (all, _): (Vec<_>, Vec<_>) = inspect_all(&mut run, 2).into_iter().unzip();
        let (crowd, mut visits) = (run.crowd(usize::MAX, usize::MAX), HashMap::new());
        assert_eq!(crowd.ends.len(), 15);
        for (one, &end) in all.iter().zip(&crowd.ends) {
            let walk = &one.trace.cells;
            assert!(crowd.cells[..end as usize].ends_with(walk));
            walk.chunk_by(Pos::eq).for_each(|stay| *visits.entry(stay[0]).or_insert(0) += 1);
        }
        assert_eq!(run.heat(), run.heat());
        assert_eq!(HashMap::from_iter(run.heat()), visits);
        let ends: HashSet<Pos> = all.iter().map(|one| one.individual.end).collect();
        assert_eq!(run.report().diversity, (engine != NICHE).then_some(ends.len() as u32));

        let ranking = run.ranking(99);
        assert!(
            ranking.len() == 15 && ranking.is_sorted_by_key(|it| (it.distance, it.steps, it.index))
        );
        for &cell in visits.keys() {
            let picked = &all[run.pick(cell).unwrap() as usize];
            assert!(picked.trace.cells.contains(&cell));
            assert_eq!(picked.individual.end == cell, ends.contains(&cell));
        }
        assert!(run.pick(Pos::new(u32::MAX, u32::MAX)).is_some());
    }
}

#[test]
fn a_huge_generation_is_drawn_from_a_sample() {
    let spec = RunSpec { population: Some(10_000), length: Some(1_000), ..RunSpec::default() };
    let run = start(&example("trap"), spec);
    assert_eq!([7, usize::MAX].map(|most| run.crowd(most, usize::MAX).ends.len()), [7, 250]);
}
