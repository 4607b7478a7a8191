//! A* and its relatives, step by step.
//!
//! [`shortest_route`] and [`cheapest_route`] answer the usual questions. A [`Search`] does the
//! rest: Dijkstra's and greedy best-first search, diagonal moves, one expansion at a time so that
//! it can be drawn, and many queries on one map.
//!
//! Among cells of equal priority the one opened last is expanded first, and a cell opens its
//! neighbours in the order up, down, left, right, then the diagonals. So the same question gets
//! the same route on every platform.

mod analysis;
mod best_first;
mod frontier;
mod goals;
mod pathfinder;
// Its types are public only through `lab`, which is hidden too.
#[doc(hidden)]
pub(crate) mod stepwise;
#[cfg(test)]
mod tests;
mod weighted;

use serde::{Deserialize, Serialize};

pub use analysis::{Analysis, Choke, Region};
pub use best_first::Search;
pub use pathfinder::{FlowField, Pathfinder, Route};

use crate::{Grid, Pos};

/// The costs of a straight and a diagonal step. Their ratio is within 4e-7 of √2, and the longest
/// route on the largest map still fits in 32 bits.
const STRAIGHT: u32 = 985;
const DIAGONAL: u32 = 1393;

/// Which open cell a search expands next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    /// The least cost paid plus cost left. It finds a cheapest route.
    #[default]
    AStar,
    /// The least cost paid. It finds a cheapest route, but spreads every way to do so.
    Dijkstra,
    /// The least distance left, in whole cells, whatever they cost. It is often quickest, but its
    /// route may be long.
    Greedy,
}

/// The cells that one step can reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Neighbours {
    /// Up, down, left and right, as the genetic algorithms move.
    #[default]
    Four,
    /// Diagonals too, at a length of √2. A diagonal needs both cells beside it open, so no route
    /// cuts a corner.
    Eight,
}

/// What a search knows of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Mark {
    /// Not reached so far. Walls stay so.
    Unseen,
    /// Reached, and waiting to be expanded.
    Open,
    /// Expanded.
    Closed,
}

/// A shortest 4-way route from the entrance to any exit, both ends included. It ignores costs.
///
/// ```
/// use evopath::{Grid, Pos, search::shortest_route};
///
/// let walls = vec![false, true, false, false, false, false];
/// let grid = Grid::new(3, 2, walls, Pos::new(0, 0), &[Pos::new(2, 0)])?;
/// let route = shortest_route(&grid).expect("there is a way round the wall");
/// assert_eq!(route.len() - 1, 4);
/// # Ok::<(), evopath::Error>(())
/// ```
pub fn shortest_route(grid: &Grid) -> Option<Vec<Pos>> {
    Search::ignoring_costs(grid, Algorithm::AStar, Neighbours::Four).finish()
}

/// A cheapest 4-way route from the entrance to any exit, both ends included.
///
/// ```
/// use evopath::{Grid, Pos, search::cheapest_route};
///
/// let field = Grid::new(5, 2, vec![false; 10], Pos::new(0, 0), &[Pos::new(4, 0)])?;
/// let with_road = field.with_costs(&[[1.0; 5], [0.25; 5]].concat())?;
/// let route = cheapest_route(&with_road).expect("nothing is in the way");
/// assert_eq!((route.len() - 1, with_road.route_cost(&route)), (6, 2.25));
/// # Ok::<(), evopath::Error>(())
/// ```
pub fn cheapest_route(grid: &Grid) -> Option<Vec<Pos>> {
    Search::new(grid, Algorithm::AStar, Neighbours::Four).finish()
}

/// The length of a route of neighbouring cells: 1 for each straight step and √2 for each diagonal.
pub fn route_length(route: &[Pos]) -> f64 {
    let diagonals = route.windows(2).filter(|step| step[0].manhattan(step[1]) == 2).count();
    let straights = route.len().saturating_sub(1) - diagonals;
    length([straights as u32, diagonals as u32])
}

fn length([straights, diagonals]: [u32; 2]) -> f64 {
    f64::from(straights) + f64::from(diagonals) * std::f64::consts::SQRT_2
}
