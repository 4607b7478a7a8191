//! Changes to a map. Each gives a new, valid map, and keeps the markers open and apart.

use super::Material;
use crate::{Grid, Pos, Result};

/// Makes `cells` of a material, but for what is off the map. No wall covers a marker.
pub(super) fn paint(grid: &Grid, cells: &[Pos], material: Material) -> Result<Grid> {
    let mut painted = grid.clone();
    match material {
        Material::Wall => painted.set_walls(cells.iter().copied(), true),
        Material::Ground(cost) => painted.set_costs(cells, cost)?,
    }
    Ok(painted)
}

/// Moves the entrance or exit at `from`, opening any wall that it lands on. `None` if another
/// marker is there.
pub(super) fn move_marker(grid: &Grid, from: Pos, to: Pos) -> Result<Option<Grid>> {
    if to != from && is_marker(grid, to) {
        return Ok(None);
    }
    let (mut start, mut exits) = (grid.start(), grid.exits().to_vec());
    match exits.iter_mut().find(|exit| **exit == from && from != start) {
        Some(exit) => *exit = to,
        None => start = to,
    }
    with_markers(grid, start, &exits).map(Some)
}

/// Adds an exit, or takes away the one that is there.
pub(super) fn toggle_exit(grid: &Grid, cell: Pos) -> Result<Grid> {
    let mut exits: Vec<Pos> = grid.exits().iter().copied().filter(|&exit| exit != cell).collect();
    if !is_marker(grid, cell) {
        exits.push(cell);
    }
    with_markers(grid, grid.start(), &exits)
}

/// Keeps the drawing at the top left. Markers that would be cut off move in.
pub(super) fn resize(grid: &Grid, width: u32, height: u32) -> Result<Grid> {
    let mut resized = grid.clone();
    resized.resize(width, height)?;
    Ok(resized)
}

pub(super) fn is_marker(grid: &Grid, cell: Pos) -> bool {
    cell == grid.start() || grid.is_exit(cell)
}

fn with_markers(grid: &Grid, start: Pos, exits: &[Pos]) -> Result<Grid> {
    let mut moved = grid.clone();
    moved.move_ends(start, exits)?;
    Ok(moved)
}
