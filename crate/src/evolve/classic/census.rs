//! How many walks end on each cell, and how many did before: a formula's `crowd` and `seen`.
//!
//! Only cells on which a walk has ended are kept, so nothing here grows with the map.

use super::walk::Walk;

/// A cell on which walks have ended.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ending {
    pub cell: u32,
    /// How many of this generation.
    pub crowd: u16,
    /// Its place among this generation's [`firsts`](Census::firsts), if it has a crowd.
    pub row: u16,
    /// How many of earlier generations.
    pub seen: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Census {
    pub endings: Vec<Ending>,
    /// For each walk, the place of its ending.
    pub of_walks: Vec<u32>,
    /// The first walk to end on each cell.
    pub firsts: Vec<u32>,
    /// A hash table by cell, at most half full: a place in `endings` plus one, or else 0.
    slots: Vec<u32>,
}

impl Census {
    /// With the `seen` of another's endings, and no generation counted yet.
    pub fn resume(endings: &[Ending]) -> Self {
        let endings = endings.iter().map(|&ending| Ending { crowd: 0, ..ending }).collect();
        Self { endings, ..Self::default() }
    }

    /// Counts these walks as this generation, in place of any that were.
    pub fn count(&mut self, walks: &[Walk]) {
        self.disperse(false);
        self.make_room(self.endings.len() + walks.len());
        self.of_walks.resize(walks.len(), 0);
        self.firsts.resize(walks.len(), 0);
        let mut rows = 0;
        for (index, walk) in walks.iter().enumerate() {
            let slot = self.slot(walk.cell);
            if self.slots[slot] == 0 {
                self.endings.push(Ending { cell: walk.cell, ..Ending::default() });
                self.slots[slot] = self.endings.len() as u32;
            }
            self.of_walks[index] = self.slots[slot] - 1;
            let ending = &mut self.endings[self.slots[slot] as usize - 1];
            // Whether a walk is the first on its cell is too random to branch on.
            let is_first = ending.crowd == 0;
            self.firsts[usize::from(rows)] = index as u32;
            ending.row = std::hint::select_unpredictable(is_first, rows, ending.row);
            rows += u16::from(is_first);
            ending.crowd += 1;
        }
        self.firsts.truncate(rows.into());
    }

    /// Forgets this generation's crowds, after adding them to `seen` if asked to.
    pub fn disperse(&mut self, are_seen: bool) {
        for first in self.firsts.drain(..) {
            let ending = &mut self.endings[self.of_walks[first as usize] as usize];
            ending.seen += u64::from(ending.crowd) * u64::from(are_seen);
            ending.crowd = 0;
        }
    }

    /// A cell's numbers, which are 0 if no walk was ever counted there.
    pub fn ending(&self, cell: u32) -> Ending {
        let place = if self.slots.is_empty() { 0 } else { self.slots[self.slot(cell)] as usize };
        place.checked_sub(1).map_or(Ending { cell, ..Ending::default() }, |at| self.endings[at])
    }

    /// The slot that a cell has, or would take.
    #[inline(always)]
    fn slot(&self, cell: u32) -> usize {
        let count = self.slots.len();
        let mut slot = ((u64::from(cell.wrapping_mul(0x9e37_79b9)) * count as u64) >> 32) as usize;
        while self.slots[slot] != 0 && self.endings[self.slots[slot] as usize - 1].cell != cell {
            slot = (slot + 1) & (count - 1);
        }
        slot
    }

    fn make_room(&mut self, endings: usize) {
        if self.slots.len() < 2 * endings {
            self.slots = vec![0; (4 * endings).next_power_of_two()];
            for place in 0..self.endings.len() {
                let slot = self.slot(self.endings[place].cell);
                self.slots[slot] = place as u32 + 1;
            }
        }
    }
}
