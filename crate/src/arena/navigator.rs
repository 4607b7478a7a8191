//! Finding the way for many bodies at once.
//!
//! All chasers share two floods, so a path to the player costs each of them one look-up. The near
//! flood follows the player from cell to cell. The far one, which may cover the map, starts from
//! an anchor that moves only when the player has gone some way from it. On a map with costs they
//! spread by cost.
//!
//! Everything kept here can be rebuilt from the map, so a snapshot of an arena leaves it out.
//!
//! That also lets a costly tick be spread over frames. In a tick that is only a trial, a long piece
//! of planning is put off and answered with nothing. The arena then takes the tick back, has the
//! planning done in slices, and tries again.

use std::iter;
use std::sync::Arc;

use super::route::Route;
use super::varied::{Ends, VariedRoutes};
use super::ways::Ways;
use crate::grid::Flood;
use crate::rng::Rng;
use crate::search::{Algorithm, Neighbours, Search};
use crate::{Grid, Pos};

/// The depth of the near flood. The anchor keeps within half of this, or with costs within reach.
const NEAR: u32 = 48;
/// The most cells of a straight run that a chaser looks along.
const LOOK_AHEAD: usize = 16;
/// The cells that searches may expand in one tick. Bodies that ask after that wait their turn.
const EXPANSIONS: u32 = 4_000;
const PREPARATIONS: u32 = 16;
/// How many of the cells nearest the entrance make up its neighbourhood.
const NEIGHBOURHOOD: usize = 800;
/// The cells that floods and searches may take in during a trial, or one slice of what it put off.
const SLICE: u32 = 20_000;

/// Planning that a trial tick could not wait for.
#[derive(Clone)]
enum Chore {
    /// The far flood, up to a cell.
    Flood(Pos),
    /// The search that is under way.
    Search(Query),
    Breed(Ends),
}

/// From a cell to the nearest of some goals.
type Query = (Pos, Vec<Pos>);

pub(super) struct Navigator {
    near: Ways,
    far: Ways,
    entrance: Flood,
    search: Option<Search>,
    varied: VariedRoutes,
    /// The expansions left for this tick.
    budget: u32,
    /// How many more NPCs may ask, in this tick, for their evolved routes to be bred ahead.
    preparations: u32,
    /// In a trial, the cells that it may yet take in.
    allowance: Option<u32>,
    put_off: Option<Chore>,
    /// The searches that were finished in slices for this tick, each with the cells it expanded.
    answers: Vec<(Query, Option<Route>, u32)>,
}

impl Navigator {
    /// A navigator, which may be used with one map only.
    pub fn new() -> Self {
        Self {
            near: Ways::new(NEAR),
            far: Ways::new(u32::MAX),
            entrance: Flood::new(u32::MAX),
            search: None,
            varied: VariedRoutes::default(),
            budget: 0,
            preparations: 0,
            allowance: None,
            put_off: None,
            answers: Vec::new(),
        }
    }

    /// Says whether the tick that follows is a trial.
    pub fn set_trial(&mut self, is_trial: bool) {
        (self.allowance, self.put_off) = (is_trial.then_some(SLICE), None);
    }

    /// Says whether the tick stands, as it does unless something was put off.
    pub fn end_tick(&mut self) -> bool {
        if self.put_off.is_none() {
            self.answers.clear();
        }
        self.put_off.is_none()
    }

    /// Does a slice of what was put off, and says whether there was any.
    pub fn catch_up(&mut self, map: &Arc<Grid>) -> bool {
        let Some(chore) = self.put_off.take() else { return false };
        let is_done = match (&chore, &mut self.search) {
            (Chore::Flood(cell), _) => self.far.spread_toward(map, *cell, &mut { SLICE }),
            (Chore::Breed(ends), _) => !self.varied.prepare(map, *ends),
            (Chore::Search(query), Some(search)) => {
                let is_done = finishes(search, &mut { SLICE });
                self.answers
                    .extend(is_done.then(|| (query.clone(), route(search), search.expanded())));
                is_done
            }
            (Chore::Search(_), None) => true,
        };
        self.put_off = Some(chore).filter(|_| !is_done);
        true
    }

    /// Renews the budget for searches, and brings the anchor along if the player has left it.
    pub fn begin_tick(&mut self, map: &Grid, player: Pos, anchor: &mut Pos) {
        (self.budget, self.preparations) = (EXPANSIONS, PREPARATIONS);
        let has_left = |steps| steps > NEAR / 2 && !map.has_costs();
        if self.near.to(map, player).distance(map, *anchor).is_none_or(has_left) {
            *anchor = player;
        }
    }

    /// The next cell on the way to the player, unless there is no way or it is there already.
    pub fn toward_player(&mut self, map: &Grid, from: Pos, anchor: Pos) -> Option<Pos> {
        match self.near.distance(map, from) {
            Some(_) => self.near.next(map, from),
            None => self.far_ways(map, from, anchor)?.next(map, from),
        }
    }

    /// The last cell of the straight run that the way to the player begins with.
    pub fn next_turn(&mut self, map: &Grid, from: Pos, anchor: Pos) -> Option<Pos> {
        let direction = |from: Pos, to: Pos| (to.x.cmp(&from.x), to.y.cmp(&from.y));
        let first = self.toward_player(map, from, anchor)?;
        let run = iter::successors(Some(first), |&cell| {
            let next = self.toward_player(map, cell, anchor);
            next.filter(|&next| direction(cell, next) == direction(from, first))
        });
        run.take(LOOK_AHEAD).last()
    }

    /// How far a cell is from the player, or from afar from the anchor, if there is a way.
    pub fn distance_to_player(&mut self, map: &Grid, from: Pos, anchor: Pos) -> Option<u32> {
        let near = self.near.distance(map, from);
        near.or_else(|| self.far_ways(map, from, anchor)?.distance(map, from))
    }

    /// The ways to the anchor, unless those from a cell must be put off.
    fn far_ways(&mut self, map: &Grid, from: Pos, anchor: Pos) -> Option<&mut Ways> {
        let far = self.far.to(map, anchor);
        if self.allowance.as_mut().is_none_or(|work| far.spread_toward(map, from, work)) {
            return Some(far);
        }
        self.put_off.get_or_insert(Chore::Flood(from));
        None
    }

    /// Whether there is time left in this tick to plan a route.
    pub fn can_plan(&self) -> bool {
        self.budget > 0
    }

    /// A*'s route to the nearest of some goals.
    pub fn cheapest(&mut self, map: &Grid, from: Pos, goals: &[Pos]) -> Option<Route> {
        if self.put_off.is_some() {
            return None;
        }
        let known = self.answers.iter().find(|(query, ..)| query.0 == from && query.1 == goals);
        let (found, expanded) = match known {
            Some((_, found, expanded)) => (found.clone(), *expanded),
            None => {
                let new = || Search::new(map, Algorithm::AStar, Neighbours::Eight);
                let search = self.search.get_or_insert_with(new);
                search.restart(from, goals);
                if !finishes(search, self.allowance.as_mut().unwrap_or(&mut { u32::MAX })) {
                    self.put_off = Some(Chore::Search((from, goals.into())));
                }
                (route(search), search.expanded())
            }
        };
        self.budget = self.budget.saturating_sub(expanded.max(8));
        found
    }

    /// Does a little of the work of [`evolved`](Self::evolved) ahead of need.
    pub fn prepare_evolved(&mut self, map: &Arc<Grid>, ends: Ends) {
        if self.preparations > 0 && self.put_off.is_none() {
            let bred = self.varied.prepare(map, ends);
            self.preparations = if bred { 0 } else { self.preparations - 1 };
        }
    }

    /// The cells of one of the routes evolved between two ends. It uses up this tick's budget.
    pub fn evolved(&mut self, map: &Arc<Grid>, ends: Ends, rng: &mut Rng) -> Option<Vec<Pos>> {
        self.budget = 0;
        if self.allowance.is_some() && self.varied.prepare(map, ends) {
            self.put_off = Some(Chore::Breed(ends));
            return None;
        }
        self.varied.draw(map, ends, rng).map(<[Pos]>::to_vec)
    }

    /// A random cell that can be reached from the entrance and is not far from it, in an area
    /// with room for `bodies`. The very nearest cells are left to the player.
    pub fn near_entrance(&mut self, map: &Grid, bodies: usize, rng: &mut Rng) -> Pos {
        let cells =
            self.entrance.from(map, map.start()).nearest(map, NEIGHBOURHOOD.max(2 * bodies));
        let cells = &cells[(cells.len() / 4).min(60)..];
        map.pos(cells[rng.index(cells.len())] as usize)
    }
}

/// Goes on with a search, and takes the cells that it expands out of `work`. Says whether it is done.
fn finishes(search: &mut Search, work: &mut u32) -> bool {
    while *work > 0 && search.step().is_some() {
        *work -= 1;
    }
    search.is_done()
}

fn route(search: &Search) -> Option<Route> {
    search.path().map(|cells| Route::new(cells.into()))
}
