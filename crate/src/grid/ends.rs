//! Choosing an entrance and an exit for walls that come without.

use super::{Move, Pos};

/// Two cells far apart in the largest open region, or `None` if nothing is open. They are one
/// cell if that region is.
///
/// The first is the farthest from the region's first cell, and the second the farthest from that.
/// Ties go to the earlier in reading order.
pub(crate) fn far_apart(width: u32, walls: &[bool]) -> Option<[Pos; 2]> {
    let pos = |index: usize| Pos::new(index as u32 % width, index as u32 / width);
    let mut closed = walls.to_vec();
    let mut largest: Option<Flood> = None;
    for index in 0..walls.len() {
        if !closed[index] {
            let region = flood(width, &mut closed, pos(index));
            largest = largest.filter(|largest| largest.cells >= region.cells).or(Some(region));
        }
    }
    let first = largest?.farthest;
    Some([first, farthest_from(width, walls, first)])
}

/// The cell that takes the most steps to reach from an open one.
pub(crate) fn farthest_from(width: u32, walls: &[bool], from: Pos) -> Pos {
    flood(width, &mut walls.to_vec(), from).farthest
}

struct Flood {
    cells: usize,
    farthest: Pos,
}

/// Closes the whole region around a cell, a ring of equal distance at a time.
fn flood(width: u32, closed: &mut [bool], from: Pos) -> Flood {
    let height = closed.len() as u32 / width;
    let index = |cell: Pos| (cell.y * width + cell.x) as usize;
    closed[index(from)] = true;
    let (mut ring, mut next_ring, mut cells) = (vec![from], Vec::new(), 0);
    loop {
        cells += ring.len();
        for next in ring.iter().flat_map(|cell| Move::ALL.map(|way| cell.moved(way))) {
            if next.x < width && next.y < height && !closed[index(next)] {
                closed[index(next)] = true;
                next_ring.push(next);
            }
        }
        if next_ring.is_empty() {
            let farthest = ring.into_iter().min_by_key(|&cell| index(cell)).unwrap_or(from);
            return Flood { cells, farthest };
        }
        std::mem::swap(&mut ring, &mut next_ring);
        next_ring.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::sketch;

    #[test]
    fn the_ends_are_the_extremes_of_the_largest_region() {
        let grid = sketch("891000/111010/001010");
        assert_eq!(far_apart(6, grid.walls()), Some([Pos::new(5, 2), Pos::new(3, 2)]));
    }

    #[test]
    fn solid_rock_has_no_ends() {
        assert_eq!(far_apart(2, &[true; 4]), None);
    }
}
