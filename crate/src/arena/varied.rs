//! Sets of evolved routes for NPCs to draw from, one set for each pair of ends.
//!
//! A set depends on the map and its ends alone. So it can be bred ahead of need, a generation a
//! tick while its NPC pauses, and a run is the same whether or not that was done.

use std::sync::Arc;

use crate::evolve::Terrain;
use crate::evolve::routes::{Evolver, RouteSet, Settings, Stage};
use crate::rng::Rng;
use crate::{Grid, Move, Pos, limits};

/// The most generations of whole routes that a set is given.
const GENERATIONS: u32 = 48;

/// From where to where.
pub(super) type Ends = [Pos; 2];

#[derive(Default)]
pub(super) struct VariedRoutes {
    sets: Vec<(Ends, RouteSet)>,
    breeding: Option<Breeding>,
}

struct Breeding {
    ends: Ends,
    evolver: Evolver<Trip>,
    generations: u32,
}

impl VariedRoutes {
    /// Breeds one generation of a set, unless it is finished. Returns whether there was work to do.
    pub fn prepare(&mut self, map: &Arc<Grid>, ends: Ends) -> bool {
        if self.finished(ends).is_some() {
            return false;
        }
        let Some(breeding) = self.breeding.as_mut().filter(|breeding| breeding.ends == ends) else {
            let trip = Trip { map: Arc::clone(map), ends };
            self.breeding = match Evolver::new(trip, Settings::default(), 0) {
                Ok(evolver) => Some(Breeding { ends, evolver, generations: 0 }),
                Err(_) => return false,
            };
            return true;
        };
        breeding.evolver.step();
        breeding.generations += u32::from(breeding.evolver.stage() != Stage::Surveying);
        if breeding.evolver.is_finished() || breeding.generations == GENERATIONS {
            if self.sets.len() == limits::NPCS as usize {
                self.sets.clear();
            }
            self.sets.push((ends, breeding.evolver.set().clone()));
            self.breeding = None;
        }
        true
    }

    /// The cells of a route drawn from a set, which is finished first if need be.
    pub fn draw(&mut self, map: &Arc<Grid>, ends: Ends, rng: &mut Rng) -> Option<&[Pos]> {
        while self.prepare(map, ends) {}
        let routes = self.finished(ends)?.routes();
        Some(routes.get(rng.index(routes.len()))?.cells())
    }

    fn finished(&self, ends: Ends) -> Option<&RouteSet> {
        self.sets.iter().find(|(key, _)| *key == ends).map(|(_, set)| set)
    }
}

/// The map, with a trip's ends for its entrance and exit.
struct Trip {
    map: Arc<Grid>,
    ends: Ends,
}

impl Terrain for Trip {
    fn size(&self) -> (u32, u32) {
        self.map.size()
    }

    fn start(&self) -> Pos {
        self.ends[0]
    }

    fn exits(&self) -> &[Pos] {
        &self.ends[1..]
    }

    fn can_move(&self, from: Pos, direction: Move) -> bool {
        self.map.can_move(from, direction)
    }

    fn cost(&self, cell: Pos) -> f64 {
        self.map.cost(cell)
    }

    fn has_costs(&self) -> bool {
        self.map.has_costs()
    }
}
