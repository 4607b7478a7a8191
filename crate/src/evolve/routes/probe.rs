//! Short probes around a route: which moves work, which cells are near, and any short cut.
//!
//! A probe sets out only from cells that a walk has reached, so it is as blind as the rest.

use std::cell::Cell;

use super::trail::Trail;
use crate::evolve::Terrain;
use crate::evolve::field::Field;
use crate::{Move, Pos};

/// A cell is near a route when it is within this many walking steps of it.
const NEAR: u32 = 2;
/// Set in a cell's note once its moves have been tried. The low bits are the moves that work.
const TRIED: u8 = 16;

/// What probes have found so far, and how much work they and the breeding have been.
#[derive(Clone, Debug)]
pub(super) struct Notes {
    moves: Field<Cell<u8>>,
    work: Cell<u64>,
}

impl Notes {
    pub(super) fn new(size: (u32, u32)) -> Self {
        Self { moves: Field::new(size), work: Cell::new(0) }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.moves.values())
    }

    /// Cells handled so far. Budgets are set in this, not in time, so that runs replay exactly.
    pub(super) fn work(&self) -> u64 {
        self.work.get()
    }
}

/// A terrain, each of whose cells is asked about once.
#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    pub terrain: &'a dyn Terrain,
    pub notes: &'a Notes,
}

impl Probe<'_> {
    #[inline]
    pub(super) fn count_work(self, cells: usize) {
        self.notes.work.set(self.notes.work() + cells as u64);
    }

    #[inline]
    fn open_moves(self, cell: Pos) -> u8 {
        match self.notes.moves[cell].get() {
            0 => self.try_moves(cell),
            known => known,
        }
    }

    #[cold]
    fn try_moves(self, cell: Pos) -> u8 {
        let works = |&direction: &Move| {
            self.notes.moves.contains(cell.moved(direction))
                && self.terrain.can_move(cell, direction)
        };
        let open = Move::ALL.into_iter().filter(works).fold(TRIED, |all, one| all | 1 << one as u8);
        self.notes.moves[cell].set(open);
        open
    }

    /// Where a move leads, unless it is blocked.
    #[inline]
    pub(super) fn step(self, from: Pos, direction: Move) -> Option<Pos> {
        (self.open_moves(from) & 1 << direction as u8 != 0).then(|| from.moved(direction))
    }

    /// Fills `halo` with the cells near `route`, its own included.
    pub(super) fn halo(self, route: &[Pos], halo: &mut Trail) {
        halo.load(route);
        let mut ring = 0..halo.len();
        for _ in 0..NEAR {
            for place in ring.clone() {
                let cell = halo[place];
                for direction in Move::ALL {
                    if let Some(next) = self.step(cell, direction)
                        && halo.place(next).is_none()
                    {
                        halo.push(next);
                    }
                }
            }
            ring = ring.end..halo.len();
        }
        self.count_work(ring.start * 4);
    }

    /// Looks for a way of at most `steps` from `from`, just entered by `heading`, to `to`.
    /// If there is one, its cells after `from` are pushed on `way`, last first.
    pub(super) fn short_cut(
        self,
        (from, heading): (Pos, Option<Move>),
        to: Pos,
        steps: u32,
        way: &mut Vec<Pos>,
    ) -> bool {
        if from == to || from.manhattan(to) > steps {
            return from == to;
        }
        self.count_work(4);
        let turns = Move::ALL.into_iter().filter(|&turn| {
            heading.is_none_or(|heading| turn != heading && turn != heading.opposite())
        });
        heading.into_iter().chain(turns).any(|direction| {
            let Some(next) = self.step(from, direction) else { return false };
            let found = self.short_cut((next, Some(direction)), to, steps - 1, way);
            way.extend(found.then_some(next));
            found
        })
    }
}
