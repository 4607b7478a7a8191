//! A map as a file gives it, and the placing of the ends that it lacks.

use super::{Imported, Role};
use crate::grid::{Cells, Flood, Placement, ends};
use crate::{Error, Grid, Message, Pos, Result, limits};

/// A map that may still lack its ends.
#[derive(Debug, Default)]
pub(super) struct PartialMap {
    pub width: u32,
    pub height: u32,
    pub walls: Vec<bool>,
    /// One a cell, or none while all is floor.
    costs: Vec<f64>,
    pub start: Option<Pos>,
    pub exits: Vec<Pos>,
    pub placement: Option<Placement>,
    pub notes: Vec<Message>,
}

impl PartialMap {
    /// An open map, if its size is within the limit.
    pub fn open(width: u64, height: u64) -> Result<Self> {
        let walls = vec![false; limits::map_area(width, height)?];
        Ok(Self { width: width as u32, height: height as u32, walls, ..Self::default() })
    }

    pub fn cells(&self) -> Cells<'_> {
        Cells { width: self.width, walls: &self.walls }
    }

    fn index(&self, cell: Pos) -> usize {
        self.cells().index(cell)
    }

    pub fn pos(&self, index: usize) -> Pos {
        self.cells().pos(index as u32)
    }

    pub fn is_open(&self, cell: Pos) -> bool {
        self.cells().is_open(cell)
    }

    /// Makes a cell a wall, or gives it a cost. Other roles leave it as it is.
    pub fn paint(&mut self, index: usize, role: Role) {
        match role {
            Role::Wall => self.walls[index] = true,
            Role::Cost(cost) => {
                self.costs.resize(self.walls.len(), 1.0);
                self.costs[index] = cost;
            }
            _ => {}
        }
    }

    /// The finished map. A missing end goes as far from the other as a walk can get; with both
    /// missing, two such sweeps cross the largest open region.
    pub fn finish(mut self) -> Result<Imported> {
        let start = match (self.start, self.exits.first()) {
            (Some(start), Some(_)) => start,
            (Some(start), None) => {
                let exit = self.far_from(Some(start))?;
                self.exits.push(exit);
                self.notes.push(message!(
                    "exit-placed",
                    "the map has no exit, so one was placed at {exit}, far from the entrance",
                    exit
                ));
                start
            }
            (None, Some(&exit)) => {
                let start = self.far_from(Some(exit))?;
                self.notes.push(message!(
                    "start-placed",
                    "the map has no entrance, so it was placed at {start}, far from the exit",
                    start
                ));
                start
            }
            (None, None) => {
                let start = self.far_from(None)?;
                let exit = self.far_from(Some(start))?;
                self.exits.push(exit);
                self.notes.push(message!(
                    "ends-placed",
                    "the map has no entrance or exit, so they were placed far apart in its \
                     largest open region, at {start} and {exit}",
                    start,
                    exit
                ));
                start
            }
        };
        let mut grid = Grid::new(self.width, self.height, self.walls, start, &self.exits)?;
        if !self.costs.is_empty() {
            grid = grid.with_costs(&self.costs)?;
        }
        let grid = grid.with_placement(self.placement);
        Ok(Imported { grid, notes: self.notes, objects: Vec::new() })
    }

    /// The cell farthest from `from` or, if no walk leaves it, a far end of the largest region.
    fn far_from(&self, from: Option<Pos>) -> Result<Pos> {
        let mut walls = self.walls.clone();
        if let Some(from) = from.filter(|&from| self.is_open(from)) {
            let farthest = Flood::new(u32::MAX).from(self.cells(), from).farthest(self.cells());
            if farthest != from {
                return Ok(farthest);
            }
            walls[self.index(from)] = true;
        }
        ends::far_apart(Cells { width: self.width, walls: &walls }).map(|[end, _]| end).ok_or_else(
            || {
                message!(
                    "too-few-open",
                    "the map has too few open cells for an entrance and an exit"
                )
            },
        )
    }
}

pub(super) fn two_entrances(first: Pos) -> Error {
    message!(
        "two-entrances",
        "a second entrance; a map has only one, and the first is at {first}",
        first
    )
}
