//! A search, or two in a race, with what theory promises of each and how each turned out.

mod csv;
mod marks;
mod report;
mod spec;

use std::sync::Arc;

pub use marks::marks;
pub use report::{SearchReport, SearchSide};
pub use spec::{SearchLayers, SearchSpec};

use crate::grid::Movement;
use crate::search::stepwise::Graph;
pub use crate::search::stepwise::{SearchCell, SearchMethod, SearchSettings, Stepper};
use crate::{Digest, Grid, Pos, Result};

/// Searches that each expand one cell a step. One that has ended waits for the other.
pub struct SearchRace {
    graph: Arc<Graph>,
    sides: Vec<Side>,
}

struct Side {
    search: Stepper,
    yardstick: Yardstick,
}

/// The cheapest route in a search's own directions, or for any direction in 8.
enum Yardstick {
    /// The search is sure to find it.
    Itself,
    /// It is not worked out until the search has a route to hold against it.
    Unasked,
    Working(Box<Stepper>),
    Costs(f64),
}

impl SearchRace {
    /// At step 0.
    pub fn new(grid: Arc<Grid>, spec: &SearchSpec) -> Result<Self> {
        spec.check()?;
        let graph = Arc::new(Graph::new(grid, spec.size));
        let side = |&settings| {
            let search = Stepper::new(Arc::clone(&graph), settings);
            let is_exact = search.settings().caveats(graph.costs_differ).is_empty();
            Side {
                search,
                yardstick: if is_exact { Yardstick::Itself } else { Yardstick::Unasked },
            }
        };
        Ok(Self { sides: spec.sides().map(side).collect(), graph })
    }

    /// The one search that makes a flow field, at step 0.
    pub fn flow(grid: Arc<Grid>, movement: Movement) -> Result<Self> {
        let graph = Arc::new(Graph::new(grid, movement.check()?.size));
        let search = Stepper::backward(Arc::clone(&graph), movement.directions);
        Ok(Self { sides: vec![Side { search, yardstick: Yardstick::Itself }], graph })
    }

    /// Works toward a step, forward or back, while there is time. True once it is there, or every
    /// search has ended sooner.
    pub fn seek(&mut self, step: u32, has_time: &mut dyn FnMut() -> bool) -> bool {
        // New ground is covered a little at a time, so that neither gets ahead when time runs out.
        const LAP: u32 = 1_024;
        loop {
            let unended = self.searches().filter(|search| !search.has_ended());
            let lap = unended.map(|search| search.furthest() + LAP).fold(step, u32::min);
            if !self.sides.iter_mut().all(|side| side.search.seek(lap, has_time)) {
                return false;
            }
            if lap == step {
                return self.sides.iter_mut().all(|side| side.measure(&self.graph, has_time));
            }
            if !has_time() {
                return false;
            }
        }
    }

    pub fn searches(&self) -> impl Iterator<Item = &Stepper> {
        self.sides.iter().map(|side| &side.search)
    }

    pub fn step(&self) -> u32 {
        self.searches().map(|search| search.counts().expanded).max().unwrap_or(0)
    }

    /// The furthest step that has been reached.
    pub fn furthest(&self) -> u32 {
        self.searches().map(Stepper::furthest).max().unwrap_or(0)
    }
}

impl Side {
    /// Works on the yardstick, if that is wanted. True once there is no more to do.
    fn measure(&mut self, graph: &Arc<Graph>, has_time: &mut dyn FnMut() -> bool) -> bool {
        if matches!(self.yardstick, Yardstick::Unasked) && self.search.has_arrived() {
            let astar = Stepper::new(Arc::clone(graph), self.search.settings().stepped());
            self.yardstick = Yardstick::Working(astar.into());
        }
        if let Yardstick::Working(astar) = &mut self.yardstick {
            if !astar.seek(u32::MAX, has_time) {
                return false;
            }
            self.yardstick = Yardstick::Costs(astar.route().map_or(0.0, |(_, cost)| cost));
        }
        true
    }
}

/// A fingerprint of a route.
pub(super) fn digest_of(route: &[Pos]) -> Digest {
    let mut digest = Digest::new();
    route.iter().for_each(|cell| digest.add(cell.y << 16 | cell.x));
    digest
}
