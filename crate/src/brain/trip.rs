//! The task: to get from one cell to another in time.

use serde::Serialize;

use crate::search::{Algorithm, Neighbours, Search};
use crate::{Grid, Pos};

/// The radius of the body, in cells.
pub const RADIUS: f32 = 0.3;
/// How far the body goes between two decisions at full speed.
pub const STRIDE: f32 = 0.25;
/// How near the goal's centre counts as arriving.
pub const ARRIVAL: f32 = 0.6;
/// The time allowed, as a multiple of what the shortest 4-way route takes at full speed.
const ALLOWANCE: f32 = 4.0;

/// A journey from the centre of one cell to that of another. Terrain costs play no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Trip {
    /// Where it begins.
    pub start: Pos,
    /// Where it should end.
    pub goal: Pos,
    /// The steps of the shortest 4-way route, which sets the time limit. No pilot is told it.
    pub shortest: u32,
}

impl Trip {
    /// A trip for each pair of a start and a goal, or `None` where no route joins them.
    pub fn plan(
        map: &Grid,
        ends: impl IntoIterator<Item = (Pos, Pos)>,
    ) -> impl Iterator<Item = Option<Self>> {
        let mut search = Search::ignoring_costs(map, Algorithm::AStar, Neighbours::Four);
        let trip = move |(start, goal)| {
            let route = search.route(start, goal)?;
            Some(Self { start, goal, shortest: route.len() as u32 - 1 })
        };
        ends.into_iter().map(trip)
    }

    /// The decisions after which it has failed.
    pub fn time_limit(&self) -> u32 {
        self.shortest * (ALLOWANCE / STRIDE) as u32
    }

    /// From the start to the goal.
    pub(super) fn span(&self) -> [f32; 2] {
        [self.goal.x as f32 - self.start.x as f32, self.goal.y as f32 - self.start.y as f32]
    }
}
