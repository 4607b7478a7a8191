//! A brain at the helm of a game's body, which moves by its own rules, toward a goal that may move.
//!
//! The brain still decides once for each stride that full speed would cover, and the body holds
//! that course in between. So it takes much the same way at any speed.

use super::driver::Driver;
use super::lanes::{LANES, Vectors};
use super::nearby::{Nearby, Surroundings};
use super::{Brain, STRIDE};
use crate::steer::{self, AgentId, Crowd, Guide, Vec2, Walls};
use crate::{Grid, Result};

/// The decisions with no progress after which it first starts afresh. A game has no time limit,
/// and a brain that circles would circle for ever. Each wait is twice the last.
const PATIENCE: u32 = 256;

#[derive(Clone, Debug)]
pub(crate) struct Steering {
    /// The brain as of its last decision, and where that was made.
    pub driver: Driver,
    pub decided_at: Vec2,
    /// As a share of full speed.
    velocity: Vec2,
    /// How far full speed may take it before the next decision.
    leeway: f64,
    /// Where it was nearest to the goal, once it has set out. A place, unlike a distance, stays
    /// true as the goal moves.
    nearest: Option<Vec2>,
    /// The decisions since then, and how many it will put up with.
    waited: u32,
    patience: u32,
}

impl Steering {
    pub fn new(brain: &Brain) -> Self {
        Self {
            driver: Driver::new(brain, [0.0; 2]),
            decided_at: Vec2::ZERO,
            velocity: Vec2::ZERO,
            leeway: 0.0,
            nearest: None,
            waited: 0,
            patience: PATIENCE,
        }
    }

    /// The velocity wanted, as a share of full speed, for a move in which that would cover `stride`
    /// cells. That should be no more than `STRIDE`.
    pub fn steer(&mut self, map: &Grid, position: Vec2, goal: Vec2, stride: f64) -> Vec2 {
        if self.leeway <= stride / 2.0 {
            self.take_stock(position, goal);
            self.decide(map, position, goal);
            self.leeway += f64::from(STRIDE);
        }
        self.leeway -= stride;
        self.velocity
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.driver.heap_bytes()
    }

    /// Notes whether it is nearer the goal than ever, and starts afresh if it has long not been.
    fn take_stock(&mut self, position: Vec2, goal: Vec2) {
        self.waited += 1;
        if self.waited > self.patience {
            (self.nearest, self.patience) = (None, self.patience.saturating_mul(2));
        }
        if self.nearest.is_none() {
            self.driver.restart(narrowed(goal - position));
        }
        let least = (goal - self.nearest.unwrap_or(position)).length();
        if (goal - position).length() < least || self.nearest.is_none() {
            (self.nearest, self.waited) = (Some(position), 0);
        }
        self.driver.set_nearest(least as f32);
    }

    fn decide(&mut self, map: &Grid, position: Vec2, goal: Vec2) {
        let cell = position.cell();
        let offset = position - Vec2::new(cell.x.into(), cell.y.into());
        let nearby = [Nearby::of(map, cell); LANES];
        let surroundings = Surroundings::new(nearby, Vectors::all(narrowed(offset)));
        let velocity = self.driver.decide(&surroundings, narrowed(goal - position));
        (self.decided_at, self.velocity) = (position, velocity.map(f64::from).into());
    }
}

impl Guide for Steering {
    fn drive(&mut self, walls: Walls, position: Vec2, goal: Vec2, stride: f64) -> Vec2 {
        self.steer(walls.map, position, goal, stride)
    }

    fn reset(&mut self) {
        (self.nearest, self.patience, self.leeway) = (None, PATIENCE, 0.0);
    }

    fn boxed_clone(&self) -> Box<dyn Guide> {
        Box::new(self.clone())
    }
}

impl Crowd {
    /// Adds a body that a brain steers, in place of the settings' routing. The crowd searches only
    /// to tell when its goal is [blocked](steer::EventKind::Blocked). The brain feels its way, so it
    /// may take long over a goal that can be reached, or never arrive.
    ///
    /// # Errors
    /// As for [`add`](Self::add).
    pub fn add_with_brain(
        &mut self,
        at: [f64; 2],
        settings: steer::Settings,
        brain: &Brain,
    ) -> Result<AgentId> {
        self.add_navigated(at, settings, Box::new(Steering::new(brain)))
    }
}

fn narrowed(vector: Vec2) -> [f32; 2] {
    [vector.x as f32, vector.y as f32]
}
