//! One NPC: what it is, and what can be done to it.

mod brain;
mod chase;
mod decide;
mod flee;

use std::sync::Arc;

use serde::Serialize;

use super::overshoot::Overshoots;
use super::travel::Travel;
use super::zones::StateMachine;
use super::{Behaviour, Profile, State};
use crate::brain::Steering;
use crate::steer::escape::Escape;
use crate::steer::{Body, Vec2, Walls};
use crate::{Digest, Pos};
use decide::Decision;

/// The pixels a tick at which a blow throws a guard back.
const KNOCKBACK: f64 = 4.0;

/// Names an NPC for as long as it is in its arena. No two ever share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct NpcId(pub(crate) u32);

/// An NPC as it is now.
#[derive(Clone, Debug)]
pub struct Npc {
    id: NpcId,
    pub(crate) body: Body,
    pub(crate) decision: Decision,
    profile: Arc<Profile>,
    machine: StateMachine,
    health: f64,
    home: Vec2,
    /// The ticks left to hold a random velocity.
    hold: u32,
    travel: Travel,
    overshoots: Overshoots,
    escape: Escape,
    /// Its brain, for as long as that steers.
    pub(crate) steering: Option<Box<Steering>>,
}

impl Npc {
    /// Its name in the arena.
    pub fn id(&self) -> NpcId {
        self.id
    }

    /// Its centre, in cells. Cell (0, 0) spans 0 to 1.
    pub fn position(&self) -> [f64; 2] {
        self.body.position.into()
    }

    /// Its velocity, in pixels a tick on plain floor. Terrain slows or quickens the move.
    pub fn velocity(&self) -> [f64; 2] {
        self.body.velocity.into()
    }

    /// What it is doing.
    pub fn state(&self) -> State {
        self.machine.state
    }

    /// Its health, as a share of the full amount.
    pub fn health(&self) -> f64 {
        self.profile.zones.map_or(1.0, |zones| self.health / zones.health)
    }

    /// The middle of its patrol area, and one end of its route.
    pub fn home(&self) -> [f64; 2] {
        self.home.into()
    }

    /// Its settings.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// The whole of the route that it is travelling, or no cells.
    pub fn route(&self) -> &[Pos] {
        self.travel.cells()
    }

    pub(super) fn new(id: NpcId, profile: Arc<Profile>, home: Vec2) -> Self {
        Self {
            id,
            body: Body::at(home),
            decision: Decision::default(),
            machine: StateMachine::new(first_state(&profile)),
            health: profile.zones.map_or(0.0, |zones| zones.health),
            profile,
            home,
            hold: 0,
            travel: Travel::START,
            overshoots: Overshoots::NONE,
            escape: Escape::default(),
            steering: None,
        }
    }

    /// The ticks for which it has been in its state, if it has zones.
    pub(crate) fn state_age(&self) -> u32 {
        self.machine.age
    }

    /// The ticks for which it will keep a random velocity.
    pub(crate) fn hold(&self) -> u32 {
        self.hold
    }

    /// Takes new settings, and carries on as far as they allow.
    pub(super) fn set_profile(&mut self, profile: Arc<Profile>) {
        let old = &self.profile;
        let new_task = (old.behaviour, old.routing, old.goal, old.zones.is_some())
            != (profile.behaviour, profile.routing, profile.goal, profile.zones.is_some());
        self.steering.take_if(|_| old.brain != profile.brain);
        self.health = profile.zones.map_or(0.0, |zones| zones.health * self.health());
        self.profile = profile;
        (self.hold, self.overshoots) = (0, Overshoots::NONE);
        if new_task && (self.profile.zones.is_none() || self.state() != State::Down) {
            self.start_over();
        }
    }

    /// Makes a place its home, and puts it there.
    pub(super) fn settle(&mut self, home: Vec2) {
        (self.home, self.body, self.decision) = (home, Body::at(home), Decision::default());
        if self.state() != State::Down {
            self.start_over();
        }
    }

    fn start_over(&mut self) {
        (self.machine, self.steering) = (StateMachine::new(first_state(&self.profile)), None);
        (self.travel, self.hold, self.overshoots) = (Travel::START, 0, Overshoots::NONE);
    }

    /// Adapts to a changed map.
    pub(super) fn make_room(&mut self, walls: Walls, reach: u32) {
        self.body.make_room(walls, reach);
        self.home = walls.nearest_free(self.home, reach);
        self.travel.recheck(walls.map);
    }

    /// Adapts to changed costs, under which another route may be the cheapest.
    pub(super) fn replan(&mut self) {
        self.travel.replan();
    }

    pub(super) fn can_be_hit(&self) -> bool {
        self.profile.zones.is_some() && self.state() != State::Down
    }

    pub(super) fn take_blow(&mut self, damage: f64, from: Vec2) {
        self.health = (self.health - damage).max(0.0);
        self.body.velocity = (self.body.position - from).unit() * KNOCKBACK;
        if self.health == 0.0 {
            (self.machine, self.travel) = (StateMachine::new(State::Down), Travel::START);
        }
    }

    /// The second half of a tick: moves.
    pub(super) fn advance(&mut self, separation: Vec2, walls: Walls) {
        self.decision.separation = separation;
        if let Some(landing) = self.decision.landing {
            return self.land(landing, separation, walls);
        }
        let met_wall = self.body.advance(separation, walls);
        if met_wall && self.decision.rule == Some(Behaviour::RandomWalk) {
            self.hold = 0;
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let brain = self.steering.as_deref().map_or(0, Steering::bytes);
        size_of::<Self>() + size_of_val(self.route()) + self.escape.bytes() + brain
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        self.body.digest(digest);
        digest.add(self.state() as u8);
        digest.add(self.health.to_bits());
    }
}

fn first_state(profile: &Profile) -> State {
    match profile.zones {
        None if profile.behaviour.chases() => State::Chase,
        None if profile.behaviour.evades() => State::Flee,
        _ => State::Patrol,
    }
}
