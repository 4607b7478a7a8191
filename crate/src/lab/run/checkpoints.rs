//! Evenly spaced checkpoints within a budget of bytes. When it is spent, every other one goes.

use super::evolution::{Checkpoint, Evolution};

const BUDGET: usize = 16 << 20;
/// So many are kept whatever they weigh, or going back on a huge map would mean starting again.
const FEWEST: usize = 4;
const FIRST_SPACING: u32 = 16;

#[derive(Debug)]
pub(super) struct Checkpoints {
    /// Those of generations 0, `spacing`, twice `spacing`, and so on.
    spaced: Vec<Checkpoint>,
    spacing: u32,
    bytes: usize,
    /// One from just before the end of the last long replay, so that the next Back is quick.
    recent: Option<(u32, Checkpoint)>,
}

impl Checkpoints {
    /// How far before the end of a replay the recent checkpoint is taken.
    pub const RECENT: u32 = 2 * FIRST_SPACING;

    pub fn new() -> Self {
        Self { spaced: Vec::new(), spacing: FIRST_SPACING, bytes: 0, recent: None }
    }

    /// Keeps a generation that has just been reached for the first time, if one is due.
    pub fn offer(&mut self, evolution: &Evolution) {
        if evolution.generation() != self.spaced.len() as u32 * self.spacing {
            return;
        }
        self.spaced.push(evolution.checkpoint());
        self.bytes += self.spaced.last().map_or(0, Checkpoint::bytes);
        if self.bytes > BUDGET && self.spaced.len() > FEWEST {
            self.spaced = std::mem::take(&mut self.spaced).into_iter().step_by(2).collect();
            self.spacing *= 2;
            self.bytes = self.spaced.iter().map(Checkpoint::bytes).sum();
        }
    }

    pub fn keep_recent(&mut self, evolution: &Evolution) {
        self.recent = Some((evolution.generation(), evolution.checkpoint()));
    }

    /// The latest checkpoint at or before a generation, with its own generation.
    pub fn nearest(&self, generation: u32) -> (u32, &Checkpoint) {
        let index = ((generation / self.spacing) as usize).min(self.spaced.len() - 1);
        let spaced = index as u32 * self.spacing;
        match &self.recent {
            Some((recent, checkpoint)) if (spaced..=generation).contains(recent) => {
                (*recent, checkpoint)
            }
            _ => (spaced, &self.spaced[index]),
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes + self.recent.as_ref().map_or(0, |(_, checkpoint)| checkpoint.bytes())
    }
}
