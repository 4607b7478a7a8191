//! Which search to run, and whether theory promises it a cheapest route.

use std::f64::consts::SQRT_2;

use serde::{Deserialize, Serialize};

use crate::grid::Directions;
use crate::{Result, limits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum SearchMethod {
    /// Expands the cell that is the fewest steps from the start, whatever they cost.
    BreadthFirst,
    /// Expands the least g.
    Dijkstra,
    /// Expands the least h.
    Greedy,
    /// Expands the least g + h.
    #[default]
    Astar,
    /// A* that opens only the cells at which a shortest route may have to turn. It ignores costs.
    JumpPoints,
    /// A* in which a cell's parent may be any cell in sight (Nash, Daniel, Koenig and Felner, 2007).
    Theta,
}

/// A distance that takes no notice of walls.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Heuristic {
    Manhattan,
    Octile,
    Euclidean,
    Chebyshev,
}

/// Which of two open cells of equal priority goes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Ties {
    /// The one with the lower h, and then the older.
    #[default]
    Nearest,
    Oldest,
}

/// A search keeps the settings that it has no use for, so that they are there for the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct SearchSettings {
    pub algorithm: SearchMethod,
    /// Any direction and Theta* go together: asking for one gives the other.
    #[cfg_attr(feature = "wasm", tsify(type = "4 | 8 | 'any'"))]
    pub directions: Directions,
    /// By default, the distance that is exact for these directions on open floor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heuristic: Option<Heuristic>,
    /// What h is multiplied by.
    pub weight: f64,
    pub ties: Ties,
}

impl Default for SearchSettings {
    fn default() -> Self {
        Self::astar(Directions::Four)
    }
}

/// A reason why a search may miss the cheapest route.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Caveat {
    /// It takes no notice of costs, and the map has some.
    Terrain,
    /// It counts a diagonal as one step.
    Diagonals,
    Greedy,
    /// The heuristic overestimates for these directions.
    Heuristic,
    Weight,
    /// Theta* tries only the line from a cell's grandparent.
    AnyAngle,
}

impl SearchSettings {
    pub fn astar(directions: Directions) -> Self {
        let algorithm = SearchMethod::Astar;
        Self { algorithm, directions, heuristic: None, weight: 1.0, ties: Ties::Nearest }
    }

    /// Plain A* from cell to cell: in the same directions, or for any direction in 8.
    pub(crate) fn stepped(self) -> Self {
        Self::astar(match self.directions {
            Directions::Any => Directions::Eight,
            own => own,
        })
    }

    pub(crate) fn check(&self) -> Result<()> {
        limits::check("weight", self.weight, 0.0..=limits::HEURISTIC_WEIGHT).map(drop)
    }

    /// The settings that take effect. A search that has no heuristic is left with none.
    pub(crate) fn in_force(mut self) -> Self {
        use SearchMethod::*;
        if self.algorithm == Theta || self.directions == Directions::Any {
            (self.algorithm, self.directions) = (Theta, Directions::Any);
        }
        let suited = match self.directions {
            Directions::Four => Heuristic::Manhattan,
            Directions::Eight => Heuristic::Octile,
            Directions::Any => Heuristic::Euclidean,
        };
        (self.heuristic, self.weight) = match self.algorithm {
            BreadthFirst | Dijkstra => (None, 1.0),
            // Its pruning is sound only if cells are expanded in A*'s own order.
            JumpPoints => (Some(suited), 1.0),
            Greedy => (self.heuristic.or(Some(suited)), 1.0),
            Astar | Theta => (self.heuristic.or(Some(suited)), self.weight),
        };
        self
    }

    /// With none, a route that it finds is a cheapest. The settings must be those in force.
    pub(crate) fn caveats(&self, costs_differ: bool) -> Vec<Caveat> {
        use SearchMethod::*;
        let is = |algorithm| self.algorithm == algorithm;
        let overestimates = !is(Greedy) && self.overestimate() > 1.0;
        let all = [
            (Caveat::Terrain, costs_differ && (is(BreadthFirst) || is(JumpPoints))),
            (Caveat::Diagonals, is(BreadthFirst) && self.directions == Directions::Eight),
            (Caveat::Greedy, is(Greedy)),
            (Caveat::Heuristic, overestimates && self.overestimate() > self.weight),
            (Caveat::Weight, self.weight > 1.0),
            (Caveat::AnyAngle, is(Theta)),
        ];
        all.into_iter().filter_map(|(caveat, holds)| holds.then_some(caveat)).collect()
    }

    /// The most that h can be, as a multiple of the true cost. A*'s route is at most so many times
    /// as dear as the cheapest.
    pub(crate) fn overestimate(&self) -> f64 {
        self.weight
            * match (self.heuristic, self.directions) {
                (Some(Heuristic::Manhattan), Directions::Eight | Directions::Any) => SQRT_2,
                // At 22.5 degrees to an axis.
                (Some(Heuristic::Octile), Directions::Any) => (4.0 - 2.0 * SQRT_2).sqrt(),
                _ => 1.0,
            }
    }
}
