//! The open list, as a ring of buckets with one for each priority.
//!
//! Grid costs are small integers, so pushing and popping take constant time, where a binary heap
//! would spend most of the search sifting.

/// Priorities held at one time must differ by less than this.
pub(super) const SPAN: u32 = 4096;
const WORDS: usize = SPAN as usize / 64;
const NONE: u32 = u32::MAX;

/// A priority queue that gives the lowest priority first, and among equals the newest.
#[derive(Clone, Debug)]
pub(super) struct Frontier<T> {
    /// Every item pushed since the last `clear`, each with the entry below it in its bucket.
    entries: Vec<(T, u32)>,
    /// The top entry of each bucket.
    tops: Box<[u32; SPAN as usize]>,
    /// A bit for each bucket that holds something.
    filled: [u64; WORDS],
    /// A bit for each word of `filled` that is not zero.
    filled_words: u64,
    /// No item has a lower priority.
    floor: u32,
}

impl<T: Copy> Frontier<T> {
    pub(super) fn new() -> Self {
        Self {
            entries: Vec::new(),
            tops: Box::new([NONE; SPAN as usize]),
            filled: [0; WORDS],
            filled_words: 0,
            floor: u32::MAX,
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, priority: u32, item: T) {
        let bucket = (priority % SPAN) as usize;
        let below = std::mem::replace(&mut self.tops[bucket], self.entries.len() as u32);
        self.entries.push((item, below));
        self.filled[bucket / 64] |= 1 << (bucket % 64);
        self.filled_words |= 1 << (bucket / 64);
        self.floor = self.floor.min(priority);
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<T> {
        self.floor += self.gap_to_lowest()?;
        let bucket = (self.floor % SPAN) as usize;
        let (item, below) = self.entries[self.tops[bucket] as usize];
        self.tops[bucket] = below;
        self.filled[bucket / 64] &= !(u64::from(below == NONE) << (bucket % 64));
        self.filled_words &= !(u64::from(self.filled[bucket / 64] == 0) << (bucket / 64));
        Some(item)
    }

    /// Empties the queue, and gives every item pushed since it was last cleared, popped or not.
    pub(super) fn clear(&mut self) -> impl Iterator<Item = T> {
        while self.pop().is_some() {}
        self.floor = u32::MAX;
        self.entries.drain(..).map(|(item, _)| item)
    }

    /// How far round the ring from `floor` the first filled bucket is.
    #[inline(always)]
    fn gap_to_lowest(&self) -> Option<u32> {
        let (word, bit) = (self.floor % SPAN / 64, self.floor % 64);
        let rest_of_word = self.filled[word as usize] >> bit;
        if rest_of_word != 0 {
            return Some(rest_of_word.trailing_zeros());
        }
        if self.filled_words == 0 {
            return None;
        }
        let words_on = self.filled_words.rotate_right(word + 1).trailing_zeros() + 1;
        let next = self.filled[(word + words_on) as usize % WORDS];
        Some(words_on * 64 + next.trailing_zeros() - bit)
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    use super::*;
    use crate::rng::Rng;

    #[test]
    fn it_pops_as_a_heap_does_many_times_round_the_ring() {
        let mut rng = Rng::new(1);
        let (mut frontier, mut heap) = (Frontier::new(), BinaryHeap::new());
        let mut lowest = 0;
        for serial in 0..20_000_u32 {
            let spread = [1, 70, SPAN][rng.index(3)];
            let priority = lowest + rng.below(spread);
            frontier.push(priority, serial);
            heap.push((Reverse(priority), serial));
            // Popping at once now and then leaves the next item up to a whole ring away.
            while (serial == 0 || rng.chance(0.5))
                && let Some((Reverse(priority), expected)) = heap.pop()
            {
                assert_eq!(frontier.pop(), Some(expected));
                lowest = priority;
                if heap.is_empty() {
                    assert_eq!(frontier.pop(), None);
                }
            }
        }
        assert!(lowest > 10 * SPAN);
        assert_eq!(frontier.clear().count(), 20_000);
    }
}
