//! The heuristic: how far the nearest goal would be if there were no walls.

use super::{DIAGONAL, Neighbours, STRAIGHT};
use crate::Pos;

/// The cells at which a search may end.
#[derive(Clone, Debug)]
pub(super) enum Goals {
    /// A single cell. Each diagonal step toward it costs `diagonal`.
    One { cell: Pos, diagonal: u32 },
    /// Several, as each cell's distance in reading order, so that their number costs nothing.
    Many { cells: Vec<Pos>, width: u32, distances: Vec<u32> },
}

impl Goals {
    /// There must be at least one goal, and all must be on the map.
    pub(super) fn new(cells: &[Pos], (width, height): (u32, u32), neighbours: Neighbours) -> Self {
        let diagonal = match neighbours {
            Neighbours::Four => 2 * STRAIGHT,
            Neighbours::Eight => DIAGONAL,
        };
        if let &[cell] = cells {
            return Self::One { cell, diagonal };
        }
        let mut distances = vec![u32::MAX / 2; (width * height) as usize];
        for cell in cells {
            distances[(cell.y * width + cell.x) as usize] = 0;
        }
        for _ in 0..2 {
            sweep(&mut distances, width as usize, diagonal);
            distances.reverse();
        }
        Self::Many { cells: cells.to_vec(), width, distances }
    }

    /// The goals, as they were given.
    pub(super) fn cells(&self) -> &[Pos] {
        match self {
            Self::One { cell, .. } => std::slice::from_ref(cell),
            Self::Many { cells, .. } => cells,
        }
    }

    /// The distance in step costs. It is 0 on a goal and nowhere else.
    #[inline(always)]
    pub(super) fn distance(&self, from: Pos) -> u32 {
        match self {
            Self::One { cell, diagonal } => {
                let (dx, dy) = (from.x.abs_diff(cell.x), from.y.abs_diff(cell.y));
                dx.min(dy) * diagonal + dx.abs_diff(dy) * STRAIGHT
            }
            Self::Many { width, distances, .. } => distances[(from.y * width + from.x) as usize],
        }
    }
}

/// Half of a chamfer distance transform: carries distances rightward and down.
fn sweep(distances: &mut [u32], width: usize, diagonal: u32) {
    let mut above = vec![u32::MAX / 2; width + 2];
    for row in distances.chunks_exact_mut(width) {
        let mut left = u32::MAX / 2;
        for (distance, up) in row.iter_mut().zip(above.windows(3)) {
            left = (*distance).min(left.min(up[1]) + STRAIGHT).min(up[0].min(up[2]) + diagonal);
            *distance = left;
        }
        above[1..=width].copy_from_slice(row);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn the_table_holds_the_least_of_the_single_distances() {
        let mut rng = Rng::new(2);
        for neighbours in [Neighbours::Four, Neighbours::Eight].repeat(30) {
            let size = (1 + rng.below(14), 1 + rng.below(14));
            let cells = [(); 3].map(|()| Pos::new(rng.below(size.0), rng.below(size.1)));
            let many = Goals::new(&cells, size, neighbours);
            for from in (0..size.0 * size.1).map(|i| Pos::new(i % size.0, i / size.0)) {
                let each = cells.map(|cell| Goals::new(&[cell], size, neighbours).distance(from));
                assert_eq!(Some(many.distance(from)), each.into_iter().min());
            }
        }
    }
}
