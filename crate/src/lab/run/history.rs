//! The checkpoints from which any generation of a run can be bred again.

use super::evolution::{Checkpoint, Evolution};
use crate::lab::checkpoints::Checkpoints;

const BUDGET: usize = 16 << 20;
/// The budget stretches to hold so many, or going back on a huge map would mean starting again.
const FEWEST: usize = 4;
const FIRST_INTERVAL: u32 = 16;
/// How many times Back can follow a long replay before it needs another.
const QUICK_BACKS: u32 = 32;

pub(super) struct History {
    checkpoints: Checkpoints<Checkpoint>,
    /// One more, from shortly before the end of the last long replay.
    recent: Option<(u32, Checkpoint)>,
}

impl History {
    /// From an engine at generation 0.
    pub fn new(evolution: &Evolution) -> Self {
        let first = evolution.checkpoint();
        let budget = BUDGET.max(FEWEST * first.bytes());
        Self { checkpoints: Checkpoints::new(FIRST_INTERVAL, budget, first), recent: None }
    }

    /// Takes note of a generation that has been reached for the first time.
    pub fn record(&mut self, evolution: &Evolution) {
        self.checkpoints.offer(evolution.generation(), || {
            let checkpoint = evolution.checkpoint();
            let bytes = checkpoint.bytes();
            (checkpoint, bytes)
        });
    }

    /// Takes note of a generation that has been bred again on the way to `target`.
    pub fn note_replay(&mut self, evolution: &Evolution, target: u32) {
        if evolution.generation() + QUICK_BACKS == target {
            self.recent = Some((evolution.generation(), evolution.checkpoint()));
        }
    }

    /// The last checkpoint that is not after a generation, with its own generation.
    pub fn latest(&self, generation: u32) -> (u32, &Checkpoint) {
        let regular = self.checkpoints.latest(generation);
        match &self.recent {
            Some((at, checkpoint)) if (regular.0..=generation).contains(at) => (*at, checkpoint),
            _ => regular,
        }
    }

    pub fn bytes(&self) -> usize {
        self.checkpoints.bytes() + self.recent.as_ref().map_or(0, |(_, recent)| recent.bytes())
    }
}
