//! What a search knows at the step that it is at.

use serde::Serialize;

use super::graph::{heading, shifted};
use super::{Counts, Graph, Node, SearchSettings, Stepper};
use crate::Pos;
use crate::grid::{Directions, price};

/// A cell that has been reached.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SearchCell {
    pub cell: Pos,
    /// The start is its own.
    pub parent: Pos,
    /// The cost so far. Breadth-first counts steps, and jump points count length.
    pub g: f64,
    /// The estimate of the rest, times the weight. It is 0 for a search that makes none.
    pub h: f64,
    /// Its priority: g + h, or for greedy h alone.
    pub f: f64,
    pub open: bool,
}

impl Stepper {
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// Those in force.
    pub fn settings(&self) -> SearchSettings {
        self.settings
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// The cells that the last expansion listed, each with whether it was on the list already.
    pub fn changed(&self) -> &[(Pos, bool)] {
        &self.changed
    }

    /// `None` for one that has not been reached, or is off the map.
    pub fn cell(&self, cell: Pos) -> Option<SearchCell> {
        let index = self.graph.grid.contains(cell).then(|| self.index(cell))?;
        let (Node { parent, g, .. }, h) = (self.node(index)?, self.h(cell));
        let [g, h, f] = [g, h, self.priority(g, h)].map(price::to_cost);
        Some(SearchCell { cell, parent: self.pos(parent), g, h, f, open: !self.is_closed(index) })
    }

    /// In no useful order.
    pub fn open_cells(&self) -> impl ExactSizeIterator<Item = Pos> {
        self.open.entries().iter().map(|entry| self.pos(entry.node.cell))
    }

    /// The head of the open list, with the next to be expanded first.
    pub fn open_list(&self, most: usize) -> Vec<SearchCell> {
        self.open.first(most).filter_map(|entry| self.cell(self.pos(entry.node.cell))).collect()
    }

    /// How many cells were expanded before this one, given by its place in reading order.
    #[inline]
    pub fn expanded_after(&self, cell: usize) -> Option<u32> {
        Some(self.closed_at[cell]).filter(|&step| step < self.counts.expanded)
    }

    /// Whether a jump has passed over a cell, given likewise.
    #[inline]
    pub fn was_scanned(&self, cell: usize) -> bool {
        self.scanned_at.get(cell).is_some_and(|&step| step < self.counts.expanded)
    }

    /// The best known way from the start to a cell that has been reached: every cell of it, or in
    /// any direction its ends and turns.
    pub fn way_to(&self, mut cell: Pos) -> Option<Vec<Pos>> {
        let mut node = self.node(self.graph.grid.contains(cell).then(|| self.index(cell))?)?;
        let mut way = vec![cell];
        while node.parent != node.cell {
            node = self.node(node.parent)?;
            let parent = self.pos(node.cell);
            while cell != parent {
                if self.settings.directions != Directions::Any {
                    cell = shifted(cell, heading(cell, parent));
                } else {
                    cell = parent;
                    if way.last_chunk().is_some_and(|&[a, b]| goes_straight_on(a, b, parent)) {
                        way.pop();
                    }
                }
                way.push(cell);
            }
        }
        way.reverse();
        Some(way)
    }

    /// The way to the exit, once that has been expanded, and what it truly costs.
    pub fn route(&self) -> Option<(Vec<Pos>, f64)> {
        let route = self.way_to(self.last_expanded().filter(|_| self.has_arrived())?)?;
        let cost = if self.settings.directions == Directions::Any {
            let lines = route.windows(2).filter_map(|line| self.graph.line(line[0], line[1]).0);
            lines.fold(0.0, |sum, cost| sum + cost)
        } else {
            self.graph.grid.route_cost(&route)
        };
        Some((route, cost))
    }
}

fn goes_straight_on(a: Pos, b: Pos, c: Pos) -> bool {
    let line = |from: Pos, to: Pos| (to.x as i32 - from.x as i32, to.y as i32 - from.y as i32);
    let (first, second) = (line(a, b), line(b, c));
    first.0 * second.1 == first.1 * second.0 && heading(a, b) == heading(b, c)
}
