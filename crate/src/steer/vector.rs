//! Points and vectors in the plane, with only arithmetic that is the same on every platform.
//!
//! The operators are always inlined, so that a tick stays quick in a build made for size.

use std::ops::{Add, AddAssign, Mul, Sub};

use crate::limits::check;
use crate::{Pos, Result};

/// The paper's pixels in one cell.
pub(crate) const PIXELS_PER_CELL: f64 = 32.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Vec2 {
    pub x: f64,
    pub y: f64,
}

impl Vec2 {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    #[inline(always)]
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    #[inline(always)]
    pub fn centre_of(cell: Pos) -> Self {
        Self::new(f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5)
    }

    /// The cell that holds this point.
    #[inline(always)]
    pub fn cell(self) -> Pos {
        Pos::new(self.x as u32, self.y as u32)
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    #[inline(always)]
    pub fn is_within(self, distance: f64, of: Self) -> bool {
        let offset = self - of;
        offset.dot(offset) <= distance * distance
    }

    /// The same direction at length 1, or zero for a vector too short to have one.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length < 1e-9 { Self::ZERO } else { Self::new(self.x / length, self.y / length) }
    }

    /// A quarter turn clockwise on a screen, where y runs down.
    #[inline(always)]
    pub fn right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// This vector, shortened if need be to a length of `max`.
    pub fn capped(self, max: f64) -> Self {
        let length = self.length();
        if length > max { self * (max / length) } else { self }
    }

    #[inline(always)]
    pub fn to_pixels(self) -> Self {
        self * PIXELS_PER_CELL
    }

    #[inline(always)]
    pub fn to_cells(self) -> Self {
        self * (1.0 / PIXELS_PER_CELL)
    }
}

pub(crate) fn check_point([x, y]: [f64; 2]) -> Result<Vec2> {
    Ok(Vec2::new(check("x", x, -1e6..=1e6)?, check("y", y, -1e6..=1e6)?))
}

impl Add for Vec2 {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vec2 {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vec2 {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl From<[f64; 2]> for Vec2 {
    #[inline(always)]
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Vec2> for [f64; 2] {
    #[inline(always)]
    fn from(vector: Vec2) -> Self {
        [vector.x, vector.y]
    }
}
