//! The maps to train on, and the trips that are set on them.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use super::maps::{self, KINDS};
use super::scoring::{Score, score};
use crate::brain::nearby::Nearby;
use crate::brain::{Design, Drive, Pilot, Trip};
use crate::grid::Flood;
use crate::rng::Rng;
use crate::{Grid, Move, Result};

const GENERATED_MAPS: usize = 16 * KINDS.len();
/// The 4-way steps of a trip, where the map has room for them.
const STEPS: RangeInclusive<u32> = 10..=50;
const UNSEEN_MAPS: usize = 4 * KINDS.len();
const UNSEEN_TRIPS: u32 = 200;

/// The streams of chance. Each generation's trips have one of their own, from `TRIPS` up.
const MAPS: u32 = 1;
const UNSEEN: u32 = 2;
const TRIPS: u32 = 3;

/// A trip on one of a curriculum's maps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// The map's place in the curriculum.
    pub map: usize,
    /// The trip on it.
    pub trip: Trip,
}

/// A map to train on.
pub(super) struct Course {
    pub map: Grid,
    nearby: OnceLock<Vec<Nearby>>,
    /// The cells from which a move can be made, by index.
    starts: Vec<u32>,
}

/// Maps, and for each generation some trips on them. It never changes, and is cheap to clone.
#[derive(Clone)]
pub struct Curriculum {
    courses: Arc<[Course]>,
    seed: u32,
}

impl Course {
    fn new(map: Grid) -> Self {
        let cells = || (0..map.walls().len()).map(|index| map.pos(index));
        let can_move = |cell| Move::ALL.iter().any(|&way| map.try_move(cell, way).is_some());
        let starts = cells().filter(|&cell| map.is_open(cell) && can_move(cell));
        let starts = starts.map(|cell| map.index(cell) as u32).collect();
        Self { nearby: OnceLock::new(), starts, map }
    }

    /// The walls round each cell. Only a thread that scores has to work them out.
    pub fn nearby(&self) -> &[Nearby] {
        let around = |(index, &wall): (usize, &bool)| {
            if wall { Nearby::default() } else { Nearby::of(&self.map, self.map.pos(index)) }
        };
        self.nearby.get_or_init(|| self.map.walls().iter().enumerate().map(around).collect())
    }

    /// The longest of a few tries, if none is long enough.
    fn draw_trip(&self, flood: &mut Flood, rng: &mut Rng) -> Trip {
        let map = &self.map;
        let wanted = STEPS.start() + rng.below(STEPS.end() - STEPS.start() + 1);
        let mut draw = || {
            let start = map.pos(self.starts[rng.index(self.starts.len())] as usize);
            let rim = flood.from(map, start).rim(map, wanted);
            let goal = map.pos(rim[rng.index(rim.len())] as usize);
            Trip { start, goal, shortest: flood.steps(map, goal).unwrap_or_default() }
        };
        let mut best = draw();
        for _ in 0..3 {
            if best.shortest < *STEPS.start() {
                best = std::cmp::max_by_key(best, draw(), |trip| trip.shortest);
            }
        }
        best
    }
}

impl Curriculum {
    /// On these maps, whose ends are ignored, or with none, on maps generated from the seed.
    ///
    /// # Errors
    /// If a map has no two open cells side by side.
    pub fn new(maps: &[Grid], seed: u32) -> Result<Self> {
        if maps.is_empty() {
            return Ok(Self::generated(GENERATED_MAPS, Rng::stream(seed, MAPS), seed));
        }
        let courses: Arc<[Course]> = maps.iter().cloned().map(Course::new).collect();
        match courses.iter().position(|course| course.starts.is_empty()) {
            Some(index) => Err(message!(
                "no-trips",
                "map {number} has no room for a trip: no two of its open cells are side by side",
                number = index + 1,
            )),
            None => Ok(Self { courses, seed }),
        }
    }

    /// An exam that is always the same: trips on generated maps that no training meets.
    pub fn unseen() -> (Self, Vec<Task>) {
        let exam = Self::generated(UNSEEN_MAPS, Rng::stream(0, UNSEEN), 0);
        let tasks = exam.tasks(0, UNSEEN_TRIPS);
        (exam, tasks)
    }

    fn generated(count: usize, mut rng: Rng, seed: u32) -> Self {
        let maps = (0..count).map(|index| maps::make(index % KINDS.len(), &mut rng));
        Self { courses: maps.map(Course::new).collect(), seed }
    }

    /// One of its maps, as a [`Task`] names it.
    pub fn map(&self, index: usize) -> &Grid {
        &self.courses[index].map
    }

    /// A generation's trips. They go round the maps in turn, so each kind has its share.
    pub fn tasks(&self, generation: u32, count: u32) -> Vec<Task> {
        let rng = &mut Rng::stream(self.seed, TRIPS.wrapping_add(generation));
        let first = u64::from(generation) * u64::from(count);
        let mut flood = Flood::new(u32::MAX);
        let task = |turn: u64| {
            let map = (turn % self.courses.len() as u64) as usize;
            if self.courses.len() > 1 {
                flood = Flood::new(u32::MAX);
            }
            Task { map, trip: self.courses[map].draw_trip(&mut flood, rng) }
        };
        (first..first + u64::from(count)).map(task).collect()
    }

    /// How each of some genomes, laid end to end, does on the same tasks. A genome's score does not
    /// depend on which others are scored with it, so a population can be split in any way.
    pub fn score(&self, design: &Design, genomes: &[i8], tasks: &[Task]) -> Vec<Score> {
        score(&self.courses, design, genomes, tasks)
    }

    /// The share of some tasks on which a pilot arrives.
    pub fn success(&self, pilot: &Pilot, tasks: &[Task]) -> f64 {
        f64::from(self.arrivals(pilot, tasks)) / tasks.len() as f64
    }

    /// How many those are.
    pub(crate) fn arrivals(&self, pilot: &Pilot, tasks: &[Task]) -> u32 {
        let arrives = |task: &&Task| {
            let mut drive = Drive::new(pilot, &task.trip);
            drive.finish(self.map(task.map));
            drive.has_arrived()
        };
        match pilot {
            Pilot::Brain(brain) => self.score(brain.design(), brain.genome(), tasks)[0].arrivals,
            _ => tasks.iter().filter(arrives).count() as u32,
        }
    }
}
