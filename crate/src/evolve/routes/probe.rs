//! Short probes around a route: which moves work, which cells are near, and any short cut.
//!
//! A probe sets out only from cells that a walk has reached, so it is as blind as the rest.

use std::cell::Cell;

use super::sparse_set::SparseSet;
use crate::evolve::Terrain;
use crate::evolve::field::Field;
use crate::evolve::terrain::price_of;
use crate::grid::{Price, price};
use crate::{Move, Pos};

/// A cell is near a route when it is within this many walking steps of it.
const NEAR: u32 = 2;
/// Set in a cell's entry once its moves have been tried. The low bits are the moves that work.
const TRIED: u8 = 16;

/// What probes have found so far, and how much work they and the breeding have been.
#[derive(Clone, Debug)]
pub(super) struct MoveCache {
    moves: Field<u8>,
    work: u64,
    has_costs: bool,
}

impl MoveCache {
    pub(super) fn new(terrain: &dyn Terrain) -> Self {
        Self { moves: Field::new(terrain.size()), work: 0, has_costs: terrain.has_costs() }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.moves.values())
    }

    /// Cells handled so far. Budgets are set in this, not in time, so that runs replay exactly.
    pub(super) fn work(&self) -> u64 {
        self.work
    }

    /// Lends the cache to a job that probes a terrain.
    pub(super) fn lend(&mut self, terrain: &dyn Terrain, job: impl FnOnce(Probe)) {
        let cache = &LentCache {
            size: self.moves.size(),
            has_costs: self.has_costs,
            moves: Cell::from_mut(self.moves.values_mut()).as_slice_of_cells(),
            work: Cell::from_mut(&mut self.work),
        };
        job(Probe { terrain, cache });
    }
}

/// A [`MoveCache`] that many probes can write to. It is in `Cell`s only while lent, so that an
/// evolver is `Sync`, as game engines ask of what they hold.
pub(super) struct LentCache<'a> {
    size: (u32, u32),
    has_costs: bool,
    moves: &'a [Cell<u8>],
    work: &'a Cell<u64>,
}

impl LentCache<'_> {
    /// As [`MoveCache::work`].
    #[inline]
    pub(super) fn work(&self) -> u64 {
        self.work.get()
    }

    #[inline(always)]
    fn on(&self, cell: Pos) -> &Cell<u8> {
        &self.moves[(cell.y * self.size.0 + cell.x) as usize]
    }
}

/// A terrain, each of whose cells is asked about once.
#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    pub terrain: &'a dyn Terrain,
    pub cache: &'a LentCache<'a>,
}

impl Probe<'_> {
    #[inline]
    pub(super) fn count_work(self, cells: usize) {
        self.cache.work.set(self.cache.work() + cells as u64);
    }

    #[inline]
    pub(super) fn has_costs(self) -> bool {
        self.cache.has_costs
    }

    /// The price of a step onto a cell that a move has led to.
    pub(super) fn step_price(self, cell: Pos) -> Price {
        price::of(self.terrain.cost(cell))
    }

    #[inline]
    pub(super) fn price(self, route: &[Pos]) -> Price {
        if !self.has_costs() {
            return (route.len() as Price - 1) * price::STEP;
        }
        self.count_work(route.len());
        price_of(self.terrain, route)
    }

    #[inline]
    fn open_moves(self, cell: Pos) -> u8 {
        match self.cache.on(cell).get() {
            0 => self.try_moves(cell),
            known => known,
        }
    }

    #[cold]
    fn try_moves(self, cell: Pos) -> u8 {
        let works = |&direction: &Move| {
            let (next, (width, height)) = (cell.moved(direction), self.cache.size);
            next.x < width && next.y < height && self.terrain.can_move(cell, direction)
        };
        let open = Move::ALL.into_iter().filter(works).fold(TRIED, |all, one| all | 1 << one as u8);
        self.cache.on(cell).set(open);
        open
    }

    /// The moves that work from a cell, each with where it leads.
    #[inline]
    pub(super) fn neighbours(self, cell: Pos) -> impl Iterator<Item = (Move, Pos)> {
        let mut open = self.open_moves(cell);
        std::iter::from_fn(move || {
            let direction = *Move::ALL.get(open.trailing_zeros() as usize)?;
            open &= open - 1;
            Some((direction, cell.moved(direction)))
        })
    }

    /// Fills `neighbourhood` with the cells near `route`, its own included.
    pub(super) fn neighbourhood(self, route: &[Pos], neighbourhood: &mut SparseSet) {
        neighbourhood.load(route);
        let mut ring = 0..neighbourhood.len();
        for _ in 0..NEAR {
            for place in ring.clone() {
                for (_, next) in self.neighbours(neighbourhood[place]) {
                    if neighbourhood.place(next).is_none() {
                        neighbourhood.push(next);
                    }
                }
            }
            ring = ring.end..neighbourhood.len();
        }
        self.count_work(ring.start * 4);
    }

    /// Looks for a way of at most `steps` from `from` to `to` that does not begin by going back to
    /// `before`. If there is one, its cells after `from` are pushed on `way`, last first.
    pub(super) fn short_cut(
        self,
        [before, from, to]: [Pos; 3],
        steps: u32,
        way: &mut Vec<Pos>,
    ) -> bool {
        self.count_work(4);
        for (_, next) in self.neighbours(from) {
            let may_lead_there = next != before && next.manhattan(to) < steps;
            if may_lead_there && (next == to || self.short_cut([from, next, to], steps - 1, way)) {
                way.push(next);
                return true;
            }
        }
        false
    }

    /// The same, for a way that also pays less than `price`.
    pub(super) fn cheap_cut(
        self,
        [before, from, to]: [Pos; 3],
        (steps, price): (u32, Price),
        way: &mut Vec<Pos>,
    ) -> bool {
        self.count_work(6);
        let onward = |&(_, next): &(Move, Pos)| next != before && next.manhattan(to) < steps;
        for (_, next) in self.neighbours(from).filter(onward) {
            let left = price.saturating_sub(self.step_price(next));
            if left > 0 && (next == to || self.cheap_cut([from, next, to], (steps - 1, left), way))
            {
                way.push(next);
                return true;
            }
        }
        false
    }
}
