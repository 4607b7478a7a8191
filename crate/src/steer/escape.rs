//! Fleeing with foresight: run for the farthest cell that can be reached before any pursuer.
//!
//! Two floods race over a square round the runner, one from the pursuers and one from the runner,
//! which enters only the cells that it gets to first. So the work is bounded on any map. Of the
//! ways to a cell it takes the one that gives the pursuers the widest berth.

use std::cmp::Reverse;
use std::iter::successors;

use super::view::{STEP, View};
use super::{Vec2, Walls};
use crate::{Grid, Pos};

/// The ticks from one look at the pursuers to the next.
pub(crate) const REACTION: u32 = 6;
/// The side of the largest square that a runner looks over.
pub(crate) const WIDEST_VIEW: u32 = 64;
/// However slow its pursuers, it counts on being no more than this many times as fast.
const GREATEST_ADVANTAGE: f64 = 2.0;
/// A refuge is worth this much more for each unit of lead that the way to it keeps, up to an ample one.
const CAUTION: f64 = 0.25 / STEP as f64;
const AMPLE_LEAD: u32 = 2 * STEP;
/// With a pursuer this near, the cells at hand count for less: one that waits in a corner is caught.
const ALARM: u32 = 10 * STEP;
const RESTLESSNESS: f64 = 0.4;
/// Another refuge must be this much farther off to be worth turning for, or the runner would dither.
const LOYALTY: f64 = 1.25;
/// How many cells along its route it heads for, if the way there is clear.
const LOOK_AHEAD: usize = 2;

/// Those that a runner flees, and how far it looks.
#[derive(Clone, Copy)]
pub(crate) struct Threat<'a> {
    pub pursuers: &'a [Vec2],
    /// The runner's speed over theirs, which is infinite if they stand still.
    pub advantage: f64,
    /// The side of the square.
    pub view: u32,
}

/// The way that a runner has chosen.
#[derive(Clone, Debug, Default)]
pub(crate) struct Escape {
    /// What is left of it, from the refuge back to the runner.
    route: Vec<Pos>,
}

impl Escape {
    /// The cell that it is running for.
    pub fn refuge(&self) -> Option<Pos> {
        self.route.first().copied()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.route.as_slice())
    }

    /// Chooses again.
    pub fn plan(&mut self, map: &Grid, from: Vec2, threat: Threat) {
        let view = View::round(map, from.cell(), threat.view);
        let (start, (danger, _)) =
            (view.index(from.cell()), view.flood(threat.pursuers, |_, _| true));
        let advantage = threat.advantage.min(GREATEST_ADVANTAGE);
        let lead = |cell: usize, time| f64::from(danger[cell]) - f64::from(time) / advantage;
        let (times, nearest_first) = view.flood(&[from], |cell, time| lead(cell, time) > 0.0);

        // For each cell, the least lead on the safest way there, and the cell before it on that way.
        let mut ways = vec![None; times.len()];
        ways[start] = Some((AMPLE_LEAD, start));
        for &cell in nearest_first.iter().filter(|&&cell| cell != start) {
            let earlier = view.neighbours(cell).filter_map(|it| Some((ways[it]?.0, it)));
            let safest = earlier.max_by_key(|&(lead, it)| (it == start, lead, danger[it]));
            ways[cell] = safest.map(|(least, it)| (least.min(lead(cell, times[cell]) as u32), it));
        }

        let is_alarmed = danger[start] < ALARM && threat.advantage.is_finite();
        let worth = |cell: usize| {
            let safety = 1.0 + CAUTION * f64::from(ways[cell].map_or(0, |(lead, _)| lead));
            let favour = match view.pos(cell) {
                it if is_alarmed && it.manhattan(from.cell()) <= 1 => RESTLESSNESS,
                it if Some(it) == self.refuge() => LOYALTY,
                _ => 1.0,
            };
            (f64::from(danger[cell]) * safety * favour) as u64
        };
        let refuge = nearest_first.iter().copied().min_by_key(|&cell| Reverse(worth(cell)));
        // With no safe step, the best of the next cells is still better than waiting.
        let next = || {
            view.neighbours(start)
                .filter(|&it| danger[it] > danger[start])
                .max_by_key(|&it| danger[it])
        };
        let refuge = if nearest_first.len() == 1 { next().or(refuge) } else { refuge };
        let back = |&cell: &usize| Some(ways[cell]?.1).filter(|&before| before != cell);
        self.route = successors(refuge, back).map(|cell| view.pos(cell)).collect();
    }

    /// The point to head for, unless it has no route or has been carried out of sight of it.
    pub fn waypoint(&mut self, from: Vec2, walls: Walls) -> Option<Vec2> {
        if let Some(here) = self.route.iter().rposition(|&cell| cell == from.cell()) {
            self.route.truncate(here.max(1));
        }
        let mut ahead = self.route.iter().rev().take(LOOK_AHEAD).map(|&it| Vec2::centre_of(it));
        let next = ahead.next().filter(|&next| walls.in_sight(from, next))?;
        Some(ahead.take_while(|&point| walls.is_even_between(from, point)).last().unwrap_or(next))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::sketch;

    /// Where one at the entrance runs from a pursuer at the exit.
    fn refuge(digits: &str, advantage: f64, view: u32) -> (u32, u32) {
        let (map, mut escape) = (sketch(digits), Escape::default());
        let pursuers = &[Vec2::centre_of(map.exits()[0])];
        escape.plan(&map, Vec2::centre_of(map.start()), Threat { pursuers, advantage, view });
        escape.refuge().unwrap().into()
    }

    #[test]
    fn it_makes_for_the_long_passage_only_if_it_gets_to_the_fork_first() {
        let fork = "8000009/1110111/1110111/1110111/1110111/1110111";
        assert_eq!(refuge(fork, 1.25, 64), (3, 5));
        assert_eq!(refuge(fork, 1.0, 64).1, 0);
        assert_eq!(refuge(&fork.replacen("80", "8%", 1), 1.25, 64).1, 0);
    }

    #[test]
    fn it_looks_no_further_than_its_view_but_fears_a_pursuer_beyond_that() {
        assert_eq!(refuge("0000008000009", 1.0, 5), (4, 0));
        assert_eq!(refuge("9000008000000", 1.0, 5), (8, 0));
    }

    #[test]
    fn one_that_is_too_slow_for_any_cell_still_steps_away() {
        assert_eq!(refuge("00890", 0.1, 64), (1, 0));
    }
}
