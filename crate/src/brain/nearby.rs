//! The walls within three cells of a cell, as bits. This is all that a body ever learns of a map.

use super::lanes::{Bits, Floats, LANES, ONE, Vectors, ZERO, all, all_bits};
use crate::{Grid, Pos};

/// Four quadrants of 4 x 4 cells, which overlap in the cell's own row and column. In each, bit
/// `4 * across + along` is the cell that many columns and rows away, so all are read alike.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Nearby {
    /// The left quadrant in the low half, and the right one in the high half.
    up: u32,
    down: u32,
}

impl Nearby {
    /// The edge of the map is a wall.
    pub fn of(map: &Grid, cell: Pos) -> Self {
        let quadrant = |side_x: i32, side_y: i32| {
            (0..16).fold(0, |bits, bit| {
                let x = cell.x.wrapping_add_signed(side_x * (bit / 4));
                let y = cell.y.wrapping_add_signed(side_y * (bit % 4));
                bits | u32::from(!map.is_open(Pos::new(x, y))) << bit
            })
        };
        let [up, down] = [-1, 1].map(|side_y| quadrant(-1, side_y) | quadrant(1, side_y) << 16);
        Self { up, down }
    }
}

/// A [`Nearby`] in each lane, with the body's place in its cell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Surroundings {
    up: Bits,
    down: Bits,
    /// From the cell's top left corner.
    pub offset: Vectors,
}

/// One quadrant of each lane's surroundings, mirrored so that it lies toward positive x and y.
pub(super) struct Quadrant {
    /// Only the low 16 bits are set.
    pub walls: Bits,
    /// From the body to the corner of its cell.
    pub gap: Vectors,
    left: Floats,
    up: Floats,
}

impl Surroundings {
    #[inline(always)]
    pub fn new(nearby: [Nearby; LANES], offset: Vectors) -> Self {
        let (mut up, mut down) = ([0; LANES], [0; LANES]);
        for lane in 0..LANES {
            (up[lane], down[lane]) = (nearby[lane].up, nearby[lane].down);
        }
        Self { up: Bits::from_array(up), down: Bits::from_array(down), offset }
    }

    /// The quadrant into which a vector points.
    #[inline(always)]
    pub fn toward(&self, direction: Vectors) -> Quadrant {
        let (left, up) = (direction.x.simd_lt(ZERO), direction.y.simd_lt(ZERO));
        let both = up.to_bits().bitselect(self.up, self.down);
        let walls = left.to_bits().bitselect(both & all_bits(0xffff), both >> 16);
        let Vectors { x, y } = self.offset;
        let gap = Vectors { x: left.bitselect(x, ONE - x), y: up.bitselect(y, ONE - y) };
        Quadrant { walls, gap, left, up }
    }
}

impl Quadrant {
    /// The lanes in which none of these bits is a wall.
    #[inline(always)]
    pub fn is_open(&self, bits: Bits) -> Floats {
        Floats::from_bits((self.walls & bits).simd_eq(all_bits(0)))
    }

    /// Takes a vector into the quadrant's frame, or back out of it.
    #[inline(always)]
    pub fn mirror(&self, Vectors { x, y }: Vectors) -> Vectors {
        let sign = all(-0.0);
        Vectors { x: x ^ (self.left & sign), y: y ^ (self.up & sign) }
    }
}
