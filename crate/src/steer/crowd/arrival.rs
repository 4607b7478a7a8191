//! When a body has arrived: on its goal, as near as others let it come, or at the edge of those who
//! have gathered there.

use super::agent::{Agent, Order, Task};
use super::ground::Space;
use super::spacing::Nudge;
use crate::steer::{Vec2, Walls};

/// How near it comes to its target when nothing is in the way.
const ON_TARGET: f64 = 0.02;
/// How near the goal will do if it is on the move, and for a body that another is touching.
const CAUGHT: f64 = 0.5;
const JOSTLED: f64 = 0.9;
/// How much wider than tight packing a gathering may be. Without such a bound, a column of bodies
/// would all stop where they were as soon as its head had arrived.
const LOOSENESS: f64 = 1.1;

/// For each cell at which bodies have arrived, in order, the sum of their radii squared.
pub(super) struct Gatherings(Vec<(u32, f64)>);

impl Gatherings {
    /// It is left empty unless some body has come to one.
    pub fn new(agents: &[Agent], nudges: &[Nudge]) -> Self {
        let mut sums = Vec::new();
        if nudges.iter().any(|nudge| nudge.gathering.is_some()) {
            let share = |it: &Agent| Some((key(it.rest?), it.radius() * it.radius()));
            sums.extend(agents.iter().filter_map(share));
            sums.sort_by_key(|&(key, _)| key);
            sums.dedup_by(|next, kept| {
                kept.1 += if next.0 == kept.0 { next.1 } else { 0.0 };
                next.0 == kept.0
            });
        }
        Self(sums)
    }

    fn radius(&self, goal: Vec2) -> f64 {
        let found = self.0.binary_search_by_key(&key(goal), |&(key, _)| key);
        found.map_or(0.0, |place| LOOSENESS * self.0[place].1.sqrt())
    }
}

fn key(goal: Vec2) -> u32 {
    goal.cell().y << 16 | goal.cell().x
}

impl Agent {
    pub(super) fn has_arrived(&self, space: Space, nudge: &Nudge, gatherings: &Gatherings) -> bool {
        let Some(Order { goal, target: Some(target), task }) = &self.order else { return false };
        let is_within = |distance| self.centre().is_within(distance, *goal);
        let is_near = match task {
            Task::Patrol(patrol) if patrol.wait > 0 => return false,
            _ if nudge.is_touching || self.guide.is_some() => is_within(JOSTLED),
            Task::Chase | Task::Hunt { .. } => is_within(CAUGHT),
            _ => false,
        };
        let joins =
            |rest| self.rest.is_some() || is_within(gatherings.radius(rest) + self.radius());
        self.at.is_within(ON_TARGET, *target)
            || is_near && Walls { map: space.terrain, ..space.walls }.in_sight(self.centre(), *goal)
            || nudge.gathering.is_some_and(joins)
    }
}
