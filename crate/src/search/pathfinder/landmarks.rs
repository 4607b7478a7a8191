//! Landmarks, after Goldberg and Harrelson's ALT (2005).
//!
//! Two cells are at least as far apart as their distances from any landmark differ. That stays true
//! when walls are added or costs rise, so only an edit the other way puts the landmarks out of use,
//! and only until it is undone.

use std::collections::BTreeMap;

use super::dijkstra::spread;
use super::palette::{FINE, Units};
use super::space::Space;

/// Landmarks are compared this many at a time.
const LANES: usize = 4;
/// Sixteen landmarks fill a cache line.
const MOST_GROUPS: usize = 4;
/// A larger map gets fewer, to keep within 64 MB.
const MOST_DISTANCES: usize = 16 << 20;

type Group = [i32; LANES];

#[derive(Clone, Debug)]
pub(super) struct Landmarks {
    /// For each 64 indices, a bit for those that were open, and how many open ones came before.
    /// So a wall takes no room in the tables.
    ranks: Vec<(u64, u32)>,
    groups: usize,
    /// For each open cell, its distances from the landmarks of its own component.
    distances: Vec<Group>,
    /// For each open cell, the connected component that it is in.
    components: Vec<u32>,
    /// What each cell that has since been edited cost at first.
    first_costs: BTreeMap<usize, f64>,
    /// How many of them are cheaper now.
    cheaper: usize,
}

impl Landmarks {
    pub fn new(space: &Space) -> Self {
        let mut count = 0;
        let ranks = space.open().chunks(64).map(|cells| {
            let bits = cells.iter().rev().fold(0, |bits, &open| bits << 1 | u64::from(open));
            count += bits.count_ones();
            (bits, count - bits.count_ones())
        });
        let (ranks, count) = (ranks.collect(), count as usize);
        let groups = (MOST_DISTANCES / LANES / count.max(1)).clamp(1, MOST_GROUPS);
        let mut landmarks = Self {
            ranks,
            groups,
            distances: vec![[0; LANES]; count * groups],
            components: vec![0; count],
            first_costs: BTreeMap::new(),
            cheaper: 0,
        };
        let mut scratch = vec![f64::INFINITY; space.open().len()];
        for (index, &open) in space.open().iter().enumerate() {
            if open && scratch[index].is_infinite() {
                landmarks.place(space, index, &mut scratch);
            }
        }
        landmarks
    }

    /// Gives one component its landmarks, each as far as can be from those before it.
    fn place(&mut self, space: &Space, seed: usize, scratch: &mut [f64]) {
        // The cheaper end sets a step's length, so that it is the same both ways and never too long.
        let weigh = |from, to, is_diagonal| {
            let step = |index| space.costs.at(index).steps[usize::from(is_diagonal)];
            f64::from((step(from).min(step(to)) >> FINE) as u32)
        };
        let mut cells = vec![seed];
        spread(space, &[seed], scratch, weigh, |to, _| cells.push(to));
        cells.sort_unstable();
        cells.dedup();
        let mut nearest: Vec<i32> = cells.iter().map(|&cell| scratch[cell] as i32).collect();
        for landmark in 0..cells.len().min(self.groups * LANES) {
            let farthest = (0..cells.len()).max_by_key(|&at| nearest[at]).unwrap_or_default();
            cells.iter().for_each(|&cell| scratch[cell] = f64::INFINITY);
            spread(space, &[cells[farthest]], scratch, weigh, |_, _| {});
            for (&cell, nearest) in cells.iter().zip(&mut nearest) {
                // A distance too long to fit is cut short, which only weakens the bound.
                let (distance, rank) = (scratch[cell] as i32, self.rank(cell));
                *nearest = if landmark == 0 { distance } else { distance.min(*nearest) };
                self.distances[rank * self.groups + landmark / LANES][landmark % LANES] = distance;
                self.components[rank] = seed as u32;
            }
        }
    }

    /// Notes that a cell's cost has changed. That of a closed cell is infinite.
    pub fn edited(&mut self, index: usize, old: f64, new: f64) {
        let first = *self.first_costs.entry(index).or_insert(old);
        self.cheaper = self.cheaper + usize::from(new < first) - usize::from(old < first);
        if new == first {
            self.first_costs.remove(&index);
        }
    }

    /// Whether the bounds hold. Nothing below may be asked unless they do.
    pub fn are_valid(&self) -> bool {
        self.cheaper == 0
    }

    /// Whether the map is just as it was.
    pub fn are_current(&self) -> bool {
        self.first_costs.is_empty()
    }

    /// False if there is certainly no route between two open cells.
    pub fn may_join(&self, from: usize, to: usize) -> bool {
        self.components[self.rank(from)] == self.components[self.rank(to)]
    }

    /// An open cell's distances from the landmarks.
    #[inline(always)]
    pub fn of(&self, index: usize) -> &[Group] {
        &self.distances[self.rank(index) * self.groups..][..self.groups]
    }

    /// The least that a route can cost between an open cell and one with these distances.
    #[inline(always)]
    pub fn bound(&self, index: usize, goal: &[Group]) -> Units {
        let mut most = 0;
        for (&[a, b, c, d], &[e, f, g, h]) in self.of(index).iter().zip(goal) {
            most = most.max((a - e).abs().max((b - f).abs()).max((c - g).abs().max((d - h).abs())));
        }
        (most as Units) << FINE
    }

    #[inline(always)]
    fn rank(&self, index: usize) -> usize {
        let (bits, before) = self.ranks[index / 64];
        (before + (bits & ((1 << (index % 64)) - 1)).count_ones()) as usize
    }
}

/// The landmarks as seen from one goal.
pub(super) type Sighted<'a> = (&'a Landmarks, &'a [Group]);
