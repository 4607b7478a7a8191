//! How many different cells there are among some.

/// Counts distinct cells, at a cost that does not grow with the map.
#[derive(Clone, Debug)]
pub struct CellCounter {
    /// For each cell of the map, the last count that met it.
    marks: Vec<u16>,
    mark: u16,
}

impl CellCounter {
    pub(crate) fn new(area: usize) -> Self {
        Self { marks: vec![0; area], mark: 0 }
    }

    /// `cells` are places in reading order.
    pub(crate) fn count(&mut self, cells: impl Iterator<Item = u32>) -> u32 {
        if self.mark == u16::MAX {
            self.marks.fill(0);
            self.mark = 0;
        }
        self.mark += 1;
        let (marks, mark) = (&mut self.marks[..], self.mark);
        cells
            .map(|cell| u32::from(std::mem::replace(&mut marks[cell as usize], mark) != mark))
            .sum()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_count_owes_nothing_to_those_before_it_however_many() {
        let mut counter = super::CellCounter::new(4);
        assert_eq!(counter.count([3, 0, 3].into_iter()), 2);
        assert!((1..u16::MAX).all(|_| counter.count([1].into_iter()) == 1));
        assert_eq!(counter.count([3, 2, 0].into_iter()), 3);
    }
}
