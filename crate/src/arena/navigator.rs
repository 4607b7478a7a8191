//! Finding the way for many bodies at once.
//!
//! All chasers share two floods, so a path to the player costs each of them one look-up. The near
//! flood follows the player from cell to cell. The far one, which may cover the map, starts from
//! an anchor that moves only when the player has gone some way from it. On a map with costs they
//! spread by cost.
//!
//! Everything kept here can be rebuilt from the map, so a snapshot of an arena leaves it out.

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
        }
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
            None => self.far.to(map, anchor).next(map, from),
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
        self.near.distance(map, from).or_else(|| self.far.to(map, anchor).distance(map, from))
    }

    /// Whether there is time left in this tick to plan a route.
    pub fn can_plan(&self) -> bool {
        self.budget > 0
    }

    /// A*'s route to the nearest of some goals.
    pub fn cheapest(&mut self, map: &Grid, from: Pos, goals: &[Pos]) -> Option<Route> {
        let search = self
            .search
            .get_or_insert_with(|| Search::new(map, Algorithm::AStar, Neighbours::Eight));
        search.restart(from, goals);
        let cells = search.finish();
        self.budget = self.budget.saturating_sub(search.expanded().max(8));
        cells.map(|cells| Route::new(cells.into()))
    }

    /// Does a little of the work of [`evolved`](Self::evolved) ahead of need.
    pub fn prepare_evolved(&mut self, map: &Arc<Grid>, ends: Ends) {
        if self.preparations > 0 {
            let bred = self.varied.prepare(map, ends);
            self.preparations = if bred { 0 } else { self.preparations - 1 };
        }
    }

    /// The cells of one of the routes evolved between two ends. It uses up this tick's budget.
    pub fn evolved(&mut self, map: &Arc<Grid>, ends: Ends, rng: &mut Rng) -> Option<Vec<Pos>> {
        self.budget = 0;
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
