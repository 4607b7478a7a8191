//! The cells that wait to be parents, best first.
//!
//! A cell that changes is queued again, and its old key is dropped when it comes up. Keys
//! are totally ordered, so the order of parents does not hang on how the heap is built.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::archive::{Entry, RETURNED};
use crate::Pos;
use crate::grid::Price;

/// A place in the queue. From the top: rank, bound, dx + dy, row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(u64);

impl Key {
    /// Unexplored cells go by how seldom they were chosen, then by `distance` to an exit. Returned cells
    /// follow, by their bound: so a genome is as cheap as it will get before others build on it.
    #[inline]
    pub(super) fn new(cell: Pos, entry: Entry, distance: u16, bound: impl FnOnce() -> u32) -> Self {
        let bound = if entry.rank() == RETURNED { bound() } else { 0 };
        let order = u64::from(entry.rank()) << 24 | u64::from(bound);
        Self(order << 36 | u64::from(distance) << 24 | u64::from(cell.y << 12 | cell.x))
    }

    pub(super) fn cell(self) -> Pos {
        Pos::new(self.0 as u32 & 0xfff, self.0 as u32 >> 12 & 0xfff)
    }

    /// For a returned cell, the least that a route can take if it begins with its genome: its
    /// steps, or on a map with costs its [`coarse`] price.
    pub(super) fn bound(self) -> Option<u32> {
        (self.0 >> 60 == u64::from(RETURNED)).then_some((self.0 >> 36) as u32 & 0xff_ffff)
    }
}

/// A price in the 24 bits that a key has for it. A higher price never gives a lower number.
pub(super) fn coarse(price: Price) -> u32 {
    (price as f32).to_bits() >> 7
}

/// A queue of keys, lowest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Frontier {
    heap: BinaryHeap<Reverse<Key>>,
    /// How many keys have been taken from the head.
    pub drawn: u64,
}

impl Frontier {
    pub(super) fn push(&mut self, key: Key) {
        self.heap.push(Reverse(key));
    }

    pub(super) fn first(&self) -> Option<Key> {
        self.heap.peek().map(|first| first.0)
    }

    pub(super) fn drop_first(&mut self) {
        self.heap.pop();
        self.drawn += 1;
    }

    pub(super) fn retain(&mut self, keep: impl Fn(Key) -> bool) {
        self.heap.retain(|key| keep(key.0));
    }

    pub(super) fn len(&self) -> usize {
        self.heap.len()
    }
}
