//! A run of either engine, which can return to any of its generations exactly.
//!
//! A few numbers are kept for every generation. The generations themselves are bred again from the
//! nearest checkpoint, so memory is capped however long the run grows.

mod author;
mod crowd;
mod evolution;
mod history;
mod inspect;
mod report;
mod series;
mod solution;
mod spec;

use std::cell::OnceCell;
use std::sync::Arc;

pub use crowd::Individual;
pub use inspect::{Inspection, Origin, Parent, Splice};
pub use report::{Diagnosis, RunReport};
pub use series::{Column, Series};
pub use solution::Solution;
pub use spec::{Engine, RunSpec};

use evolution::Evolution;
use history::History;

use crate::evolve::exit_distances;
use crate::{Digest, Grid, Pos, Result, limits};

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
    evolution: Evolution,
    history: History,
    series: Series,
    /// The steps of a shortest route, searched for when first wanted.
    shortest: OnceCell<Option<u32>>,
    /// dx + dy for each cell, worked out when first wanted.
    distances: OnceCell<Vec<u16>>,
    /// For counting heat: a number for each cell of the map, all 0 between counts.
    visits: Vec<u32>,
}

impl Run {
    /// A run at generation 0.
    pub fn new(grid: Arc<Grid>, spec: &RunSpec) -> Result<Self> {
        let evolution = Evolution::new(&grid, spec)?;
        Ok(Self {
            history: History::new(&evolution),
            series: Series::new(&evolution, grid.walls().len()),
            evolution,
            grid,
            spec: spec.resolved(),
            shortest: OnceCell::new(),
            distances: OnceCell::new(),
            visits: Vec::new(),
        })
    }

    /// The settings in force.
    pub fn spec(&self) -> &RunSpec {
        &self.spec
    }

    pub fn generation(&self) -> u32 {
        self.evolution.generation()
    }

    /// The generation of the first arrival, if it is not after the current one.
    pub fn solved_at(&self) -> Option<u32> {
        self.evolution.solved_at()
    }

    /// Whether there is no next generation: the engine has finished, or is at the limit.
    pub fn is_finished(&self) -> bool {
        self.evolution.is_exhausted() || self.generation() == limits::GENERATIONS
    }

    /// The best walk so far. Before an arrival it is not a route.
    pub fn best_path(&self) -> Vec<Pos> {
        self.evolution.best_path()
    }

    pub fn digest(&self) -> Digest {
        self.evolution.digest()
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    /// The memory that the history takes.
    pub fn history_bytes(&self) -> usize {
        self.history.bytes() + self.series.bytes()
    }

    /// Goes to a generation, forward or back, or as near it as the run goes.
    pub fn go_to(&mut self, generation: u32) {
        self.seek(generation, AtArrival::KeepGoing, &mut || true);
    }

    /// Works toward a generation for as long as `has_time` says, and always makes some progress.
    ///
    /// True once there is no more to do: it is there, the run has finished, or it has stopped on
    /// coming to the first arrival. Until then, call it again.
    pub fn seek(
        &mut self,
        generation: u32,
        at_arrival: AtArrival,
        has_time: &mut dyn FnMut() -> bool,
    ) -> bool {
        let awaits_arrival = at_arrival == AtArrival::Stop && self.solved_at().is_none();
        let stop = self.series.first_arrival().filter(|_| awaits_arrival);
        let target = generation.min(stop.unwrap_or(limits::GENERATIONS));

        let (nearest, checkpoint) = self.history.latest(target);
        if !(nearest..=target).contains(&self.generation()) {
            self.evolution.restore(checkpoint);
        }
        let is_done = |run: &Self| {
            run.generation() == target
                || run.is_finished()
                || awaits_arrival && run.solved_at().is_some()
        };
        let slice = self.evolution.generations_per_slice();
        while !is_done(self) {
            self.step_toward(target);
            if self.generation().is_multiple_of(slice) && !has_time() {
                break;
            }
        }
        is_done(self)
    }

    fn step_toward(&mut self, target: u32) {
        self.evolution.step();
        if self.generation() > self.series.furthest() {
            self.series.record(&self.evolution);
            self.history.record(&self.evolution);
        } else {
            self.history.note_replay(&self.evolution, target);
        }
    }

    /// dx + dy from a cell to the nearest exit.
    fn distance(&self, cell: Pos) -> u16 {
        self.distances.get_or_init(|| exit_distances(&self.grid))[self.grid.index(cell)]
    }
}
