//! An NPC's move while a brain chases for it, with no path and no map.

use super::Npc;
use crate::arena::Behaviour;
use crate::arena::surroundings::Surroundings;
use crate::brain::{ARRIVAL, Brain, STRIDE, Steering};
use crate::steer::{PIXELS_PER_CELL, Vec2, Walls, steering};

impl Npc {
    /// A fast NPC makes several strides in a tick, which may bend round a wall. So they are made
    /// here, and the velocity is what they come to.
    pub(super) fn chase_by_brain(&mut self, around: &Surroundings) -> Vec2 {
        let (position, player) = (self.body.position, around.player.body.position);
        let offset = (player - position).to_pixels();
        let has_arrived = |place: Vec2| place.is_within(ARRIVAL.into(), player);
        // A brain's trips end this near the goal, so it has never learnt to stop there.
        if has_arrived(position) {
            self.note(Behaviour::Arrive, offset, false);
            return steering::arrive(self.body.velocity, offset, self.profile.handling());
        }
        let brain = || self.profile.brain.clone().unwrap_or_else(Brain::shipped);
        let steering = self.steering.get_or_insert_with(|| Box::new(Steering::new(&brain())));
        let (walls, pace) = (around.walls, self.body.pace(around.walls.map));
        let cells = self.profile.speed * pace / PIXELS_PER_CELL;
        let strides = (cells / f64::from(STRIDE)).ceil().max(1.0);
        let (stride, mut landing) = (cells / strides, position);
        for _ in 0..strides as u32 {
            if !has_arrived(landing) {
                let wanted = steering.steer(walls.map, landing, player, stride);
                walls.slide_no_further(&mut landing, wanted * stride);
            }
        }
        (self.decision.offset, self.decision.landing) = (offset, Some(landing));
        (landing - position).to_pixels() * (1.0 / pace)
    }

    /// Goes to where its brain took it, and gives way to a push from there.
    pub(super) fn land(&mut self, landing: Vec2, push: Vec2, walls: Walls) {
        let push = push.to_cells() * self.body.pace(walls.map);
        (self.body.previous, self.body.position) = (self.body.position, landing);
        walls.slide(&mut self.body.position, push);
    }
}
