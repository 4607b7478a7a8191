//! The planning that one tick may do. It is counted, never timed, so a run replays exactly.

use super::ground::Space;
use crate::steer::Vec2;

/// What is left, in units of about one cell expanded. A task that has begun may overdraw it.
pub(super) struct Work(i64);

impl Work {
    pub fn new(units: u32) -> Self {
        Self(units.into())
    }

    pub fn is_left(&self) -> bool {
        self.0 > 0
    }

    pub fn spend(&mut self, units: u32) {
        self.0 -= i64::from(units);
    }

    /// Pays for a quick look at each of so many things.
    pub fn scan(&mut self, count: usize) {
        self.spend(1 + count as u32 / 16);
    }

    /// Pays for setting up a search, whose table of pages grows with the map.
    pub fn begin_search(&mut self, space: Space) {
        self.spend(16 + space.terrain.walls().len() as u32 / 32_768);
    }

    /// Pays for [`Space::line_cost`], and gives it.
    pub fn line_cost(&mut self, space: Space, from: Vec2, to: Vec2) -> Option<f64> {
        self.spend(1 + ((to.x - from.x).abs() + (to.y - from.y).abs()) as u32 / 8);
        space.line_cost(from, to)
    }

    /// Runs a task on at most a share of what is left, and keeps what it does not use.
    pub fn share(&mut self, parts: i64, task: impl FnOnce(&mut Self)) {
        let mut share = Self(self.0 / parts);
        self.0 -= share.0;
        task(&mut share);
        self.0 += share.0;
    }
}
