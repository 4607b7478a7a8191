//! The first stage: one niche archive grown from the entrance, and one from the exits.
//!
//! Each goes on until it has a cheapest genome for every cell that a route within the stretch could
//! use. After that a walk that strays anywhere can always be finished, toward either end.

use crate::Pos;
use crate::evolve::Terrain;
use crate::evolve::field::Field;
use crate::evolve::nearness::distances_to;
use crate::evolve::niche::{Archive, Explorer, Settings};
use crate::grid::{Price, price};
use crate::rng::Rng;

/// Short tails waste the fewest moves when the aim is to cover ground.
const NICHE_SETTINGS: Settings = Settings::new(32, 3);

/// Which end of a route a walk is making for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Entrance,
    Exit,
}

/// The two archives, and the prices that they establish.
#[derive(Clone, Debug)]
pub(super) struct Survey {
    from_entrance: Explorer,
    from_exits: Explorer,
    stretch: f64,
}

impl Survey {
    pub(super) fn new(terrain: &impl Terrain, stretch: f64, seed: u32) -> Self {
        let has_costs = terrain.has_costs();
        let explorer = |sources: &[Pos], goals: &[Pos], stream| {
            let distances = Field::from_values(terrain.size(), distances_to(terrain.size(), goals));
            Explorer::new(has_costs, sources, distances, NICHE_SETTINGS, Rng::stream(seed, stream))
        };
        let (entrance, exits) = (&[terrain.start()], terrain.exits());
        Self {
            from_entrance: explorer(entrance, exits, 1),
            from_exits: explorer(exits, entrance, 2).backward(),
            stretch,
        }
    }

    /// Breeds for about `work` more, and says whether the survey is complete.
    pub(super) fn advance(&mut self, terrain: &impl Terrain, work: u64) -> bool {
        let done = |survey: &Self| survey.from_entrance.work() + survey.from_exits.work();
        let end = done(self) + work;
        while done(self) < end {
            if !self.from_entrance.is_finished() {
                self.from_entrance.breed(terrain, &mut ());
            } else if self.cheapest().is_some() && !self.from_exits.is_finished() {
                self.from_exits.breed(terrain, &mut ());
            } else {
                return true;
            }
            if let Some(dearest) = self.dearest() {
                self.from_entrance.set_horizon(dearest + 1);
                self.from_exits.set_horizon(dearest + 1);
            }
        }
        false
    }

    pub(super) fn bytes(&self) -> usize {
        self.from_entrance.bytes() + self.from_exits.bytes()
    }

    /// The price of the cheapest route so far.
    pub(super) fn cheapest(&self) -> Option<Price> {
        self.from_entrance.arrival()
    }

    /// The most that the stretch allows. Without costs, that is a whole number of steps.
    pub(super) fn dearest(&self) -> Option<Price> {
        let cheapest = self.cheapest()?;
        Some(if self.from_entrance.archive().has_costs() {
            ((cheapest as f64 * self.stretch) as Price).clamp(cheapest, Price::MAX / 2)
        } else {
            ((cheapest / price::STEP) as f64 * self.stretch) as Price * price::STEP
        })
    }

    pub(super) fn cheapest_route(&self) -> Vec<Pos> {
        self.from_entrance.archive().path_to(self.from_entrance.nearest())
    }

    /// The archive whose genomes lead back to an end.
    #[inline]
    pub(super) fn toward(&self, end: End) -> &Archive {
        match end {
            End::Entrance => self.from_entrance.archive(),
            End::Exit => self.from_exits.archive(),
        }
    }

    /// Whether some route within the stretch could pass through a cell.
    #[inline]
    pub(super) fn is_within_reach(&self, cell: Pos, dearest: Price) -> bool {
        let price = |end| self.toward(end).price(cell);
        price(End::Entrance).zip(price(End::Exit)).is_some_and(|(from, to)| from + to <= dearest)
    }
}
