//! What the lab needs to keep a history of a run, and to change it as it goes.

use super::census::Ending;
use super::{Classic, Course, Fitness, Progress, Settings};

/// The least that brings a run back to a generation.
pub(crate) struct Saved {
    course: Course,
    settings: Settings,
    fitness: Fitness,
    words: Vec<u64>,
    past: Vec<Ending>,
    progress: Progress,
}

impl Saved {
    pub(crate) fn resume(&self) -> Classic {
        let Self { course, settings, fitness, words, past, progress } = self;
        let mut run = Classic::empty(course, settings, fitness, past, progress.clone());
        run.population.chromosomes.words.copy_from_slice(words);
        run.population.walk(course, settings);
        run.score();
        run
    }
}

impl Classic {
    pub(crate) fn save(&self) -> Saved {
        Saved {
            course: self.course.clone(),
            settings: self.settings,
            fitness: self.scorer.fitness.clone(),
            words: self.population.chromosomes.words.clone(),
            past: self.scorer.past().to_vec(),
            progress: self.progress.clone(),
        }
    }

    pub(crate) fn saved_bytes(&self) -> usize {
        let words = self.population.chromosomes.words.len() + self.progress.champion.len();
        size_of::<Saved>() + size_of::<u64>() * words + size_of_val(self.scorer.past())
    }

    /// This generation on another course of the same size, with another fitness, or with other
    /// settings for the same chromosomes. `seen` goes on, or counts from here if it was not read.
    pub(crate) fn carried_on(
        &self,
        course: &Course,
        settings: &Settings,
        fitness: &Fitness,
    ) -> Self {
        let (past, progress) = (self.scorer.past(), self.progress.clone());
        let mut run = Self::empty(course, settings, fitness, past, progress);
        if !course.is(&self.course) {
            run.progress.champion.clear();
            (run.progress.solved_at, run.progress.champion_price) = (None, None);
        }
        run.population.chromosomes.words.copy_from_slice(&self.population.chromosomes.words);
        run.evaluate();
        run.progress.moves = self.progress.moves;
        run
    }
}
