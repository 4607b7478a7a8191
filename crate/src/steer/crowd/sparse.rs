//! A value for each cell, which takes memory only where one has been written.

use crate::{Grid, Pos};

/// A page holds a square of this many cells each way.
const SIDE: u32 = 32;
type Page<T> = [T; (SIDE * SIDE) as usize];

#[derive(Clone, Debug)]
pub(super) struct Sparse<T> {
    /// In reading order.
    pages: Vec<Option<Box<Page<T>>>>,
    columns: u32,
    used: usize,
}

impl<T: Copy + Default> Sparse<T> {
    /// The default value for each cell of a map.
    pub fn new(map: &Grid) -> Self {
        let (columns, rows) = (map.width().div_ceil(SIDE), map.height().div_ceil(SIDE));
        Self { pages: vec![None; (columns * rows) as usize], columns, used: 0 }
    }

    #[inline(always)]
    pub fn get(&self, cell: Pos) -> T {
        let (page, place) = self.locate(cell);
        self.pages[page].as_ref().map_or_else(T::default, |page| page[place])
    }

    #[inline(always)]
    pub fn get_mut(&mut self, cell: Pos) -> &mut T {
        let (page, place) = self.locate(cell);
        let page = match &mut self.pages[page] {
            Some(page) => page,
            missing => {
                self.used += 1;
                missing.insert(blank_page())
            }
        };
        &mut page[place]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.pages[..]) + self.used * size_of::<Page<T>>()
    }

    #[inline(always)]
    fn locate(&self, Pos { x, y }: Pos) -> (usize, usize) {
        ((y / SIDE * self.columns + x / SIDE) as usize, (y % SIDE * SIDE + x % SIDE) as usize)
    }
}

#[cold]
#[inline(never)]
fn blank_page<T: Copy + Default>() -> Box<Page<T>> {
    Box::new([T::default(); _])
}
