//! One generation: its chromosomes, where they lead, and how fit that makes them.

use super::course::Course;
use super::genes::Chromosomes;
use super::settings::Settings;
use super::walk::Walk;
use crate::evolve::nearness::fitness;
use crate::evolve::ranking;

#[derive(Clone, Debug)]
pub(super) struct Population {
    pub chromosomes: Chromosomes,
    pub walks: Vec<Walk>,
    /// The scores. Ranking and selection read these, and nothing of how they came about.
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
        self.score(|walk| fitness(course.distance(walk).into()))
    }

    /// Stores each walk's score, and returns the moves of them all.
    #[inline(always)]
    pub fn score(&mut self, fitness: impl Fn(Walk) -> f64) -> u32 {
        let (mut moves, mut total) = (0, 0.0);
        let (mut best, mut best_score, mut best_steps) = (0, f64::NEG_INFINITY, u16::MAX);
        for (index, (&walk, stored)) in self.walks.iter().zip(&mut self.fitness).enumerate() {
            let score = fitness(walk);
            (*stored, total, moves) = (score, total + score, moves + u32::from(walk.moves));
            // One test that is nearly always false, and so is cheap.
            if (score > best_score) | (score == best_score) & (walk.steps < best_steps) {
                (best, best_score, best_steps) = (index, score, walk.steps);
            }
        }
        (self.total_fitness, self.best) = (total, best);
        moves
    }

    /// The `count` best individuals, best first, with ties broken as for [`best`](Self::best).
    pub fn ranking(&self, count: usize) -> Vec<usize> {
        if count == 1 {
            return vec![self.best];
        }
        ranking(
            self.fitness.iter().zip(&self.walks).map(|(&it, walk)| (it, walk.steps.into())),
            count,
        )
    }
}
