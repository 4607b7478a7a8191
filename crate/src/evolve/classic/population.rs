//! One generation: its chromosomes, where they lead, and how fit that makes them.

use std::ops::Range;

use super::course::Course;
use super::genes::Chromosomes;
use super::island::{Island, Totals};
use super::settings::Settings;
use super::walk::Walk;
use crate::evolve::ranking;

#[derive(Clone, Debug)]
pub(super) struct Population {
    pub chromosomes: Chromosomes,
    pub walks: Vec<Walk>,
    /// The scores. Ranking and selection read these, and nothing of how they came about.
    pub fitness: Vec<f64>,
    /// The fittest; among equals the one with fewest steps, then the first.
    pub best: usize,
    /// The moves that walking it tried.
    pub tries: u64,
    /// Each island's members, which follow the last's.
    islands: Vec<(Range<usize>, Totals)>,
}

impl Population {
    pub fn new(settings: &Settings) -> Self {
        let count = settings.population as usize;
        let first = |island: u32| island as usize * count / settings.islands as usize;
        let island = |island| (first(island)..first(island + 1), Totals::default());
        Self {
            chromosomes: Chromosomes::new(settings.population, settings.length),
            walks: vec![Walk::default(); count],
            fitness: vec![0.0; count],
            best: 0,
            tries: 0,
            islands: (0..settings.islands).map(island).collect(),
        }
    }

    pub fn islands(&self) -> impl Iterator<Item = Island<'_>> {
        self.islands.iter().map(|(members, totals)| Island {
            first: members.start,
            fitness: &self.fitness[members.clone()],
            walks: &self.walks[members.clone()],
            totals: *totals,
        })
    }

    /// The number of the island on which an individual lives.
    pub fn island_of(&self, index: usize) -> usize {
        self.islands.partition_point(|(members, _)| members.end <= index)
    }

    /// Of the scores that are numbers.
    pub fn mean_fitness(&self) -> f64 {
        let total: f64 = self.islands.iter().map(|(_, totals)| totals.fitness).sum();
        if total.is_finite() {
            return total / self.fitness.len() as f64;
        }
        let numbers = self.fitness.iter().filter(|score| !score.is_nan());
        let count = numbers.clone().count() as f64;
        numbers.map(|score| score / count).reduce(|sum, part| sum + part).unwrap_or(f64::NAN)
    }

    pub fn walk(&mut self, course: &Course, settings: &Settings) {
        self.tries = course.walk_all(&self.chromosomes, settings, &mut self.walks);
    }

    /// Stores a score for each walk, from its place and its end.
    #[inline(always)]
    pub fn score(&mut self, fitness: impl Fn(usize, Walk) -> f64) {
        for (members, totals) in &mut self.islands {
            let (walks, scores) =
                (&self.walks[members.clone()], &mut self.fitness[members.clone()]);
            let (mut total, mut signs) = (0.0, 0);
            let (mut best, mut best_score, mut best_steps) = (0, f64::NEG_INFINITY, u32::MAX);
            for (index, (&walk, stored)) in walks.iter().zip(&mut *scores).enumerate() {
                let (score, steps) = (fitness(members.start + index, walk), walk.steps.into());
                (*stored, total, signs) = (score, total + score, signs | score.to_bits());
                // One test that is nearly always false, and so is cheap.
                if (score > best_score) | (score == best_score) & (steps < best_steps) {
                    (best, best_score, best_steps) = (index, score, steps);
                }
            }
            if scores[best].is_nan() {
                best = (0..walks.len()).min_by_key(|&index| walks[index].steps).unwrap_or(0);
            }
            *totals = Totals { fitness: total, best, has_negative: signs >> 63 == 1 };
        }
        self.best = self.best_of_the_islands();
    }

    fn best_of_the_islands(&self) -> usize {
        let best = |(members, totals): &(Range<usize>, Totals)| members.start + totals.best;
        let merit = |index: usize| (self.fitness[index], self.walks[index].steps.into());
        match &self.islands[..] {
            [only] => best(only),
            all => best(&all[ranking(all.iter().map(best).map(merit), 1)[0]]),
        }
    }
}
