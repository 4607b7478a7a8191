//! A* that can pause, and be aimed somewhere else without losing what it has found.
//!
//! Run outward from a goal, it serves every body that is bound there: this is Silver's reverse
//! resumable A*. A step costs its length times the mean cost of its two cells, so a way costs the
//! same in both directions. Memory follows the cells reached, and not the size of the map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f32::consts::SQRT_2;
use std::iter;

use super::ground::{Area, Space};
use super::sparse::Sparse;
use crate::Pos;

/// The weight on the heuristic that only breaks ties, and the one that hurries. A way found in a
/// hurry costs at most that many times the least, and is seldom over by more than a few per cent.
const EXACT: f32 = 1.001;
const HURRIED: f32 = 1.2;

/// Each step, with a bit for each of the first four that must be open too.
const STEPS: [(i32, i32, u8); 8] = [
    (1, 0, 0),
    (0, 1, 0),
    (-1, 0, 0),
    (0, -1, 0),
    (1, 1, 0b0011),
    (-1, 1, 0b0110),
    (-1, -1, 0b1100),
    (1, -1, 0b1001),
];
/// The flags of a node, above the three bits of the step that reached it.
const REACHED: u8 = 8;
const CLOSED: u8 = 16;

#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed)]
struct Node {
    cost: f32,
    flags: u8,
}

/// An estimate's bits above a cell's, so that entries order as numbers and never tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(Reverse<u64>);

impl Entry {
    #[inline(always)]
    fn new(estimate: f32, cell: Pos) -> Self {
        Self(Reverse(u64::from(estimate.to_bits()) << 32 | u64::from(cell.y << 16 | cell.x)))
    }

    #[inline(always)]
    fn cell(self) -> Pos {
        Pos::new(self.0.0 as u32 & 0xffff, self.0.0 as u32 >> 16)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Search {
    pub source: Pos,
    pub aim: Area,
    pub is_hurried: bool,
    /// What the heuristic counts for a cell of distance.
    rate: f32,
    nodes: Sparse<Node>,
    open: BinaryHeap<Entry>,
}

impl Search {
    /// A search that spreads evenly from a cell, until it is aimed.
    pub fn new(space: Space, source: Pos) -> Self {
        let (mut nodes, aim) = (Sparse::<Node>::new(space.walls.map), Area::of(source));
        nodes.get_mut(source).flags = REACHED;
        let open = BinaryHeap::from([Entry::new(0.0, source)]);
        Self { source, aim, is_hurried: false, rate: 0.0, nodes, open }
    }

    /// Heads for the nearest cell of an area from now on.
    pub fn aim_at(&mut self, space: Space, aim: Area, is_hurried: bool) {
        (self.aim, self.is_hurried) = (aim, is_hurried);
        self.rate = space.least_cost() as f32 * if is_hurried { HURRIED } else { EXACT };
        let mut open = std::mem::take(&mut self.open).into_vec();
        open.retain_mut(|entry| {
            let (cell, node) = (entry.cell(), self.nodes.get(entry.cell()));
            *entry = self.entry(cell, node.cost);
            node.flags & CLOSED == 0
        });
        self.open = open.into();
    }

    pub fn is_aimed(&self) -> bool {
        self.rate > 0.0
    }

    /// Closes one more cell, and returns it, unless all that can be reached are closed.
    #[inline]
    pub fn expand(&mut self, space: Space) -> Option<Pos> {
        let (cell, paid) = loop {
            let cell = self.open.pop()?.cell();
            let node = self.nodes.get_mut(cell);
            if node.flags & CLOSED == 0 {
                node.flags |= CLOSED;
                break (cell, node.cost);
            }
        };
        let is_plain = space.is_plain();
        let here = if is_plain { 1.0 } else { space.cost(cell) };
        let mut open_sides = 0;
        for (step, &(dx, dy, sides)) in (0..).zip(&STEPS) {
            let next = Pos::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy));
            if open_sides & sides != sides || !space.is_open(next) {
                continue;
            }
            open_sides |= 1 << step;
            let node = self.nodes.get_mut(next);
            if node.flags & CLOSED != 0 {
                continue;
            }
            let mean = if is_plain { 1.0 } else { ((here + space.cost(next)) / 2.0) as f32 };
            let cost = paid + if sides == 0 { mean } else { mean * SQRT_2 };
            // The margin keeps rounding from queueing a cell again by a way that is no better.
            if node.flags == 0 || cost < node.cost * (1.0 - 4.0 * f32::EPSILON) {
                *node = Node { cost, flags: REACHED | step };
                self.open.push(self.entry(next, cost));
            }
        }
        Some(cell)
    }

    /// Looks again from the closed cells of an area, in which a wall has gone.
    pub fn reopen(&mut self, area: Area) {
        for cell in area.cells() {
            if let Some(cost) = self.cost(cell) {
                self.nodes.get_mut(cell).flags &= !CLOSED;
                self.open.push(self.entry(cell, cost));
            }
        }
    }

    /// What the way between the source and a cell costs, once that cell is closed.
    #[inline]
    pub fn cost(&self, cell: Pos) -> Option<f32> {
        let node = self.nodes.get(cell);
        (node.flags & CLOSED != 0).then_some(node.cost)
    }

    /// The cells from a closed one to the source.
    pub fn way_back(&self, from: Pos) -> impl Iterator<Item = Pos> {
        iter::successors(Some(from), |&cell| {
            let (dx, dy, _) = STEPS[usize::from(self.nodes.get(cell).flags & 7)];
            let back = Pos::new(cell.x.wrapping_add_signed(-dx), cell.y.wrapping_add_signed(-dy));
            (cell != self.source).then_some(back)
        })
    }

    /// The entries in the open list.
    pub fn frontier(&self) -> u32 {
        self.open.len() as u32
    }

    pub fn bytes(&self) -> usize {
        self.nodes.bytes() + size_of_val(self.open.as_slice())
    }

    #[inline(always)]
    fn entry(&self, cell: Pos, cost: f32) -> Entry {
        let near = self.aim.nearest(cell);
        let (dx, dy) = (near.x.abs_diff(cell.x), near.y.abs_diff(cell.y));
        let octile = dx.max(dy) as f32 + (SQRT_2 - 1.0) * dx.min(dy) as f32;
        Entry::new(cost + self.rate * octile, cell)
    }
}
