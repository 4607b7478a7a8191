//! What the player and the NPCs have in common: a place, a velocity, and walls in the way.

use super::vector::Vec2;
use super::walls::Walls;
use crate::{Digest, Grid, Pos};

/// However dear the ground, a body gets out of it; however cheap, a body can still be steered.
const SLOWEST: f64 = 0.05;
const FASTEST: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    /// In cells.
    pub position: Vec2,
    /// Where it was a tick ago, for drawing between ticks.
    pub previous: Vec2,
    /// In pixels a tick, as on plain floor.
    pub velocity: Vec2,
}

impl Body {
    pub fn at(position: Vec2) -> Self {
        Self { position, previous: position, velocity: Vec2::ZERO }
    }

    /// Moves by its velocity and a push, at the pace of the ground, and loses what part of its
    /// velocity ran into a wall. Returns whether it met one.
    pub fn advance(&mut self, push: Vec2, walls: Walls) -> bool {
        self.previous = self.position;
        let mut travel = (self.velocity + push).to_cells();
        if walls.map.has_costs() {
            travel = travel * self.pace(walls.map);
        }
        let pushed = walls.slide(&mut self.position, travel);
        if pushed == Vec2::ZERO {
            return false;
        }
        let normal = pushed.unit();
        self.velocity = self.velocity - normal * self.velocity.dot(normal).min(0.0);
        true
    }

    /// How many times as far as on plain floor it moves, on the cell under its centre.
    pub fn pace(&self, map: &Grid) -> f64 {
        pace_on(map, self.position.cell())
    }

    /// Moves to the nearest free place, if a wall now overlaps it.
    pub fn make_room(&mut self, walls: Walls, reach: u32) {
        let place = walls.nearest_free(self.position, reach);
        if place != self.position {
            *self = Self::at(place);
        }
    }

    /// Its position a share of the way through the last tick.
    pub fn between_ticks(&self, share: f64) -> Vec2 {
        self.previous + (self.position - self.previous) * share
    }

    pub fn digest(&self, digest: &mut Digest) {
        for value in [self.position.x, self.position.y, self.velocity.x, self.velocity.y] {
            digest.add(value.to_bits());
        }
    }
}

/// How many times as far as on plain floor a body moves on a cell.
pub(super) fn pace_on(map: &Grid, cell: Pos) -> f64 {
    pace(map.cost(cell))
}

/// The same, on ground of some cost.
pub(super) fn pace(cost: f64) -> f64 {
    (1.0 / cost).clamp(SLOWEST, FASTEST)
}
