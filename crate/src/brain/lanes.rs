//! Eight numbers at a time, one for each of eight bodies, in the processor's vector registers.
//!
//! Only `+ - * /`, `sqrt`, comparisons and bit operations are used, and nothing reads the sign of a
//! zero, so a lane gets the same bits on every platform, whatever the other lanes hold. Everything
//! is always inlined, so that it stays quick in a build made for size.

use std::ops::{Add, Mul, Sub};

pub(super) const LANES: usize = 8;

/// A number in each lane, or as a mask, all ones in those lanes where something holds.
pub(super) type Floats = wide::f32x8;
pub(super) type Bits = wide::u32x8;

pub(super) const ZERO: Floats = Floats::splat(0.0);
pub(super) const ONE: Floats = Floats::splat(1.0);
/// The least that is divided by.
pub(super) const TINY: Floats = Floats::splat(1e-6);

/// The same number in every lane. In a build made for size `splat` is a loop through memory, which
/// makes a training nearly four times as slow.
#[inline(always)]
pub(super) fn all(value: f32) -> Floats {
    let half = [value, value, value, value];
    wide::bytemuck::cast([half, half])
}

/// The same bits in every lane.
#[inline(always)]
pub(super) fn all_bits(bits: u32) -> Bits {
    let half = [bits, bits, bits, bits];
    wide::bytemuck::cast([half, half])
}

/// Squashes into -1 to 1, much as tanh does.
#[inline(always)]
pub(super) fn softsign(value: Floats) -> Floats {
    value / (ONE + value.abs())
}

/// A point or a vector in each lane.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Vectors {
    pub x: Floats,
    pub y: Floats,
}

impl Vectors {
    #[inline(always)]
    pub fn all([x, y]: [f32; 2]) -> Self {
        Self { x: all(x), y: all(y) }
    }

    pub fn lane(&self, lane: usize) -> [f32; 2] {
        [self.x.as_array()[lane], self.y.as_array()[lane]]
    }

    pub fn set_lane(&mut self, lane: usize, [x, y]: [f32; 2]) {
        (self.x.as_mut_array()[lane], self.y.as_mut_array()[lane]) = (x, y);
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> Floats {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` points to the right of this, on a map whose y runs down.
    #[inline(always)]
    pub fn cross(self, other: Self) -> Floats {
        self.x * other.y - self.y * other.x
    }

    #[inline(always)]
    pub fn length(self) -> Floats {
        self.dot(self).sqrt()
    }

    /// Turned to the right by the angle whose cosine and sine are `turn`.
    #[inline(always)]
    pub fn turned(self, turn: Self) -> Self {
        Self { x: self.x * turn.x - self.y * turn.y, y: self.x * turn.y + self.y * turn.x }
    }
}

impl Add for Vectors {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vectors {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<Floats> for Vectors {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: Floats) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
