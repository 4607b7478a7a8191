//! An NPC's velocity while it flees the player: straight away, or by a way out.

use super::Npc;
use crate::arena::surroundings::Surroundings;
use crate::arena::{Behaviour, Navigation, State};
use crate::steer::escape::{REACTION, Threat, WIDEST_VIEW};
use crate::steer::{Vec2, steering};

/// The cells that all who escape may look over between them, and the least side of each one's share.
const CELLS_IN_VIEW: u32 = 100_000;
const NARROWEST_VIEW: u32 = 7;

impl Npc {
    /// Whether it is fleeing by a way out.
    pub(in crate::arena) fn escapes(&self) -> bool {
        self.profile.navigation == Navigation::Escape && self.state() == State::Flee
    }

    pub(super) fn flee(&mut self, around: &mut Surroundings) -> Vec2 {
        if self.escapes() {
            return self.run_for_refuge(around);
        }
        let offset = (around.player.body.position - self.body.position).to_pixels();
        if matches!(self.profile.behaviour, Behaviour::AxisChase | Behaviour::AxisEvade) {
            self.note(Behaviour::AxisEvade, offset, false);
            steering::axis_evade(offset, self.profile.speed, around.rng)
        } else {
            self.note(Behaviour::VectorEvade, offset, false);
            steering::evade(self.body.velocity, offset, self.profile.handling(), around.rng)
        }
    }

    fn run_for_refuge(&mut self, around: &Surroundings) -> Vec2 {
        let (position, speed) = (self.body.position, self.profile.speed);
        // Each has its own tick to choose in, which spreads the work.
        if around.tick % REACTION == self.id.0 % REACTION {
            let player_speed = Vec2::from(around.player.velocity()).length();
            let share = CELLS_IN_VIEW / around.escapers.max(1);
            let threat = Threat {
                pursuers: &[around.player.body.position],
                advantage: speed / player_speed,
                view: share.isqrt().clamp(NARROWEST_VIEW, WIDEST_VIEW),
            };
            self.escape.plan(around.walls.map, position, threat);
        }
        let Some(waypoint) = self.escape.waypoint(position, around.walls) else {
            return self.brake();
        };
        let offset = (waypoint - position).to_pixels();
        self.note(Behaviour::FollowRoute, offset, true);
        steering::follow(self.body.velocity, offset, speed)
    }
}
