//! A run of [`crate::evolve::routes`] with its history, and its routes as files.

mod export;
mod report;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use export::{ExportFormat, ExportSpec, Shape, Units};
pub use report::{Progress, RoutesReport};
use serde::{Deserialize, Serialize};

use super::checkpoints::Checkpoints;
use crate::evolve::routes::{Evolver, Route, Settings};
use crate::{Grid, Result, limits};

const CHECKPOINT_INTERVAL: u32 = 8;
const CHECKPOINT_BYTES: usize = 32 << 20;

/// The Routes view's state, and its section of a link.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct RoutesSpec {
    /// The most routes wanted.
    pub count: u32,
    /// How many times as long as the shortest a route may be.
    pub stretch: f64,
    /// How much two routes may overlap, from 0 to 1.
    pub overlap: f64,
    pub seed: u32,
    /// The generation at which a link opens. Absent, it is the last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub generation: Option<u32>,
}

impl Default for RoutesSpec {
    fn default() -> Self {
        let Settings { count, stretch, overlap } = Settings::default();
        Self { count, stretch, overlap, seed: 0, generation: None }
    }
}

impl RoutesSpec {
    pub fn settings(&self) -> Settings {
        Settings { count: self.count, stretch: self.stretch, overlap: self.overlap }
    }

    pub fn check(&self) -> Result<()> {
        limits::check("generation", self.generation.unwrap_or(0), 0..=limits::GENERATIONS)?;
        self.settings().check()
    }
}

/// An evolver that can return to any of its generations.
pub struct RoutesRun {
    grid: Arc<Grid>,
    spec: RoutesSpec,
    evolver: Evolver<Arc<Grid>>,
    /// `None` stands for a fresh start: at generation 0, and wherever a copy would be too large.
    checkpoints: Checkpoints<Option<Evolver<Arc<Grid>>>>,
    /// For each generation reached so far.
    progress: Vec<Progress>,
}

impl RoutesRun {
    pub fn new(grid: Arc<Grid>, spec: RoutesSpec) -> Result<Self> {
        spec.check()?;
        let evolver = Evolver::new(Arc::clone(&grid), spec.settings(), spec.seed)?;
        let checkpoints = Checkpoints::new(CHECKPOINT_INTERVAL, CHECKPOINT_BYTES, None);
        Ok(Self { grid, spec, progress: vec![Progress::of(evolver.set())], evolver, checkpoints })
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn spec(&self) -> RoutesSpec {
        self.spec
    }

    /// The run at its current generation.
    pub fn evolver(&self) -> &Evolver<Arc<Grid>> {
        &self.evolver
    }

    /// The routes on trial while the set tries to grow.
    pub fn candidates(&self) -> &[Route] {
        self.evolver.candidates()
    }

    /// One entry for each generation reached so far.
    pub fn progress(&self) -> &[Progress] {
        &self.progress
    }

    /// Works toward a generation, forward or back, for at least one step and then while `has_time`.
    /// True once it is there, or the run has finished short of it.
    pub fn seek(&mut self, generation: u32, has_time: &mut dyn FnMut() -> bool) -> Result<bool> {
        let current = self.evolver.generation();
        match self.checkpoints.latest(generation) {
            (at, Some(saved)) if generation < current || at > current => {
                self.evolver = saved.clone();
            }
            _ if generation < current => {
                let grid = Arc::clone(&self.grid);
                self.evolver = Evolver::new(grid, self.spec.settings(), self.spec.seed)?;
            }
            _ => {}
        }
        let is_there =
            |run: &Self| run.evolver.generation() == generation || run.evolver.is_finished();
        while !is_there(self) {
            self.step();
            if !has_time() {
                break;
            }
        }
        Ok(is_there(self))
    }

    /// Steps on while `has_time`, until the set changes or the run finishes. True once one has.
    pub fn seek_change(&mut self, has_time: &mut dyn FnMut() -> bool) -> bool {
        let before = self.evolver.set().clone();
        loop {
            self.step();
            let is_there = *self.evolver.set() != before || self.evolver.is_finished();
            if is_there || !has_time() {
                return is_there;
            }
        }
    }

    fn step(&mut self) {
        let evolver = &mut self.evolver;
        evolver.step();
        if evolver.generation() as usize == self.progress.len() {
            self.progress.push(Progress::of(evolver.set()));
            self.checkpoints.offer(evolver.generation(), || match evolver.bytes() {
                bytes if bytes <= CHECKPOINT_BYTES / 2 => (Some(evolver.clone()), bytes),
                _ => (None, 0),
            });
        }
    }
}
