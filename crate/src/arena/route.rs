//! A body's progress along a planned route.

use std::sync::Arc;

use crate::steer::{Vec2, Walls};
use crate::{Grid, Pos};

/// How near a waypoint counts as having reached it, in cells.
const NEAR: f64 = 0.45;

#[derive(Clone, Debug)]
pub(super) struct Route {
    cells: Arc<[Pos]>,
    next: usize,
}

pub(super) enum Progress {
    Toward(Vec2),
    Arrived,
    /// The body was pushed out of sight of the route, and needs a new one.
    Lost,
}

impl Route {
    pub fn new(cells: Arc<[Pos]>) -> Self {
        Self { cells, next: 0 }
    }

    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    pub fn is_blocked(&self, map: &Grid) -> bool {
        self.cells[self.next..].iter().any(|&cell| !map.is_open(cell))
    }

    pub fn progress(&mut self, position: Vec2, walls: Walls) -> Progress {
        while let Some(&cell) = self.cells.get(self.next) {
            let waypoint = Vec2::centre_of(cell);
            let after = self.cells.get(self.next + 1).map(|&cell| Vec2::centre_of(cell));
            // In a crowd, a body may be carried past a waypoint without coming near it.
            let passed = after.is_some_and(|after| {
                position.is_within((after - waypoint).length(), after)
                    && walls.in_sight(position, after)
            });
            if !passed && !position.is_within(NEAR, waypoint) {
                let found = walls.in_sight(position, waypoint);
                return if found { Progress::Toward(waypoint) } else { Progress::Lost };
            }
            self.next += 1;
        }
        Progress::Arrived
    }
}
