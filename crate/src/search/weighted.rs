//! What a search needs on a map with costs, where priorities are too far apart for buckets.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{DIAGONAL, STRAIGHT};
use crate::grid::{Costs, FLOOR, Price, price};
use crate::{Grid, Pos};

/// The price of the best known way to each cell, and the open list as a binary heap.
#[derive(Clone, Debug)]
pub(super) struct Weighted {
    costs: Costs,
    width: u32,
    /// The cheapest step on the map. A heuristic that counts each step at this never overestimates.
    least: Price,
    /// In reading order. It means something only for a cell that has been opened.
    paid: Vec<Price>,
    /// Every cell opened since the last `clear`, as often as it was.
    opened: Vec<Pos>,
    /// Priorities with places in `opened`, so that among equals the newest comes first.
    heap: BinaryHeap<(Reverse<Price>, u32)>,
}

impl Weighted {
    pub fn new(grid: &Grid) -> Self {
        Self {
            costs: grid.costs().clone(),
            width: grid.width(),
            least: price::of(grid.costs().table().iter().copied().fold(FLOOR, f64::min)),
            paid: vec![0; grid.walls().len()],
            opened: Vec::new(),
            heap: BinaryHeap::new(),
        }
    }

    #[inline]
    pub fn paid(&self, cell: Pos) -> Price {
        self.paid[self.index(cell)]
    }

    /// The price of a step into a cell.
    #[inline]
    pub fn step(&self, to: Pos, is_diagonal: bool) -> Price {
        let straight = price::of(self.costs.at(self.index(to)));
        if is_diagonal {
            (straight * Price::from(DIAGONAL)).div_ceil(STRAIGHT.into())
        } else {
            straight
        }
    }

    /// Queues a cell that is `distance` from a goal, in the units of [`STRAIGHT`].
    #[inline]
    pub fn open(&mut self, cell: Pos, paid: Price, distance: u32) {
        let index = self.index(cell);
        self.paid[index] = paid;
        let left = Price::from(distance) * self.least / Price::from(STRAIGHT);
        self.heap.push((Reverse(paid + left), self.opened.len() as u32));
        self.opened.push(cell);
    }

    pub fn pop(&mut self) -> Option<Pos> {
        self.heap.pop().map(|(_, place)| self.opened[place as usize])
    }

    /// Empties the queue, and gives every cell that was opened.
    pub fn clear(&mut self) -> impl Iterator<Item = Pos> {
        self.heap.clear();
        self.opened.drain(..)
    }

    #[inline]
    fn index(&self, cell: Pos) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}
