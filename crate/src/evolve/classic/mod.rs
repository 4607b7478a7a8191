//! The genetic algorithm of Fu, Ding and Yu (2007), with its operators as settings.
//!
//! A chromosome is a fixed number of moves. It is walked from the entrance, ignoring moves that
//! are blocked, and scores `1 / (dx + dy + 1)` by where it ends. That suits small, open maps. On
//! others it converges in a dead end, which is worth seeing; to solve any map, use `niche`.
//!
//! The score can be changed by a [`Fitness`], and what a gene is by an [`Encoding`].

mod breeder;
mod byte_table;
mod census;
mod corridors;
mod course;
mod crossover;
mod diversity;
mod encoding;
mod fitness;
mod gauge;
mod gene_table;
mod genes;
mod history;
mod inspect;
mod island;
mod lanes;
mod migration;
mod mutation;
mod population;
mod scorer;
mod selection;
mod settings;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use breeder::Birth;
pub use course::Course;
pub use encoding::Encoding;
pub use fitness::{Fitness, Measures};
pub use settings::{Breeding, Cut, Selection, Settings};

use breeder::Breeder;
use census::Ending;
use fitness::Rule;
use population::Population;
use scorer::Scorer;
use walk::Walk;

use crate::grid::{Price, price};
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
    scorer: Scorer,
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
    /// Whoever has ended nearest an exit, in the fewest steps, whatever its score was.
    champion: Vec<u64>,
    champion_walk: Walk,
    /// On a map with costs, once the champion is a route: what it pays. It then yields only to a
    /// cheaper one.
    champion_price: Option<Price>,
}

impl Progress {
    /// Makes the cheapest arrival the champion, if it is cheaper than that.
    fn crown_cheapest(&mut self, all: &Population, course: &Course, settings: &Settings) {
        let walks = all.walks.iter().enumerate();
        for (index, &walk) in walks.filter(|&(_, &walk)| course.distance(walk) == 0) {
            let chromosome = all.chromosomes.get(index);
            let price = course.price(chromosome, settings);
            if self.champion_price.is_none_or(|best| price < best) {
                chromosome.clone_into(&mut self.champion);
                (self.champion_walk, self.champion_price) = (walk, Some(price));
            }
        }
    }
}

impl Classic {
    /// A run at generation 0, which is random.
    ///
    /// # Errors
    /// If a setting is out of range.
    pub fn new(course: &Course, settings: &Settings, seed: u32) -> Result<Self> {
        Self::with_fitness(course, settings, &Fitness::default(), seed)
    }

    /// The same, with a fitness of your own.
    ///
    /// # Errors
    /// If a setting is out of range.
    pub fn with_fitness(
        course: &Course,
        settings: &Settings,
        fitness: &Fitness,
        seed: u32,
    ) -> Result<Self> {
        settings.check()?;
        let progress = Progress {
            rng: Rng::new(seed),
            generation: 0,
            moves: 0,
            solved_at: None,
            champion: Vec::new(),
            champion_walk: Walk::default(),
            champion_price: None,
        };
        let mut run = Self::empty(course, settings, fitness, &[], progress);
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

    /// The fitness of the current generation's best individual. In the paper, an arrival scores 1.
    pub fn best_fitness(&self) -> f64 {
        self.population.fitness[self.population.best]
    }

    /// The mean fitness of the current generation, leaving out any that is NaN.
    pub fn mean_fitness(&self) -> f64 {
        self.population.mean_fitness()
    }

    /// The cells of the best walk so far, the entrance first and blocked moves left out.
    ///
    /// That is the walk that ended nearest an exit, in the fewest steps. It is a route only once
    /// [`solved_at`](Self::solved_at) is set, and then the cheapest. It may visit a cell more than
    /// once.
    pub fn best_path(&self) -> Vec<Pos> {
        let mut cells = vec![self.course.start()];
        let mut visit = |_, _, walk| cells.push(self.course.pos(walk));
        self.course.trace(&self.progress.champion, &self.settings, &mut visit);
        cells.dedup();
        cells
    }

    /// What the best route so far costs, once there is one.
    pub fn best_cost(&self) -> Option<f64> {
        let Progress { solved_at, champion_walk, champion_price, .. } = self.progress;
        solved_at.and(Some(champion_price.map_or(champion_walk.steps.into(), price::to_cost)))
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

    /// Steps, and adds to `births` how each individual was made. Random ones have no birth.
    pub(crate) fn step_noting(&mut self, mut births: Option<&mut Vec<Birth>>) {
        let Settings { islands, migration, breeding, .. } = self.settings;
        self.progress.generation = self.progress.generation.saturating_add(1);
        let is_due = islands > 1 && self.progress.generation.is_multiple_of(migration);
        let migrants =
            (is_due && breeding != Breeding::Random).then(|| migration::depart(&self.population));

        self.scorer.move_on();
        self.breeder.breed(&mut self.population, &mut self.progress.rng, births.as_deref_mut());
        self.evaluate();
        if let Some(migrants) = migrants {
            migration::land(migrants, &mut self.population, births);
            self.score();
        }
    }

    /// A run whose chromosomes are yet to be filled in and walked.
    fn empty(
        course: &Course,
        settings: &Settings,
        fitness: &Fitness,
        past: &[Ending],
        progress: Progress,
    ) -> Self {
        let (breeder, population) = (Breeder::new(settings), Population::new(settings));
        let scorer = Scorer::new(fitness, course, settings.population, past);
        Self { course: course.clone(), settings: *settings, breeder, scorer, population, progress }
    }

    /// Walks and scores the chromosomes, and notes how near they came.
    fn evaluate(&mut self) {
        self.population.walk(&self.course, &self.settings);
        self.score();

        let Self { course, population, progress, .. } = self;
        progress.moves += population.tries;
        let merit = |walk: Walk| u32::from(course.distance(walk)) << 16 | u32::from(walk.steps);
        let nearest = match self.scorer.fitness.0 {
            Rule::Paper => population.best,
            _ => {
                let walks = population.walks.iter().zip(0..);
                let keys = walks.map(|(&walk, index)| u64::from(merit(walk)) << 32 | index);
                keys.fold(u64::MAX, u64::min) as u32 as usize
            }
        };
        let walk = population.walks[nearest];
        if course.has_costs() && course.distance(walk) == 0 {
            progress.crown_cheapest(population, course, &self.settings);
        } else if progress.champion.is_empty() || merit(walk) < merit(progress.champion_walk) {
            population.chromosomes.get(nearest).clone_into(&mut progress.champion);
            progress.champion_walk = walk;
        }
        if course.distance(walk) == 0 {
            progress.solved_at.get_or_insert(progress.generation);
        }
    }

    fn score(&mut self) {
        let Self { scorer, population, course, settings, progress, .. } = self;
        scorer.score(population, course, settings, progress.generation);
    }
}
