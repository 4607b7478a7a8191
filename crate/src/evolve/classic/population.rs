//! One generation: its chromosomes, where they lead, and how fit that makes them.

use super::course::{Course, Walk};
use super::genes::Chromosomes;
use super::settings::Settings;

/// The paper's fitness for a walk that ends `distance` from the exit along the axes.
#[inline(always)]
pub(crate) fn fitness(distance: u16) -> f64 {
    1.0 / (f64::from(distance) + 1.0)
}

#[derive(Clone, Debug)]
pub(super) struct Population {
    pub chromosomes: Chromosomes,
    pub walks: Vec<Walk>,
    /// From the end of each walk to the nearest exit.
    pub distances: Vec<u16>,
    pub fitness: Vec<f64>,
    pub total_fitness: f64,
    /// The fittest; among equals the one with fewest steps, then the first.
    pub best: usize,
}

impl Population {
    pub fn new(settings: &Settings) -> Self {
        let count = settings.population as usize;
        Self {
            chromosomes: Chromosomes::new(settings.population, settings.length),
            walks: vec![Walk::default(); count],
            distances: vec![0; count],
            fitness: vec![0.0; count],
            total_fitness: 0.0,
            best: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.walks.len()
    }

    pub fn mean_fitness(&self) -> f64 {
        self.total_fitness / self.len() as f64
    }

    /// Walks and scores every chromosome, and returns the number of moves that took.
    pub fn evaluate(&mut self, course: &Course, length: u32) -> u32 {
        course.walk_all(&self.chromosomes, length as usize, &mut self.walks);
        let (mut moves, mut total, mut best) = (0, 0.0, u64::MAX);
        let scores = self.distances.iter_mut().zip(&mut self.fitness);
        for (index, (&walk, (distance, score))) in self.walks.iter().zip(scores).enumerate() {
            *distance = course.distance(walk);
            *score = fitness(*distance);
            moves += u32::from(walk.moves);
            total += *score;
            best = best.min(rank_key(*distance, walk, index));
        }
        (self.total_fitness, self.best) = (total, best as u32 as usize);
        moves
    }

    /// The `count` best individuals, best first.
    pub fn ranking(&self, count: usize) -> impl Iterator<Item = usize> + use<> {
        let key = |index| rank_key(self.distances[index], self.walks[index], index);
        // The keys are all different, so an unstable sort has only one result.
        let mut keys: Vec<u64> = (0..self.len()).map(key).collect();
        keys.sort_unstable();
        keys.into_iter().take(count).map(|key| key as u32 as usize)
    }
}

/// Orders individuals, lowest first, and holds the index in its low half.
#[inline(always)]
fn rank_key(distance: u16, walk: Walk, index: usize) -> u64 {
    u64::from(distance) << 48 | u64::from(walk.steps) << 32 | index as u64
}
