//! The cells that each drawing tool covers.

use crate::{Move, Pos};

/// A line whose cells touch side by side, so that nothing slips through it diagonally.
pub(super) fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let sideways = if to.x < from.x { Move::Left } else { Move::Right };
    let upright = if to.y < from.y { Move::Up } else { Move::Down };
    let (mut cells, mut cell) = (vec![from], from);
    while cell != to {
        let (gone_across, gone_down) = (cell.x.abs_diff(from.x), cell.y.abs_diff(from.y));
        // Cross whichever cell border the true line meets first.
        let side_first = (2 * gone_across + 1) * down < (2 * gone_down + 1) * across;
        cell = cell.moved(if side_first { sideways } else { upright });
        cells.push(cell);
    }
    cells
}

/// The outline of the rectangle with these opposite corners.
pub(super) fn rectangle(from: Pos, to: Pos) -> Vec<Pos> {
    let corners = [from, Pos::new(to.x, from.y), to, Pos::new(from.x, to.y), from];
    corners.windows(2).flat_map(|side| line(side[0], side[1])).collect()
}

/// The square of side `size` about a cell, which may reach off the map.
pub(super) fn dab(centre: Pos, size: u32) -> impl Iterator<Item = Pos> {
    let around = move |at: u32| at.saturating_sub((size - 1) / 2)..=at + size / 2;
    around(centre.y).flat_map(move |y| around(centre.x).map(move |x| Pos::new(x, y)))
}
