//! Runs on one map that are kept in step. One that has finished waits where it is.

use std::sync::Arc;

use serde::Serialize;

use super::changes::Record;
use super::{AtArrival, Run};
use crate::evolve::engine::RunSpec;
use crate::lab::timeline::HasTime;
use crate::{Grid, Result};

/// What came of a slice of seeking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Seek {
    Reached,
    /// It ran out of time.
    Working,
    /// A run has come to an arrival and was told to stop there, or all have finished.
    Stopped,
}

/// A race of one is a plain run.
pub struct Race {
    pub runs: Vec<Run>,
    pub(super) record: Record,
}

impl Race {
    pub fn new(grid: &Arc<Grid>, specs: &[RunSpec]) -> Result<Self> {
        Self::recorded(grid, specs, Vec::new())
    }

    pub fn generation(&self) -> u32 {
        self.runs.iter().map(Run::generation).max().unwrap_or(0)
    }

    /// The latest generation reached.
    pub fn end(&self) -> u32 {
        self.runs.iter().map(Run::end).max().unwrap_or(0)
    }

    /// Works toward a generation while `has_time`, and always makes some progress.
    pub fn seek(&mut self, target: u32, at_arrival: AtArrival, has_time: HasTime) -> Seek {
        loop {
            let (next, from) = (target.min(self.next_meeting(at_arrival)), self.generation());
            let mut all_there = true;
            for run in &mut self.runs {
                all_there &= run.seek(next, at_arrival, has_time);
            }
            let is_new = |run: &Run| run.solved_at() > Some(from);
            let has_arrived = at_arrival == AtArrival::Stop && self.runs.iter().any(is_new);
            if has_arrived || self.runs.iter().all(Run::is_finished) {
                return Seek::Stopped;
            } else if all_there && next == target {
                return Seek::Reached;
            } else if !has_time() {
                return Seek::Working;
            }
        }
    }

    /// How far the runs may go before they wait for each other: within their history, to its end,
    /// unless an arrival could stop them; otherwise one generation.
    fn next_meeting(&self, at_arrival: AtArrival) -> u32 {
        let going = || self.runs.iter().filter(|run| !run.is_finished());
        match going().map(Run::generation).min() {
            Some(last) if self.runs.len() > 1 && at_arrival == AtArrival::Stop => last + 1,
            Some(last) if self.runs.len() > 1 => {
                going().map(Run::end).min().unwrap_or(0).max(last + 1)
            }
            _ => u32::MAX,
        }
    }
}
