//! A route as its ends and turns.

use std::f64::consts::SQRT_2;

use super::space::{Space, Step, stepped};
use crate::Pos;
use crate::grid::{Price, price};

/// A way between two cells.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Route {
    /// The cells at its ends and turns, from the start. A route that goes nowhere has one.
    pub points: Vec<Pos>,
    /// Its length, weighted by the terrain.
    pub cost: f64,
}

/// The ends and turns of a route, from its nodes in reverse.
///
/// Between two nodes the diagonal steps come first, or if there are none, those along a row.
pub(super) fn turns(space: &Space, way_back: &[Pos]) -> Vec<Pos> {
    let mut points = Vec::with_capacity(2 * way_back.len());
    let (mut at, mut heading) = (way_back[way_back.len() - 1], (0, 0));
    for &node in way_back.iter().rev() {
        while at != node {
            let (step, count) = first_leg(space, at, node);
            if step != heading {
                points.push(at);
            }
            (at, heading) = (stepped(at, step, count), step);
        }
    }
    points.push(at);
    points
}

/// Every step of a route that has these turns, with the cell that it enters.
pub(super) fn steps<'a>(
    space: &'a Space,
    points: &'a [Pos],
) -> impl Iterator<Item = (Step, Pos)> + 'a {
    points.windows(2).flat_map(|leg| {
        let (step, count) = first_leg(space, leg[0], leg[1]);
        (1..=count).map(move |taken| (step, stepped(leg[0], step, taken)))
    })
}

/// What a route of 4 or 8 directions costs. It agrees to the bit with [`crate::Grid::route_cost`].
pub(super) fn cost(space: &Space, points: &[Pos]) -> f64 {
    let kind = |(dx, dy): Step| usize::from(dx != 0 && dy != 0);
    let mut paid: [Price; 2] = [0; 2];
    if space.costs.is_plain() {
        for leg in points.windows(2) {
            let (step, count) = first_leg(space, leg[0], leg[1]);
            paid[kind(step)] += Price::from(count) * price::STEP;
        }
    } else {
        for (step, cell) in steps(space, points) {
            paid[kind(step)] += price::of(space.costs.at(space.index(cell)).cost);
        }
    }
    price::to_cost(paid[0]) + price::to_cost(paid[1]) * SQRT_2
}

/// The step that leads from one cell toward another, and how often it is taken before a turn.
#[inline(always)]
fn first_leg(space: &Space, from: Pos, to: Pos) -> (Step, u32) {
    let (dx, dy) = (to.x.cmp(&from.x) as i8, to.y.cmp(&from.y) as i8);
    match (from.x.abs_diff(to.x), from.y.abs_diff(to.y)) {
        (0, down) => ((0, dy), down),
        (across, down) if down > 0 && space.has_diagonals() => ((dx, dy), across.min(down)),
        (across, _) => ((dx, 0), across),
    }
}
