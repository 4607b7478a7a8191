//! A search as a picture, with a byte for each cell.

use super::Stepper;

const UNSEEN: u8 = 0;
const NO_ROOM: u8 = 1;
const SCANNED: u8 = 2;
const OPEN: u8 = 3;
const CLOSED: u8 = 4;

/// For each cell in reading order: 0 if it is unseen or a wall, 1 if the body has no room there, 2 if
/// a jump has passed over it, 3 if it is open, and if it is closed one of `shades` numbers from 4, the
/// higher the later.
pub fn marks(search: &Stepper, shades: u8) -> Vec<u8> {
    let graph = search.graph();
    let shades_per_step = f32::from(shades) / search.counts().expanded.max(1) as f32;
    let mark =
        |(cell, (&no_room, &wall)): (usize, (&bool, &bool))| match search.expanded_after(cell) {
            Some(step) => CLOSED.saturating_add((step as f32 * shades_per_step) as u8),
            None if no_room && !wall => NO_ROOM,
            None if search.was_scanned(cell) => SCANNED,
            None => UNSEEN,
        };
    let cells = graph.walls.iter().zip(graph.grid.walls()).enumerate();
    let mut marks: Vec<u8> = cells.map(mark).collect();
    search.open_cells().for_each(|cell| marks[graph.grid.index(cell)] = OPEN);
    marks
}
