//! A sequence of distinct cells that finds any of them at once and clears for free.

use std::ops::Deref;

use crate::Pos;
use crate::evolve::field::Field;

/// A cell's recorded place counts only if the sequence agrees with it.
#[derive(Clone, Debug)]
pub(super) struct SparseSet {
    cells: Vec<Pos>,
    places: Field<u32>,
}

impl SparseSet {
    pub(super) fn new(size: (u32, u32)) -> Self {
        Self { cells: Vec::new(), places: Field::new(size) }
    }

    #[inline]
    pub(super) fn place(&self, cell: Pos) -> Option<usize> {
        let place = self.places[cell] as usize;
        (self.cells.get(place) == Some(&cell)).then_some(place)
    }

    /// Appends a cell that is not in the set.
    #[inline]
    pub(super) fn push(&mut self, cell: Pos) {
        self.places[cell] = self.cells.len() as u32;
        self.cells.push(cell);
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.places.values()) + size_of_val(&self.cells[..])
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.cells.truncate(len);
    }

    /// Replaces the set with cells that are all different.
    pub(super) fn load(&mut self, cells: &[Pos]) {
        self.cells.clear();
        self.cells.extend_from_slice(cells);
        for (place, &cell) in (0..).zip(cells) {
            self.places[cell] = place;
        }
    }
}

impl Deref for SparseSet {
    type Target = [Pos];

    #[inline]
    fn deref(&self) -> &[Pos] {
        &self.cells
    }
}
