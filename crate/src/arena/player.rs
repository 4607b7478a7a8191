//! The player: steered by a person, a game or the autopilot.

use serde::{Deserialize, Serialize};

use super::navigator::Navigator;
use super::placements::Placements;
use super::route::{Progress, Route};
use crate::rng::Rng;
use crate::steer::{Body, Vec2, Walls, steering};
use crate::{Digest, Pos};

const FULL_HEALTH: f64 = 100.0;
/// The least ticks between blows. The autopilot is slower, to give the guards a chance.
const COOLDOWN: u32 = 18;
const AUTOPILOT_COOLDOWN: u32 = 45;
/// The ticks after a wound before healing starts, and the health that it gives each tick.
const HEALING_DELAY: u32 = 180;
const HEALING: f64 = 0.1;
/// The ticks that the autopilot rests at each goal, and lies still when it is beaten.
const REST: u32 = 30;
const DOWN_TIME: u32 = 150;

/// What moves the player. It holds until another is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Control {
    /// It makes for the exit, roams, and does so again, hitting back on the way. It never ends the
    /// game: it walks on from the exit, and gets up when it is beaten.
    #[default]
    Autopilot,
    /// It goes this way, as by keys or a stick: at full speed for a length of 1 or more, and not
    /// at all for `[0, 0]`.
    Heading([f64; 2]),
    /// It walks to this cell by the cheapest route, or as near as a straight line gets it.
    GoTo(Pos),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The player reached an exit.
    Won,
    /// The player's health ran out.
    Lost,
}

/// The player as it is now.
#[derive(Clone, Debug)]
pub struct Player {
    pub(crate) body: Body,
    pub(super) speed: f64,
    health: f64,
    control: Control,
    route: Option<Route>,
    placements: Placements,
    wants_to_strike: bool,
    /// Ticks since it last struck, and since it was last hit.
    pub(crate) since_strike: u32,
    pub(crate) since_wound: u32,
    /// The goals that the autopilot has set out for, and the ticks until it sets out again.
    trips: u32,
    rest: u32,
    /// Whether it has just stepped on to an exit.
    pub(super) escaped: bool,
}

impl Player {
    /// Its centre, in cells. Cell (0, 0) spans 0 to 1.
    pub fn position(&self) -> [f64; 2] {
        self.body.position.into()
    }

    /// Its velocity, in pixels a tick. While a game keeps placing it, this is how fast it is moved.
    pub fn velocity(&self) -> [f64; 2] {
        self.placements.velocity().unwrap_or(self.body.velocity).into()
    }

    /// Its health, as a share of the full amount. It heals when left alone.
    pub fn health(&self) -> f64 {
        self.health / FULL_HEALTH
    }

    /// What moves it.
    pub fn control(&self) -> Control {
        self.control
    }

    pub(super) fn new(position: Vec2) -> Self {
        Self {
            body: Body::at(position),
            speed: 2.5,
            health: FULL_HEALTH,
            control: Control::Autopilot,
            route: None,
            placements: Placements::default(),
            wants_to_strike: false,
            since_strike: HEALING_DELAY,
            since_wound: HEALING_DELAY,
            trips: 0,
            rest: 0,
            escaped: false,
        }
    }

    pub(super) fn set_control(&mut self, control: Control) {
        if control != self.control {
            if self.control == Control::Autopilot && self.health == 0.0 {
                // Whoever takes over does not inherit the autopilot's defeat.
                self.health = FULL_HEALTH;
            }
            (self.control, self.route, self.rest, self.trips) = (control, None, 0, 0);
        }
    }

    pub(super) fn ask_to_strike(&mut self) {
        self.wants_to_strike = true;
    }

    pub(super) fn settle(&mut self, position: Vec2) {
        (self.body, self.route, self.rest) = (Body::at(position), None, 0);
        self.placements.record(position);
    }

    /// Adapts to a changed map.
    pub(super) fn make_room(&mut self, walls: Walls) {
        self.body.make_room(walls, u32::MAX);
        (self.route, self.rest) = (None, 0);
    }

    pub(super) fn take_blow(&mut self, damage: f64) {
        (self.health, self.since_wound) = ((self.health - damage).max(0.0), 0);
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.control {
            Control::Autopilot => None,
            _ if self.escaped => Some(Outcome::Won),
            _ => (self.health == 0.0).then_some(Outcome::Lost),
        }
    }

    /// The first part of a tick: heals, or gets up.
    pub(super) fn recover(&mut self) {
        self.since_strike = self.since_strike.saturating_add(1);
        self.since_wound = self.since_wound.saturating_add(1);
        if self.health == 0.0 && self.since_wound >= DOWN_TIME {
            self.health = FULL_HEALTH;
        } else if self.since_wound > HEALING_DELAY {
            self.health = (self.health + HEALING).min(FULL_HEALTH);
        }
    }

    /// Begins a blow, if one was asked for or the autopilot is `engaged`, and the last is over.
    pub(super) fn try_strike(&mut self, engaged: bool) -> bool {
        let hits_back = engaged && self.since_wound < 60 && self.since_strike >= AUTOPILOT_COOLDOWN;
        let strikes = hits_back || (self.wants_to_strike && self.since_strike >= COOLDOWN);
        if strikes {
            (self.wants_to_strike, self.since_strike) = (false, 0);
        }
        strikes
    }

    /// The last part of a tick: moves, unless it is `standing`.
    pub(super) fn advance(
        &mut self,
        standing: bool,
        walls: Walls,
        navigator: &mut Navigator,
        rng: &mut Rng,
    ) {
        self.body.velocity = match self.control {
            _ if standing => Vec2::ZERO,
            Control::Heading(heading) => Vec2::from(heading).capped(1.0) * self.speed,
            Control::GoTo(cell) => self.go_to(cell, walls, navigator),
            Control::Autopilot => self.roam(walls, navigator, rng),
        };
        self.body.advance(Vec2::ZERO, walls);
        self.placements.tick();
        let on_exit = |place: Vec2| walls.map.is_exit(place.cell());
        self.escaped = self.control != Control::Autopilot
            && on_exit(self.body.position)
            && !on_exit(self.body.previous);
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        self.body.digest(digest);
        digest.add(self.health.to_bits());
    }

    fn go_to(&mut self, cell: Pos, walls: Walls, navigator: &mut Navigator) -> Vec2 {
        let position = self.body.position;
        self.rest = self.rest.saturating_sub(1);
        if self.route.is_none() && self.rest == 0 {
            self.route = navigator.cheapest(walls.map, position.cell(), &[cell]);
            self.rest = if self.route.is_none() { u32::MAX } else { 0 };
        }
        match self.route.as_mut().map(|route| route.progress(position, walls)) {
            Some(Progress::Toward(waypoint)) => self.follow(waypoint, walls),
            Some(Progress::Lost) => {
                self.route = None;
                Vec2::ZERO
            }
            Some(Progress::Arrived) | None => {
                self.offset_to(Vec2::centre_of(cell), walls).capped(self.speed)
            }
        }
    }

    /// Makes for the exit on one trip in three, and for a random place on the others.
    fn roam(&mut self, walls: Walls, navigator: &mut Navigator, rng: &mut Rng) -> Vec2 {
        let (map, position) = (walls.map, self.body.position);
        self.rest = self.rest.saturating_sub(1);
        if self.route.is_none() && self.rest == 0 {
            let place = [navigator.near_entrance(map, 0, rng)];
            let goals = if self.trips.is_multiple_of(3) { map.exits() } else { &place };
            self.route = navigator.cheapest(map, position.cell(), goals);
        }
        match self.route.as_mut().map(|route| route.progress(position, walls)) {
            Some(Progress::Toward(waypoint)) => return self.follow(waypoint, walls),
            Some(Progress::Lost) => self.route = None,
            _ if self.rest == 0 => {
                (self.route, self.rest, self.trips) = (None, REST, self.trips + 1)
            }
            _ => {}
        }
        Vec2::ZERO
    }

    fn follow(&self, waypoint: Vec2, walls: Walls) -> Vec2 {
        steering::follow(self.body.velocity, self.offset_to(waypoint, walls), self.speed)
    }

    /// The velocity that would take it to a point in one tick.
    fn offset_to(&self, point: Vec2, walls: Walls) -> Vec2 {
        (point - self.body.position).to_pixels() * (1.0 / self.body.pace(walls.map))
    }
}
