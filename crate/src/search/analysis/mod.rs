//! Terrain analysis: a map's regions, and the choke points between them.

mod bottleneck;
mod chokes;
mod clearance;
mod sets;
#[cfg(test)]
mod tests;
mod vital;
mod watershed;

use serde::Serialize;

use crate::grid::Flood;
use crate::{Grid, Pos};

/// The region of a wall.
pub(crate) const NO_REGION: u32 = u32::MAX;

/// The rooms and doors of a map, found from its walls alone, in time in line with its area.
///
/// ```
/// use evopath::{Grid, Pos, search::Analysis};
///
/// let level: Grid = "8001000\n0000000\n0001009".parse()?;
/// let analysis = Analysis::of(&level);
/// assert_eq!(analysis.regions.len(), 2);
/// assert_eq!(analysis.chokes[0].cells, [Pos::new(3, 1)]);
/// assert!(analysis.chokes[0].vital);
/// # Ok::<(), evopath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Analysis {
    /// Every open cell is in one.
    pub regions: Vec<Region>,
    /// Every step from one region to another enters or leaves a cell of one.
    pub chokes: Vec<Choke>,
    /// How many open cells the entrance cannot reach.
    pub unreachable: u32,
    #[serde(skip)]
    size: (u32, u32),
    /// The region of each cell, in reading order.
    #[serde(skip)]
    pub(crate) labels: Vec<u32>,
}

/// A room, a hall or a clearing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Region {
    /// The cells in it.
    pub area: u32,
    /// A cell of it that is as far from the walls as any.
    pub centre: Pos,
}

/// A door or a pass: a place that is much narrower than the regions on both sides.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Choke {
    /// The cells across it, in reading order. Walls on them would close it.
    pub cells: Vec<Pos>,
    /// How many those are.
    pub width: u32,
    /// The two that it joins, by their places in [`Analysis::regions`].
    pub regions: [u32; 2],
    /// Whether closing it would cut the entrance off from every exit.
    pub vital: bool,
}

impl Choke {
    /// The cell to name it by.
    pub fn middle(&self) -> Pos {
        self.cells[self.cells.len() / 2]
    }
}

impl Analysis {
    /// Analyses a map. Costs play no part.
    pub fn of(grid: &Grid) -> Self {
        let clearance = clearance::clearance(grid);
        let (regions, labels) = watershed::regions(grid, &clearance);
        let mut chokes = chokes::chokes(grid, &labels, &clearance);
        drop(clearance);
        vital::mark_vital(grid, &mut chokes);
        let reached = Flood::new(u32::MAX).from(grid, grid.start()).all(grid).len() as u32;
        let unreachable = regions.iter().map(|region| region.area).sum::<u32>() - reached;
        Self { regions, chokes, unreachable, size: (grid.width(), grid.height()), labels }
    }

    /// The place in [`regions`](Self::regions) of a cell's region, if it is open.
    pub fn region_at(&self, Pos { x, y }: Pos) -> Option<u32> {
        let index = (x < self.size.0 && y < self.size.1).then(|| y * self.size.0 + x)?;
        Some(self.labels[index as usize]).filter(|&region| region != NO_REGION)
    }
}

/// The cells above, below, left and right of one, by index, as far as they are on the map.
#[inline(always)]
fn neighbours(grid: &Grid, cell: u32) -> impl Iterator<Item = u32> + use<> {
    let (width, area) = (grid.width(), grid.walls().len() as u32);
    let left = if cell.is_multiple_of(width) { area } else { cell - 1 };
    let right = if cell % width + 1 < width { cell + 1 } else { area };
    [cell.wrapping_sub(width), cell + width, left, right].into_iter().filter(move |&it| it < area)
}
