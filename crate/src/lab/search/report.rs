//! A race of searches at one step, as plain data.

use serde::Serialize;

use super::{SearchCell, SearchMethod, SearchRace, SearchSettings, Side, Yardstick, digest_of};
use crate::search::stepwise::Caveat;
use crate::{Digest, Pos};

/// Costs that differ by less than this share are equal but for rounding.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SearchReport {
    pub step: u32,
    pub sides: Vec<SearchSide>,
    /// Whether the body has room at the entrance.
    pub fits_entrance: bool,
    /// At how many exits it has room, and at how many not.
    pub exits: (usize, usize),
    /// What A* and Theta* take each cell of the way to cost, so as never to overestimate.
    pub lowest_cost: f64,
    /// Of the first search's way to the cell that it last expanded.
    pub digest: Digest,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SearchSide {
    /// Those in force.
    pub settings: SearchSettings,
    /// With none, it is sure to find a cheapest route.
    pub caveats: Vec<Caveat>,
    /// If it has caveats, the most times the cheapest that its route can cost, where that is known.
    pub bound: Option<f64>,
    pub expanded: u32,
    pub open: usize,
    pub looks: f64,
    /// The cell that it last expanded.
    pub current: Option<SearchCell>,
    /// The cells that this put on the open list, and those to which it found a cheaper way.
    pub opened: Vec<Pos>,
    pub improved: Vec<Pos>,
    pub done: bool,
    /// Of its route, once it has one.
    pub cost: Option<f64>,
    /// Of the cheapest route in its directions, or for any direction in 8. It comes after `cost`.
    pub cheapest: Option<f64>,
}

impl SearchRace {
    pub fn report(&self) -> SearchReport {
        let (graph, first) = (&self.graph, &self.sides[0].search);
        let way = first.last_expanded().and_then(|cell| first.way_to(cell));
        SearchReport {
            step: self.step(),
            sides: self.sides.iter().map(Side::report).collect(),
            fits_entrance: graph.has_room(graph.grid.start()),
            exits: (graph.exits.len(), graph.grid.exits().len() - graph.exits.len()),
            lowest_cost: graph.lowest_cost,
            digest: digest_of(&way.unwrap_or_default()),
        }
    }
}

impl Side {
    fn report(&self) -> SearchSide {
        let Self { search, yardstick } = self;
        let (settings, counts) = (search.settings(), search.counts());
        let changed = |was_open| {
            let cells = search.changed().iter().filter(|change| change.1 == was_open);
            cells.map(|change| change.0).collect()
        };
        let cost = search.route().map(|(_, cost)| cost);
        let cheapest = cost.and_then(|cost| match *yardstick {
            Yardstick::Costs(other) if (cost - other).abs() > ROUNDING * cost => Some(other),
            Yardstick::Costs(_) | Yardstick::Itself => Some(cost),
            Yardstick::Unasked | Yardstick::Working(_) => None,
        });
        let is_bounded = settings.algorithm == SearchMethod::Astar;
        SearchSide {
            settings,
            caveats: settings.caveats(search.graph().costs_differ),
            bound: Some(settings.overestimate()).filter(|&bound| is_bounded && bound > 1.0),
            expanded: counts.expanded,
            open: search.open_cells().len(),
            looks: counts.looks as f64,
            current: search.last_expanded().and_then(|cell| search.cell(cell)),
            opened: changed(false),
            improved: changed(true),
            done: search.is_done(),
            cost,
            cheapest,
        }
    }
}
