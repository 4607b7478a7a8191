//! Either engine behind one face, with no history.

use std::sync::Arc;

use super::RunSpec;
use crate::evolve::classic::{self, Classic, Course};
use crate::evolve::niche::Niche;
use crate::{Digest, Grid, Pos, Result};

/// Moves of the classic engine that take a fraction of a millisecond.
const QUICK_MOVES: u32 = 200_000;

#[derive(Debug)]
pub(super) enum Evolution {
    Classic(Box<Classic>),
    Niche(Box<Niche<Arc<Grid>>>),
}

/// What brings an engine back to a generation.
#[derive(Debug)]
pub(super) enum Checkpoint {
    Classic(classic::Checkpoint),
    Niche(Box<Niche<Arc<Grid>>>),
}

impl Checkpoint {
    pub fn bytes(&self) -> usize {
        match self {
            Self::Classic(checkpoint) => checkpoint.bytes(),
            Self::Niche(run) => run.bytes(),
        }
    }
}

/// Evaluates the same expression for whichever engine this is.
macro_rules! either {
    ($evolution:expr, $run:ident => $result:expr) => {
        match $evolution {
            Evolution::Classic($run) => $result,
            Evolution::Niche($run) => $result,
        }
    };
}

impl Evolution {
    pub fn new(grid: &Arc<Grid>, spec: &RunSpec) -> Result<Self> {
        spec.check()?;
        Ok(match spec.classic() {
            Some(settings) => {
                Self::Classic(Box::new(Classic::new(&Course::new(grid)?, &settings, spec.seed)?))
            }
            None => Self::Niche(Box::new(Niche::new(Arc::clone(grid), spec.niche(), spec.seed)?)),
        })
    }

    pub fn step(&mut self) {
        either!(self, run => run.step());
    }

    pub fn generation(&self) -> u32 {
        either!(self, run => run.generation())
    }

    pub fn solved_at(&self) -> Option<u32> {
        either!(self, run => run.solved_at())
    }

    pub fn moves(&self) -> u64 {
        either!(self, run => run.moves())
    }

    pub fn best_path(&self) -> Vec<Pos> {
        either!(self, run => run.best_path())
    }

    pub fn digest(&self) -> Digest {
        either!(self, run => run.digest())
    }

    /// Whether the engine knows that it has nothing left to find. The classic one never does.
    pub fn is_exhausted(&self) -> bool {
        matches!(self, Self::Niche(run) if run.is_finished())
    }

    /// How many generations to run between looks at a clock.
    pub fn generations_per_slice(&self) -> u32 {
        match self {
            Self::Classic(run) => {
                (QUICK_MOVES / (run.settings().population * run.settings().length)).clamp(1, 64)
            }
            Self::Niche(_) => 1,
        }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        match self {
            Self::Classic(run) => Checkpoint::Classic(run.checkpoint()),
            Self::Niche(run) => Checkpoint::Niche(run.clone()),
        }
    }

    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        match (self, checkpoint) {
            (Self::Classic(run), Checkpoint::Classic(saved)) => run.restore(saved),
            (Self::Niche(run), Checkpoint::Niche(saved)) => run.clone_from(saved),
            _ => unreachable!("a run holds only its own engine's checkpoints"),
        }
    }
}
