//! An NPC's choice at each tick: what it senses, which rule that calls for, and the velocity
//! that the rule gives.

use super::Npc;
use crate::arena::overshoot::Overshoots;
use crate::arena::surroundings::Surroundings;
use crate::arena::travel::Travel;
use crate::arena::zones::{Senses, StateMachine};
use crate::arena::{Behaviour, Navigation, Profile, State, Zones, random_walk};
use crate::rng::Rng;
use crate::steer::{Vec2, steering};

/// The ticks that a patrolling guard takes to heal from nothing.
const HEALING_TIME: f64 = 900.0;

/// The working of an NPC's last tick, in pixels.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Decision {
    /// The rule that it obeyed, or `None` if it stood still or its brain steered.
    pub rule: Option<Behaviour>,
    /// From the NPC to what it steered by, and whether that was a waypoint.
    pub offset: Vec2,
    pub by_waypoint: bool,
    /// Its velocity before and after the rule, and what separation added.
    pub before: Vec2,
    pub after: Vec2,
    pub separation: Vec2,
    /// Where its brain took it, in cells, if that steered in place of a rule.
    pub landing: Option<Vec2>,
}

impl Decision {
    /// What the rule added to the velocity, before any damping or cut.
    pub fn pull(&self, profile: &Profile) -> Vec2 {
        match self.rule {
            Some(Behaviour::VectorTrack | Behaviour::Pursue) => self.offset.unit() * profile.rate,
            Some(Behaviour::VectorEvade) => self.offset.unit() * -profile.rate,
            _ if self.landing.is_some() => Vec2::ZERO,
            _ => self.after - self.before,
        }
    }
}

impl Npc {
    /// The first half of a tick: chooses a state and a velocity.
    pub(in crate::arena) fn decide(&mut self, around: &mut Surroundings) {
        if let Some(zones) = self.profile.zones {
            self.update_state(&zones, around);
        }
        let Decision { separation, .. } = self.decision;
        self.decision = Decision { before: self.body.velocity, separation, ..Decision::default() };
        self.body.velocity = match self.state() {
            State::Patrol if self.profile.behaviour == Behaviour::FollowRoute => {
                self.travel(around)
            }
            State::Patrol => self.wander(around.rng),
            State::Chase if self.profile.navigation == Navigation::Brain => {
                self.chase_by_brain(around)
            }
            State::Chase => self.chase(around),
            State::Flee => self.flee(around),
            State::Return => self.travel(around),
            State::Attack | State::Down => self.brake(),
        };
        self.decision.after = self.body.velocity;
        self.steering.take_if(|_| self.decision.landing.is_none());
    }

    fn update_state(&mut self, zones: &Zones, around: &mut Surroundings) {
        let (position, player) = (self.body.position, around.player.body.position);
        let sees = |place, radius| {
            position.is_within(radius, place) && around.walls.in_sight(position, place)
        };
        let was = self.state();
        // A guard with a route sets out on it from its very home.
        let on_route = self.profile.behaviour == Behaviour::FollowRoute;
        let area = if on_route { 0.0 } else { zones.patrol };
        let senses = Senses {
            player: (around.player.health() > 0.0 && sees(player, StateMachine::horizon(zones)))
                .then(|| (player - position).length()),
            at_home: was == State::Return && sees(self.home, area.max(0.75)),
            afraid: self.profile.behaviour.evades()
                || self.health <= zones.flee_below * zones.health,
        };
        self.machine.update(zones, &senses);
        if was == State::Patrol && !on_route && !position.is_within(area + 1.5, self.home) {
            self.machine = StateMachine::new(State::Return);
        }
        if self.state() != was {
            (self.travel, self.hold, self.overshoots) = (Travel::START, 0, Overshoots::NONE);
        }
        if self.machine.lands_blow(zones, &senses) {
            around.player.take_blow(zones.damage);
        }
        if self.state() == State::Patrol || (was == State::Down && self.state() != was) {
            self.health = (self.health + zones.health / HEALING_TIME).min(zones.health);
        }
    }

    pub(super) fn brake(&self) -> Vec2 {
        self.body.velocity - self.body.velocity.capped(0.5 + 0.25 * self.body.velocity.length())
    }

    /// A random walk. A guard strolls at half speed, and its area's edge turns it like a wall.
    fn wander(&mut self, rng: &mut Rng) -> Vec2 {
        self.decision.rule = Some(Behaviour::RandomWalk);
        let mut velocity = self.body.velocity;
        if self.hold == 0 {
            let pace = if self.profile.zones.is_some() { 0.5 } else { 1.0 };
            velocity = random_walk::draw_velocity(&self.profile, pace * self.profile.speed, rng);
            self.hold = random_walk::draw_hold(&self.profile, rng);
        }
        self.hold -= 1;
        if let Some(zones) = &self.profile.zones {
            let allowed = zones.patrol.max((self.body.position - self.home).length());
            if !(self.body.position + velocity.to_cells()).is_within(allowed, self.home) {
                (velocity, self.hold) = (Vec2::ZERO, 0);
            }
        }
        velocity
    }

    /// Follows a route: home if it is returning, or else to and fro between home and its goal.
    fn travel(&mut self, around: &mut Surroundings) -> Vec2 {
        let position = self.body.position;
        let waypoint = match self.state() {
            State::Return => self.travel.go_home(position, &mut self.home, around),
            _ => self.travel.shuttle(position, self.home, &self.profile, around),
        };
        let Some(waypoint) = waypoint else { return self.brake() };
        let offset = (waypoint - position).to_pixels();
        self.note(Behaviour::FollowRoute, offset, true);
        steering::follow(self.body.velocity, offset, self.profile.speed)
    }

    pub(super) fn note(&mut self, rule: Behaviour, offset: Vec2, by_waypoint: bool) {
        self.decision = Decision { rule: Some(rule), offset, by_waypoint, ..self.decision };
    }
}
