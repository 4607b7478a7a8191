//! Changes to a map. Each gives a new, valid map, and keeps the markers open and apart.

use crate::{Grid, Pos, Result, limits};

/// Makes `cells` wall or open, but for markers and what is off the map.
pub(super) fn paint(grid: &Grid, cells: impl IntoIterator<Item = Pos>, wall: bool) -> Result<Grid> {
    let mut walls = grid.walls().to_vec();
    for cell in cells.into_iter().filter(|&cell| grid.contains(cell)) {
        walls[grid.index(cell)] = wall;
    }
    assemble(grid, (grid.width(), grid.height()), walls, grid.start(), grid.exits())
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
    let area = limits::map_area(width.into(), height.into())?;
    if area < 2 {
        return Err(message!("no-room", "a map needs two cells, for an entrance and an exit"));
    }
    let cells = || (0..height).flat_map(|y| (0..width).map(move |x| Pos::new(x, y)));
    let walls = cells().map(|cell| grid.contains(cell) && !grid.is_open(cell)).collect();
    let moved_in = |cell: Pos| Pos::new(cell.x.min(width - 1), cell.y.min(height - 1));
    let start = moved_in(grid.start());
    let mut exits: Vec<Pos> = grid.exits().iter().map(|&exit| moved_in(exit)).collect();
    exits.retain(|&exit| exit != start);
    if exits.is_empty() {
        exits.extend(cells().find(|cell| cell.manhattan(start) == 1));
    }
    assemble(grid, (width, height), walls, start, &exits)
}

pub(super) fn is_marker(grid: &Grid, cell: Pos) -> bool {
    cell == grid.start() || grid.is_exit(cell)
}

fn with_markers(grid: &Grid, start: Pos, exits: &[Pos]) -> Result<Grid> {
    assemble(grid, (grid.width(), grid.height()), grid.walls().to_vec(), start, exits)
}

fn assemble(
    old: &Grid,
    (width, height): (u32, u32),
    mut walls: Vec<bool>,
    start: Pos,
    exits: &[Pos],
) -> Result<Grid> {
    for marker in exits.iter().chain([&start]) {
        walls[(marker.y * width + marker.x) as usize] = false;
    }
    Ok(Grid::new(width, height, walls, start, exits)?.with_placement(old.placement()))
}
