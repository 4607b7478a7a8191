//! How a run stands, and why it cannot succeed if it cannot.
//!
//! The judge may know what evolution may not: this is where the length of the shortest route enters.

use serde::Serialize;

use super::Run;
use super::evolution::Evolution;
use crate::evolve::classic::{Breeding, Classic};
use crate::{Move, Pos};

/// Generations without getting nearer an exit, after which a classic run counts as stuck.
const PATIENCE: u32 = 50;

/// What a status line should say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Diagnosis {
    /// No arrival yet, and nothing is known to be wrong.
    Searching,
    /// A walk has reached an exit.
    Arrived,
    /// The niche engine has finished, on a shortest route.
    Shortest,
    /// The niche engine has finished, having found that there is no route.
    NoRoute,
    /// No exit can be reached.
    WalledOff,
    /// The chromosome has fewer genes than the shortest route has steps.
    TooShort,
    /// For a long time the best walk has ended where every move leads away from the exit.
    Converged,
    /// For a long time no walk has got nearer, though not for that reason.
    Stalled,
}

/// A run at its current generation.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct RunReport {
    pub generation: u32,
    /// The latest generation reached: the end of the timeline.
    pub furthest: u32,
    /// The generation of the first arrival, if it is not after the current one.
    pub solved_at: Option<u32>,
    /// The generation of the first arrival anywhere on the timeline.
    pub first_arrival: Option<u32>,
    /// All moves simulated, blocked ones too.
    pub moves: u64,
    pub best_fitness: f64,
    /// Of the classic engine only.
    pub mean_fitness: Option<f64>,
    /// The number of distinct end cells. Of the classic engine only.
    pub diversity: Option<u32>,
    /// Of the niche engine only.
    pub cells_reached: Option<u32>,
    /// dx + dy from the end of the best walk so far to an exit.
    pub best_distance: u32,
    /// The steps of the best route so far, once there is one.
    pub best_length: Option<u32>,
    /// The steps of a shortest route, found by search, if there is one.
    pub shortest: Option<u32>,
    /// Whether there is no next generation.
    pub finished: bool,
    pub diagnosis: Diagnosis,
}

impl Run {
    pub fn report(&self) -> RunReport {
        let sample = self.series.sample(self.generation());
        RunReport {
            generation: self.generation(),
            furthest: self.series.furthest(),
            solved_at: self.solved_at(),
            first_arrival: self.series.first_arrival(),
            moves: self.evolution.moves(),
            best_fitness: sample.best_fitness(),
            mean_fitness: sample.mean_fitness(),
            diversity: sample.diversity(),
            cells_reached: sample.cells_reached(),
            best_distance: sample.nearest.into(),
            best_length: sample.best_length(),
            shortest: self.shortest(),
            finished: self.is_finished(),
            diagnosis: self.diagnosis(),
        }
    }

    fn shortest(&self) -> Option<u32> {
        let search = || crate::search::shortest_route(&self.grid);
        *self.shortest.get_or_init(|| search().map(|route| route.len() as u32 - 1))
    }

    fn diagnosis(&self) -> Diagnosis {
        match (self.solved_at(), self.evolution.is_exhausted()) {
            (Some(_), true) => return Diagnosis::Shortest,
            (Some(_), false) => return Diagnosis::Arrived,
            (None, true) => return Diagnosis::NoRoute,
            (None, false) => {}
        }
        match (self.shortest(), &self.evolution) {
            (None, _) => Diagnosis::WalledOff,
            (Some(shortest), Evolution::Classic(run)) => self.diagnose_classic(run, shortest),
            (Some(_), Evolution::Niche(_)) => Diagnosis::Searching,
        }
    }

    fn diagnose_classic(&self, run: &Classic, shortest: u32) -> Diagnosis {
        let nearest = |generation| self.series.sample(generation).nearest;
        let earlier = run.generation().checked_sub(PATIENCE);
        let selects = run.settings().breeding != Breeding::Random;
        if run.settings().length < shortest {
            Diagnosis::TooShort
        } else if earlier.is_none_or(|earlier| nearest(earlier) > nearest(run.generation())) {
            Diagnosis::Searching
        } else if selects && run.best_path().last().is_some_and(|&end| self.is_dead_end(end)) {
            Diagnosis::Converged
        } else {
            Diagnosis::Stalled
        }
    }

    /// Whether no move from a cell gets nearer an exit.
    fn is_dead_end(&self, cell: Pos) -> bool {
        let mut onward = Move::ALL.into_iter().filter_map(|way| self.grid.try_move(cell, way));
        onward.all(|next| self.distance(next) >= self.distance(cell))
    }
}
