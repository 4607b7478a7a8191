//! A run of any engine, which can return to any of its generations exactly.
//!
//! A few numbers are kept for every generation. The generations themselves are bred again from the
//! nearest checkpoint, so memory is capped however long the run grows.

mod inspect;
mod population;
mod race;
mod report;
mod series;
mod solution;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::convert::Infallible;
use std::sync::Arc;

pub use inspect::Inspection;
pub use race::{Race, Seek};
pub use report::{Diagnosis, RunReport};
pub use series::{Column, Series};
pub use solution::Solution;

use super::timeline::{Budget, HasTime, Simulation, Timeline};
use crate::evolve::engine::{Checkpoint, Engine, Problem, RunSpec, Standing};
use crate::{Digest, Grid, Pos, Result};

const CHECKPOINT_BYTES: usize = 16 << 20;
/// That stretches to hold so many, or going back on a huge map would mean starting again.
const FEWEST_CHECKPOINTS: usize = 4;
/// Work that Back can replay within a frame or two, in the units of [`Engine::cost`].
const REPLAY_COST: u64 = 32_000_000;

/// Whether a seek goes past the first arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtArrival {
    Stop,
    KeepGoing,
}

pub struct Run {
    grid: Arc<Grid>,
    /// Resolved.
    spec: RunSpec,
    timeline: Timeline<Charted>,
    /// The steps of a shortest route, searched for when first wanted.
    shortest: OnceCell<Option<u32>>,
    /// For counting heat: a number for each cell of the map, all 0 between counts.
    visits: Vec<u32>,
}

/// An engine, with the numbers of each generation reached so far.
struct Charted {
    engine: Box<dyn Engine>,
    standing: Standing,
    series: Series,
}

impl Run {
    /// A run at generation 0.
    pub fn new(grid: Arc<Grid>, spec: &RunSpec) -> Result<Self> {
        let engine = spec.start(&Problem::new(Arc::clone(&grid)))?;
        let budget = Budget {
            interval: (REPLAY_COST / engine.cost()).clamp(1, 16) as u32,
            bytes: CHECKPOINT_BYTES.max(FEWEST_CHECKPOINTS * engine.checkpoint_bytes()),
            slice: engine.generations_per_slice(),
        };
        let (standing, series) = (engine.standing(), Series::new(&*engine, grid.walls().len()));
        let timeline = Timeline::new(Charted { engine, standing, series }, budget);
        Ok(Self {
            grid,
            spec: spec.resolved(),
            timeline,
            shortest: OnceCell::new(),
            visits: vec![],
        })
    }

    /// The settings in force.
    pub fn spec(&self) -> &RunSpec {
        &self.spec
    }

    pub fn generation(&self) -> u32 {
        self.standing().generation
    }

    /// The latest generation reached.
    pub fn end(&self) -> u32 {
        self.timeline.end()
    }

    /// The generation of the first arrival, if it is not after the current one.
    pub fn solved_at(&self) -> Option<u32> {
        self.standing().solved_at
    }

    /// Whether there is no next generation.
    pub fn is_finished(&self) -> bool {
        self.timeline.present().is_finished()
    }

    /// The best walk so far. Before an arrival it is not a route.
    pub fn best_path(&self) -> Vec<Pos> {
        self.engine().best_path()
    }

    pub fn digest(&self) -> Digest {
        self.engine().digest()
    }

    pub fn series(&self) -> &Series {
        &self.timeline.present().series
    }

    /// The memory that the history takes.
    pub fn history_bytes(&self) -> usize {
        self.timeline.bytes() + self.series().bytes()
    }

    /// Goes to a generation, forward or back, or as near it as the run goes.
    pub fn go_to(&mut self, generation: u32) {
        self.seek(generation, AtArrival::KeepGoing, &mut || true);
    }

    /// Works toward a generation for as long as `has_time` says, and always makes some progress.
    ///
    /// True once there is no more to do: it is there, the run has finished, or it has stopped on
    /// coming to the first arrival. Until then, call it again.
    pub fn seek(&mut self, generation: u32, at_arrival: AtArrival, has_time: HasTime) -> bool {
        let awaits_arrival = at_arrival == AtArrival::Stop && self.solved_at().is_none();
        let known_stop = self.series().first_arrival().filter(|_| awaits_arrival);
        let target = generation.min(known_stop.unwrap_or(u32::MAX));
        self.timeline.jump_near(target);
        let stops = |now: &Charted| awaits_arrival && now.standing.solved_at.is_some();
        self.timeline.play(target, has_time, stops)
    }

    fn engine(&self) -> &dyn Engine {
        &*self.timeline.present().engine
    }

    fn standing(&self) -> &Standing {
        &self.timeline.present().standing
    }
}

impl Simulation for Charted {
    type Checkpoint = Checkpoint;
    type Event = Infallible;

    fn now(&self) -> u32 {
        self.standing.generation
    }

    fn is_finished(&self) -> bool {
        self.standing.is_finished()
    }

    fn step(&mut self) {
        self.engine.step();
        self.standing = self.engine.standing();
        self.series.record(&*self.engine, &self.standing);
    }

    fn checkpoint(&self) -> Checkpoint {
        self.engine.checkpoint()
    }

    fn checkpoint_bytes(&self) -> usize {
        self.engine.checkpoint_bytes()
    }

    fn restore(&mut self, checkpoint: &Checkpoint) {
        self.engine = checkpoint();
        self.standing = self.engine.standing();
    }

    fn apply(&mut self, event: &Infallible) -> Result<()> {
        match *event {}
    }
}
