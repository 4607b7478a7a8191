//! An NPC's velocity while it goes after the player: straight, or by a path round the walls.

use super::Npc;
use crate::arena::overshoot::{self, Overshoots};
use crate::arena::surroundings::Surroundings;
use crate::arena::{Behaviour, Navigation};
use crate::steer::{Vec2, steering};

/// Within this many cells, a chaser with a clear, even way leaves its path and goes straight.
const STRAIGHT_RUN: f64 = 6.0;
/// Within this many cells, it has reached the player.
const REACHED: f64 = 0.5;
/// A player that is slower than this many pixels a tick counts as standing.
const STANDING: f64 = 0.5;

impl Npc {
    pub(super) fn chase(&mut self, around: &mut Surroundings) -> Vec2 {
        let own = self.profile.behaviour;
        let mut rule = if own.chases() { own } else { Behaviour::VectorTrack };
        let (position, player) = (self.body.position, around.player.body.position);
        let player_velocity = Vec2::from(around.player.velocity());
        let brakes = self.must_brake(rule, around);
        let waypoint = self.way_round_walls(rule, brakes, around);
        // One that braked for a running player would never close the gap.
        if brakes && (waypoint.is_some() || player_velocity.length() < STANDING) {
            rule = Behaviour::Arrive;
        }
        let mut offset = (waypoint.unwrap_or(player) - position).to_pixels();
        if rule == Behaviour::Pursue && waypoint.is_none() {
            offset = steering::lead(offset, player_velocity, self.profile.speed);
        }
        self.note(rule, offset, waypoint.is_some());
        match rule {
            Behaviour::AxisChase => steering::axis_chase(offset, self.profile.speed),
            Behaviour::Arrive => {
                steering::arrive(self.body.velocity, offset, self.profile.handling())
            }
            _ => steering::track(self.body.velocity, offset, self.profile.handling()),
        }
    }

    /// Takes note of the last tick's move, and says whether it has [overshot](overshoot) too often.
    fn must_brake(&mut self, rule: Behaviour, around: &mut Surroundings) -> bool {
        let tracks = matches!(rule, Behaviour::VectorTrack | Behaviour::Pursue);
        if !tracks
            || self.profile.navigation == Navigation::Direct
            || !overshoot::turns_wide(&self.profile)
        {
            return false;
        }
        let (from, to) = (self.body.previous.cell(), self.body.position.cell());
        if self.body.position.is_within(REACHED, around.player.body.position) {
            self.overshoots = Overshoots::NONE;
        } else if from != to && !self.overshoots.must_brake() {
            let mut steps =
                |cell| around.navigator.distance_to_player(around.walls.map, cell, around.anchor);
            if let (Some(from_steps), Some(to_steps)) = (steps(from), steps(to)) {
                let pushed =
                    self.decision.separation.dot(self.body.position - self.body.previous) > 0.0;
                self.overshoots.record(from_steps, to_steps, pushed);
            }
        }
        self.overshoots.must_brake()
    }

    /// The waypoint to head for, if it should not head for the player. For one that `brakes` to a
    /// stop there, it is the next turn and not the next cell.
    fn way_round_walls(
        &self,
        rule: Behaviour,
        brakes: bool,
        around: &mut Surroundings,
    ) -> Option<Vec2> {
        let (position, player) = (self.body.position, around.player.body.position);
        // An axis chaser does not go along its line of sight, so a clear one proves nothing.
        let run = if rule == Behaviour::AxisChase { 1.0 } else { STRAIGHT_RUN };
        if self.profile.navigation == Navigation::Direct
            || position.is_within(run, player) && around.walls.is_even_between(position, player)
        {
            return None;
        }
        let (map, from) = (around.walls.map, position.cell());
        let next = if brakes {
            around.navigator.next_turn(map, from, around.anchor)
        } else {
            around.navigator.toward_player(map, from, around.anchor)
        };
        next.map(Vec2::centre_of)
    }
}
