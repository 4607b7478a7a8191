//! Training: a genetic algorithm over the weights of brains, judged on fresh trips each generation.

mod breeding;
mod curriculum;
mod maps;
mod scoring;
mod settings;

pub use curriculum::{Curriculum, Task};
pub use scoring::Score;
pub use settings::Settings;

use super::Brain;
use crate::evolve::ranking;
use crate::rng::Rng;
use crate::{Digest, Grid, Result};

/// A population of brains at one generation. It is a pure function of its settings, maps and seed.
///
/// ```
/// use evopath::brain::{Settings, Training};
///
/// let mut training = Training::new(Settings::default(), &[], 7)?;
/// while training.generation() < 3 {
///     training.step();
/// }
/// let file = training.champion().to_file();
/// # Ok::<(), evopath::Error>(())
/// ```
#[derive(Clone)]
pub struct Training {
    settings: Settings,
    curriculum: Curriculum,
    rng: Rng,
    generation: u32,
    /// End to end.
    genomes: Vec<i8>,
    tasks: Vec<Task>,
    /// For each genome, or empty until they have been recorded.
    scores: Vec<Score>,
}

impl Training {
    /// Generation 0, on these maps, whose ends are ignored, or with none, on generated ones.
    ///
    /// # Errors
    /// If a setting is out of range, or a map has no room for a trip.
    pub fn new(settings: Settings, maps: &[Grid], seed: u32) -> Result<Self> {
        let mut training = Self::unscored(settings, maps, seed)?;
        training.score_here();
        Ok(training)
    }

    /// Breeds the next generation and scores it, on this thread.
    pub fn step(&mut self) {
        self.breed();
        self.score_here();
    }

    /// How many generations have been bred.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// The brain to keep.
    pub fn champion(&self) -> Brain {
        self.brain(self.ranking()[0])
    }

    /// A fingerprint of the population and its scores.
    pub fn digest(&self) -> Digest {
        let mut digest = Digest::new();
        digest.add(self.generation);
        self.genomes.iter().for_each(|gene| digest.add(gene.cast_unsigned()));
        self.scores.iter().for_each(|score| digest.add(score.points));
        digest
    }

    fn score_here(&mut self) {
        self.scores = self.curriculum.score(&self.settings.design, &self.genomes, &self.tasks);
    }
}

/// A step in its parts, for those who share out the scoring: [`breed`](Self::breed), then
/// [`Curriculum::score`] on any slices of the genomes, then [`record`](Self::record).
#[doc(hidden)]
impl Training {
    /// As [`new`](Self::new), but with generation 0 waiting for its scores.
    pub fn unscored(settings: Settings, maps: &[Grid], seed: u32) -> Result<Self> {
        settings.check()?;
        let (curriculum, mut rng) = (Curriculum::new(maps, seed)?, Rng::new(seed));
        let genomes = breeding::first(&settings, &mut rng);
        let tasks = curriculum.tasks(0, settings.trips);
        Ok(Self { settings, curriculum, rng, generation: 0, genomes, tasks, scores: Vec::new() })
    }

    /// Makes the next generation, which then waits for its scores. If this one is still waiting,
    /// it is first scored here.
    pub fn breed(&mut self) {
        if self.scores.is_empty() {
            self.score_here();
        }
        let entry = |index: usize| {
            (genome(&self.genomes, &self.settings, index), self.scores[index].points)
        };
        let ranked: Vec<_> = self.ranking().into_iter().map(entry).collect();
        self.genomes = breeding::next(&self.settings, self.generation, &ranked, &mut self.rng);
        self.generation += 1;
        self.tasks = self.curriculum.tasks(self.generation, self.settings.trips);
        self.scores.clear();
    }

    /// Takes a score for each genome, in order.
    ///
    /// # Errors
    /// If there are more or fewer.
    pub fn record(&mut self, scores: Vec<Score>) -> Result<()> {
        let population = self.settings.population as usize;
        crate::limits::check("population", scores.len(), population..=population)?;
        self.scores = scores;
        Ok(())
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn curriculum(&self) -> &Curriculum {
        &self.curriculum
    }

    /// This generation's trips.
    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    /// Every genome, end to end.
    pub fn genomes(&self) -> &[i8] {
        &self.genomes
    }

    /// For each brain, or none while the generation is waiting for them.
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// The places of the scored brains, from the champion down.
    pub fn ranking(&self) -> Vec<usize> {
        let merit = |(index, score): (usize, &Score)| {
            let head_start = if self.is_average(index) { score.points / 6 } else { 0 };
            (f64::from(score.points + head_start), 0)
        };
        ranking(self.scores.iter().enumerate().map(merit), usize::MAX)
    }

    /// Whether the brain in a place is the [average](Settings::average) of the last generation's best.
    pub fn is_average(&self, index: usize) -> bool {
        self.settings.average && self.generation > 0 && index == 0
    }

    /// One of the population, by its place.
    pub fn brain(&self, index: usize) -> Brain {
        let genome = genome(&self.genomes, &self.settings, index).to_vec();
        Brain::new(self.settings.design.clone(), genome).expect("the settings were checked")
    }
}

fn genome<'a>(genomes: &'a [i8], settings: &Settings, index: usize) -> &'a [i8] {
    let length = settings.design.weights();
    &genomes[index * length..][..length]
}
