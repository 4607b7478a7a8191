//! Going to any step.
//!
//! A closed cell never changes, so the closed list at an earlier step is the beginning of today's.
//! Only the open list has to be kept, now and then, and replayed from there. That is why this is
//! not a `Timeline`, whose checkpoints would each copy the whole map.

use super::open_list::Entry;
use super::{Counts, Stepper};

/// Between checkpoints there are at least so many steps for each open cell. So they take a few bytes
/// a step, and a replay is never much more work than drawing the open list.
const STEPS_PER_ENTRY: usize = 8;
/// Looks at a cell between looks at the clock.
const SLICE: u64 = 8_192;

pub(super) struct Checkpoint {
    counts: Counts,
    open: Vec<Entry>,
}

impl Stepper {
    /// Works toward `expanded` cells, forward or back, while there is time. True once it is there,
    /// or has ended sooner.
    pub fn seek(&mut self, expanded: u32, has_time: &mut dyn FnMut() -> bool) -> bool {
        let target = if self.has_ended { expanded.min(self.furthest()) } else { expanded };
        // From before the target, so that what its own step changed is known.
        let later = self.checkpoints.partition_point(|it| it.counts.expanded < target);
        let nearest = &self.checkpoints[later.saturating_sub(1)];
        if !(nearest.counts.expanded..=target).contains(&self.counts.expanded) {
            self.counts = nearest.counts;
            self.open.restore(&nearest.open);
            self.changed.clear();
        }
        let mut next_look = self.counts.looks + SLICE;
        while self.counts.expanded < target && !self.is_done() {
            if self.counts.looks > next_look {
                if !has_time() {
                    return false;
                }
                next_look = self.counts.looks + SLICE;
            }
            self.step();
            let last = self.checkpoints.last().map_or(0, |it| it.counts.expanded);
            let since = self.counts.expanded.saturating_sub(last) as usize;
            if since > STEPS_PER_ENTRY * self.open.entries().len().max(32) {
                self.checkpoints.push(self.checkpoint());
            }
        }
        self.has_ended |= self.is_done();
        true
    }

    /// Runs to the end.
    #[must_use]
    pub fn finished(mut self) -> Self {
        self.seek(u32::MAX, &mut || true);
        self
    }

    /// The most cells that it has had expanded.
    pub fn furthest(&self) -> u32 {
        self.closed.len() as u32
    }

    /// Whether that is all that it ever will.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { counts: self.counts, open: self.open.entries().to_vec() }
    }
}
