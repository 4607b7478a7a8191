//! Feelers: rays from a body's centre, cast in every lane at once and with no branch.
//!
//! A ray of three cells crosses at most three borders between columns and three between rows. Each
//! crossing enters one cell, which is one bit of the quadrant that the ray points into.

use super::lanes::{Bits, Floats, ONE, TINY, Vectors, all};
use super::nearby::{Quadrant, Surroundings};

/// The furthest that a brain can feel, in cells.
pub const REACH: f32 = 3.0;

/// Added before rounding down, so that a ray through the very corner of a wall meets it.
const GRAZE: f32 = 1e-4;
/// A float from 2^23 to 2^24 is a whole number, which lies in its low bits.
const WHOLE: f32 = (1 << 23) as f32;

/// How far it is to a wall along a unit vector. Anything from [`REACH`] up means that none is felt.
#[inline(always)]
pub(super) fn feel(surroundings: &Surroundings, direction: Vectors) -> Floats {
    let quadrant = surroundings.toward(direction);
    let (run_x, run_y) = (direction.x.abs().fast_max(TINY), direction.y.abs().fast_max(TINY));
    let Vectors { x: gap_x, y: gap_y } = quadrant.gap;
    let across = first_wall::<4, 1>(&quadrant, [gap_x, gap_y], [run_x, run_y]);
    across.fast_min(first_wall::<1, 4>(&quadrant, [gap_y, gap_x], [run_y, run_x]))
}

/// The length at which a ray first enters a wall through a border on one axis. A cell's bit moves
/// by `AHEAD` places for a step on that axis, and by `ASIDE` for a step on the other.
#[inline(always)]
fn first_wall<const AHEAD: u32, const ASIDE: u32>(
    quadrant: &Quadrant,
    [gap, gap_aside]: [Floats; 2],
    [run, run_aside]: [Floats; 2],
) -> Floats {
    let between = ONE / run;
    let mut length = gap * between;
    let slope = run_aside * between;
    // Half a cell is taken off, so that rounding to the nearest rounds down.
    let aside = all(0.5 + GRAZE) - gap_aside + length * run_aside;
    let mut open = quadrant.is_open(bit::<ASIDE>(aside, AHEAD));
    length += between & open;
    open &= quadrant.is_open(bit::<ASIDE>(aside + slope, 2 * AHEAD));
    length += between & open;
    open &= quadrant.is_open(bit::<ASIDE>(aside + slope + slope, 3 * AHEAD));
    length + (between & open)
}

/// In its low 16 bits, `1 << (first + STRIDE * round(cells))`, for up to 3 cells. Past that the ray
/// is out of reach, and the answer does not matter.
///
/// SSE2 and WebAssembly cannot shift each lane by its own count. So the count is moved into a
/// float's exponent, and that power of two is added to a float whose low bits then hold it.
#[inline(always)]
fn bit<const STRIDE: u32>(cells: Floats, first: u32) -> Bits {
    // The exponent 128 stands for 2.
    let count = (cells + all(1.5 * WHOLE + (128 / STRIDE) as f32)).to_bits();
    let power = Floats::from_bits(count << (23 + STRIDE.ilog2()));
    (power + all(2.0 * WHOLE / (1 << first) as f32)).to_bits()
}
