//! The map: walls, terrain costs, one entrance and any number of exits.

mod change;
mod costs;
pub(crate) mod ends;
mod flood;
pub mod generate;
mod line;
mod movement;
mod placement;
mod pos;
pub(crate) mod price;
#[cfg(any(test, feature = "wasm-page"))]
mod rows;

pub(crate) use costs::{Costs, FLOOR, check_cost, too_many_costs};
pub(crate) use flood::{Cells, Flood};
pub(crate) use line::line_cost;
pub use movement::{Directions, Movement};
pub use placement::Placement;
pub use pos::{Move, Pos};
pub(crate) use price::Price;

use crate::{Result, limits};

/// A rectangle of wall cells and open ones, which may have [costs](Self::with_costs). It needs no
/// border: the edge blocks like a wall.
///
/// The entrance and the exits, of which there is at least one, are always on open cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    width: u32,
    height: u32,
    walls: Vec<bool>,
    costs: Costs,
    start: Pos,
    /// In reading order, with no repeats.
    exits: Vec<Pos>,
    placement: Option<Placement>,
}

impl Grid {
    /// A map from its walls, given row by row.
    ///
    /// # Errors
    /// If the size is past the limit or does not match `walls`, there is no exit, or a marker is
    /// off the map or on a wall.
    pub fn new(
        width: u32,
        height: u32,
        walls: Vec<bool>,
        start: Pos,
        exits: &[Pos],
    ) -> Result<Self> {
        let expected = limits::map_area(width.into(), height.into())?;
        if walls.len() != expected {
            return Err(message!(
                "cell-count",
                "a map of {width} x {height} needs {expected} cells, not {found}",
                width,
                height,
                expected,
                found = walls.len(),
            ));
        }
        let costs = Costs::default();
        Self { width, height, walls, costs, start, exits: Vec::new(), placement: None }
            .with_ends(start, exits)
    }

    /// The same walls with another entrance and other exits.
    ///
    /// # Errors
    /// If there is no exit, or a marker is off the map or on a wall.
    pub fn with_ends(mut self, start: Pos, exits: &[Pos]) -> Result<Self> {
        check_ends((self.width, self.height), start, exits)?;
        for &cell in exits.iter().chain([&start]) {
            if !self.is_open(cell) {
                return Err(message!(
                    "marker-on-wall",
                    "the entrance or exit at {cell} is on a wall",
                    cell
                ));
            }
        }
        self.set_ends(start, exits);
        Ok(self)
    }

    /// The same map, knowing where it lies in the game's pixels.
    #[must_use]
    pub fn with_placement(mut self, placement: Option<Placement>) -> Self {
        self.placement = placement;
        self
    }

    /// Cells across.
    #[inline]
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Cells down.
    #[inline]
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The entrance.
    #[inline]
    pub fn start(&self) -> Pos {
        self.start
    }

    /// The exits, in reading order. Reaching any one is an arrival.
    #[inline]
    pub fn exits(&self) -> &[Pos] {
        &self.exits
    }

    /// The tile size and origin of the file that the map came from, if it had them.
    pub fn placement(&self) -> Option<Placement> {
        self.placement
    }

    /// Whether a cell is on the map and not a wall.
    #[inline]
    pub fn is_open(&self, cell: Pos) -> bool {
        self.contains(cell) && !self.walls[self.index(cell)]
    }

    /// Whether a cell is an exit.
    pub fn is_exit(&self, cell: Pos) -> bool {
        self.exits.binary_search_by_key(&(cell.y, cell.x), |exit| (exit.y, exit.x)).is_ok()
    }

    /// Where a move leads, or `None` if a wall or the edge blocks it.
    #[inline]
    pub fn try_move(&self, from: Pos, direction: Move) -> Option<Pos> {
        Some(from.moved(direction)).filter(|&to| self.is_open(to))
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Pos) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Whether each cell is a wall, in reading order.
    #[inline]
    pub(crate) fn walls(&self) -> &[bool] {
        &self.walls
    }

    /// A cell's place in reading order.
    #[inline]
    pub(crate) fn index(&self, cell: Pos) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    /// The cell at a place in reading order.
    #[inline]
    pub(crate) fn pos(&self, index: usize) -> Pos {
        Pos::new(index as u32 % self.width, index as u32 / self.width)
    }
}

/// Passes a cell on if it lies on a map of this size.
pub(crate) fn check_cell(cell: Pos, (width, height): (u32, u32)) -> Result<Pos> {
    if cell.x < width && cell.y < height {
        return Ok(cell);
    }
    Err(message!(
        "cell-off-map",
        "the cell {cell} is off the map, which is {width} x {height}",
        cell,
        width,
        height,
    ))
}

/// Checks that there is an exit, and that every marker lies on a map of this size.
pub(crate) fn check_ends((width, height): (u32, u32), start: Pos, exits: &[Pos]) -> Result<()> {
    if exits.is_empty() {
        return Err(message!("no-exit", "a map needs at least one exit"));
    }
    match exits.iter().chain([&start]).find(|cell| cell.x >= width || cell.y >= height) {
        Some(cell) => Err(message!(
            "marker-off-map",
            "the entrance or exit at {cell} is off the map, which is {width} x {height}",
            cell,
            width,
            height,
        )),
        None => Ok(()),
    }
}

/// For tests: a map in the paper's digits, with rows split by `/` or white space.
#[cfg(test)]
pub(crate) fn sketch(digits: &str) -> Grid {
    Grid::from_rows(digits.as_bytes()).unwrap()
}
