//! How an NPC makes its way along planned routes: home, or to and fro between home and a goal.

use super::route::{Progress, Route};
use super::surroundings::Surroundings;
use super::{Profile, Routing};
use crate::steer::Vec2;
use crate::{Grid, Pos};

/// The ticks that it stands at each end of its route, in which an evolved set is bred.
const PAUSE: u32 = 60;
/// The ticks to wait before looking again for a route that was not there.
const RETRY: u32 = 120;

#[derive(Clone, Debug)]
pub(super) struct Travel {
    route: Option<Route>,
    /// The ticks until it may plan a route.
    wait: u32,
    /// Whether it is on the way back from its goal.
    homeward: bool,
}

impl Travel {
    pub const START: Self = Self { route: None, wait: PAUSE, homeward: false };

    pub fn cells(&self) -> &[Pos] {
        self.route.as_ref().map_or(&[], Route::cells)
    }

    /// Forgets a route that a new wall has cut.
    pub fn recheck(&mut self, map: &Grid) {
        self.route.take_if(|route| route.is_blocked(map));
    }

    /// Forgets its route, to plan another from where it is.
    pub fn replan(&mut self) {
        self.route = None;
    }

    /// The next waypoint on the way home. One that is walled off from it makes its home here.
    pub fn go_home(
        &mut self,
        at: Vec2,
        home: &mut Vec2,
        around: &mut Surroundings,
    ) -> Option<Vec2> {
        if self.route.is_none() && around.navigator.can_plan() {
            self.route = around.navigator.cheapest(around.walls.map, at.cell(), &[home.cell()]);
            if self.route.is_none() {
                *home = at;
            }
        }
        match self.route.as_mut()?.progress(at, around.walls) {
            Progress::Toward(waypoint) => Some(waypoint),
            Progress::Arrived if around.walls.in_sight(at, *home) => Some(*home),
            Progress::Arrived | Progress::Lost => self.route.take().and(None),
        }
    }

    /// The next waypoint on the way to its goal or back, unless it should stand.
    pub fn shuttle(
        &mut self,
        at: Vec2,
        home: Vec2,
        profile: &Profile,
        around: &mut Surroundings,
    ) -> Option<Vec2> {
        if self.route.is_none() {
            let ends = [home.cell(), profile.goal.unwrap_or(around.walls.map.start())];
            self.plan(at.cell(), ends, profile.routing, around);
        }
        match self.route.as_mut()?.progress(at, around.walls) {
            Progress::Toward(waypoint) => return Some(waypoint),
            Progress::Arrived => *self = Self { homeward: !self.homeward, ..Self::START },
            Progress::Lost => self.route = None,
        }
        None
    }

    fn plan(&mut self, here: Pos, ends: [Pos; 2], routing: Routing, around: &mut Surroundings) {
        let (map, navigator) = (around.walls.map, &mut *around.navigator);
        let [from, to] = if self.homeward { [ends[1], ends[0]] } else { ends };
        // The evolved routes join the two ends, so one that has strayed finishes its trip by A*.
        let evolved =
            routing == Routing::Evolved && here.manhattan(from) <= 1 && map.is_open(ends[1]);
        if self.wait > 0 {
            self.wait -= 1;
            if evolved {
                navigator.prepare_evolved(map, ends);
            }
        } else if navigator.can_plan() {
            self.route = navigator.cheapest(map, here, &[to]);
            if self.route.is_none() {
                self.wait = RETRY;
            } else if evolved && let Some(mut cells) = navigator.evolved(map, ends, around.rng) {
                if self.homeward {
                    cells.reverse();
                }
                self.route = Some(Route::new(cells.into()));
            }
        }
    }
}
