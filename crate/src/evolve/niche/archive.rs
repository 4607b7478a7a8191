//! The cheapest genome known for every cell that a walk has entered.
//!
//! Genomes share their prefixes: a cell keeps only its last move, and the rest is the genome of
//! the cell that this move came from. A cell takes four bytes, however long its genome is, and
//! eight more on a map with costs. Without them, the cheapest genome is the shortest.

use crate::evolve::field::Field;
use crate::grid::{Price, price};
use crate::{Move, Pos};

/// The rank of a cell that is wanted for its genome's cost, not for being unexplored.
pub(super) const RETURNED: u8 = 4;

/// What the archive knows of one cell. From the top: 23 bits of steps + 1 (0 while the cell is
/// unreached), 3 of rank, 2 of last move and 4 of untried moves.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry(u32);

impl Entry {
    /// A genome with every move still to try, but the one that would undo its last.
    pub(super) fn new(steps: u32, last: Option<Move>, rank: u8) -> Self {
        let untried = last.map_or(15, |last| 15 ^ 1 << last.opposite() as u32);
        let last = last.map_or(0, |last| last as u32);
        Self((steps + 1) << 9 | u32::from(rank) << 6 | last << 4 | untried)
    }

    #[inline]
    pub(super) fn steps(self) -> Option<u32> {
        (self.0 >> 9).checked_sub(1)
    }

    /// How often the cell has been a parent, counting no higher than 3; or [`RETURNED`].
    #[inline]
    pub(super) fn rank(self) -> u8 {
        (self.0 >> 6 & 7) as u8
    }

    pub(super) fn count_choice(&mut self) {
        self.0 += u32::from(self.rank() + 1 < RETURNED) << 6;
    }

    fn last_move(self) -> Move {
        Move::ALL[(self.0 >> 4 & 3) as usize]
    }

    #[inline]
    pub(super) fn has_tried(self, direction: Move) -> bool {
        self.0 & 1 << direction as u32 == 0
    }

    #[inline]
    pub(super) fn note_try(&mut self, direction: Move) {
        self.0 &= !(1 << direction as u32);
    }

    /// Whether no move is left to try with this genome.
    #[inline]
    pub(super) fn is_retired(self) -> bool {
        self.0 & 15 == 0
    }
}

/// For each cell that any walk has entered, the cheapest genome known to reach it.
#[derive(Clone, Debug)]
pub struct Archive {
    pub(super) entries: Field<Entry>,
    /// What each genome paid. Only on a map with costs.
    pub(super) prices: Option<Field<Price>>,
    pub(super) reached: u32,
}

impl Archive {
    pub(super) fn new(size: (u32, u32), has_costs: bool) -> Self {
        Self { entries: Field::new(size), prices: has_costs.then(|| Field::new(size)), reached: 0 }
    }

    /// How many cells have been reached.
    pub fn cells_reached(&self) -> u32 {
        self.reached
    }

    /// The length of a cell's genome when it was stored, or `None` if no walk has entered it.
    #[inline]
    pub fn steps(&self, cell: Pos) -> Option<u32> {
        self.entries.get(cell)?.steps()
    }

    /// The cost of a cell's genome when it was stored, or `None` if no walk has entered it.
    pub fn cost(&self, cell: Pos) -> Option<f64> {
        self.price(cell).map(price::to_cost)
    }

    #[inline]
    pub(crate) fn price(&self, cell: Pos) -> Option<Price> {
        let steps = Price::from(self.steps(cell)?);
        Some(self.prices.as_ref().map_or(steps * price::STEP, |prices| prices[cell]))
    }

    #[inline]
    pub(crate) fn has_costs(&self) -> bool {
        self.prices.is_some()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.entries.values())
            + self.prices.as_ref().map_or(0, |it| size_of_val(it.values()))
    }

    /// For each cell in reading order: 0 if unreached, 255 if it may still be a parent, else from
    /// 1 to 254 as its genome goes from shortest to longest.
    pub(crate) fn shades(&self) -> Vec<u8> {
        let entries = self.entries.values();
        // The steps are an entry's top bits.
        let longest = Entry(entries.iter().fold(0, |most, entry| most.max(entry.0)));
        let scale = (253 << 23) / longest.steps().unwrap_or(0).max(1);
        let mut shades = vec![0; entries.len()];
        for (shade, entry) in shades.iter_mut().zip(entries) {
            if let Some(steps) = entry.steps() {
                *shade = if entry.is_retired() { 1 + ((steps * scale) >> 23) as u8 } else { 255 };
            }
        }
        shades
    }

    /// The cells that a cell's genome walks, entrance first; none if it has not been reached.
    ///
    /// This is cheaper than [`cost`](Self::cost) says if a shared prefix has since improved.
    pub fn path_to(&self, cell: Pos) -> Vec<Pos> {
        let before = |&cell: &Pos| {
            let entry = self.entries[cell];
            (entry.steps() > Some(0)).then(|| cell.moved(entry.last_move().opposite()))
        };
        let mut path: Vec<Pos> =
            std::iter::successors(self.steps(cell).and(Some(cell)), before).collect();
        path.reverse();
        path
    }

    /// Every cell's state as one word, in reading order.
    pub(super) fn words(&self) -> impl Iterator<Item = u32> {
        self.entries.values().iter().map(|entry| entry.0)
    }
}
