//! A run of [`crate::evolve::routes`] with its history, and its routes as files.

mod export;
mod report;
#[cfg(test)]
mod tests;

use std::convert::Infallible;
use std::sync::Arc;

pub use export::{ExportFormat, ExportSpec, Shape, Units};
pub use report::{Progress, RoutesReport};
use serde::{Deserialize, Serialize};

use super::timeline::{Budget, HasTime, Simulation, Timeline};
use crate::evolve::routes::{Evolver, Route, Settings};
use crate::{Grid, Result, limits};

const BUDGET: Budget = Budget { interval: 8, bytes: 32 << 20, slice: 1 };

/// The Routes view's state, and its section of a link.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct RoutesSpec {
    /// The most routes wanted.
    pub count: u32,
    /// How many times as dear as the cheapest a route may be.
    pub stretch: f64,
    /// How much two routes may overlap, from 0 to 1.
    pub overlap: f64,
    pub seed: u32,
    /// The generation at which a link opens. Absent, it is the last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub generation: Option<u32>,
    /// The route that is singled out, by its place in the set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen: Option<u32>,
    /// How the routes are written out, once that has been changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub export: Option<ExportSpec>,
    /// Whether the map shows the waypoints of that export.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub preview: bool,
}

impl Default for RoutesSpec {
    fn default() -> Self {
        let Settings { count, stretch, overlap } = Settings::default();
        Self {
            count,
            stretch,
            overlap,
            seed: 0,
            generation: None,
            chosen: None,
            export: None,
            preview: false,
        }
    }
}

impl RoutesSpec {
    pub fn settings(&self) -> Settings {
        Settings { count: self.count, stretch: self.stretch, overlap: self.overlap }
    }

    pub fn check(&self) -> Result<()> {
        limits::check("generation", self.generation.unwrap_or(0), 0..=limits::GENERATIONS)?;
        self.export.as_ref().map_or(Ok(()), ExportSpec::check)?;
        self.settings().check()
    }
}

/// An evolver that can return to any of its generations.
pub struct RoutesRun(Timeline<Charted>);

/// An evolver, with the progress of each generation reached so far.
struct Charted {
    grid: Arc<Grid>,
    spec: RoutesSpec,
    evolver: Evolver<Arc<Grid>>,
    progress: Vec<Progress>,
}

impl RoutesRun {
    pub fn new(grid: Arc<Grid>, spec: RoutesSpec) -> Result<Self> {
        spec.check()?;
        let evolver = Evolver::new(Arc::clone(&grid), spec.settings(), spec.seed)?;
        let progress = vec![Progress::of(evolver.set())];
        Ok(Self(Timeline::new(Charted { grid, spec, evolver, progress }, BUDGET)))
    }

    pub fn grid(&self) -> &Grid {
        &self.0.present().grid
    }

    pub fn spec(&self) -> RoutesSpec {
        self.0.present().spec
    }

    /// The run at its current generation.
    pub fn evolver(&self) -> &Evolver<Arc<Grid>> {
        &self.0.present().evolver
    }

    /// The routes on trial while the set tries to grow.
    pub fn candidates(&self) -> &[Route] {
        self.evolver().candidates()
    }

    /// One entry for each generation reached so far.
    pub fn progress(&self) -> &[Progress] {
        &self.0.present().progress
    }

    /// Works toward a generation, forward or back, for at least one step and then while `has_time`.
    /// True once it is there, or the run has finished short of it.
    pub fn seek(&mut self, generation: u32, has_time: HasTime) -> bool {
        self.0.seek(generation, has_time)
    }

    /// Steps on while `has_time`, until the set changes or the run finishes. True once one has.
    pub fn seek_change(&mut self, has_time: HasTime) -> bool {
        let before = self.evolver().set().clone();
        self.0.play(u32::MAX, has_time, |now| *now.evolver.set() != before)
    }
}

impl Simulation for Charted {
    /// Generation 0 needs no copy, which on a huge map is large: it is bred again.
    type Checkpoint = Option<Evolver<Arc<Grid>>>;
    type Event = Infallible;

    fn now(&self) -> u32 {
        self.evolver.generation()
    }

    fn is_finished(&self) -> bool {
        self.evolver.is_finished()
    }

    fn step(&mut self) {
        self.evolver.step();
        if self.now() as usize == self.progress.len() {
            self.progress.push(Progress::of(self.evolver.set()));
        }
    }

    fn checkpoint(&self) -> Self::Checkpoint {
        (self.now() > 0).then(|| self.evolver.clone())
    }

    fn checkpoint_bytes(&self) -> usize {
        self.evolver.bytes()
    }

    fn restore(&mut self, checkpoint: &Self::Checkpoint) {
        self.evolver = checkpoint.clone().unwrap_or_else(|| {
            Evolver::new(Arc::clone(&self.grid), self.spec.settings(), self.spec.seed)
                .expect("it has started once")
        });
    }

    fn apply(&mut self, event: &Infallible) -> Result<()> {
        match *event {}
    }
}
