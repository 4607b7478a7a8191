//! The steps of a search on a map with costs. Maps without them never come here.

use super::{CLOSED, START, STEPS, Search, State, UNSEEN, padded, shifted};
use crate::Pos;
use crate::grid::Price;
use crate::search::goals::Goals;
use crate::search::{Algorithm, Neighbours};

/// In place of its length, for a cell that has been reached and is not the start.
const REACHED: u32 = START + 1;

impl Search {
    /// Starts Dijkstra's afresh from a cell, with no goal.
    pub(crate) fn spread_from(&mut self, from: Pos) {
        self.restart(from, &[]);
        if self.is_open(from) {
            self.goals = Goals::new(&[self.size.into()], self.size, self.neighbours);
            self.begin(from);
        }
    }

    /// The price of the way to a cell and the cell before it on that way, if it is among the first
    /// `most` to be expanded. The search goes only as far as it must. The start is before itself.
    pub(crate) fn way_back(&mut self, cell: Pos, most: u32) -> Option<(Price, Pos)> {
        let index = padded(cell, self.stride());
        while self.arrivals[index] < CLOSED {
            if self.expanded >= most || !self.is_open(cell) {
                return None;
            }
            self.step()?;
        }
        let before = if self.costs[index] == START { cell } else { self.previous(cell) };
        Some((self.weighted.as_ref()?.paid(cell), before))
    }

    pub(super) fn clear_weighted(&mut self) {
        let stride = self.stride();
        let Some(weighted) = &mut self.weighted else { return };
        for index in weighted.clear().map(|cell| padded(cell, stride)) {
            (self.costs[index], self.arrivals[index]) = (UNSEEN, 0);
        }
    }

    pub(super) fn begin_weighted(&mut self, from: Pos) {
        let index = padded(from, self.stride());
        self.costs[index] = START;
        self.weighted.iter_mut().for_each(|weighted| weighted.open(from, 0, 0));
        self.state = State::Next(from);
    }

    /// Opens a cell's neighbours, and gives the next to expand.
    #[inline(never)]
    pub(super) fn expand_weighted(&mut self, cell: Pos) -> State {
        let Some(mut weighted) = self.weighted.take() else { return State::NoRoute };
        let steps = if self.neighbours == Neighbours::Eight { &STEPS[..] } else { &STEPS[..4] };
        for (step, &offset) in (0..).zip(steps) {
            let (next, is_diagonal) = (shifted(cell, offset), step >= 4);
            let beside = [Pos::new(next.x, cell.y), Pos::new(cell.x, next.y)];
            if !self.is_open(next) || is_diagonal && !beside.iter().all(|&it| self.is_open(it)) {
                continue;
            }
            let index = padded(next, self.stride());
            let paid = weighted.paid(cell) + weighted.step(next, is_diagonal);
            if self.costs[index] == UNSEEN || paid < weighted.paid(next) {
                (self.costs[index], self.arrivals[index]) = (REACHED, step);
                let is_guided = self.algorithm == Algorithm::AStar;
                weighted.open(next, paid, if is_guided { self.goals.distance(next) } else { 0 });
            }
        }
        let next = std::iter::from_fn(|| weighted.pop())
            .find(|&next| self.arrivals[padded(next, self.stride())] < CLOSED);
        self.weighted = Some(weighted);
        next.map_or(State::NoRoute, State::Next)
    }
}
