//! A run that its caller steps.

use super::Settings;
use super::probe::MoveCache;
use super::run::{Run, Stage};
use super::set::{Route, RouteSet};
use crate::evolve::{Terrain, terrain};
use crate::{Digest, Result};

/// Evolves a set of routes a generation at a time, for a game that cannot stop to wait.
///
/// A generation takes about a millisecond on maps up to 512 x 512, and the set is valid after each.
///
/// ```
/// use evopath::evolve::routes::{Evolver, Settings};
/// use evopath::{Grid, Pos};
///
/// let field = Grid::new(30, 20, vec![false; 600], Pos::new(0, 0), &[Pos::new(29, 19)])?;
/// let mut evolver = Evolver::new(&field, Settings::default(), 1)?;
/// while !evolver.is_finished() {
///     evolver.step(); // A few of these fit in each frame.
/// }
/// assert_eq!(evolver.set().routes().len(), 5);
/// # Ok::<(), evopath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Evolver<T> {
    terrain: T,
    cache: MoveCache,
    run: Run,
    generation: u32,
}

impl<T: Terrain> Evolver<T> {
    /// Starts a run and breeds generation 0. Every move of the terrain must be reversible.
    ///
    /// # Errors
    /// If a setting or the terrain's size is out of range, or its ends are not on it.
    pub fn new(terrain: T, settings: Settings, seed: u32) -> Result<Self> {
        settings.check()?;
        terrain::check(&terrain)?;
        let (cache, run) = (MoveCache::new(&terrain), Run::new(&terrain, settings, seed));
        let mut evolver = Self { terrain, cache, run, generation: 0 };
        evolver.breed();
        Ok(evolver)
    }

    /// Breeds the next generation. It does nothing once the run is finished.
    pub fn step(&mut self) {
        if !self.is_finished() {
            self.generation += 1;
            self.breed();
        }
    }

    fn breed(&mut self) {
        self.cache.lend(&self.terrain, |probe| self.run.breed(probe));
    }

    /// The number of the last generation bred, from 0.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// What the run is doing.
    pub(crate) fn stage(&self) -> Stage {
        self.run.stage
    }

    /// Whether the set is final.
    pub fn is_finished(&self) -> bool {
        self.run.stage == Stage::Finished
    }

    /// The best set so far.
    pub fn set(&self) -> &RouteSet {
        &self.run.set
    }

    /// While growing: the routes on trial, which are one more than the set and overlap too much.
    pub(crate) fn candidates(&self) -> &[Route] {
        self.run.candidates()
    }

    /// A fingerprint of this generation.
    pub fn digest(&self) -> Digest {
        let mut digest = self.set().digest();
        digest.add(self.generation);
        digest.add(self.cache.work());
        digest
    }

    /// About how much memory a clone takes.
    pub(crate) fn bytes(&self) -> usize {
        self.cache.bytes() + self.run.bytes()
    }
}
