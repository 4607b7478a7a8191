//! What evolution hands to a game: routes, and a set of them.

use std::sync::Arc;

use crate::grid::{Price, price};
use crate::rng::Rng;
use crate::{Digest, Pos};

/// One way from the entrance to an exit. Clones are cheap: they share their cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    cells: Arc<[Pos]>,
    turns: u32,
    pub(super) price: Price,
}

impl Route {
    pub(crate) fn new(cells: &[Pos], price: Price) -> Self {
        Self { cells: cells.into(), turns: count_turns(cells), price }
    }

    /// Every cell, from the entrance to the exit.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// The number of steps, which is one less than the number of cells.
    pub fn length(&self) -> u32 {
        self.cells.len() as u32 - 1
    }

    /// What its steps cost. On a map without costs, that is its length.
    pub fn cost(&self) -> f64 {
        price::to_cost(self.price)
    }

    /// How often it changes direction.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The entrance, each cell where it turns, and the exit.
    pub fn corners(&self) -> Vec<Pos> {
        let turns = self.cells.windows(3).filter(|three| is_turn(three)).map(|three| &three[1]);
        let (entrance, rest) = self.cells.split_at(1);
        entrance.iter().chain(turns).chain(rest.last()).copied().collect()
    }
}

#[inline]
pub(super) fn is_turn(three: &[Pos]) -> bool {
    three[0].x != three[2].x && three[0].y != three[2].y
}

pub(super) fn count_turns(cells: &[Pos]) -> u32 {
    cells.windows(3).filter(|three| is_turn(three)).count() as u32
}

/// Routes that are [valid as a set](super), cheapest first. It is empty if there is no route.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RouteSet {
    routes: Vec<Route>,
    /// For each pair, row by row.
    overlaps: Vec<f64>,
}

impl RouteSet {
    /// Sorts `routes`. `overlap` takes places in the order given.
    pub(super) fn new(routes: &[Route], overlap: impl Fn(usize, usize) -> f64) -> Self {
        let price = |place: usize| routes[place].price;
        let mut order: Vec<usize> = Vec::new();
        for place in 0..routes.len() {
            order.insert(order.partition_point(|&other| price(other) <= price(place)), place);
        }
        let pairs = order.iter().flat_map(|&a| order.iter().map(move |&b| (a, b)));
        Self {
            routes: order.iter().map(|&place| routes[place].clone()).collect(),
            overlaps: pairs.map(|(a, b)| overlap(a, b)).collect(),
        }
    }

    /// The routes, cheapest first. There are fewer than were asked for if no more were found.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// The overlap of two routes, from 0 to 1, by their places in [`routes`](Self::routes).
    pub fn overlap(&self, a: usize, b: usize) -> Option<f64> {
        let count = self.routes.len();
        (a < count && b < count).then(|| self.overlaps[a * count + b])
    }

    /// The route for the `spawn`th character, counted from 0, or `None` if there is no route.
    ///
    /// Routes are dealt like cards, in an order shuffled by `seed`: all are used before any is used
    /// again, and two spawns in a row never get the same one unless it is the only one.
    pub fn draw(&self, seed: u32, spawn: u32) -> Option<&Route> {
        let count = self.routes.len() as u32;
        let (round, place) = (spawn.checked_div(count)?, (spawn % count) as usize);
        let shuffled = |round| {
            let mut order: Vec<&Route> = self.routes.iter().collect();
            // Two routes can only take turns.
            Rng::stream(seed, if count > 2 { round } else { 0 }).shuffle(&mut order);
            order
        };
        let mut order = shuffled(round);
        if count > 2 && round > 0 && shuffled(round - 1).last() == order.first() {
            order.swap(0, 1);
        }
        Some(order[place])
    }

    /// A fingerprint of the routes.
    pub fn digest(&self) -> Digest {
        let mut digest = Digest::new();
        for route in &self.routes {
            digest.add(route.length());
            route.cells.iter().for_each(|cell| digest.add(cell.y << 16 | cell.x));
        }
        digest
    }
}
