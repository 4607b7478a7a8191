//! Separation: bodies that overlap push apart, and wait behind those in their way.
//!
//! Bodies are sorted into bins one body wide. The table of bins wraps round the map and is sized
//! by the number of bodies, and a full bin is sampled. So the cost is linear in the bodies,
//! however large the map is and however they heap up.

use std::ops::Range;

use super::vector::Vec2;

/// The most bodies looked at in one row of three bins.
const SAMPLE: usize = 8;
/// The share of an overlap that each of two bodies gives way in a tick.
pub(super) const GIVE: f64 = 0.25;
/// The overlap, as a share of a body's width, at which one that is behind stops altogether.
const QUEUE_OVERLAP: f64 = 0.15;

/// The share of its speed that a body gives to dodging, so that it always gets by in the end.
const DODGE: f64 = 0.7;

#[derive(Clone, Copy, Default)]
struct Entry {
    position: Vec2,
    velocity: Vec2,
    index: u32,
}

/// Where all the bodies were at the start of a tick.
#[derive(Default)]
pub(crate) struct SpatialHash {
    width: f64,
    /// The bins in a row of the table, and one less than the bins in all, a power of two.
    stride: u32,
    mask: u32,
    /// Where each bin's bodies begin in `entries`.
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

impl SpatialHash {
    /// Sorts bodies, given by position and velocity, into their bins.
    pub fn rebuild(
        &mut self,
        bodies: impl ExactSizeIterator<Item = (Vec2, Vec2)> + Clone,
        radius: f64,
    ) {
        let bins = (4 * bodies.len() as u32).next_power_of_two().max(64);
        (self.width, self.stride, self.mask) = (2.0 * radius, bins.isqrt() | 1, bins - 1);
        self.starts.clear();
        self.starts.resize(bins as usize + 3, 0);
        self.entries.resize(bodies.len(), Entry::default());
        for (position, _) in bodies.clone() {
            let bin = self.bin(position);
            self.starts[bin as usize] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for (index, (position, velocity)) in (0..).zip(bodies) {
            let bin = self.bin(position) as usize;
            self.starts[bin] -= 1;
            self.entries[self.starts[bin] as usize] = Entry { position, velocity, index };
        }
    }

    /// What to add to the velocity of body `index` for this tick, in pixels.
    pub fn separation(&self, index: u32, position: Vec2, velocity: Vec2, tick: u32) -> Vec2 {
        let (mut push, mut dodge, mut blocked) = (Vec2::ZERO, Vec2::ZERO, 0.0_f64);
        let heading = velocity.unit();
        self.around(index, position, tick, |other| {
            let offset = other.position - position;
            let distance = offset.length();
            let toward = if distance > 1e-9 {
                offset * (1.0 / distance)
            } else {
                tie_break(index, other.index)
            };
            let overlap = self.width - distance;
            let away = toward * (-GIVE * overlap);
            let agreement = other.velocity.dot(heading);
            if agreement < 0.0 && toward.dot(heading) > 0.0 {
                // Two that meet head on each step to their right, and squeeze past.
                dodge += away + Vec2::new(away.y, -away.x);
            } else {
                push += away;
                if agreement > 0.0 {
                    blocked = blocked.max(overlap * toward.dot(heading));
                }
            }
        });
        let wait = (blocked / (QUEUE_OVERLAP * self.width)).min(1.0);
        let dodge = dodge.to_pixels().capped(DODGE * velocity.length());
        push.capped(GIVE * self.width).to_pixels() + dodge - velocity * wait
    }

    /// Visits the indices of those within a body's width of a point. `turn` picks the sample.
    #[inline(always)]
    pub fn near(&self, position: Vec2, turn: u32, mut visit: impl FnMut(u32)) {
        self.around(u32::MAX, position, turn, |other| visit(other.index));
    }

    /// Visits those that overlap a body, in the nine bins round it.
    #[inline(always)]
    fn around(&self, index: u32, position: Vec2, tick: u32, mut visit: impl FnMut(&Entry)) {
        let bin = self.bin(position);
        for row in [bin.wrapping_sub(self.stride), bin, bin + self.stride] {
            let first = row.wrapping_sub(1) & self.mask;
            self.overlapping(first..first + 3, index, position, tick, &mut visit);
            if first + 2 > self.mask {
                self.overlapping(0..first + 2 - self.mask, index, position, tick, &mut visit);
            }
        }
    }

    /// Visits those in some bins that overlap a body. Of many, it looks at an even sample, which
    /// changes from tick to tick.
    #[inline(always)]
    fn overlapping(
        &self,
        bins: Range<u32>,
        index: u32,
        position: Vec2,
        tick: u32,
        visit: &mut impl FnMut(&Entry),
    ) {
        let (start, end) = (self.starts[bins.start as usize], self.starts[bins.end as usize]);
        let entries = &self.entries[start as usize..end as usize];
        let stride = entries.len().div_ceil(SAMPLE);
        let mut next = if stride > 1 { index.wrapping_add(tick) as usize % stride } else { 0 };
        while let Some(entry) = entries.get(next) {
            let offset = entry.position - position;
            if offset.dot(offset) < self.width * self.width && entry.index != index {
                visit(entry);
            }
            next += stride;
        }
    }

    #[inline(always)]
    fn bin(&self, position: Vec2) -> u32 {
        let bin = (position * (1.0 / self.width)).cell();
        (bin.y * self.stride + bin.x) & self.mask
    }
}

/// A direction from one body to another on the very same spot: opposite for the two of them, and
/// different for each pair.
#[cold]
pub(super) fn tie_break(from: u32, to: u32) -> Vec2 {
    let pair = (from.min(to) << 16 | from.max(to)).wrapping_mul(0x9e37_79b9);
    let direction = Vec2::new(f64::from(pair >> 24) - 127.5, f64::from(pair >> 16 & 255) - 127.5);
    direction.unit() * if from < to { 1.0 } else { -1.0 }
}
