//! One pilot on one trip, a decision at a time.

use super::baselines::{WallFollower, track};
use super::body::Bodies;
use super::driver::Driver;
use super::feelers::feel;
use super::lanes::{LANES, Vectors};
use super::nearby::Nearby;
use super::{Brain, Trip};
use crate::{Grid, Move, Pos};

/// Who steers. All have the same body and the same top speed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Pilot {
    /// An evolved network.
    Brain(Brain),
    /// The paper's tracking, which heads for the goal and slides along whatever is in the way.
    Tracker,
    /// Bug2, which follows a wall until it is back on the line to the goal.
    WallFollower,
}

#[derive(Clone, Debug)]
enum State {
    Brain(Box<Driver>),
    /// Its velocity, less what walls took.
    Tracker([f32; 2]),
    WallFollower(WallFollower),
}

/// A trip in progress. It is handed the map at each step, so walls may change on the way.
#[derive(Clone, Debug)]
pub struct Drive {
    state: State,
    /// Only the first lane counts.
    body: Bodies,
    decisions: u32,
    time_limit: u32,
}

impl Drive {
    /// At the start of a trip, facing its goal.
    pub fn new(pilot: &Pilot, trip: &Trip) -> Self {
        let state = match pilot {
            Pilot::Brain(brain) => State::Brain(Box::new(Driver::new(brain, trip.span()))),
            Pilot::Tracker => State::Tracker([0.0; 2]),
            Pilot::WallFollower => State::WallFollower(WallFollower::new(trip.start, trip.goal)),
        };
        let mut body = Bodies::default();
        body.start(0, trip);
        Self { state, body, decisions: 0, time_limit: trip.time_limit() }
    }

    /// Makes one decision and one stride, even when the trip [is over](Self::is_over).
    pub fn step(&mut self, map: &Grid) {
        let (cell, to_goal) = (self.body.cell(0), self.body.to_goal().lane(0));
        let surroundings = self.body.among([Nearby::of(map, cell); LANES]);
        let wanted = match &mut self.state {
            State::Brain(driver) => driver.decide(&surroundings, to_goal),
            State::Tracker(velocity) => track(*velocity, to_goal),
            State::WallFollower(follower) => {
                let along = |way: Move| {
                    let (x, y) = way.offset();
                    feel(&surroundings, Vectors::all([x as f32, y as f32])).as_array()[0]
                };
                follower.steer(cell, self.body.offset.lane(0), along)
            }
        };
        let made = self.body.advance(&surroundings, Vectors::all(wanted));
        if let State::Tracker(velocity) = &mut self.state {
            *velocity = made.lane(0);
        }
        self.decisions = self.decisions.saturating_add(1);
    }

    /// Steps until the trip is over, and returns every position from here on.
    pub fn finish(&mut self, map: &Grid) -> Vec<[f64; 2]> {
        let mut trail = vec![self.position()];
        while !self.is_over() {
            self.step(map);
            trail.push(self.position());
        }
        trail
    }

    /// Makes for another goal from where it is. The time limit stays as it was.
    pub fn aim(&mut self, goal: Pos) {
        self.body.aim(0, goal);
        match &mut self.state {
            State::Brain(driver) => driver.set_nearest(f32::MAX),
            State::Tracker(_) => {}
            State::WallFollower(follower) => *follower = WallFollower::new(self.body.cell(0), goal),
        }
    }

    /// The body's centre, in cells.
    pub fn position(&self) -> [f64; 2] {
        self.body.position(0)
    }

    /// How many steps it has made.
    pub fn decisions(&self) -> u32 {
        self.decisions
    }

    /// Whether the body is at its goal.
    pub fn has_arrived(&self) -> bool {
        self.body.arrivals() & 1 == 1
    }

    /// Whether it has arrived, or its time is up.
    pub fn is_over(&self) -> bool {
        self.has_arrived() || self.decisions >= self.time_limit
    }

    /// The brain at work, if the pilot is one.
    #[doc(hidden)]
    pub fn driver(&self) -> Option<&Driver> {
        if let State::Brain(driver) = &self.state { Some(driver) } else { None }
    }
}
