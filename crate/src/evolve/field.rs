//! One value for each cell of a map.

use std::ops::{Index, IndexMut};

use crate::Pos;

/// A value for each cell, looked up by position.
#[derive(Clone, Debug)]
pub(crate) struct Field<T> {
    size: (u32, u32),
    values: Vec<T>,
}

impl<T> Field<T> {
    pub(crate) fn new(size: (u32, u32)) -> Self
    where
        T: Clone + Default,
    {
        Self::from_values(size, vec![T::default(); (size.0 * size.1) as usize])
    }

    /// From values in reading order.
    pub(crate) fn from_values(size: (u32, u32), values: Vec<T>) -> Self {
        Self { size, values }
    }

    pub(crate) fn size(&self) -> (u32, u32) {
        self.size
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Pos) -> bool {
        cell.x < self.size.0 && cell.y < self.size.1
    }

    #[inline]
    pub(crate) fn get(&self, cell: Pos) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    /// The values in reading order.
    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    pub(crate) fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }
}

impl<T> Index<Pos> for Field<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Pos) -> &T {
        &self.values[(cell.y * self.size.0 + cell.x) as usize]
    }
}

impl<T> IndexMut<Pos> for Field<T> {
    #[inline]
    fn index_mut(&mut self, cell: Pos) -> &mut T {
        &mut self.values[(cell.y * self.size.0 + cell.x) as usize]
    }
}
