//! Jump point search (Harabor and Grastien, 2011), in the form that cuts no corner.
//!
//! On open floor many routes are equally short. It follows only the one that takes its diagonal
//! steps first, and so need not stop until a wall's corner forces a turn. In 4 directions, up and
//! down play the part of the diagonals.

use super::graph::{Graph, Step, heading, shifted, steps};
use crate::Pos;
use crate::grid::Directions;

pub(super) struct Jumper<'a, F> {
    pub graph: &'a Graph,
    pub directions: Directions,
    /// Told of each cell that a jump passes over or ends on.
    pub scanned: F,
}

impl<F: FnMut(Pos)> Jumper<'_, F> {
    /// The jump points that follow a cell. The start is its own parent.
    pub fn successors(&mut self, cell: Pos, parent: Pos) -> Vec<Pos> {
        let step = heading(parent, cell);
        let onward: Vec<Step> = if cell == parent {
            steps(self.directions).to_vec()
        } else if let Some(branches) = self.branches(step) {
            branches.into_iter().chain([step]).collect()
        } else {
            let ways = if self.directions == Directions::Four { 1 } else { 2 };
            let turns = |side: Step| [side, (side.0 + step.0, side.1 + step.1)];
            let forced = self.forced(cell, step).flat_map(|it| turns(it).into_iter().take(ways));
            forced.chain([step]).collect()
        };
        onward.into_iter().filter_map(|step| self.jump(cell, step)).collect()
    }

    /// The next jump point in a direction, if one comes before a wall.
    fn jump(&mut self, mut cell: Pos, step: Step) -> Option<Pos> {
        loop {
            cell = self.graph.take(cell, step)?;
            (self.scanned)(cell);
            let is_jump_point = self.graph.grid.is_exit(cell)
                || match self.branches(step) {
                    Some(branches) => branches.iter().any(|&it| self.jump(cell, it).is_some()),
                    None => self.forced(cell, step).next().is_some(),
                };
            if is_jump_point {
                return Some(cell);
            }
        }
    }

    /// The two directions in which a route may leave this one with no wall to make it.
    fn branches(&self, (dx, dy): Step) -> Option<[Step; 2]> {
        match self.directions {
            Directions::Four => (dx == 0).then_some([(-1, 0), (1, 0)]),
            _ => (dx != 0 && dy != 0).then_some([(dx, 0), (0, dy)]),
        }
    }

    /// The sides on which a straight step has just passed the end of a wall.
    fn forced(&self, cell: Pos, (dx, dy): Step) -> impl Iterator<Item = Step> {
        [(dy, dx), (-dy, -dx)].into_iter().filter(move |&side| {
            let beside = shifted(cell, side);
            self.graph.has_room(beside) && !self.graph.has_room(shifted(beside, (-dx, -dy)))
        })
    }
}
