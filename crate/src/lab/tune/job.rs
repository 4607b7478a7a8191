//! The unit of work: some runs of one set of settings, each to its first arrival.

use serde::Serialize;

use crate::Result;
use crate::evolve::classic::{Classic, Course};
use crate::lab::run::RunSpec;

/// Runs on consecutive seeds. It needs only the map, so any thread or worker can do it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Job {
    /// The settings, with the first seed.
    pub run: RunSpec,
    pub runs: u32,
    /// The last generation of a run that fails.
    pub generations: u32,
    /// The job ends early if another run like the last would take it past this many moves.
    pub allowance: Option<u32>,
}

/// How one run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub seed: u32,
    /// The generation of the first arrival, or the last one run.
    pub generation: u32,
    pub moves: u32,
    /// The least dx + dy at which a walk ended. It is 0 for an arrival.
    pub distance: u32,
}

impl Trial {
    pub(super) fn arrived(&self) -> bool {
        self.distance == 0
    }
}

impl Job {
    /// # Errors
    /// If a setting is out of range, which it never is in an experiment's job.
    pub fn work(&self, course: &Course) -> Result<Vec<Trial>> {
        let settings = self.run.classic().unwrap_or_default();
        let (mut trials, mut spent) = (Vec::new(), 0);
        for seed in (0..self.runs).map(|run| self.run.seed.wrapping_add(run)) {
            let mut run = Classic::new(course, &settings, seed)?;
            while run.solved_at().is_none() && run.generation() < self.generations {
                run.step();
            }
            let (generation, distance) = (run.generation(), run.champion().0.into());
            trials.push(Trial { seed, generation, moves: run.moves() as u32, distance });
            spent += run.moves();
            if self.allowance.is_some_and(|allowance| spent + run.moves() > allowance.into()) {
                break;
            }
        }
        Ok(trials)
    }
}
