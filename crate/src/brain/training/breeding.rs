//! The genetic algorithm's operators, on genomes of weights.

use super::Settings;
use crate::brain::WEIGHT_STEP;
use crate::evolve::classic::{Cut, Selection};
use crate::rng::Rng;

/// The standard deviation of a weight in generation 0.
const FIRST_SPREAD: f64 = 0.5;
/// The generation by which nudges have shrunk to half.
const HALF_LIFE: f64 = 200.0;

/// A generation of random brains.
pub(super) fn first(settings: &Settings, rng: &mut Rng) -> Vec<i8> {
    let genes = settings.population as usize * settings.design.weights();
    (0..genes).map(|_| nudged(0, FIRST_SPREAD, rng)).collect()
}

/// The generation after this one, whose genomes and points are given from the best to the worst.
/// It begins with the average, if there is to be one.
pub(super) fn next(
    settings: &Settings,
    generation: u32,
    ranked: &[(&[i8], u32)],
    rng: &mut Rng,
) -> Vec<i8> {
    let wheel = wheel(settings.selection, ranked);
    let nudge = settings.nudge * HALF_LIFE / (HALF_LIFE + f64::from(generation));
    let mut genomes = Vec::with_capacity(ranked.len() * settings.design.weights());
    if settings.average {
        genomes.extend(average(&ranked[..ranked.len().div_ceil(4)]));
    }
    let (elites, others) =
        ranked[..ranked.len() - usize::from(settings.average)].split_at(settings.elites as usize);
    elites.iter().for_each(|(genome, _)| genomes.extend_from_slice(genome));
    for _ in others {
        let [mother, father] = [(); 2].map(|()| ranked[pick(settings.selection, &wheel, rng)].0);
        let born = genomes.len();
        genomes.extend_from_slice(mother);
        let child = &mut genomes[born..];
        if rng.chance(settings.crossover) {
            cross(settings.cut, child, father, rng);
        }
        for gene in child {
            if rng.chance(settings.mutation) {
                *gene = nudged(*gene, nudge, rng);
            }
        }
    }
    genomes
}

/// Each weight's mean, to the nearest step. What selection favoured stays, and chance cancels out.
fn average(brains: &[(&[i8], u32)]) -> impl Iterator<Item = i8> {
    (0..brains[0].0.len()).map(|gene| {
        let sum: f64 = brains.iter().map(|(genome, _)| f64::from(genome[gene])).sum();
        (sum / brains.len() as f64 + 0.5).floor() as i8
    })
}

/// Where each brain's slice of a roulette wheel ends.
fn wheel(selection: Selection, ranked: &[(&[i8], u32)]) -> Vec<f64> {
    let mut end = 0.0;
    let slice = |(place, &(_, points)): (usize, &(&[i8], u32))| {
        let by_rank = selection == Selection::Rank;
        // One more point leaves a wheel to spin when all have scored nothing.
        end += if by_rank { (ranked.len() - place) as f64 } else { f64::from(points) + 1.0 };
        end
    };
    ranked.iter().enumerate().map(slice).collect()
}

/// A parent's place in the ranking.
fn pick(selection: Selection, wheel: &[f64], rng: &mut Rng) -> usize {
    let last = wheel.len() - 1;
    if let Selection::Tournament(size) = selection {
        return (0..size).fold(last, |best, _| best.min(rng.index(wheel.len())));
    }
    let spin = rng.unit() * wheel[last];
    wheel[..last].partition_point(|&end| end <= spin)
}

/// Gives a child some of its other parent's genes.
fn cross(cut: Cut, child: &mut [i8], other: &[i8], rng: &mut Rng) {
    let mut point = || 1 + rng.index(other.len() - 1);
    let taken = match cut {
        Cut::OnePoint => point()..other.len(),
        Cut::TwoPoint => {
            let [one, another] = [point(), point()];
            one.min(another)..one.max(another)
        }
        Cut::Uniform => {
            let genes = child.iter_mut().zip(other);
            return genes.filter(|_| rng.chance(0.5)).for_each(|(gene, theirs)| *gene = *theirs);
        }
    };
    child[taken.clone()].copy_from_slice(&other[taken]);
}

/// A weight moved by a draw from a bell of this standard deviation: the sum of three even draws.
fn nudged(gene: i8, deviation: f64, rng: &mut Rng) -> i8 {
    let bell = 2.0 * (rng.unit() + rng.unit() + rng.unit()) - 3.0;
    // The cast saturates at the largest weight.
    (f64::from(gene) + bell * deviation / f64::from(WEIGHT_STEP) + 0.5).floor() as i8
}
