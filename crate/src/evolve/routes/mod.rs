//! A set of good routes that a player would see as different, so that NPCs need not all take one.
//!
//! A cell is *near* a route when it is within 2 walking steps of it. The *overlap* of two routes is
//! the larger of the two shares "cells of one that are near the other". A set is valid when:
//!
//! - it begins with a shortest route;
//! - no route repeats a cell, or is more than [`stretch`](Settings::stretch) times as long as that;
//! - any 8 consecutive steps are a shortest way between their ends, so there is no spur or bulge;
//! - no pair overlaps by more than [`overlap`](Settings::overlap).
//!
//! On a map with costs, it begins with a cheapest route and the stretch is measured in cost. A bulge
//! may then stay, as round mud, unless fewer steps between its ends would be cheaper.
//!
//! ```
//! use evopath::evolve::routes::{self, Settings};
//! use evopath::{Grid, Pos};
//!
//! let level = Grid::new(30, 20, vec![false; 600], Pos::new(0, 0), &[Pos::new(29, 19)])?;
//! let set = routes::evolve(&level, Settings::new(3), 7)?;
//! for spawn in 0..10 {
//!     let route = set.draw(7, spawn).expect("the exit can be reached");
//!     println!("guard {spawn} turns at {:?}", route.corners());
//! }
//! # Ok::<(), evopath::Error>(())
//! ```

mod breed;
mod evolver;
mod population;
mod probe;
mod repair;
mod run;
mod set;
mod smooth;
mod sparse_set;
mod steady_state;
mod survey;

pub use evolver::Evolver;
pub(crate) use run::Stage;
pub use set::{Route, RouteSet};

use super::Terrain;
use crate::{Result, limits};

/// What is asked of a set.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// The most routes wanted. The default is 5.
    pub count: u32,
    /// How many times as long as the shortest a route may be, or with costs as dear as the
    /// cheapest. It is from 1 to 10, and the default is 1.3.
    pub stretch: f64,
    /// How much two routes may overlap, from 0 to 1. The default is 0.7.
    pub overlap: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(5)
    }
}

impl Settings {
    /// Up to `count` routes, with the default stretch and overlap.
    pub const fn new(count: u32) -> Self {
        Self { count, stretch: 1.3, overlap: 0.7 }
    }

    /// Checks the settings against their ranges.
    ///
    /// # Errors
    /// If one is out of range.
    pub fn check(&self) -> Result<()> {
        limits::check("count", self.count, 1..=limits::ROUTES)?;
        limits::check("stretch", self.stretch, 1.0..=10.0)?;
        limits::check("overlap", self.overlap, 0.0..=1.0).map(drop)
    }
}

/// Evolves a set to the end. [`Evolver`] does the same a generation at a time.
///
/// # Errors
/// If a setting or the terrain's size is out of range, or its ends are not on it.
pub fn evolve(terrain: impl Terrain, settings: Settings, seed: u32) -> Result<RouteSet> {
    let mut evolver = Evolver::new(terrain, settings, seed)?;
    while !evolver.is_finished() {
        evolver.step();
    }
    Ok(evolver.set().clone())
}
