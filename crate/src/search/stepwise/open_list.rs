//! The open list: a binary heap that knows where each cell is in it, so that a cell to which a
//! cheaper way is found moves up, and is never listed twice.

use super::Node;
use crate::grid::Price;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub node: Node,
    /// The least goes first: its priority, what breaks a tie, and when it was listed.
    pub rank: (Price, Price, u32),
}

pub(super) struct OpenList {
    heap: Vec<Entry>,
    /// Each listed cell's place in the heap. That of any other is left over, and means nothing.
    places: Vec<u32>,
}

impl OpenList {
    pub fn new(cells: usize) -> Self {
        Self { heap: Vec::new(), places: vec![0; cells] }
    }

    /// In no useful order.
    pub fn entries(&self) -> &[Entry] {
        &self.heap
    }

    /// The best few, in order. Each is a child of one before it, so few others are looked at.
    pub fn first(&self, count: usize) -> impl Iterator<Item = &Entry> {
        let mut candidates = vec![0];
        let next = move || {
            candidates.retain(|&place| place < self.heap.len());
            let best = (0..candidates.len()).min_by_key(|&nth| self.heap[candidates[nth]].rank)?;
            let place = candidates.swap_remove(best);
            candidates.extend([2 * place + 1, 2 * place + 2]);
            Some(&self.heap[place])
        };
        std::iter::from_fn(next).take(count)
    }

    #[inline]
    pub fn get(&self, cell: u32) -> Option<&Entry> {
        let entry = self.heap.get(self.places[cell as usize] as usize);
        entry.filter(|entry| entry.node.cell == cell)
    }

    /// Lists a cell, in place of any entry that it has.
    pub fn put(&mut self, entry: Entry) {
        let place = if self.get(entry.node.cell).is_some() {
            self.places[entry.node.cell as usize] as usize
        } else {
            self.heap.push(entry);
            self.heap.len() - 1
        };
        self.settle(place, entry);
    }

    pub fn pop(&mut self) -> Option<Entry> {
        let last = self.heap.pop()?;
        let Some(&first) = self.heap.first() else { return Some(last) };
        self.settle(0, last);
        Some(first)
    }

    /// Goes back to what [`entries`](Self::entries) once were.
    pub fn restore(&mut self, entries: &[Entry]) {
        self.heap = entries.to_vec();
        entries.iter().enumerate().for_each(|(place, &entry)| self.set(place, entry));
    }

    /// Puts an entry in the hole at `place`, once that has moved up or down to where it belongs.
    fn settle(&mut self, mut place: usize, entry: Entry) {
        while place > 0 && entry.rank < self.heap[(place - 1) / 2].rank {
            self.set(place, self.heap[(place - 1) / 2]);
            place = (place - 1) / 2;
        }
        while let Some(left) = self.heap.get(2 * place + 1) {
            let goes_right = self.heap.get(2 * place + 2).is_some_and(|it| it.rank < left.rank);
            let child = 2 * place + 1 + usize::from(goes_right);
            if entry.rank < self.heap[child].rank {
                break;
            }
            self.set(place, self.heap[child]);
            place = child;
        }
        self.set(place, entry);
    }

    #[inline]
    fn set(&mut self, place: usize, entry: Entry) {
        self.heap[place] = entry;
        self.places[entry.node.cell as usize] = place as u32;
    }
}
