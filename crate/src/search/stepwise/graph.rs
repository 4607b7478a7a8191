//! A map as a body of some size finds it: where it may stand and step, and what that costs.

use std::cell::Cell;
use std::f64::consts::SQRT_2;
use std::sync::Arc;

use crate::grid::{Directions, FLOOR, Price, line_cost};
use crate::{Grid, Pos};

/// A change in x and y, each of -1, 0 or 1.
pub(super) type Step = (i32, i32);

const STEPS: [Step; 8] = [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// Up, down, left and right, then any diagonals.
pub(super) fn steps(directions: Directions) -> &'static [Step] {
    &STEPS[..if directions == Directions::Four { 4 } else { 8 }]
}

/// Past the top or left edge it wraps far off any map.
#[inline]
pub(super) fn shifted(cell: Pos, (dx, dy): Step) -> Pos {
    Pos::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy))
}

/// The first step from one cell toward another in its row, column or diagonal.
pub(super) fn heading(from: Pos, to: Pos) -> Step {
    (to.x.cmp(&from.x) as i32, to.y.cmp(&from.y) as i32)
}

/// The price of a diagonal step. It is rounded up, so that no straight line is dearer.
#[inline]
pub(super) fn diagonal(straight: Price) -> Price {
    (straight as f64 * SQRT_2) as Price + 1
}

#[derive(Debug)]
pub struct Graph {
    pub grid: Arc<Grid>,
    /// For each cell, whether the body has no room there.
    pub walls: Vec<bool>,
    /// The exits at which it has room, in reading order.
    pub exits: Vec<Pos>,
    /// The least that a cell with room costs.
    pub lowest_cost: f64,
    /// Whether another costs more.
    pub costs_differ: bool,
}

impl Graph {
    pub fn new(grid: Arc<Grid>, size: u32) -> Self {
        let walls = grid.walls_for(size);
        let exits = grid.exits().iter().copied().filter(|&exit| !walls[grid.index(exit)]).collect();
        let with_terrain = 0..grid.costs().kinds().len();
        let mut costs = with_terrain.filter(|&cell| !walls[cell]).map(|cell| grid.costs().at(cell));
        let first = costs.next().unwrap_or(FLOOR);
        let (lowest_cost, highest) =
            costs.fold((first, first), |(low, high), cost| (low.min(cost), high.max(cost)));
        Self { grid, walls, exits, lowest_cost, costs_differ: highest > lowest_cost }
    }

    #[inline]
    pub fn has_room(&self, cell: Pos) -> bool {
        self.grid.contains(cell) && !self.walls[self.grid.index(cell)]
    }

    /// Where a step leads, unless it is blocked or would cut a corner.
    #[inline]
    pub(super) fn take(&self, from: Pos, step: Step) -> Option<Pos> {
        let to = shifted(from, step);
        let clears_corners = || {
            from.x == to.x
                || from.y == to.y
                || self.has_room(Pos::new(to.x, from.y)) && self.has_room(Pos::new(from.x, to.y))
        };
        (self.has_room(to) && clears_corners()).then_some(to)
    }

    /// What the straight line between two cells costs, if the body can follow it, and how many
    /// cells were looked at to find out.
    pub(super) fn line(&self, from: Pos, to: Pos) -> (Option<f64>, u64) {
        let looks = Cell::new(0);
        let cost = line_cost(from, to, |cell| {
            looks.set(looks.get() + 1);
            self.has_room(cell).then(|| self.grid.cost(cell))
        });
        (cost, looks.get())
    }
}
