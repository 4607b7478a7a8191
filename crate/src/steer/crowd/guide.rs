//! The seam for a body that finds its own way.

use std::fmt::Debug;

use crate::steer::{Vec2, Walls};

/// Steers a body in place of a planned route. The crowd still sees to collision, terrain,
/// separation and events.
pub(crate) trait Guide: Debug + Send + Sync {
    /// The velocity wanted for one move, as a share of the top speed. Full speed would cover
    /// `stride` cells in it, which is at most a quarter: a fast body makes several in a tick.
    ///
    /// For a body wider than a cell, the walls are thickened and the points shifted to match.
    fn drive(&mut self, walls: Walls, position: Vec2, goal: Vec2, stride: f64) -> Vec2;

    /// Forgets the journey so far, since the body or its goal is now somewhere else.
    fn reset(&mut self);

    fn boxed_clone(&self) -> Box<dyn Guide>;
}

impl Clone for Box<dyn Guide> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}
