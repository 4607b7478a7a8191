//! The ways to one cell from all round it, found only as far as someone asks.
//!
//! Every answer depends on the map and that cell alone, never on what was asked before.

use crate::grid::{Flood, price};
use crate::search::{Algorithm, Neighbours, Search};
use crate::{Grid, Pos};

/// The shortest ways by a flood, or on a map with costs the cheapest by Dijkstra's search. Each may
/// be used with one map only.
pub(super) struct Ways {
    flood: Flood,
    /// With the cell that it spreads from.
    search: Option<(Search, Pos)>,
    /// The most cells that the search takes in: as many as the flood would on open ground.
    cells: u32,
}

impl Ways {
    /// Ways of up to about `depth` steps.
    pub fn new(depth: u32) -> Self {
        let cells = depth.saturating_mul(depth).saturating_mul(2);
        Self { flood: Flood::new(depth), search: None, cells }
    }

    /// Leads to this cell from now on.
    pub fn to(&mut self, map: &Grid, goal: Pos) -> &mut Self {
        if !map.has_costs() {
            self.flood.from(map, goal);
        } else if self.search.as_ref().is_none_or(|&(_, source)| source != goal) {
            let new = || (Search::new(map, Algorithm::Dijkstra, Neighbours::Eight), goal);
            let (search, source) = self.search.get_or_insert_with(new);
            search.spread_from(goal);
            *source = goal;
        }
        self
    }

    /// Spreads toward a cell, and takes the cells that it spreads from out of `work`. Says whether
    /// the way from that cell, or the lack of one, is now known.
    pub fn spread_toward(&mut self, map: &Grid, cell: Pos, work: &mut u32) -> bool {
        let Some((search, _)) = &mut self.search else {
            return self.flood.spread_toward(map, cell, work);
        };
        let before = search.expanded();
        let is_found =
            search.way_back(cell, before.saturating_add(*work).min(self.cells)).is_some();
        *work -= search.expanded() - before;
        is_found || *work > 0 || search.is_done()
    }

    /// How far off a cell is, if it is within reach: in steps, or in hundredths of cost.
    #[inline]
    pub fn distance(&mut self, map: &Grid, cell: Pos) -> Option<u32> {
        let Some((search, _)) = &mut self.search else { return self.flood.steps(map, cell) };
        let (paid, _) = search.way_back(cell, self.cells)?;
        Some((paid / price::LEAST).min(u32::MAX.into()) as u32)
    }

    /// The next cell on the way from one, unless it is out of reach or there already.
    #[inline]
    pub fn next(&mut self, map: &Grid, cell: Pos) -> Option<Pos> {
        let Some((search, _)) = &mut self.search else { return self.flood.next(map, cell) };
        search.way_back(cell, self.cells).map(|(_, next)| next).filter(|&next| next != cell)
    }
}
