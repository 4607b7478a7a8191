//! A run of any engine, which can return to any of its generations exactly.
//!
//! A few numbers are kept for every generation. The generations themselves are bred again from the
//! nearest checkpoint, so memory is capped however long the run grows.

mod breeding;
mod changes;
mod charted;
mod csv;
mod diagnosis;
mod inspect;
mod landscape;
mod population;
mod race;
mod report;
mod series;
mod solution;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use breeding::{Breeding, Child};
pub use changes::Change;
pub use diagnosis::Diagnosis;
pub use inspect::Inspection;
pub use landscape::Relief;
pub use population::{Crowd, GenePool};
pub use race::{Race, Seek};
pub use report::RunReport;
pub use series::{Column, Series};
pub use solution::Solution;

use charted::{Charted, Conditions, Turn};

use super::timeline::{Budget, HasTime, Simulation, Timeline};
use crate::evolve::engine::{Engine, RunSpec, Standing};
use crate::{Digest, Grid, Pos, Result};

const CHECKPOINT_BYTES: usize = 16 << 20;
/// That stretches to hold so many, or going back on a huge map would mean starting again.
const FEWEST_CHECKPOINTS: usize = 4;
/// Work that Back can replay within a frame or two, in the units of [`Engine::cost`].
const REPLAY_COST: u64 = 32_000_000;

/// Whether a seek goes past an arrival: the first, or the first since the map was edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtArrival {
    Stop,
    KeepGoing,
}

pub struct Run {
    timeline: Timeline<Charted>,
    /// Resolved, and as they were at generation 0.
    first_spec: RunSpec,
    /// For counting: a number for each cell of the map, all 0 between counts.
    tally: Vec<u32>,
}

impl Run {
    /// A run at generation 0.
    pub fn new(grid: Arc<Grid>, spec: &RunSpec) -> Result<Self> {
        Self::recorded(grid, spec, Vec::new())
    }

    fn recorded(grid: Arc<Grid>, spec: &RunSpec, turns: Vec<(u32, Turn)>) -> Result<Self> {
        let charted = Charted::new(grid, spec)?;
        let engine = &*charted.engine;
        let budget = Budget {
            interval: (REPLAY_COST / engine.cost()).clamp(1, 16) as u32,
            bytes: CHECKPOINT_BYTES.max(FEWEST_CHECKPOINTS * engine.checkpoint_bytes()),
            slice: engine.generations_per_slice(),
        };
        let timeline = Timeline::recorded(charted, budget, turns, 0);
        Ok(Self { timeline, first_spec: spec.resolved(), tally: Vec::new() })
    }

    /// For a run that will not be charted: later generations' gene diversity is left out of its
    /// series, which makes them quicker. Its reports are the same.
    #[must_use]
    pub fn uncharted(mut self) -> Self {
        self.timeline.present_mut().series.follows_genes = false;
        self
    }

    /// The map as it is at this generation.
    pub fn grid(&self) -> &Arc<Grid> {
        &self.conditions().site.grid
    }

    /// The settings in force at this generation.
    pub fn spec(&self) -> &RunSpec {
        &self.conditions().spec
    }

    pub fn generation(&self) -> u32 {
        self.standing().generation
    }

    /// The latest generation reached.
    pub fn end(&self) -> u32 {
        self.timeline.end()
    }

    /// The generation of the first arrival on this map, if it is not after the current one.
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
    /// coming to an arrival. Until then, call it again.
    pub fn seek(&mut self, generation: u32, at_arrival: AtArrival, has_time: HasTime) -> bool {
        let from = self.generation();
        let stops_at = |arrival: u32| at_arrival == AtArrival::Stop && arrival > from;
        let known_stop = self.series().arrivals().iter().copied().find(|&it| stops_at(it));
        let target = generation.min(known_stop.unwrap_or(u32::MAX));
        self.timeline.jump_near(target);
        self.timeline.play(target, has_time, |now| now.standing.solved_at.is_some_and(stops_at))
    }

    /// Looks at other generations, and comes back to this one.
    fn look_back<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let present = self.generation();
        let seen = look(self);
        self.go_to(present);
        seen
    }

    fn gene_diversity(&self) -> Option<f32> {
        self.engine().gene_diversity().map(|share| share as f32)
    }

    fn engine(&self) -> &dyn Engine {
        &*self.timeline.present().engine
    }

    fn standing(&self) -> &Standing {
        &self.timeline.present().standing
    }

    fn conditions(&self) -> &Conditions {
        &self.timeline.present().conditions
    }
}
