//! A body's planned way, as straight legs at any angle, and how far along it the body is.

use super::ground::{Area, Space};
use super::work::Work;
use crate::Pos;
use crate::steer::Vec2;

/// A leg is done this far short of its end, which rounds the turn but keeps it in its cell.
const NEAR: f64 = 0.45;
/// The most cells that a route is made of. A longer way is planned a part at a time.
pub(super) const LONGEST: usize = 4_096;

/// Where a route came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Origin {
    /// A guess, to be going on with until a search is done. With no turns, it is a straight line.
    #[default]
    Provisional,
    Shortest,
    Evolved,
    /// It keeps off the routes of a hunter's teammates.
    Team,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Route {
    /// Where the present leg begins.
    from: Vec2,
    /// Where each leg ends, the last first.
    turns: Vec<Pos>,
    /// The length of the legs after the present one, and of a line from the last to the goal.
    beyond: f64,
    /// The cell that it was planned for. The goal may have moved since.
    pub goal: Pos,
    pub origin: Origin,
    /// Whether the map has changed in a way that may matter to it.
    pub is_outdated: bool,
}

impl Route {
    /// A route from a point by some turns, in order.
    pub fn new(from: Vec2, turns: &[Pos], goal: Pos, origin: Origin) -> Self {
        let mut route = Self { goal, origin, ..Self::default() };
        route.beyond = turns.last().map_or(0.0, |last| last.distance(goal));
        route.prepend(from, turns);
        route
    }

    /// Goes from a point by some turns, in order, and then on to the end of the present leg.
    pub fn prepend(&mut self, from: Vec2, turns: &[Pos]) {
        self.from = from;
        for &turn in turns.iter().rev() {
            if self.turns.last() != Some(&turn) {
                self.beyond += self.turns.last().map_or(0.0, |next| next.distance(turn));
                self.turns.push(turn);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }

    /// Whether it goes all the way to the cell that it was planned for.
    pub fn is_whole(&self) -> bool {
        self.turns.first() == Some(&self.goal)
    }

    /// The ends of its legs, in order.
    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.turns.iter().rev().map(|&turn| Vec2::centre_of(turn))
    }

    /// How far there is to go, unless it is empty.
    #[inline]
    pub fn remaining(&self, at: Vec2) -> Option<f64> {
        self.turns.last().map(|&turn| (Vec2::centre_of(turn) - at).length() + self.beyond)
    }

    /// Drops the legs that a body has done, and gives the one that it is on. A route that leads
    /// to the target's cell ends on the target itself.
    #[inline]
    pub fn leg(&mut self, at: Vec2, target: Vec2) -> Option<Leg> {
        loop {
            let &turn = self.turns.last()?;
            if self.turns.len() == 1 && turn == target.cell() {
                return Some(Leg::new(self.from, target, at));
            }
            let leg = Leg::new(self.from, Vec2::centre_of(turn), at);
            if leg.left > NEAR {
                return Some(leg);
            }
            self.turns.pop();
            self.from = leg.end;
            self.beyond -= self.turns.last().map_or(0.0, |next| next.distance(turn));
        }
    }

    /// Whether the rest of it may come within a margin of an area.
    pub fn passes(&self, at: Vec2, area: Area, margin: f64) -> bool {
        let (first, last) = (Vec2::centre_of(area.0), Vec2::centre_of(area.1));
        let (middle, reach) = ((first + last) * 0.5, (last - first).length() / 2.0 + margin);
        let mut from = at;
        self.points().any(|to| {
            let leg = Leg::new(std::mem::replace(&mut from, to), to, middle);
            leg.ahead(0.0).is_within(reach, middle)
        })
    }

    /// What the rest of it costs a body, unless a wall is in the way.
    pub fn cost(&self, space: Space, at: Vec2, work: &mut Work) -> Option<f64> {
        let mut from = Leg::new(self.from, self.points().next()?, at).ahead(0.0);
        let mut sum = self.turns[0].distance(self.goal);
        for to in self.points() {
            sum += work.line_cost(space, from, to)?;
            from = to;
        }
        Some(sum)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.turns[..])
    }
}

/// A straight part of a route, and a body's place beside it.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub end: Vec2,
    direction: Vec2,
    /// From the point of the leg that is nearest the body, to its end.
    left: f64,
}

impl Leg {
    #[inline]
    fn new(from: Vec2, end: Vec2, at: Vec2) -> Self {
        let length = (end - from).length();
        let direction = (end - from) * (1.0 / length.max(1e-9));
        Self { end, direction, left: (end - at).dot(direction).min(length).max(0.0) }
    }

    /// The point of the leg that is some way ahead of the body, or else its end.
    #[inline]
    pub fn ahead(self, distance: f64) -> Vec2 {
        self.end - self.direction * (self.left - distance).max(0.0)
    }
}

/// The turns that are left of a chain of neighbouring cells, when it is pulled straight wherever
/// that is clear and no dearer. It starts from a point in its first cell. No leg stands for more
/// than `span` steps.
pub(super) fn straighten(
    space: Space,
    mut from: Vec2,
    cells: &[Pos],
    span: usize,
    work: &mut Work,
) -> Vec<Pos> {
    let mut paid = vec![(from - Vec2::centre_of(cells[0])).length() * space.cost(cells[0])];
    for (index, step) in cells.windows(2).enumerate() {
        let mean = (space.cost(step[0]) + space.cost(step[1])) / 2.0;
        paid.push(paid[index] + mean * step[0].distance(step[1]));
    }
    work.spend(cells.len() as u32 / 4);

    let (mut turns, mut done, mut spent) = (Vec::new(), 0, 0.0);
    while done + 1 < cells.len() {
        let mut reaches = |index: usize| {
            let cost = work.line_cost(space, from, Vec2::centre_of(cells[index]));
            cost.is_some_and(|cost| cost <= (paid[index] - spent) * (1.0 + 1e-6))
        };
        // The reach doubles until it fails, and is then bisected to within a sixteenth.
        let (mut good, mut bad) = (done + 1, cells.len().min(done + span + 1));
        let mut has_failed = false;
        while bad - good > 1 && (!has_failed || bad - good > (good - done) / 16) {
            let tried =
                if has_failed { good.midpoint(bad) } else { (2 * good - done).min(bad - 1) };
            if reaches(tried) {
                good = tried;
            } else {
                (bad, has_failed) = (tried, true);
            }
        }
        turns.push(cells[good]);
        (from, done, spent) = (Vec2::centre_of(cells[good]), good, paid[good]);
    }
    if turns.is_empty() { cells.to_vec() } else { turns }
}
