//! Choosing an entrance and an exit for walls that come without.

use super::{Cells, Flood, Pos};

/// Two cells far apart in the largest open region, or `None` if nothing is open. They are one
/// cell if that region is.
///
/// The first is the farthest from the region's first cell, and the second the farthest from that.
/// Ties go to the earlier in reading order.
pub(crate) fn far_apart(map: Cells) -> Option<[Pos; 2]> {
    let (mut flood, mut closed) = (Flood::new(u32::MAX), map.walls.to_vec());
    let (mut largest, mut first) = (0, None);
    for index in 0..closed.len() {
        if !closed[index] {
            let region = flood.from(map, map.pos(index as u32)).all(map);
            region.iter().for_each(|&index| closed[index as usize] = true);
            if region.len() > largest {
                (largest, first) = (region.len(), Some(flood.farthest(map)));
            }
        }
    }
    first.map(|first| [first, flood.from(map, first).farthest(map)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::sketch;

    #[test]
    fn the_ends_are_the_extremes_of_the_largest_region() {
        let grid = sketch("891000/111010/001010");
        assert_eq!(far_apart((&grid).into()), Some([Pos::new(5, 2), Pos::new(3, 2)]));
    }

    #[test]
    fn solid_wall_has_no_ends() {
        assert_eq!(far_apart(Cells { width: 2, walls: &[true; 4] }), None);
    }
}
