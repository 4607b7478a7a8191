//! The fast walk against a plain one, and each operator against the odds that it promises.

use super::crossover::draw_mask;
use super::genes::gene;
use super::mutation::Mutator;
use super::selection::{Selector, odds};
use super::*;
use crate::evolve::engine::Engine;
use crate::evolve::nearness::fitness;
use crate::grid::generate::{Style, generate};
use crate::grid::sketch;
use crate::{Grid, Move};

const SCHEMES: [Selection; 4] =
    [Selection::Roulette, Selection::Rank, Selection::Tournament(1), Selection::Tournament(3)];

fn start(grid: &Grid, settings: Settings) -> Classic {
    Classic::new(&Course::new(grid).unwrap(), &settings, 1).unwrap()
}

/// Panics unless `count` of `trials` is within five standard deviations of `probability`.
#[track_caller]
fn assert_odds(count: u32, trials: u32, probability: f64) {
    let expected = f64::from(trials) * probability;
    let slack = 5.0 * (expected * (1.0 - probability)).sqrt();
    assert!((f64::from(count) - expected).abs() <= slack, "{count}, not about {expected}");
}

/// How often each of `outcomes` comes up in `trials` draws.
fn histogram(outcomes: usize, trials: u32, mut draw: impl FnMut() -> usize) -> Vec<u32> {
    let mut counts = vec![0; outcomes];
    (0..trials).for_each(|_| counts[draw()] += 1);
    counts
}

/// The paper's walk, as plainly as it can be written.
fn plain_walk(grid: &Grid, chromosome: &[u64], length: u32) -> Walk {
    let (mut cell, mut steps, mut moves) = (grid.start(), 0, 0);
    for index in 0..length as usize {
        if grid.is_exit(cell) {
            break;
        }
        moves += 1;
        if let Some(next) = grid.try_move(cell, gene(chromosome, index)) {
            (cell, steps) = (next, steps + 1);
        }
    }
    Walk { cell: grid.index(cell) as u32, steps, moves }
}

#[test]
fn the_fast_walk_agrees_with_the_plain_one_on_small_and_large_maps() {
    let near_exits = |side: u32| {
        let exits = [Pos::new(4, 3), Pos::new(0, 6)];
        Grid::new(side, side, vec![false; (side * side) as usize], Pos::new(1, 1), &exits).unwrap()
    };
    let mut grids = vec![sketch("89"), sketch("8/1/9"), sketch("800/010/009")];
    // With 64 cells a side, every row of the table of bytes is used. With 65 there is no table.
    grids.extend([7, 64, 65].map(near_exits));
    grids.extend([20, 120].map(|side| generate(Style::Scatter, side, side + 3, 2).unwrap()));
    let mut arrivals = 0;
    for grid in &grids {
        for length in [1, 3, 4, 31, 32, 33, 100, 131, 10_000] {
            let run = start(grid, Settings { population: 19, ..Settings::paper(length) });
            for (index, &walk) in run.walks().iter().enumerate() {
                assert_eq!(walk, plain_walk(grid, run.chromosome(index), length));
                let end = grid.pos(walk.cell as usize);
                let nearest = grid.exits().iter().map(|exit| exit.manhattan(end)).min().unwrap();
                assert_eq!(run.population.fitness[index], 1.0 / f64::from(nearest + 1));
                assert_eq!(run.trace(index).cells.last(), Some(&end));
                arrivals += u32::from(nearest == 0);
            }
            let moves = run.walks().iter().map(|walk| u64::from(walk.moves));
            assert_eq!(run.moves(), moves.sum::<u64>());
        }
    }
    assert!(arrivals > 200);
}

#[test]
fn the_best_is_the_fittest_then_the_one_with_fewest_steps_then_the_first() {
    let mut run = start(&sketch("8000/0100/0009"), Settings::paper(12));
    for _ in 0..50 {
        let merit =
            |&index: &usize| (run.course.distance(run.walks()[index]), run.walks()[index].steps);
        assert_eq!(Some(run.population.best), (0..24).min_by_key(merit));
        run.step();
    }
}

#[test]
fn generation_zero_is_uniformly_random_at_every_gene() {
    let run = start(&sketch("809"), Settings { population: 10_000, ..Settings::paper(70) });
    for at in 0..70 {
        let mut genes = (0..).map(|index| gene(run.chromosome(index), at) as usize);
        for count in histogram(4, 10_000, || genes.next().unwrap()) {
            assert_odds(count, 10_000, 0.25);
        }
    }
}

/// Picks parents, and holds each individual's count to `expected` and to the inspector's odds.
fn assert_picks(scheme: Selection, distances: &[u32], expected: &[f64]) {
    let scores: Vec<f64> = distances.iter().copied().map(fitness).collect();
    assert_picks_by_score(scheme, &scores, expected);
}

fn assert_picks_by_score(scheme: Selection, scores: &[f64], expected: &[f64]) {
    let count = scores.len();
    let mut population =
        Population::new(&Settings { population: count as u32, ..Settings::paper(1) });
    population.score(|index, _| scores[index]);
    let island = population.islands().next().unwrap();
    let (mut selector, mut rng) = (Selector::new(scheme), Rng::new(3));
    selector.prepare(&island);
    for parent in 0..2 {
        let counts = histogram(count, 200_000, || selector.pick_pair(&mut rng)[parent]);
        for (index, &probability) in expected.iter().enumerate() {
            assert_odds(counts[index], 200_000, probability);
            assert!((odds(scheme, &island)[index] - probability).abs() < 1e-12);
        }
    }
}

#[test]
fn roulette_picks_in_proportion_to_fitness() {
    assert_picks(Selection::Roulette, &[1, 0, 3, 3], &[0.25, 0.5, 0.125, 0.125]);
    // Slices far thinner than the arcs of the guide, on both sides of a wide one.
    let distances = [[999; 50].as_slice(), &[0], &[999; 50]].concat();
    let shares: Vec<f64> = distances.iter().map(|&distance| fitness(distance) / 1.1).collect();
    assert_picks(Selection::Roulette, &distances, &shares);
}

#[test]
fn rank_selection_picks_in_proportion_to_rank_and_equals_share_theirs() {
    assert_picks(Selection::Rank, &[7, 2, 90, 90], &[0.3, 0.4, 0.15, 0.15]);
}

#[test]
fn a_tournament_picks_the_fittest_of_its_entrants() {
    let sixteenths = [5.0, 7.0, 2.0, 2.0].map(|count| count / 16.0);
    assert_picks(Selection::Tournament(2), &[7, 2, 90, 90], &sixteenths);
}

#[test]
fn roulette_gives_any_scores_a_wheel() {
    let (nan, infinity, huge) = (f64::NAN, f64::INFINITY, f64::MAX);
    for (scores, shares) in [
        ([-3.0, -2.0, 0.0, -3.0], [0.0, 0.25, 0.75, 0.0]),
        ([0.0, 0.0, -0.0, 0.0], [0.25; 4]),
        ([-7.0; 4], [0.25; 4]),
        ([infinity, huge, infinity, -1.0], [0.5, 0.0, 0.5, 0.0]),
        ([nan, 1.0, -infinity, 3.0], [0.0, 0.25, 0.0, 0.75]),
        ([nan, 0.0, -infinity, 0.0], [0.0, 0.5, 0.0, 0.5]),
        ([nan, -infinity, nan, nan], [0.0, 1.0, 0.0, 0.0]),
        ([nan; 4], [0.25; 4]),
        ([huge, huge, 0.0, -huge], [0.4, 0.4, 0.2, 0.0]),
        ([5e-324, 0.0, 1.5e-323, 0.0], [0.25, 0.0, 0.75, 0.0]),
    ] {
        assert_picks_by_score(Selection::Roulette, &scores, &shares);
    }
}

#[test]
fn nan_ranks_last_under_rank_and_tournament() {
    let scores = [f64::NEG_INFINITY, -1.0, f64::NAN, -f64::NAN];
    assert_picks_by_score(Selection::Rank, &scores, &[0.3, 0.4, 0.15, 0.15]);
    let sixteenths = [5.0, 7.0, 2.0, 2.0].map(|count| count / 16.0);
    assert_picks_by_score(Selection::Tournament(2), &scores, &sixteenths);
}

#[test]
fn every_scheme_picks_evenly_among_the_equally_fit() {
    for scheme in SCHEMES {
        assert_picks(scheme, &[2; 7], &[1.0 / 7.0; 7]);
    }
}

/// The genes at which a mask changes from one parent to the other.
fn cuts(cut: Cut, rate: f64, length: u32, rng: &mut Rng) -> Vec<usize> {
    let mut mask = vec![0; length.div_ceil(32) as usize];
    draw_mask(&Settings { cut, ..Settings::paper(length) }, rate, rng, &mut mask);
    let genes: Vec<Move> = (0..length as usize).map(|at| gene(&mask, at)).collect();
    assert!(genes.iter().all(|bits| [Move::Up, Move::Right].contains(bits)), "a gene is split");
    let before = |at: usize| at.checked_sub(1).map_or(Move::Up, |at| genes[at]);
    (0..genes.len()).filter(|&at| genes[at] != before(at)).collect()
}

#[test]
fn crossover_happens_at_its_rate_and_cuts_evenly_between_genes() {
    let mut rng = Rng::new(4);
    for (cut, points) in [(Cut::OnePoint, 1), (Cut::TwoPoint, 2)] {
        let (mut crossed, mut counts) = (0, [0; 70]);
        for _ in 0..40_000 {
            let cuts = cuts(cut, 0.6, 70, &mut rng);
            assert!(cuts.is_empty() || cuts.len() == points);
            crossed += u32::from(!cuts.is_empty());
            cuts.into_iter().for_each(|at| counts[at] += 1);
        }
        assert_odds(crossed, 40_000, 0.6);
        assert_eq!(counts[0], 0);
        counts[1..].iter().for_each(|&count| assert_odds(count, crossed, points as f64 / 69.0));
    }
}

#[test]
fn uniform_crossover_tosses_a_coin_for_each_gene() {
    let (mut rng, mut counts) = (Rng::new(5), [0; 70]);
    for _ in 0..10_000 {
        cuts(Cut::Uniform, 1.0, 70, &mut rng).into_iter().for_each(|at| counts[at] += 1);
    }
    counts.into_iter().for_each(|count| assert_odds(count, 10_000, 0.5));
}

#[test]
fn the_shortest_chromosomes_are_cut_where_they_can_be_and_a_rate_of_zero_never_cuts() {
    let mut rng = Rng::new(6);
    for cut in [Cut::OnePoint, Cut::TwoPoint] {
        assert!(cuts(cut, 1.0, 1, &mut rng).is_empty());
        assert_eq!(cuts(cut, 1.0, 2, &mut rng), [1]);
    }
    for cut in [Cut::OnePoint, Cut::TwoPoint, Cut::Uniform] {
        assert!((0..1_000).all(|_| cuts(cut, 0.0, 50, &mut rng).is_empty()));
    }
}

#[test]
fn each_gene_mutates_at_the_rate_into_any_of_the_other_three_whatever_its_neighbour_did() {
    const GENES: u32 = 3_200_000;
    for rate in [0.0, 0.0001, 0.01, 0.05, 0.5, 1.0] {
        let mut words = vec![0; GENES as usize / 32];
        Mutator::new(rate, Encoding::Moves).mutate(&mut words, &mut Rng::new(7));
        let mut pairs = (0..).map(|at| [0, 1].map(|nth| gene(&words, 2 * at + nth) as usize));
        let counts = histogram(16, GENES / 2, || pairs.next().map_or(0, |[a, b]| 4 * a + b));
        let odds = |change| if change == 0 { 1.0 - rate } else { rate / 3.0 };
        for (pair, count) in counts.into_iter().enumerate() {
            // The normal bound means nothing for an event that is expected less than once.
            if count > 1 || odds(pair / 4) * odds(pair % 4) * f64::from(GENES) > 1.0 {
                assert_odds(count, GENES / 2, odds(pair / 4) * odds(pair % 4));
            }
        }
    }
}

#[test]
fn a_share_of_the_mutation_rate_holds_from_the_first_gene_to_the_last() {
    let (mutator, mut rng, mut counts) = (Mutator::new(0.2, Encoding::Moves), Rng::new(8), [0; 64]);
    for _ in 0..20_000 {
        let mut words = [0; 2];
        mutator.mutate_less(0.25, &mut words, &mut rng);
        (0..64).for_each(|at| counts[at] += u32::from(gene(&words, at) != Move::Up));
    }
    counts.into_iter().for_each(|count| assert_odds(count, 20_000, 0.05));
}

#[test]
fn text_names_each_operator_and_reads_back() {
    for scheme in SCHEMES {
        assert_eq!(scheme.to_string().parse(), Ok(scheme));
    }
    for cut in [Cut::OnePoint, Cut::TwoPoint, Cut::Uniform] {
        assert_eq!(cut.to_string().parse(), Ok(cut));
    }
    for text in ["", "tournament", "tournament:", "tournament:-1", "Rank"] {
        assert_eq!(text.parse::<Selection>().unwrap_err().code(), "unknown-selection");
    }
}
