//! An archive spreading from some cells toward others, one generation at a time.
//!
//! One rule makes it exact. A move counts as tried only for the genome that tried it, so beyond
//! every tried move lies a wall or a genome that is dearer by at most that step. When no cell below
//! the horizon has a move left, every such cell therefore holds a cheapest genome.
//!
//! A cost is learned only by stepping on it. So on a map with costs, ground that is yet to be
//! covered must be counted at the least that any map allows.

use std::sync::Arc;

use super::Settings;
use super::archive::{Archive, Entry, RETURNED};
use super::frontier::{Frontier, Key, coarse};
use super::walks::{Observer, Outcome, Splice, Walks};
use crate::evolve::Terrain;
use crate::evolve::field::Field;
use crate::grid::{Price, price};
use crate::rng::Rng;
use crate::{Move, Pos};

/// Out of 4, how often a tail that has just moved goes straight on without a fresh draw.
const MOMENTUM: u64 = 3;
/// Keys that one generation may draw for each child, which bounds its cost.
const DRAWS_PER_CHILD: u32 = 16;

/// The state of the niche engine, apart from the map and the best route.
#[derive(Clone, Debug)]
pub(crate) struct Explorer {
    settings: Settings,
    /// dx + dy to the nearest goal. It never changes, so clones share it.
    distances: Arc<Field<u16>>,
    archive: Archive,
    frontier: Frontier,
    pub(super) walks: Walks,
    moves: u64,
    rng: Rng,
    /// Whether its genomes will be walked from their end, so that a step pays for the cell it leaves.
    is_backward: bool,
    horizon: Option<Horizon>,
    /// The reached cell nearest a goal; among equals, the one with the cheapest genome.
    nearest: Pos,
}

/// Only cells that could be on a route cheaper than this breed.
#[derive(Clone, Copy, Debug)]
struct Horizon {
    price: Price,
    /// A key with this bound or more is past it.
    bound: u32,
}

impl Explorer {
    /// An explorer on `sources`, of which there is at least one, that has not bred yet.
    pub(crate) fn new(
        has_costs: bool,
        sources: &[Pos],
        distances: Field<u16>,
        settings: Settings,
        rng: Rng,
    ) -> Self {
        let mut explorer = Self {
            settings,
            archive: Archive::new(distances.size(), has_costs),
            distances: Arc::new(distances),
            frontier: Frontier::default(),
            walks: Walks::default(),
            moves: 0,
            rng,
            is_backward: false,
            horizon: None,
            nearest: sources[0],
        };
        for &source in sources {
            explorer.store::<false>(source, 0, 0, None);
        }
        explorer
    }

    /// The same explorer, for routes that lead to its sources.
    pub(crate) fn backward(self) -> Self {
        Self { is_backward: true, ..self }
    }

    pub(crate) fn archive(&self) -> &Archive {
        &self.archive
    }

    pub(crate) fn nearest(&self) -> Pos {
        self.nearest
    }

    pub(super) fn settings(&self) -> Settings {
        self.settings
    }

    /// dx + dy from a cell to the nearest goal.
    pub(super) fn distance(&self, cell: Pos) -> u32 {
        self.distances[cell].into()
    }

    pub(crate) fn nearest_distance(&self) -> u32 {
        self.distance(self.nearest)
    }

    /// The price of the cheapest genome on a goal, if one has been reached.
    pub(crate) fn arrival(&self) -> Option<Price> {
        self.archive.price(self.nearest).filter(|_| self.nearest_distance() == 0)
    }

    /// From now on, breeds only from cells that could be on a route cheaper than `price`.
    /// A horizon may be lowered, never raised.
    pub(crate) fn set_horizon(&mut self, price: Price) {
        let steps = price.div_ceil(price::STEP) as u32;
        let bound = if self.archive.has_costs() { coarse(price) + 1 } else { steps };
        self.horizon = Some(Horizon { price, bound });
    }

    /// Whether nothing is left to explore, or to improve below the horizon.
    pub(crate) fn is_finished(&self) -> bool {
        self.frontier.first().is_none_or(|first| self.is_beyond_need(first))
    }

    pub(crate) fn bytes(&self) -> usize {
        self.archive.bytes() + self.frontier.len() * size_of::<Key>() + self.walks.bytes()
    }

    /// Moves simulated so far, blocked ones too.
    pub(crate) fn moves(&self) -> u64 {
        self.moves
    }

    /// All the work so far, in moves. Drawing a key costs about as much as two.
    pub(crate) fn work(&self) -> u64 {
        self.moves + 2 * self.frontier.drawn
    }

    /// Breeds one generation.
    pub(crate) fn breed(&mut self, terrain: &impl Terrain, observer: &mut impl Observer) {
        let parents = self.choose_parents();
        self.walks.clear();
        let population = self.settings.population as usize;
        for (child, key) in parents.iter().cycle().take(population).enumerate() {
            if self.archive.has_costs() {
                self.grow_tail::<true>(terrain, child, key.cell(), observer);
            } else {
                self.grow_tail::<false>(terrain, child, key.cell(), observer);
            }
        }
        for chosen in parents {
            let cell = chosen.cell();
            // A parent whose key has changed was queued again when its genome was replaced.
            if self.key(cell) == chosen {
                self.archive.entries[cell].count_choice();
                self.enqueue(cell);
            }
        }
        self.drop_spent_keys();
        self.moves += self.walks.moves();
    }

    #[inline]
    fn key(&self, cell: Pos) -> Key {
        let (entry, distance) = (self.archive.entries[cell], self.distances[cell]);
        Key::new(cell, entry, distance, || match self.least_price(cell) {
            Some(price) => coarse(price),
            None => entry.steps().unwrap_or(0) + u32::from(distance),
        })
    }

    /// On a map with costs, the least that a route can pay if it begins with a cell's genome.
    #[inline]
    fn least_price(&self, cell: Pos) -> Option<Price> {
        Some(self.archive.prices.as_ref()?[cell] + Price::from(self.distances[cell]) * price::LEAST)
    }

    /// Whether this key, and so every later one, is of no use.
    fn is_beyond_need(&self, key: Key) -> bool {
        key.bound().is_some_and(|bound| bound >= self.horizon.map_or(0, |horizon| horizon.bound))
    }

    fn can_breed(&self, cell: Pos) -> bool {
        let (entry, distance) = (self.archive.entries[cell], u32::from(self.distances[cell]));
        let is_within = |horizon: Horizon| match self.least_price(cell) {
            Some(price) => price < horizon.price,
            None => entry.steps().unwrap_or(0) + distance < horizon.bound,
        };
        !entry.is_retired() && distance > 0 && self.horizon.is_none_or(is_within)
    }

    fn is_current(&self, key: Key) -> bool {
        self.can_breed(key.cell()) && self.key(key.cell()) == key
    }

    fn enqueue(&mut self, cell: Pos) {
        if self.can_breed(cell) {
            self.frontier.push(self.key(cell));
        }
    }

    fn choose_parents(&mut self) -> Vec<Key> {
        let population = self.settings.population;
        let mut parents = Vec::with_capacity(population as usize);
        for _ in 0..population * DRAWS_PER_CHILD {
            let Some(key) = self.frontier.first() else { break };
            if parents.len() == population as usize || self.is_beyond_need(key) {
                break;
            }
            self.frontier.drop_first();
            if self.is_current(key) {
                parents.push(key);
            }
        }
        parents
    }

    /// Clears the head of the queue, so that the end is seen as soon as it comes, and sweeps the
    /// whole of it when spent keys outnumber the cells, so that memory stays linear.
    pub(super) fn drop_spent_keys(&mut self) {
        for _ in 0..self.settings.population * DRAWS_PER_CHILD {
            match self.frontier.first() {
                Some(first) if !self.is_current(first) => self.frontier.drop_first(),
                _ => break,
            }
        }
        if self.frontier.len() > 2 * self.archive.reached as usize {
            let mut frontier = std::mem::take(&mut self.frontier);
            frontier.retain(|key| self.is_current(key));
            self.frontier = frontier;
        }
    }

    /// Mutation: a random walk from `parent` that begins with an untried move, if there is one.
    ///
    /// It is compiled with and without `COSTS`, so that a map pays nothing for having none.
    fn grow_tail<const COSTS: bool>(
        &mut self,
        terrain: &impl Terrain,
        child: usize,
        parent: Pos,
        observer: &mut impl Observer,
    ) {
        observer.born(child, parent, &self.archive);
        self.walks.begin(parent);
        let (mut cell, mut direction) = (parent, self.untried_move(parent));
        let mut paid = self.paid::<COSTS>(parent).unwrap_or(0);
        for gene in 0..self.settings.length {
            self.archive.entries[cell].note_try(direction);
            let next = cell.moved(direction);
            let mut outcome = Outcome::Blocked;
            if self.distances.contains(next) && terrain.can_move(cell, direction) {
                let paid_for = if self.is_backward { cell } else { next };
                paid += if COSTS { price::of(terrain.cost(paid_for)) } else { 1 };
                let from = std::mem::replace(&mut cell, next);
                outcome = match self.paid::<COSTS>(cell) {
                    Some(known) if known < paid => {
                        let saved = (paid - known) * if COSTS { 1 } else { price::STEP };
                        observer.spliced(child, Splice { gene, cell, saved });
                        paid = known;
                        Outcome::Spliced
                    }
                    Some(known) if known == paid => Outcome::Matched,
                    _ => {
                        let steps = if COSTS {
                            self.archive.steps(from).unwrap_or(0) + 1
                        } else {
                            paid as u32
                        };
                        self.store::<COSTS>(cell, steps, paid, Some(direction))
                    }
                };
            }
            self.walks.push(direction, outcome);
            if self.distances[cell] == 0 {
                break;
            }
            let bits = self.rng.bits();
            if outcome == Outcome::Blocked || bits & 3 >= MOMENTUM {
                direction = Move::ALL[(bits >> 62) as usize];
            }
        }
        observer.ended(child, cell, &self.archive);
    }

    /// What genomes are compared by: the price of a cell's, or without `COSTS` its steps.
    #[inline(always)]
    fn paid<const COSTS: bool>(&self, cell: Pos) -> Option<u64> {
        if COSTS {
            self.archive.price(cell)
        } else {
            self.archive.entries[cell].steps().map(u64::from)
        }
    }

    fn untried_move(&mut self, cell: Pos) -> Move {
        let mut moves = Move::ALL;
        self.rng.shuffle(&mut moves);
        let entry = self.archive.entries[cell];
        moves.into_iter().find(|&direction| !entry.has_tried(direction)).unwrap_or(moves[0])
    }

    /// Gives a cell a new or cheaper genome, and with it all of its moves to try again.
    fn store<const COSTS: bool>(
        &mut self,
        cell: Pos,
        steps: u32,
        paid: u64,
        last: Option<Move>,
    ) -> Outcome {
        let old = self.archive.entries[cell];
        let is_new = old.steps().is_none();
        let returns = self.horizon.is_some() || !is_new && old.is_retired();
        let rank = if returns { RETURNED } else { old.rank() };
        self.archive.entries[cell] = Entry::new(steps, last, rank);
        if COSTS && let Some(prices) = &mut self.archive.prices {
            prices[cell] = paid;
        }
        self.archive.reached += u32::from(is_new);
        // An unexplored cell's key does not depend on its cost, so the one that it has still holds.
        if is_new || rank == RETURNED {
            self.enqueue(cell);
        }
        let standing = |cell| (self.distances[cell], self.paid::<COSTS>(cell));
        if standing(cell) < standing(self.nearest) {
            self.nearest = cell;
        }
        if is_new { Outcome::Discovered } else { Outcome::Shortened }
    }
}
