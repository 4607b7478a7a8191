//! The round body that makes a trip, in every lane at once.
//!
//! A place is a cell and an offset within it, so it is as exact in the far corner of a large map as
//! in the near one. A wall takes away the part of a stride that would come too close to it. So a
//! body is never pushed further than it meant to go, and the whole line of a stride is clear.

use super::lanes::{Floats, LANES, ONE, TINY, Vectors, ZERO, all, all_bits};
use super::nearby::{Nearby, Surroundings};
use super::trip::{ARRIVAL, RADIUS, STRIDE, Trip};
use crate::Pos;

/// Kept in hand, so that a trail obeys the rules even when it is rounded for printing.
const MARGIN: f32 = 1e-3;

#[derive(Clone, Debug, Default)]
pub(super) struct Bodies {
    /// Whole numbers, as are `goal`'s.
    pub cell: Vectors,
    /// From the cell's top left corner.
    pub offset: Vectors,
    goal: Vectors,
}

impl Bodies {
    /// Puts one body at the start of a trip.
    pub fn start(&mut self, lane: usize, trip: &Trip) {
        self.cell.set_lane(lane, [trip.start.x as f32, trip.start.y as f32]);
        self.offset.set_lane(lane, [0.5, 0.5]);
        self.aim(lane, trip.goal);
    }

    pub fn aim(&mut self, lane: usize, goal: Pos) {
        self.goal.set_lane(lane, [goal.x as f32, goal.y as f32]);
    }

    pub fn cell(&self, lane: usize) -> Pos {
        let [x, y] = self.cell.lane(lane);
        Pos::new(x as u32, y as u32)
    }

    pub fn position(&self, lane: usize) -> [f64; 2] {
        let (cell, offset) = (self.cell.lane(lane), self.offset.lane(lane));
        [0, 1].map(|axis| f64::from(cell[axis]) + f64::from(offset[axis]))
    }

    /// From each body to the centre of its goal.
    #[inline(always)]
    pub fn to_goal(&self) -> Vectors {
        self.goal - self.cell + (Vectors::all([0.5, 0.5]) - self.offset)
    }

    /// A bit for each lane whose body is at its goal.
    #[inline(always)]
    pub fn arrivals(&self) -> u32 {
        let to_goal = self.to_goal();
        to_goal.dot(to_goal).simd_le(all((ARRIVAL - MARGIN) * (ARRIVAL - MARGIN))).to_bitmask()
    }

    #[inline(always)]
    pub fn among(&self, nearby: [Nearby; LANES]) -> Surroundings {
        Surroundings::new(nearby, self.offset)
    }

    /// Goes by a share of a full stride, sliding along walls. Returns the share that it made.
    #[inline(always)]
    pub fn advance(&mut self, surroundings: &Surroundings, velocity: Vectors) -> Vectors {
        let stride = slide(surroundings, velocity * all(STRIDE));
        let offset = self.offset + stride;
        let crossed = |offset: Floats| (offset.simd_ge(ONE) & ONE) - (offset.simd_lt(ZERO) & ONE);
        let crossed = Vectors { x: crossed(offset.x), y: crossed(offset.y) };
        (self.cell, self.offset) = (self.cell + crossed, offset - crossed);
        stride * all(1.0 / STRIDE)
    }
}

/// What walls leave of a stride. Only those round the corner nearest its end can be in the way.
#[inline(always)]
fn slide(surroundings: &Surroundings, stride: Vectors) -> Vectors {
    let quadrant = surroundings.toward(surroundings.offset + stride - Vectors::all([0.5, 0.5]));
    let (stride, gap, clearance) = (quadrant.mirror(stride), quadrant.gap, all(RADIUS + MARGIN));
    let open_x = quadrant.is_open(all_bits(1 << 4));
    let open_y = quadrant.is_open(all_bits(1 << 1));
    let at_corner = open_x & open_y & !quadrant.is_open(all_bits(1 << 5));

    let distance = gap.length().fast_max(TINY);
    let toward = gap * (ONE / distance);
    let excess = (stride.dot(toward) - (distance - clearance)).fast_max(ZERO);
    let Vectors { x, y } = stride - toward * (excess & at_corner);
    quadrant.mirror(Vectors {
        x: open_x.bitselect(x, x.fast_min(gap.x - clearance)),
        y: open_y.bitselect(y, y.fast_min(gap.y - clearance)),
    })
}
