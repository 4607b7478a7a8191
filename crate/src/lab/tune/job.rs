//! The unit of work: some runs of one set of settings, each to its first arrival.

use serde::Serialize;

use crate::Result;
use crate::evolve::engine::{Engine, Problem, RunSpec, Standing};

/// Runs on consecutive seeds. It needs only the map, so any thread or worker can do it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Job {
    /// The settings, with the first seed.
    pub run: RunSpec,
    pub runs: u32,
    /// The last generation of a run that fails.
    pub generations: u32,
    /// A run also fails if it would take more moves than this. It always has generation 0.
    pub moves: Option<u32>,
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
    pub fn work(&self, problem: &Problem) -> Result<Vec<Trial>> {
        let mut start = self.run.starter(problem)?;
        let (mut trials, mut spent) = (Vec::new(), 0);
        for seed in (0..self.runs).map(|run| self.run.seed.wrapping_add(run)) {
            let mut engine = start(seed)?;
            let Standing { generation, moves, best_distance: distance, .. } =
                self.end(&mut *engine);
            let counted = moves.min(u32::MAX.into()) as u32;
            trials.push(Trial { seed, generation, moves: counted, distance });
            spent += moves;
            if self.allowance.is_some_and(|allowance| spent + moves > allowance.into()) {
                break;
            }
        }
        Ok(trials)
    }

    /// The generation of the first arrival, or else the last within the limits.
    fn end(&self, engine: &mut dyn Engine) -> Standing {
        let mut now = engine.standing();
        while now.solved_at.is_none() && now.generation < self.generations && !now.is_finished() {
            engine.step();
            let next = engine.standing();
            if self.moves.is_some_and(|limit| next.moves > limit.into()) {
                break;
            }
            now = next;
        }
        now
    }
}
