//! One tick of a body's walking: path following by pure pursuit, in moves too short to miss a cell.

use super::TICKS_PER_SECOND;
use super::agent::{Agent, Order, Progress, Task};
use super::ground::Space;
use super::spacing::Nudge;
use crate::steer::Vec2;

/// The longest move, in cells. A body steers and feels the ground anew for each.
const STRIDE: f64 = 0.25;
/// A body has the velocity that it wants within about this many cells, or this many ticks.
const TURN_CELLS: f64 = 0.25;
const TURN_TICKS: f64 = 5.0;
/// How far along its leg a body looks: far, so that a crowd spreads out, and near, to get back on
/// the leg when it has been pushed against a wall or onto dearer ground.
const LOOK_FAR: f64 = 6.0;
const LOOK_NEAR: f64 = 1.0;
/// The share of its speed at which it comes to its goal.
const LANDING: f64 = 0.5;
/// The share of its headway that no push can take from a body, so that it always gets by.
pub(super) const HEADWAY: f64 = 0.7;
/// The cosine and sine of the most that its heading turns in a tick, which is about 11 degrees.
const SWIVEL: Vec2 = Vec2::new(99.0 / 101.0, 20.0 / 101.0);
/// A body that has walked this many cells without getting that far from one place is going round
/// in circles.
const CIRCLING: f64 = 20.0;
const CIRCLE: f64 = 2.0;

/// How far a body has walked about one place.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Dither {
    place: Vec2,
    walked: f64,
}

impl Dither {
    /// Takes note of a move, and tells whether the body is going round in circles.
    #[inline]
    fn follow(&mut self, from: Vec2, to: Vec2) -> bool {
        if to.is_within(CIRCLE, self.place) {
            self.walked += (to - from).length();
        } else {
            *self = Self { place: to, walked: 0.0 };
        }
        self.walked > CIRCLING
    }
}

impl Agent {
    pub(super) fn walk(&mut self, space: Space, nudge: &Nudge) {
        let target = self.target().filter(|_| !self.pauses());
        // One that others keep turning back goes on as if they were not there.
        let is_circling = target.is_some() && self.plan.dither.follow(self.previous, self.at);
        let nudge = if is_circling { &Nudge::default() } else { nudge };
        self.previous = self.at;
        if target.is_none() && nudge.push == Vec2::ZERO {
            return;
        }
        let mut time = 1.0;
        while time > 0.0 {
            let reach = self.speed() / f64::from(TICKS_PER_SECOND) * space.pace(self.at);
            let share = (STRIDE / reach).min(time);
            let stride = reach * share;
            let push = (nudge.push * share).capped(stride);
            if let Some(target) = target {
                self.steer(space, target, stride, share);
                self.press_on(space, push, stride, nudge);
            } else {
                self.slide(space, push);
            }
            time -= share;
        }
        self.swivel();
    }

    #[inline]
    fn slide(&mut self, space: Space, travel: Vec2) {
        self.is_scraping = space.walls.slide_no_further(&mut self.at, travel);
    }

    /// Counts off a tick of standing at a waypoint, if any is left.
    fn pauses(&mut self) -> bool {
        let Some(Order { task: Task::Patrol(patrol), .. }) = &mut self.order else { return false };
        let pauses = patrol.wait > 0;
        patrol.wait -= u32::from(pauses);
        pauses
    }

    /// Sets its motion for a move of `stride` cells, which takes a `share` of the tick.
    #[inline]
    fn steer(&mut self, space: Space, target: Vec2, stride: f64, share: f64) {
        if let Some(guide) = &mut self.guide {
            self.motion = guide.drive(space.walls, self.at, target, stride).capped(1.0);
            return;
        }
        let aim = self.aim(space, target).unwrap_or(self.at);
        let mut wanted = (aim - self.at).unit();
        let mut grip = (stride / TURN_CELLS).max(share / TURN_TICKS);
        let mut top = 1.0;
        if aim == target {
            // It tightens its turn and shortens its last move, so as not to circle or overshoot.
            let gap = (target - self.at).length();
            wanted = wanted * (LANDING + gap).min(1.0);
            (grip, top) = (grip.max(2.0 * stride / gap), (gap / stride).min(1.0));
        }
        self.motion = (self.motion + (wanted - self.motion) * grip.min(1.0)).capped(top);
    }

    /// The point to make for, unless something is in the way.
    #[inline]
    fn aim(&mut self, space: Space, target: Vec2) -> Option<Vec2> {
        if self.plan.progress != Progress::Walking {
            return None;
        }
        let at = self.at;
        let (aim, is_clear) = match self.plan.route.leg(at, target) {
            Some(leg) if self.is_scraping => {
                (leg.ahead(LOOK_NEAR), space.walls.in_sight(at, leg.ahead(LOOK_NEAR)))
            }
            Some(leg) => {
                let is_bogged =
                    !space.is_plain() && space.cost(at.cell()) > space.cost(leg.ahead(0.0).cell());
                (leg.ahead(if is_bogged { LOOK_NEAR } else { LOOK_FAR }), true)
            }
            None => {
                let ahead = at + (target - at).capped(LOOK_NEAR);
                let is_no_dearer = || space.cost(ahead.cell()) <= space.cost(at.cell());
                (target, space.walls.in_sight(at, ahead) && is_no_dearer())
            }
        };
        if !is_clear {
            self.plan.progress = Progress::Lost;
        }
        is_clear.then_some(aim)
    }

    /// Makes its own move together with a push and a dodge, at no more than its own speed.
    #[inline]
    fn press_on(&mut self, space: Space, push: Vec2, stride: f64, nudge: &Nudge) {
        let (from, own) = (self.at, self.motion * (stride * (1.0 - nudge.wait)));
        if push != Vec2::ZERO || nudge.dodge != 0.0 {
            let forward = self.motion.unit();
            let travel = own + push + self.motion.right() * (stride * nudge.dodge);
            let headway = HEADWAY * own.dot(forward);
            let shortfall = (headway - travel.dot(forward)).max(0.0);
            self.slide(space, (travel + forward * shortfall).capped(stride));
            // One that others would pin against a wall goes on as if they were not there.
            if !self.is_scraping || (self.at - from).dot(forward) >= headway / 2.0 {
                return;
            }
            self.at = from;
        }
        self.slide(space, own);
    }

    fn swivel(&mut self) {
        if self.motion.is_within(0.1, Vec2::ZERO) {
            return;
        }
        let (wanted, right) = (self.motion.unit(), self.heading.right());
        self.heading = if wanted.dot(self.heading) >= SWIVEL.x {
            wanted
        } else {
            (self.heading * SWIVEL.x + right * SWIVEL.y.copysign(wanted.dot(right))).unit()
        };
    }
}
