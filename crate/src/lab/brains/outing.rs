//! Brains setting off together from a map's entrance, beside the tracker and the wall follower.
//!
//! They do not meet or sense each other, and nothing here counts toward training. The map may be
//! edited while they are on their way.

use std::sync::Arc;

use serde::Serialize;

use super::{Diagram, Thought};
use crate::brain::{Brain, Drive, Pilot, Trip};
use crate::grid::Flood;
use crate::lab::timeline::{Budget, HasTime, Simulation, Timeline};
use crate::{Grid, Pos, Result};

const BUDGET: Budget = Budget { interval: 32, bytes: 8 << 20, slice: 1 };
/// The points that all trails may have together. Past that they keep only some of the decisions.
const TRAIL_POINTS: u64 = 400_000;
/// The tracker and the wall follower, which come after the brains.
const CLASSICAL: [Pilot; 2] = [Pilot::Tracker, Pilot::WallFollower];

/// A map, and the trip from its entrance to the nearest exit.
#[derive(Clone)]
pub struct Errand {
    map: Arc<Grid>,
    trip: Trip,
    /// Without a route they still try, for as long as an empty map would allow them.
    has_route: bool,
}

impl Errand {
    pub fn new(map: Arc<Grid>) -> Self {
        let (start, mut flood) = (map.start(), Flood::new(u32::MAX));
        flood.from(&*map, start);
        let exits = map.exits().iter().copied();
        let routed = exits.clone().filter_map(|exit| Some((flood.steps(&*map, exit)?, exit)));
        let routed = routed.min_by_key(|(steps, _)| *steps);
        let straight = exits.map(|exit| (exit.manhattan(start), exit)).min_by_key(|it| it.0);
        let (shortest, goal) = routed.or(straight).unwrap_or((0, start));
        Self { trip: Trip { start, goal, shortest }, has_route: routed.is_some(), map }
    }
}

#[derive(Clone)]
struct Runner {
    drive: Drive,
    /// Where it made its last decision.
    before: [f64; 2],
    /// The decision at which it reached the goal that it has now.
    arrived: Option<u32>,
}

#[derive(Clone)]
struct State {
    errand: Errand,
    runners: Vec<Runner>,
    now: u32,
    /// The decision at which time is up.
    deadline: u32,
    /// The longest trip that edits have set, since a runner may be that far from the entrance.
    longest: Trip,
}

struct Field {
    state: State,
    /// Every runner's x and y, at every decision that is a multiple of `spacing`.
    trails: Vec<f32>,
    spacing: u32,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct OutingReport {
    pub decision: u32,
    /// The decision at which time is up, or a later one that has been reached.
    pub span: u32,
    /// Whether all have arrived, or time is up.
    pub is_over: bool,
    pub trip: Trip,
    /// Those of the shortest route, or before an edit, if they were more.
    pub steps: u32,
    pub has_route: bool,
    pub brains: usize,
    /// How many of the brains have arrived.
    pub arrivals: usize,
}

/// Runners are named by their places: the brains as given, the tracker, then the wall follower.
pub struct Outing {
    brains: Vec<Brain>,
    timeline: Timeline<Field>,
}

impl Outing {
    pub fn new(errand: &Errand, brains: Vec<Brain>) -> Self {
        let runner = |pilot: Pilot| {
            let drive = Drive::new(&pilot, &errand.trip);
            Runner { before: drive.position(), arrived: drive.has_arrived().then_some(0), drive }
        };
        let pilots = brains.iter().cloned().map(Pilot::Brain).chain(CLASSICAL);
        let (runners, deadline) =
            (pilots.map(runner).collect::<Vec<_>>(), errand.trip.time_limit());
        let spacing = 1 + (u64::from(deadline) * runners.len() as u64 / TRAIL_POINTS) as u32;
        let state =
            State { errand: errand.clone(), runners, now: 0, deadline, longest: errand.trip };
        let mut field = Field { state, trails: Vec::new(), spacing };
        field.extend_trails();
        Self { brains, timeline: Timeline::new(field, BUDGET) }
    }

    /// Works toward a decision, forward or back. True once it is there, or the trip is over.
    pub fn seek(&mut self, decision: u32, has_time: HasTime) -> bool {
        self.timeline.seek(decision, has_time)
    }

    /// Carries on from here on an edited map, with the time for a whole trip. If the goal has moved,
    /// those who had arrived go after it. Returns false, and changes nothing, if they would have
    /// to set off again: from another entrance, from inside a wall, or for the same goal.
    pub fn carry_on(&mut self, errand: &Errand) -> bool {
        let State { errand: old, runners, .. } = self.state();
        let frame = |it: &Errand| (it.map.width(), it.map.height(), it.trip.start);
        let [x, y] = runners[0].drive.position();
        let has_room = errand.map.is_open(Pos::new(x as u32, y as u32));
        let has_more = errand.trip.goal != old.trip.goal
            || (runners[0].arrived.is_none() && !self.timeline.present().is_finished());
        frame(errand) == frame(old)
            && has_room
            && has_more
            && self.timeline.act(errand.clone()).is_ok()
    }

    pub fn report(&self) -> OutingReport {
        let (State { errand, runners, now, deadline, longest }, brains) =
            (self.state(), self.brains.len());
        OutingReport {
            decision: *now,
            span: self.timeline.end().max(*deadline),
            is_over: self.timeline.present().is_finished(),
            trip: errand.trip,
            steps: longest.shortest,
            has_route: errand.has_route,
            brains,
            arrivals: runners[..brains].iter().filter(|it| it.arrived.is_some()).count(),
        }
    }

    /// For each runner: where it last decided, where it is, the way that a brain faces, and the
    /// decision at which it arrived, or -1.
    pub fn bodies(&self) -> Vec<f64> {
        let body = |Runner { drive, before, arrived }: &Runner| {
            let ([x, y], arrived) = (drive.position(), arrived.map_or(-1.0, f64::from));
            let [across, down] = drive.driver().map_or([0.0; 2], |driver| driver.heading());
            [before[0], before[1], x, y, across.into(), down.into(), arrived]
        };
        self.state().runners.iter().flat_map(body).collect()
    }

    /// Every runner's x and y, at each moment that trails have kept from the `first` up to now.
    pub fn trails(&self, first: usize) -> &[f32] {
        let field = self.timeline.present();
        let first = first.saturating_mul(2 * field.state.runners.len());
        field.trails.get(first..field.trails_so_far()).unwrap_or_default()
    }

    /// One runner's x and y at each of those moments.
    pub fn trail(&self, runner: usize) -> Vec<f32> {
        let points = self.trails(0).as_chunks::<2>().0.chunks(self.state().runners.len());
        points.filter_map(|moment| moment.get(runner)).flatten().copied().collect()
    }

    /// What a brain sensed and did at its last decision, once it has made one.
    pub fn thought(&self, brain: usize) -> Option<Thought> {
        let Runner { drive, before, .. } = self.state().runners.get(brain)?;
        Some(Thought::of(drive.driver().filter(|_| drive.decisions() > 0)?, *before))
    }

    pub fn diagram(&self, brain: usize) -> Option<Diagram> {
        self.brain(brain).map(Diagram::of)
    }

    pub fn brain(&self, brain: usize) -> Option<&Brain> {
        self.brains.get(brain)
    }

    fn state(&self) -> &State {
        &self.timeline.present().state
    }
}

impl Field {
    fn trails_so_far(&self) -> usize {
        (self.state.now / self.spacing + 1) as usize * 2 * self.state.runners.len()
    }

    fn extend_trails(&mut self) {
        if self.trails.len() < self.trails_so_far() {
            let places = self.state.runners.iter().flat_map(|runner| runner.drive.position());
            self.trails.extend(places.map(|place| place as f32));
        }
    }
}

impl Simulation for Field {
    type Checkpoint = State;
    type Event = Errand;

    fn now(&self) -> u32 {
        self.state.now
    }

    fn is_finished(&self) -> bool {
        let State { runners, now, deadline, .. } = &self.state;
        now >= deadline || runners.iter().all(|runner| runner.arrived.is_some())
    }

    fn step(&mut self) {
        let State { errand, runners, now, .. } = &mut self.state;
        *now += 1;
        for runner in runners.iter_mut().filter(|runner| runner.arrived.is_none()) {
            runner.before = runner.drive.position();
            runner.drive.step(&errand.map);
            runner.arrived = runner.drive.has_arrived().then_some(*now);
        }
        self.extend_trails();
    }

    fn checkpoint(&self) -> State {
        self.state.clone()
    }

    fn checkpoint_bytes(&self) -> usize {
        // Roughly, with the minds that are on the heap.
        8 * size_of_val(self.state.runners.as_slice())
    }

    fn restore(&mut self, checkpoint: &State) {
        self.state.clone_from(checkpoint);
    }

    fn apply(&mut self, errand: &Errand) -> Result<()> {
        let state = &mut self.state;
        if errand.trip.goal != state.errand.trip.goal {
            for runner in &mut state.runners {
                runner.drive.aim(errand.trip.goal);
                runner.arrived = None;
            }
        }
        state.longest = std::cmp::max_by_key(state.longest, errand.trip, Trip::time_limit);
        state.deadline = state.now.saturating_add(state.longest.time_limit());
        state.errand = errand.clone();
        Ok(())
    }

    fn forget_future(&mut self) {
        self.trails.truncate(self.trails_so_far());
    }
}
