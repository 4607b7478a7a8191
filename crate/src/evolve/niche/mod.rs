//! The niche engine: evolution that cannot converge early, since every cell is a niche of its own.
//!
//! The [`Archive`] keeps the cheapest genome known for each cell. Parents are the cells least often
//! chosen; mutation grows a random tail; crossover swaps in a cheaper prefix wherever a tail meets
//! one. It arrives on any map that has a route, and if left to finish it ends on a cheapest one.
//! On a map without costs, that is a shortest one.

mod archive;
mod explorer;
mod frontier;
#[cfg(test)]
mod tests;
mod walks;

pub use archive::Archive;
pub(crate) use explorer::Explorer;
pub(crate) use walks::{Lineage, Observer, Outcome, Walk};

use super::Terrain;
use super::field::Field;
use super::nearness::exit_distances;
use super::terrain::price_of;
use crate::grid::{Price, price};
use crate::rng::Rng;
use crate::{Digest, Pos, Result, limits};

/// How much a generation tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Children in a generation. The default is 200.
    pub population: u32,
    /// New moves in each child's tail. The default is 16.
    pub length: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(200, 16)
    }
}

impl Settings {
    /// Generations of `population` children, each with a tail of `length` moves.
    pub const fn new(population: u32, length: u32) -> Self {
        Self { population, length }
    }

    /// Checks the settings against [`limits`].
    ///
    /// # Errors
    /// If one is out of range.
    pub fn check(&self) -> Result<()> {
        limits::check_generation(self.population, self.length)
    }
}

/// A run of the niche engine. A clone is a checkpoint: it goes on exactly as the original does.
///
/// ```
/// use evopath::evolve::niche::{Niche, Settings};
/// use evopath::{Grid, Pos};
///
/// let walls = "..#..\
///              ..#..\
///              .....".chars().map(|cell| cell == '#').collect();
/// let grid = Grid::new(5, 3, walls, Pos::new(0, 0), &[Pos::new(4, 0)])?;
///
/// let mut run = Niche::new(&grid, Settings::default(), 7)?;
/// while !run.is_finished() {
///     run.step();
/// }
/// assert_eq!(run.best_length(), Some(8));
/// # Ok::<(), evopath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Niche<T> {
    terrain: T,
    seed: u32,
    explorer: Explorer,
    generation: u32,
    solved_at: Option<u32>,
    /// The cheapest route so far. Empty until the first arrival.
    route: Vec<Pos>,
    price: Option<Price>,
    /// The price that the archive had for the exit when `route` was last compared with it.
    traced: Option<Price>,
}

impl<T: Terrain> Niche<T> {
    /// Starts a run and breeds generation 0, whose children all leave from the entrance.
    ///
    /// # Errors
    /// If a setting or the terrain's size is out of range, or its ends are not on it.
    pub fn new(terrain: T, settings: Settings, seed: u32) -> Result<Self> {
        Self::new_observed(terrain, settings, seed, &mut ())
    }

    fn new_observed(
        terrain: T,
        settings: Settings,
        seed: u32,
        observer: &mut impl Observer,
    ) -> Result<Self> {
        settings.check()?;
        super::terrain::check(&terrain)?;
        let distances = Field::from_values(terrain.size(), exit_distances(&terrain));
        let explorer = Explorer::new(
            terrain.has_costs(),
            &[terrain.start()],
            distances,
            settings,
            Rng::new(seed),
        );
        let (route, price, traced) = (Vec::new(), None, None);
        let mut run =
            Self { terrain, seed, explorer, generation: 0, solved_at: None, route, price, traced };
        run.breed(observer);
        Ok(run)
    }

    /// Breeds the next generation. It does nothing once the run [is finished](Self::is_finished).
    pub fn step(&mut self) {
        self.step_observed(&mut ());
    }

    pub(crate) fn step_observed(&mut self, observer: &mut impl Observer) {
        if !self.is_finished() {
            self.generation += 1;
            self.breed(observer);
        }
    }

    fn breed(&mut self, observer: &mut impl Observer) {
        self.explorer.breed(&self.terrain, observer);
        if self.explorer.arrival() == self.traced {
            return;
        }
        self.traced = self.explorer.arrival();
        self.solved_at.get_or_insert(self.generation);
        let route = self.archive().path_to(self.explorer.nearest());
        let price = price_of(&self.terrain, &route);
        if self.price.is_none_or(|best| price < best) {
            self.explorer.set_horizon(price);
            self.explorer.drop_spent_keys();
            (self.route, self.price) = (route, Some(price));
        }
    }

    /// The number of the last generation bred, from 0.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// Moves simulated so far, blocked ones too. Inherited prefixes are not walked again.
    pub fn moves(&self) -> u64 {
        self.explorer.moves()
    }

    /// The generation of the first arrival.
    pub fn solved_at(&self) -> Option<u32> {
        self.solved_at
    }

    /// Whether the result is final: there is no route, or none cheaper than the best.
    pub fn is_finished(&self) -> bool {
        self.explorer.is_finished()
    }

    /// The steps in the cheapest route so far, once there is one.
    pub fn best_length(&self) -> Option<u32> {
        (self.route.len() as u32).checked_sub(1)
    }

    /// What that route costs.
    pub fn best_cost(&self) -> Option<f64> {
        self.price.map(price::to_cost)
    }

    /// The cheapest route so far, entrance first. Before an arrival, the way to the reached cell
    /// that is nearest an exit.
    pub fn best_path(&self) -> Vec<Pos> {
        match self.solved_at {
            Some(_) => self.route.clone(),
            None => self.archive().path_to(self.explorer.nearest()),
        }
    }

    /// dx + dy from the end of [`best_path`](Self::best_path) to an exit: 0 after an arrival.
    pub fn best_distance(&self) -> u32 {
        self.explorer.nearest_distance()
    }

    /// All that the run has learned of the map.
    pub fn archive(&self) -> &Archive {
        self.explorer.archive()
    }

    pub(crate) fn settings(&self) -> Settings {
        self.explorer.settings()
    }

    /// dx + dy from a cell to the nearest exit.
    pub(crate) fn distance(&self, cell: Pos) -> u32 {
        self.explorer.distance(cell)
    }

    /// Breeds generation 0 once more, to be watched. This run stays as it is.
    pub(crate) fn restart_observed(&self, observer: &mut impl Observer)
    where
        T: Clone,
    {
        // It has started once, so it starts again.
        let _ = Self::new_observed(self.terrain.clone(), self.settings(), self.seed, observer);
    }

    /// This generation's children, in the order of their birth.
    pub(crate) fn walks(&self) -> impl ExactSizeIterator<Item = Walk<'_>> {
        self.explorer.walks.iter()
    }

    pub(crate) fn walk(&self, child: usize) -> Walk<'_> {
        self.explorer.walks.get(child)
    }

    /// A fingerprint of this generation and the archive. Its cost is linear in the map.
    pub fn digest(&self) -> Digest {
        let mut digest = Digest::new();
        digest.add(self.generation);
        digest.add(self.moves());
        self.archive().words().for_each(|word| digest.add(word));
        for walk in self.walks() {
            digest.add(walk.parent.y << 16 | walk.parent.x);
            walk.tail.iter().for_each(|&(direction, _)| digest.add(direction as u8));
        }
        digest
    }

    /// The memory that a clone takes.
    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + self.explorer.bytes() + size_of_val(&self.route[..])
    }
}
