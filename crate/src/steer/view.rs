//! Timed floods over a square of a map, by the four straight steps and at the pace of the ground.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Vec2;
use super::body::pace_on;
use crate::{Grid, Move, Pos};

/// The time that a step onto plain floor takes.
pub(super) const STEP: u32 = 100;

/// The part of a map that a runner looks over. Its cells are numbered in reading order.
pub(super) struct View<'a> {
    map: &'a Grid,
    corner: Pos,
    width: u32,
    height: u32,
}

impl<'a> View<'a> {
    /// A square centred on a cell, as nearly as the map's edges allow.
    pub fn round(map: &'a Grid, centre: Pos, side: u32) -> Self {
        let (width, height) = (side.min(map.width()), side.min(map.height()));
        let x = centre.x.saturating_sub(width / 2).min(map.width() - width);
        let y = centre.y.saturating_sub(height / 2).min(map.height() - height);
        Self { map, corner: Pos::new(x, y), width, height }
    }

    fn contains(&self, cell: Pos) -> bool {
        cell.x.wrapping_sub(self.corner.x) < self.width
            && cell.y.wrapping_sub(self.corner.y) < self.height
    }

    pub fn index(&self, cell: Pos) -> usize {
        ((cell.y - self.corner.y) * self.width + cell.x - self.corner.x) as usize
    }

    pub fn pos(&self, index: usize) -> Pos {
        let index = index as u32;
        Pos::new(self.corner.x + index % self.width, self.corner.y + index / self.width)
    }

    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        let cell = self.pos(index);
        let open = Move::ALL.into_iter().filter_map(move |step| self.map.try_move(cell, step));
        open.filter(|&next| self.contains(next)).map(|next| self.index(next))
    }

    /// The time that a step onto a cell takes.
    fn step(&self, index: usize) -> u32 {
        if !self.map.has_costs() {
            return STEP;
        }
        (f64::from(STEP) / pace_on(self.map, self.pos(index))) as u32
    }

    /// Where a flood from some bodies begins, and when. One that is outside may come in anywhere on
    /// the edge, as soon as if no wall were in its way.
    fn sources(&self, bodies: &[Vec2]) -> Vec<(u32, usize)> {
        let (inside, outside): (Vec<Vec2>, Vec<_>) =
            bodies.iter().partition(|at| self.contains(at.cell()));
        let time = |from: Vec2, to: usize| {
            let offset = Vec2::centre_of(self.pos(to)) - from;
            ((offset.x.abs() + offset.y.abs()) * f64::from(self.step(to))).min(1e9) as u32
        };
        let mut sources = Vec::new();
        for at in inside {
            let own = self.index(at.cell());
            sources.push((0, own));
            sources.extend(self.neighbours(own).map(|next| (time(at, next), next)));
        }
        let (width, count) = (self.width as usize, (self.width * self.height) as usize);
        let sides = (0..count).step_by(width).flat_map(|left| [left, left + width - 1]);
        for cell in (0..width).chain(count - width..count).chain(sides) {
            let soonest = outside.iter().map(|&at| time(at, cell)).min();
            sources.extend(soonest.filter(|_| self.map.is_open(self.pos(cell))).zip(Some(cell)));
        }
        sources
    }

    /// The earliest time that any of some bodies could be at each cell, or `u32::MAX`; and the cells
    /// reached, soonest first. They keep to their own cells and those that they `may_enter` by then.
    pub fn flood(
        &self,
        bodies: &[Vec2],
        may_enter: impl Fn(usize, u32) -> bool,
    ) -> (Vec<u32>, Vec<usize>) {
        let mut times = vec![u32::MAX; (self.width * self.height) as usize];
        let mut frontier: BinaryHeap<_> = self.sources(bodies).into_iter().map(Reverse).collect();
        let mut reached = Vec::new();
        while let Some(Reverse((time, cell))) = frontier.pop() {
            if times[cell] == u32::MAX && (time == 0 || may_enter(cell, time)) {
                times[cell] = time;
                reached.push(cell);
                let unseen = self.neighbours(cell).filter(|&next| times[next] == u32::MAX);
                frontier.extend(unseen.map(|next| Reverse((time + self.step(next), next))));
            }
        }
        (times, reached)
    }
}
