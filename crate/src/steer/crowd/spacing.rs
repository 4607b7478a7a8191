//! Keeping apart: bodies step aside for those ahead, queue behind those going their way, and are
//! pushed out of any that they overlap.
//!
//! It is soft, so two can squeeze past in a corridor. A body queues only behind one that has less
//! far to go, so no ring of them can wait for each other.

use super::agent::Agent;
use super::motion::HEADWAY;
use crate::steer::separation::{GIVE, tie_break};
use crate::steer::{SpatialHash, Vec2};

/// Two bodies notice each other at this many times the distance at which they touch.
const NOTICE: f64 = 1.4;
/// But never across a gap this wide, in which a wall could stand.
const WALL: f64 = 1.0;
/// The overlap, as a share of that distance, that is let be, and that at which a queue stops.
const SLACK: f64 = 0.01;
const QUEUE_OVERLAP: f64 = 0.15;
/// The most of its speed that a body gives to stepping aside.
const DODGE: f64 = 0.7;
/// Bodies wider than this have a hash of their own, so that one giant does not coarsen the rest's.
/// They do not give way to the small.
const SMALL: f64 = 0.5;
/// Goals this near each other are one place to gather at.
const SAME_GOAL: f64 = 1.0;

/// What its neighbours do to a body in one tick.
#[derive(Clone, Copy, Default)]
pub(super) struct Nudge {
    /// In cells.
    pub push: Vec2,
    /// The share of its speed that it adds to its right.
    pub dodge: f64,
    /// The share of its speed that it gives up.
    pub wait: f64,
    pub is_touching: bool,
    /// The goal of a neighbour that has arrived where this one is bound.
    pub gathering: Option<Vec2>,
}

/// What others can tell of a body, as the tick begins.
#[derive(Clone, Copy)]
struct Seen {
    centre: Vec2,
    radius: f64,
    /// At length 1, or zero if it stands.
    forward: Vec2,
    speed: f64,
    remaining: f64,
}

/// Room to work in, which holds nothing from one tick to the next.
#[derive(Default)]
pub(super) struct Spacing {
    seen: Vec<Seen>,
    /// For the small and the large, a hash and the places of its members among all.
    hashes: [(SpatialHash, Vec<u32>); 2],
    nudges: Vec<Nudge>,
}

impl Spacing {
    /// The nudge for each body.
    pub fn nudges(&mut self, agents: &[Agent], tick: u32) -> &[Nudge] {
        self.observe(agents);
        self.nudges.clear();
        for (index, (own, agent)) in (0..).zip(self.seen.iter().zip(agents)) {
            let mut nudge = Nudge::default();
            let goal = agent.order.as_ref().map(|order| order.goal);
            let hashes = &self.hashes[usize::from(own.radius > SMALL)..];
            for (hash, members) in hashes.iter().filter(|(_, members)| !members.is_empty()) {
                hash.near(own.centre, tick.wrapping_add(index), |member| {
                    let other = members[member as usize];
                    if other != index
                        && nudge.meet(own, &self.seen[other as usize], [index, other])
                        && let Some((goal, rest)) = goal.zip(agents[other as usize].rest)
                        && rest.is_within(SAME_GOAL, goal)
                    {
                        nudge.gathering = Some(rest);
                    }
                });
            }
            nudge.push = nudge.push.capped(2.0 * GIVE * own.radius);
            nudge.dodge = nudge.dodge.clamp(-DODGE, DODGE);
            self.nudges.push(nudge);
        }
        &self.nudges
    }

    fn observe(&mut self, agents: &[Agent]) {
        self.seen.clear();
        self.seen.extend(agents.iter().map(|agent| Seen {
            centre: agent.centre(),
            radius: agent.radius(),
            forward: if agent.speed() > 0.0 { agent.motion.unit() } else { Vec2::ZERO },
            speed: agent.speed(),
            remaining: agent.remaining(),
        }));
        for (is_large, (hash, members)) in [false, true].into_iter().zip(&mut self.hashes) {
            let seen = |index: &u32| &self.seen[*index as usize];
            members.clear();
            members.extend(
                (0..agents.len() as u32).filter(|it| (seen(it).radius > SMALL) == is_large),
            );
            let widest = members.iter().map(|it| seen(it).radius).fold(0.1, f64::max);
            hash.rebuild(members.iter().map(|it| (seen(it).centre, Vec2::ZERO)), NOTICE * widest);
        }
    }
}

impl Nudge {
    /// Takes a neighbour into account. Returns whether it is near enough to notice.
    #[inline(always)]
    fn meet(&mut self, own: &Seen, other: &Seen, [index, other_index]: [u32; 2]) -> bool {
        let (offset, contact) = (other.centre - own.centre, own.radius + other.radius);
        let distance = offset.length();
        if distance >= NOTICE * contact || distance >= contact + WALL {
            return false;
        }
        let toward =
            if distance > 1e-9 { offset * (1.0 / distance) } else { tie_break(index, other_index) };
        let overlap = (contact * (1.0 - SLACK) - distance).max(0.0);
        self.is_touching |= distance < contact;

        if own.forward == Vec2::ZERO && other.forward != Vec2::ZERO {
            // One that stands makes way to the side, or it would be driven along a corridor.
            let right = other.forward.right();
            self.push +=
                right * (GIVE * overlap * if toward.dot(right) < -1e-6 { 1.0 } else { -1.0 });
            return true;
        }
        self.push += toward * (-GIVE * overlap);
        let ahead = toward.dot(own.forward);
        if ahead <= 0.0 {
            return true;
        }
        let agreement = other.forward.dot(own.forward);
        if agreement <= 0.5 || other.speed < HEADWAY * own.speed {
            // It passes on the side with more room, and on the right when they meet head on.
            let nearness = ((NOTICE - distance / contact) / (NOTICE - 1.0)).min(1.0);
            let side = if toward.dot(own.forward.right()) > 0.05 { -1.0 } else { 1.0 };
            self.dodge += side * ahead * nearness;
        } else if other.remaining < own.remaining {
            self.wait = self.wait.max((overlap * ahead / (QUEUE_OVERLAP * contact)).min(1.0));
        }
        true
    }
}
