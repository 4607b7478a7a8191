//! Sending brains on trips, which is nearly all the work of training.
//!
//! Each lane has its own brain, map and trip. When a trip ends its lane takes the next that is
//! waiting, so the lanes stay full however much trips differ in length.

use std::array;

use super::curriculum::{Course, Task};
use crate::brain::Design;
use crate::brain::body::Bodies;
use crate::brain::lanes::{Floats, LANES, ONE, ZERO};
use crate::brain::nearby::Nearby;
use crate::brain::network::{Mind, Network};

/// A trip's fitness is counted in these parts of 1, so that a sum is the same in any order.
const POINTS: f32 = 4_096.0;

/// How one brain did on a generation's trips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Its fitness summed over the trips, in 4,096ths.
    pub points: u32,
    /// The trips on which it arrived.
    pub arrivals: u32,
}

impl Score {
    /// The mean over so many trips. Arriving earns from 1.5 at the time limit to 2 at once.
    /// Otherwise it is the share of the straight-line distance that the brain closed at its nearest.
    pub fn fitness(self, trips: u32) -> f64 {
        f64::from(self.points) / f64::from(POINTS) / f64::from(trips)
    }
}

/// A trip that a lane is making.
#[derive(Clone, Copy)]
struct Job<'a> {
    brain: usize,
    task: &'a Task,
}

struct Batch<'a> {
    network: Network<Floats>,
    mind: Mind,
    bodies: Bodies,
    jobs: [Option<Job<'a>>; LANES],
    /// For each lane, its map's table and width.
    nearby: [&'a [Nearby]; LANES],
    width: Floats,
    decisions_left: Floats,
}

pub(super) fn score(
    courses: &[Course],
    design: &Design,
    genomes: &[i8],
    tasks: &[Task],
) -> Vec<Score> {
    let genomes: Vec<&[i8]> = genomes.chunks_exact(design.weights()).collect();
    let mut scores = vec![Score::default(); genomes.len()];
    let mut waiting =
        (0..genomes.len()).flat_map(|brain| tasks.iter().map(move |task| Job { brain, task }));
    let mut batch = Batch::new(design);
    let (mut busy, mut ended) = (0, (1 << LANES) - 1);
    loop {
        for lane in (0..LANES).filter(|lane| ended >> lane & 1 == 1) {
            if let Some(job) = batch.jobs[lane] {
                batch.judge(lane, job.task, &mut scores[job.brain]);
            }
            busy &= !(1 << lane);
            if let Some(job) = waiting.next() {
                batch.start(lane, job, &courses[job.task.map], genomes[job.brain]);
                busy |= 1 << lane;
            }
        }
        if busy == 0 {
            return scores;
        }
        ended = batch.run(busy);
    }
}

impl<'a> Batch<'a> {
    fn new(design: &Design) -> Self {
        let network = Network::new(design);
        Self {
            mind: network.mind(),
            network,
            bodies: Bodies::default(),
            jobs: [None; LANES],
            nearby: [&[]; LANES],
            width: ZERO,
            decisions_left: ZERO,
        }
    }

    fn start(&mut self, lane: usize, job: Job<'a>, course: &'a Course, genome: &[i8]) {
        if self.jobs[lane].replace(job).is_none_or(|last| last.brain != job.brain) {
            self.network.load(genome, |weight, value| weight.as_mut_array()[lane] = value);
        }
        let trip = &job.task.trip;
        self.network.start(&mut self.mind, lane, trip.span());
        self.bodies.start(lane, trip);
        self.nearby[lane] = course.nearby();
        self.width.as_mut_array()[lane] = course.map.width() as f32;
        self.decisions_left.as_mut_array()[lane] = trip.time_limit() as f32;
    }

    /// Steps until the trip of a busy lane ends, and returns a bit for each that has. Idle lanes
    /// wander on unheeded.
    fn run(&mut self, busy: u32) -> u32 {
        loop {
            let cell = self.bodies.cell;
            let index = (cell.y * self.width + cell.x).fast_trunc_int().to_array();
            let around = |lane: usize| self.nearby[lane].get(index[lane] as usize).copied();
            let surroundings =
                self.bodies.among(array::from_fn(|lane| around(lane).unwrap_or_default()));
            let velocity =
                self.network.decide(&mut self.mind, &surroundings, self.bodies.to_goal());
            self.bodies.advance(&surroundings, velocity);
            self.decisions_left -= ONE;
            let ended = self.bodies.arrivals() | self.decisions_left.simd_le(ZERO).to_bitmask();
            if ended & busy != 0 {
                return ended & busy;
            }
        }
    }

    fn judge(&self, lane: usize, Task { trip, .. }: &Task, score: &mut Score) {
        let arrived = self.bodies.arrivals() >> lane & 1;
        let fitness = if arrived == 1 {
            1.5 + 0.5 * self.decisions_left.as_array()[lane] / trip.time_limit() as f32
        } else {
            let [x, y] = trip.span();
            1.0 - self.mind.bearings.nearest.as_array()[lane] / (x * x + y * y).sqrt()
        };
        score.points += (fitness * POINTS) as u32;
        score.arrivals += arrived;
    }
}
