//! How a run stands, and why it cannot succeed if it cannot.
//!
//! The judge may know what evolution may not: this is where the length of the shortest route enters.

use serde::Serialize;

use super::Run;
use crate::evolve::engine::{Nature, Standing};
use crate::{Move, Pos};

/// Generations without getting nearer an exit, after which a run that can stick counts as stuck.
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
    /// The engine has finished, on a shortest route.
    Shortest,
    /// The engine has finished, having found that there is no route.
    NoRoute,
    /// No exit can be reached.
    WalledOff,
    /// The chromosome has fewer genes than the shortest route has steps.
    TooShort,
    /// For a long time the best walk has ended where every move leads away from the exit.
    DeadEnd,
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
    /// This and the next two are there if they mean something for the engine.
    pub mean_fitness: Option<f64>,
    /// The number of distinct end cells.
    pub diversity: Option<u32>,
    /// The cells in the archive.
    pub cells_reached: Option<u32>,
    /// dx + dy from the end of the best walk so far to an exit.
    pub best_distance: u32,
    /// The steps of the best route so far, once there is one.
    pub best_length: Option<u32>,
    /// The generation that found it.
    pub best_at: Option<u32>,
    /// The steps of the best route of the generation that first arrived.
    pub first_length: Option<u32>,
    /// The steps of a shortest route, found by search, if there is one.
    pub shortest: Option<u32>,
    /// Whether there is no next generation.
    pub finished: bool,
    pub diagnosis: Diagnosis,
}

impl Run {
    pub fn report(&self) -> RunReport {
        let Standing { generation, moves, solved_at, best_distance, best_length, .. } =
            *self.standing();
        let (series, sample) = (self.series(), self.series().sample(generation));
        RunReport {
            generation,
            furthest: self.end(),
            solved_at,
            first_arrival: series.first_arrival(),
            moves,
            best_fitness: sample.best_fitness,
            mean_fitness: sample.mean_fitness(),
            diversity: sample.diversity(),
            cells_reached: sample.cells_reached(),
            best_distance,
            best_length,
            best_at: best_length.map(|steps| series.first_within(steps)),
            first_length: solved_at.and_then(|arrival| series.sample(arrival).best_length()),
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
        match (self.solved_at(), self.standing().exhausted) {
            (Some(_), true) => return Diagnosis::Shortest,
            (Some(_), false) => return Diagnosis::Arrived,
            (None, true) => return Diagnosis::NoRoute,
            (None, false) => {}
        }
        let Some(shortest) = self.shortest() else { return Diagnosis::WalledOff };
        match self.spec.engine.nature {
            Nature::Complete => Diagnosis::Searching,
            _ if self.spec.length.is_some_and(|length| length < shortest) => Diagnosis::TooShort,
            _ if self.is_getting_nearer() => Diagnosis::Searching,
            Nature::Heuristic if self.is_in_dead_end() => Diagnosis::DeadEnd,
            Nature::Heuristic | Nature::Control => Diagnosis::Stalled,
        }
    }

    fn is_getting_nearer(&self) -> bool {
        let earlier = self.generation().checked_sub(PATIENCE);
        let distance = |generation| self.series().sample(generation).best_distance;
        earlier.is_none_or(|earlier| distance(earlier) > self.standing().best_distance)
    }

    /// Whether no move from the end of the best walk gets nearer an exit.
    fn is_in_dead_end(&self) -> bool {
        let Some(&end) = self.best_path().last() else { return false };
        let distance = |cell: Pos| self.grid.exits().iter().map(|exit| exit.manhattan(cell)).min();
        let mut onward = Move::ALL.into_iter().filter_map(|way| self.grid.try_move(end, way));
        onward.all(|next| distance(next) >= distance(end))
    }
}
