//! One body of a crowd: where it is, what it has been told, and what it needs planned.

use std::sync::Arc;

use super::ground::{Area, Changes, Space};
use super::guide::Guide;
use super::motion::Dither;
use super::route::{Origin, Route};
use super::varied::Variety;
use super::{AgentId, Event, EventKind, Routing, Settings, TICKS_PER_SECOND};
use crate::Digest;
use crate::steer::Vec2;

/// A goal that moves no further than this in one order is the same goal, on the move.
const DRIFT: f64 = 4.0;
/// A body that is sent within this of where it last arrived is still one of those who stand there.
const SAME_SPOT: f64 = 0.25;

/// A body in a [`Crowd`](super::Crowd).
#[derive(Clone, Debug)]
pub struct Agent {
    pub(super) id: AgentId,
    pub(super) settings: Settings,
    /// In its own [`Space`], as is all else here but goals. `shift` more is the place on the map.
    pub(super) at: Vec2,
    pub(super) previous: Vec2,
    pub(super) shift: Vec2,
    /// The velocity that it is making for by itself, as a share of its speed.
    pub(super) motion: Vec2,
    pub(super) heading: Vec2,
    /// Whether its last move met a wall.
    pub(super) is_scraping: bool,
    pub(super) order: Option<Order>,
    /// The goal at which it arrived, for as long as it stays there.
    pub(super) rest: Option<Vec2>,
    pub(super) plan: Plan,
    pub(super) guide: Option<Box<dyn Guide>>,
}

#[derive(Clone, Debug)]
pub(super) struct Order {
    pub goal: Vec2,
    /// The place nearest the goal where the body fits. With none, the order is blocked.
    pub target: Option<Vec2>,
    pub task: Task,
}

#[derive(Clone, Debug)]
pub(super) enum Task {
    Go,
    /// To a goal that has been moved while the body was on its way.
    Chase,
    /// With those who name the same leader.
    Hunt {
        leader: AgentId,
    },
    Patrol(Patrol),
}

#[derive(Clone, Debug)]
pub(super) struct Patrol {
    pub waypoints: Arc<[Vec2]>,
    /// The one that it is bound for.
    pub next: usize,
    /// The ticks that it stands at each, and those that are left of standing at the last.
    pub pause: u32,
    pub wait: u32,
}

/// All that is forgotten when a body is sent somewhere new.
#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    pub route: Route,
    pub progress: Progress,
    /// The tick since which it has needed a route, and the one at which it was last given one.
    pub asked: Option<u32>,
    pub served: u32,
    /// The number of the planner's job that it is waiting on.
    pub job: Option<u32>,
    pub variety: Variety,
    pub dither: Dither,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Progress {
    #[default]
    Walking,
    /// Something is in its way, and it needs a detour.
    Lost,
    /// No detour helps, so it stands until it has a route.
    Waiting,
    Blocked,
}

impl Agent {
    /// Its name in the crowd.
    pub fn id(&self) -> AgentId {
        self.id
    }

    /// Its centre, in cells.
    pub fn position(&self) -> [f64; 2] {
        self.centre().into()
    }

    /// Its centre a share of the way through the last tick, for drawing between ticks.
    pub fn between_ticks(&self, share: f64) -> [f64; 2] {
        (self.previous + (self.at - self.previous) * share + self.shift).into()
    }

    /// How it moved in the last tick, in cells a second.
    pub fn velocity(&self) -> [f64; 2] {
        ((self.at - self.previous) * f64::from(TICKS_PER_SECOND)).into()
    }

    /// The way that it faces, at length 1. It turns to where it walks, and keeps that as it stands.
    pub fn heading(&self) -> [f64; 2] {
        self.heading.into()
    }

    /// Its top speed on plain floor, in cells a second.
    pub fn speed(&self) -> f64 {
        self.settings.speed
    }

    /// Its radius, in cells.
    pub fn radius(&self) -> f64 {
        self.settings.radius
    }

    /// Where it is bound, if it has an order.
    pub fn goal(&self) -> Option<[f64; 2]> {
        self.order.as_ref().map(|order| order.goal.into())
    }

    /// Its position, and then the turns of its way as far as that is planned. It is empty if there
    /// is no plan.
    pub fn way(&self) -> Vec<[f64; 2]> {
        let Some(target) = self.target().filter(|_| self.is_routed() && self.guide.is_none())
        else {
            return Vec::new();
        };
        let exact = |turn: Vec2| if turn.cell() == target.cell() { target } else { turn };
        let points = [self.at].into_iter().chain(self.plan.route.points().map(exact));
        points.map(|point| (point + self.shift).into()).collect()
    }

    pub(super) fn new(id: AgentId, settings: Settings, at: Vec2, space: Space) -> Self {
        Self {
            id,
            settings,
            at,
            previous: at,
            shift: space.shift(),
            motion: Vec2::ZERO,
            heading: Vec2::new(1.0, 0.0),
            is_scraping: false,
            order: None,
            rest: None,
            plan: Plan::default(),
            guide: None,
        }
    }

    #[inline]
    pub(super) fn centre(&self) -> Vec2 {
        self.at + self.shift
    }

    #[inline]
    pub(super) fn target(&self) -> Option<Vec2> {
        self.order.as_ref()?.target
    }

    pub(super) fn leader(&self) -> Option<AgentId> {
        match self.order.as_ref()?.task {
            Task::Hunt { leader } => Some(leader),
            _ => None,
        }
    }

    /// Whether it has a route that a search found.
    #[inline]
    pub(super) fn is_routed(&self) -> bool {
        self.plan.route.origin != Origin::Provisional && !self.plan.route.is_empty()
    }

    /// How far it has to go, as far as is known.
    #[inline]
    pub(super) fn remaining(&self) -> f64 {
        let straight = || self.target().map_or(0.0, |target| (target - self.at).length());
        self.plan.route.remaining(self.at).unwrap_or_else(straight)
    }

    /// Takes an order. It keeps to its route for now if the goal has moved only a little.
    pub(super) fn command(&mut self, goal: Vec2, mut task: Task, space: Space) {
        let drift = DRIFT.max(self.remaining() / 4.0);
        match &self.order {
            Some(old) if old.goal.is_within(drift, goal) => {
                if matches!(task, Task::Go) && (old.goal != goal || matches!(old.task, Task::Chase))
                {
                    task = Task::Chase;
                }
            }
            _ => self.forget_plan(),
        }
        self.rest.take_if(|rest| !rest.is_within(SAME_SPOT, goal));
        self.order = Some(Order { goal, target: space.target(goal, self.radius()), task });
        let route = &mut self.plan.route;
        if route.origin == Origin::Team && self.order.as_ref().is_some_and(Order::is_alone) {
            *route = Route::default();
        }
    }

    pub(super) fn forget_plan(&mut self) {
        self.plan = Plan::default();
        if let Some(guide) = &mut self.guide {
            guide.reset();
        }
    }

    pub(super) fn halt(&mut self) {
        (self.order, self.motion) = (None, Vec2::ZERO);
        self.forget_plan();
    }

    /// Ends its order, or on a patrol goes on to the next waypoint.
    pub(super) fn finish(&mut self, kind: EventKind, space: Space) -> Option<Event> {
        let Order { goal, task, .. } = self.order.take()?;
        if let (Task::Patrol(mut patrol), EventKind::Arrived) = (task, kind) {
            (patrol.next, patrol.wait) = ((patrol.next + 1) % patrol.waypoints.len(), patrol.pause);
            if patrol.wait > 0 {
                self.halt();
            }
            self.command(patrol.waypoints[patrol.next], Task::Patrol(patrol), space);
            return None;
        }
        self.halt();
        self.rest = (kind == EventKind::Arrived).then(|| self.rest.unwrap_or(goal));
        Some(Event { id: self.id, kind })
    }

    /// Takes a route that a search found.
    pub(super) fn adopt(&mut self, route: Route) {
        let is_varied = self.settings.routing == Routing::Varied && self.guide.is_none();
        if is_varied && route.origin == Origin::Shortest && self.plan.variety == Variety::Content {
            self.plan.variety = Variety::Wanted;
        }
        (self.plan.route, self.plan.progress) = (route, Progress::Walking);
    }

    /// Takes note that cells have changed.
    pub(super) fn review(&mut self, changes: Changes, space: Space) {
        let Some(order) = &mut self.order else { return };
        order.target = space.target(order.goal, self.settings.radius);
        let (route, margin) = (&self.plan.route, f64::from(space.size + 1));
        // On plain floor, any shorter route lies within an ellipse about its two ends.
        let may_shorten = |area: Area| {
            let by_way_of = area.distance(self.at.cell()) + area.distance(route.goal);
            by_way_of <= self.remaining() + 3.0 * margin || !space.is_plain()
        };
        self.plan.route.is_outdated |= self.guide.is_some()
            || !route.is_whole()
            || changes.better.is_some_and(may_shorten)
            || changes.worse.is_some_and(|area| route.passes(self.at, area, margin));
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        digest.add(self.id.0);
        let goal = self.order.as_ref().map(|order| order.goal);
        for vector in [self.at, self.motion, self.heading].into_iter().chain(goal) {
            digest.add(vector.x.to_bits());
            digest.add(vector.y.to_bits());
        }
    }
}

impl Order {
    fn is_alone(&self) -> bool {
        !matches!(self.task, Task::Hunt { .. })
    }
}

/// The body with an id, among some that are in order of id.
pub(super) fn find(agents: &[Agent], id: AgentId) -> Option<usize> {
    agents.binary_search_by_key(&id, Agent::id).ok()
}
