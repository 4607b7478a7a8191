//! One NPC: what it senses, which rule that calls for, and the velocity that the rule gives.

use std::sync::Arc;

use serde::Serialize;

use super::body::Body;
use super::navigator::Navigator;
use super::player::Player;
use super::travel::Travel;
use super::vector::Vec2;
use super::walls::Walls;
use super::zones::{Mind, Senses};
use super::{Behaviour, Navigation, Profile, State, Zones, steering};
use crate::rng::Rng;
use crate::{Digest, Pos};

/// The ticks that a patrolling guard takes to heal from nothing.
const HEALING_TIME: f64 = 900.0;
/// Within this many cells, a chaser with a clear view leaves its path and goes straight.
const STRAIGHT_RUN: f64 = 6.0;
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
    mind: Mind,
    health: f64,
    home: Vec2,
    /// The ticks left to hold a random velocity.
    hold: u32,
    travel: Travel,
}

/// The working of an NPC's last tick, in pixels.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Decision {
    /// The rule that it obeyed, or `None` if it stood still.
    pub rule: Option<Behaviour>,
    /// From the NPC to what it steered by, and whether that was a waypoint.
    pub offset: Vec2,
    pub by_waypoint: bool,
    /// Its velocity before and after the rule, and what separation added.
    pub before: Vec2,
    pub after: Vec2,
    pub separation: Vec2,
}

impl Decision {
    /// What the rule added to the velocity, before any damping or cut.
    pub fn pull(&self, profile: &Profile) -> Vec2 {
        match self.rule {
            Some(Behaviour::VectorTrack | Behaviour::Pursue) => self.offset.unit() * profile.rate,
            Some(Behaviour::VectorEvade) => self.offset.unit() * -profile.rate,
            _ => self.after - self.before,
        }
    }
}

/// All that an NPC can consult, or change, as it decides.
pub(super) struct Surroundings<'a> {
    pub walls: Walls<'a>,
    pub player: &'a mut Player,
    pub navigator: &'a mut Navigator,
    pub anchor: Pos,
    pub rng: &'a mut Rng,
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

    /// Its velocity, in pixels a tick.
    pub fn velocity(&self) -> [f64; 2] {
        self.body.velocity.into()
    }

    /// What it is doing.
    pub fn state(&self) -> State {
        self.mind.state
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
            mind: Mind::new(first_state(&profile)),
            health: profile.zones.map_or(0.0, |zones| zones.health),
            profile,
            home,
            hold: 0,
            travel: Travel::START,
        }
    }

    /// The ticks for which it has been in its state, if it has zones.
    pub(crate) fn state_age(&self) -> u32 {
        self.mind.age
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
        self.health = profile.zones.map_or(0.0, |zones| zones.health * self.health());
        self.profile = profile;
        self.hold = 0;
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
        self.mind = Mind::new(first_state(&self.profile));
        (self.travel, self.hold) = (Travel::START, 0);
    }

    /// Adapts to a changed map.
    pub(super) fn make_room(&mut self, walls: Walls, reach: u32) {
        self.body.make_room(walls, reach);
        self.home = walls.nearest_free(self.home, reach);
        self.travel.recheck(walls.map);
    }

    pub(super) fn can_be_hit(&self) -> bool {
        self.profile.zones.is_some() && self.state() != State::Down
    }

    pub(super) fn take_blow(&mut self, damage: f64, from: Vec2) {
        self.health = (self.health - damage).max(0.0);
        self.body.velocity = (self.body.position - from).unit() * KNOCKBACK;
        if self.health == 0.0 {
            (self.mind, self.travel) = (Mind::new(State::Down), Travel::START);
        }
    }

    /// The first half of a tick: chooses a state and a velocity.
    pub(super) fn decide(&mut self, around: &mut Surroundings) {
        if let Some(zones) = self.profile.zones {
            self.keep_watch(&zones, around);
        }
        self.decision = Decision { before: self.body.velocity, ..Decision::default() };
        self.body.velocity = match self.state() {
            State::Patrol if self.profile.behaviour == Behaviour::FollowRoute => {
                self.travel(around)
            }
            State::Patrol => self.wander(around.rng),
            State::Chase => self.chase(around),
            State::Flee => self.flee(around),
            State::Return => self.travel(around),
            State::Attack | State::Down => self.brake(),
        };
        self.decision.after = self.body.velocity;
    }

    /// The second half of a tick: moves.
    pub(super) fn advance(&mut self, separation: Vec2, walls: Walls) {
        self.decision.separation = separation;
        let met_wall = self.body.advance(separation, walls);
        if met_wall && self.decision.rule == Some(Behaviour::RandomWalk) {
            self.hold = 0;
        }
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        self.body.digest(digest);
        digest.add(self.state() as u8);
        digest.add(self.health.to_bits());
    }

    fn keep_watch(&mut self, zones: &Zones, around: &mut Surroundings) {
        let (position, player) = (self.body.position, around.player.body.position);
        let sees = |place, radius| {
            position.is_within(radius, place) && around.walls.in_sight(position, place)
        };
        let was = self.state();
        // A guard with a route sets out on it from its very home.
        let on_route = self.profile.behaviour == Behaviour::FollowRoute;
        let area = if on_route { 0.0 } else { zones.patrol };
        let senses = Senses {
            player: (around.player.health() > 0.0 && sees(player, Mind::horizon(zones)))
                .then(|| (player - position).length()),
            at_home: was == State::Return && sees(self.home, area.max(0.75)),
            afraid: self.profile.behaviour.evades()
                || self.health <= zones.flee_below * zones.health,
        };
        self.mind.update(zones, &senses);
        if was == State::Patrol && !on_route && !position.is_within(area + 1.5, self.home) {
            self.mind = Mind::new(State::Return);
        }
        if self.state() != was {
            (self.travel, self.hold) = (Travel::START, 0);
        }
        if self.mind.lands_blow(zones, &senses) {
            around.player.take_blow(zones.damage);
        }
        if self.state() == State::Patrol || (was == State::Down && self.state() != was) {
            self.health = (self.health + zones.health / HEALING_TIME).min(zones.health);
        }
    }

    fn brake(&self) -> Vec2 {
        self.body.velocity - self.body.velocity.capped(0.5 + 0.25 * self.body.velocity.length())
    }

    /// A random walk. A guard strolls at half speed, and its area's edge turns it like a wall.
    fn wander(&mut self, rng: &mut Rng) -> Vec2 {
        self.decision.rule = Some(Behaviour::RandomWalk);
        let mut velocity = self.body.velocity;
        if self.hold == 0 {
            let pace = if self.profile.zones.is_some() { 0.5 } else { 1.0 };
            velocity = steering::draw_velocity(&self.profile, pace * self.profile.speed, rng);
            self.hold = steering::draw_hold(&self.profile, rng);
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

    fn chase(&mut self, around: &mut Surroundings) -> Vec2 {
        let own = self.profile.behaviour;
        let rule = if own.chases() { own } else { Behaviour::VectorTrack };
        let waypoint = self.way_round_walls(rule, around);
        let player = &around.player.body;
        let mut offset = (waypoint.unwrap_or(player.position) - self.body.position).to_pixels();
        if rule == Behaviour::Pursue && waypoint.is_none() {
            offset = steering::lead(offset, player.velocity, self.profile.speed);
        }
        self.note(rule, offset, waypoint.is_some());
        match rule {
            Behaviour::AxisChase => steering::axis_chase(offset, self.profile.speed),
            Behaviour::Arrive => steering::arrive(self.body.velocity, offset, &self.profile),
            _ => steering::track(self.body.velocity, offset, &self.profile),
        }
    }

    /// The waypoint for a chaser to head for, if it should not head for the player.
    fn way_round_walls(&self, rule: Behaviour, around: &mut Surroundings) -> Option<Vec2> {
        let (position, player) = (self.body.position, around.player.body.position);
        // An axis chaser does not go along its line of sight, so a clear one proves nothing.
        let run = if rule == Behaviour::AxisChase { 1.0 } else { STRAIGHT_RUN };
        if self.profile.navigation == Navigation::Direct
            || position.is_within(run, player) && around.walls.in_sight(position, player)
        {
            return None;
        }
        let next = around.navigator.toward_player(around.walls.map, position.cell(), around.anchor);
        next.map(Vec2::centre_of)
    }

    fn flee(&mut self, around: &mut Surroundings) -> Vec2 {
        let offset = (around.player.body.position - self.body.position).to_pixels();
        if matches!(self.profile.behaviour, Behaviour::AxisChase | Behaviour::AxisEvade) {
            self.note(Behaviour::AxisEvade, offset, false);
            steering::axis_evade(offset, self.profile.speed, around.rng)
        } else {
            self.note(Behaviour::VectorEvade, offset, false);
            steering::evade(self.body.velocity, offset, &self.profile, around.rng)
        }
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

    fn note(&mut self, rule: Behaviour, offset: Vec2, by_waypoint: bool) {
        self.decision = Decision { rule: Some(rule), offset, by_waypoint, ..self.decision };
    }
}

fn first_state(profile: &Profile) -> State {
    match profile.zones {
        None if profile.behaviour.chases() => State::Chase,
        None if profile.behaviour.evades() => State::Flee,
        _ => State::Patrol,
    }
}
