//! The genetic algorithm of Fu, Ding and Yu (2007), with its operators as settings.
//!
//! A chromosome is a fixed number of moves. It is walked from the entrance, ignoring moves that
//! are blocked, and scores `1 / (dx + dy + 1)` by where it ends. That suits small, open maps. On
//! others it converges in a dead end, which is worth seeing; to solve any map, use `niche`.

mod breeder;
mod byte_table;
mod course;
mod crossover;
mod diversity;
mod gene_table;
mod genes;
mod lanes;
mod mutation;
mod population;
mod selection;
mod settings;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use breeder::Birth;
pub use course::Course;
pub(crate) use genes::gene;
pub use settings::{Breeding, Cut, Selection, Settings};

use breeder::Breeder;
use population::Population;
use walk::Walk;

use crate::rng::Rng;
use crate::{Digest, Pos, Result};

/// A run of the classic engine, one generation per [`step`](Self::step).
///
/// ```
/// use evopath::evolve::classic::{Classic, Course, Settings};
/// use evopath::{Grid, Pos};
///
/// let exit = Pos::new(11, 7);
/// let grid = Grid::new(12, 8, vec![false; 96], Pos::new(0, 0), &[exit])?;
/// let mut run = Classic::new(&Course::new(&grid)?, &Settings::paper(40), 7)?;
/// while run.solved_at().is_none() && run.generation() < 1_000 {
///     run.step();
/// }
/// assert_eq!(run.best_path().last(), Some(&exit));
/// # Ok::<(), evopath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Classic {
    course: Course,
    settings: Settings,
    breeder: Breeder,
    population: Population,
    progress: Progress,
}

/// All of a run's state but the current generation.
#[derive(Clone, Debug)]
struct Progress {
    rng: Rng,
    generation: u32,
    moves: u64,
    solved_at: Option<u32>,
    /// The best individual of any generation.
    champion: Vec<u64>,
    champion_walk: Walk,
}

/// The least that brings a run back to a generation.
pub(crate) struct Saved {
    course: Course,
    settings: Settings,
    words: Vec<u64>,
    progress: Progress,
}

impl Saved {
    pub(crate) fn resume(&self) -> Classic {
        let mut run = Classic::empty(&self.course, &self.settings, self.progress.clone());
        run.population.chromosomes.words.copy_from_slice(&self.words);
        run.population.evaluate(&self.course, self.settings.length);
        run
    }
}

impl Classic {
    /// A run at generation 0, which is random.
    ///
    /// # Errors
    /// If a setting is out of range.
    pub fn new(course: &Course, settings: &Settings, seed: u32) -> Result<Self> {
        settings.check()?;
        let progress = Progress {
            rng: Rng::new(seed),
            generation: 0,
            moves: 0,
            solved_at: None,
            champion: Vec::new(),
            champion_walk: Walk::default(),
        };
        let mut run = Self::empty(course, settings, progress);
        breeder::randomise(&mut run.population, &mut run.progress.rng);
        run.evaluate();
        Ok(run)
    }

    /// Breeds and walks the next generation. It may go on after the first arrival.
    pub fn step(&mut self) {
        self.step_noting(None);
    }

    /// The number of the current generation, from 0.
    pub fn generation(&self) -> u32 {
        self.progress.generation
    }

    /// The generation in which a walk first reached an exit.
    pub fn solved_at(&self) -> Option<u32> {
        self.progress.solved_at
    }

    /// All moves simulated so far, blocked ones too.
    pub fn moves(&self) -> u64 {
        self.progress.moves
    }

    /// The fitness of the current generation's best individual. An arrival scores 1.
    pub fn best_fitness(&self) -> f64 {
        self.population.fitness[self.population.best]
    }

    /// The mean fitness of the current generation.
    pub fn mean_fitness(&self) -> f64 {
        self.population.mean_fitness()
    }

    /// The cells of the best walk so far, the entrance first and blocked moves left out.
    ///
    /// That is the walk that ended nearest an exit, in the fewest steps. It is a route only once
    /// [`solved_at`](Self::solved_at) is set, and it may visit a cell more than once.
    pub fn best_path(&self) -> Vec<Pos> {
        let moves = (0..self.settings.length as usize).map(|at| gene(&self.progress.champion, at));
        let mut cells = self.course.trace(moves);
        cells.dedup();
        cells
    }

    /// A fingerprint of the current generation: its number, its genes and where they lead.
    pub fn digest(&self) -> Digest {
        let mut digest = Digest::new();
        digest.add(self.progress.generation);
        digest.add(self.progress.moves);
        self.population.chromosomes.words.iter().for_each(|&word| digest.add(word));
        self.population.walks.iter().for_each(|walk| digest.add(walk.cell));
        digest
    }

    /// A run whose chromosomes are yet to be filled in and walked.
    fn empty(course: &Course, settings: &Settings, progress: Progress) -> Self {
        let (breeder, population) = (Breeder::new(settings), Population::new(settings));
        Self { course: course.clone(), settings: *settings, breeder, population, progress }
    }

    fn evaluate(&mut self) {
        let Self { course, population, progress, .. } = self;
        progress.moves += u64::from(population.evaluate(course, self.settings.length));

        let best = population.walks[population.best];
        let merit = |walk: Walk| (course.distance(walk), walk.steps);
        if progress.champion.is_empty() || merit(best) < merit(progress.champion_walk) {
            population.chromosomes.get(population.best).clone_into(&mut progress.champion);
            progress.champion_walk = best;
        }
        if course.distance(best) == 0 {
            progress.solved_at.get_or_insert(progress.generation);
        }
    }
}

/// What the lab needs to keep a history and to explain an individual.
impl Classic {
    /// Steps, and adds to `births` how each individual was made. Random ones have no birth.
    pub(crate) fn step_noting(&mut self, births: Option<&mut Vec<Birth>>) {
        self.breeder.breed(&mut self.population, &mut self.progress.rng, births);
        self.progress.generation = self.progress.generation.saturating_add(1);
        self.evaluate();
    }

    pub(crate) fn save(&self) -> Saved {
        let (words, progress) = (self.population.chromosomes.words.clone(), self.progress.clone());
        Saved { course: self.course.clone(), settings: self.settings, words, progress }
    }

    /// This generation on another course, or with other settings for chromosomes of the same
    /// number and length.
    pub(crate) fn carried_on(&self, course: &Course, settings: &Settings) -> Self {
        let mut run = Self::empty(course, settings, self.progress.clone());
        if !course.is(&self.course) {
            run.progress.champion.clear();
            run.progress.solved_at = None;
        }
        run.population.chromosomes.words.copy_from_slice(&self.population.chromosomes.words);
        run.evaluate();
        run.progress.moves = self.progress.moves;
        run
    }

    pub(crate) fn saved_bytes(&self) -> usize {
        let words = self.population.chromosomes.words.len() + self.progress.champion.len();
        size_of::<Saved>() + size_of::<u64>() * words
    }

    pub(crate) fn course(&self) -> &Course {
        &self.course
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn chromosome(&self, index: usize) -> &[u64] {
        self.population.chromosomes.get(index)
    }

    /// Where each individual ended.
    pub(crate) fn walks(&self) -> &[Walk] {
        &self.population.walks
    }

    pub(crate) fn fitness(&self) -> &[f64] {
        &self.population.fitness
    }

    /// The distance and steps of the best walk so far.
    pub(crate) fn champion(&self) -> (u16, u16) {
        (self.course.distance(self.progress.champion_walk), self.progress.champion_walk.steps)
    }

    /// For each individual, the probability that one pick of a parent lands on it.
    pub(crate) fn odds(&self) -> Vec<f64> {
        selection::odds(self.settings.selection, &self.population)
    }

    /// The entrants of the tournaments that a pair of parents won, if they won any.
    pub(crate) fn entrants(&self, picked_by: &Rng) -> [Vec<u32>; 2] {
        selection::entrants(self.settings.selection, self.population.len(), picked_by.clone())
    }

    /// The mean share of places at which two of the chromosomes differ.
    pub(crate) fn gene_diversity(&self) -> f64 {
        diversity::gene_diversity(&self.population.chromosomes, self.settings.length as usize)
    }
}
