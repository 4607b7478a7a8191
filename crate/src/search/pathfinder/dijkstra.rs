//! Dijkstra's algorithm over every cell that can be reached, for flow fields and landmarks.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::space::Space;

/// A distance's bits, which sort as it does, and an index.
type Entry = (u64, u32);

/// Lowers `distances`, which is infinite where nothing has been, by spreading from some sources.
///
/// `weigh(from, to, is_diagonal)` is the length of a step away from them. `reach(to, step)` is told
/// whenever a cell is reached by a shorter way.
#[inline(always)]
pub(super) fn spread(
    space: &Space,
    sources: &[usize],
    distances: &mut [f64],
    weigh: impl Fn(usize, usize, bool) -> f64,
    mut reach: impl FnMut(usize, usize),
) {
    let mut open = OpenList::default();
    for &source in sources {
        distances[source] = 0.0;
        open.push((0, source as u32), false);
    }
    while let Some((bits, from)) = open.pop() {
        let (distance, from) = (f64::from_bits(bits), from as usize);
        if distance > distances[from] {
            continue;
        }
        for (step, to) in space.steps(from) {
            let farther = distance + weigh(from, to, step >= 4);
            if farther < distances[to] {
                distances[to] = farther;
                reach(to, step);
                open.push((farther.to_bits(), to as u32), step >= 4);
            }
        }
    }
}

/// Steps of one length arrive in order, and so need only a queue. The heap takes the rest.
#[derive(Default)]
struct OpenList {
    /// For straight and for diagonal steps.
    queues: [VecDeque<Entry>; 2],
    heap: BinaryHeap<Reverse<Entry>>,
}

impl OpenList {
    #[inline(always)]
    fn push(&mut self, entry: Entry, is_diagonal: bool) {
        let queue = &mut self.queues[usize::from(is_diagonal)];
        if queue.back().is_none_or(|last| last.0 <= entry.0) {
            queue.push_back(entry);
        } else {
            self.heap.push(Reverse(entry));
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        let key = |entry: Option<&Entry>| entry.map_or(u64::MAX, |it| it.0);
        let (straight, diagonal) = (key(self.queues[0].front()), key(self.queues[1].front()));
        if key(self.heap.peek().map(|it| &it.0)) < straight.min(diagonal) {
            return self.heap.pop().map(|it| it.0);
        }
        self.queues[usize::from(diagonal < straight)].pop_front()
    }
}
