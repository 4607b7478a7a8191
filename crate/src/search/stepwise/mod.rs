//! The textbook's searches, to be watched: one expansion at a time, forward and back, with g, h
//! and the parent of every cell to be read at any step.
//!
//! They are one loop. It takes the best cell off the open list, closes it, and offers each of its
//! successors a way through it. They differ in what is best, and in `successors.rs`. No cell is
//! opened again once it is closed. Costs are whole numbers, so a tie is exactly that.

mod estimate;
mod graph;
mod history;
mod jump;
mod open_list;
mod reading;
mod settings;
mod successors;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use estimate::Estimate;
pub use graph::Graph;
use history::Checkpoint;
use open_list::{Entry, OpenList};
pub use reading::SearchCell;
pub use settings::{Caveat, Heuristic, SearchMethod, SearchSettings, Ties};

use crate::Pos;
use crate::grid::{Directions, Price, price};

/// In place of a step's number, for what has yet to happen.
const NEVER: u32 = u32::MAX;

/// The best known way to a cell. Cells are places in reading order; the start is its own parent.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Node {
    cell: u32,
    parent: u32,
    g: Price,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    /// Cells expanded, the start and the exit among them.
    pub expanded: u32,
    /// Times that it has looked at a cell: a neighbour, or one along a jump or a line of sight.
    pub looks: u64,
    /// Entries put on the open list.
    listed: u32,
}

/// A search from the map's entrance to the nearest exit, or back from the exits to every cell.
pub struct Stepper {
    graph: Arc<Graph>,
    settings: SearchSettings,
    is_backward: bool,
    estimate: Option<Estimate>,
    counts: Counts,
    open: OpenList,
    /// In the order of expansion, up to the furthest step so far, which may be later than this.
    closed: Vec<Node>,
    /// Each cell's place in `closed`.
    closed_at: Vec<u32>,
    /// For jump points alone: the first step at which a jump passed over each cell.
    scanned_at: Vec<u32>,
    /// The cells that the last expansion listed, each with whether it was on the list already.
    changed: Vec<(Pos, bool)>,
    checkpoints: Vec<Checkpoint>,
    /// Whether the furthest step is the last.
    has_ended: bool,
}

impl Stepper {
    /// With the start on the open list, unless the body has no room there or at any exit.
    pub fn new(graph: Arc<Graph>, settings: SearchSettings) -> Self {
        let start = graph.grid.start();
        let can_start = graph.has_room(start) && !graph.exits.is_empty();
        Self::starting_from(can_start.then_some(start), graph, settings)
    }

    /// Dijkstra's search back from the exits, which leaves a flow field: each cell's g is its cost
    /// to an exit, and its parent the next cell on the way. For any direction its steps are 8-way.
    pub fn backward(graph: Arc<Graph>, directions: Directions) -> Self {
        let algorithm = SearchMethod::Dijkstra;
        let settings = SearchSettings { algorithm, ..SearchSettings::astar(directions).stepped() };
        Self { is_backward: true, ..Self::starting_from(graph.exits.clone(), graph, settings) }
    }

    fn starting_from(
        sources: impl IntoIterator<Item = Pos>,
        graph: Arc<Graph>,
        settings: SearchSettings,
    ) -> Self {
        let (settings, cells) = (settings.in_force(), graph.grid.walls().len());
        let unit = match settings.algorithm {
            SearchMethod::Astar | SearchMethod::Theta => price::of(graph.lowest_cost),
            _ => price::STEP,
        };
        let unit = (unit as f64 * settings.weight).round() as Price;
        let jumps = settings.algorithm == SearchMethod::JumpPoints;
        let mut search = Self {
            estimate: settings.heuristic.map(|it| Estimate::new(it, unit, &graph.exits)),
            graph,
            settings,
            is_backward: false,
            counts: Counts::default(),
            open: OpenList::new(cells),
            closed: Vec::new(),
            closed_at: vec![NEVER; cells],
            scanned_at: vec![NEVER; if jumps { cells } else { 0 }],
            changed: Vec::new(),
            checkpoints: Vec::new(),
            has_ended: false,
        };
        sources.into_iter().for_each(|source| search.offer(source, source, 0));
        search.checkpoints.push(search.checkpoint());
        search.changed.clear();
        search
    }

    /// Expands one cell. The search must not be done.
    fn step(&mut self) {
        let Some(Entry { node, .. }) = self.open.pop() else { return };
        if self.counts.expanded as usize == self.closed.len() {
            self.closed_at[node.cell as usize] = self.counts.expanded;
            self.closed.push(node);
        }
        self.counts.expanded += 1;
        self.changed.clear();
        if !self.has_arrived() {
            self.offer_successors(node);
        }
    }

    /// Lists a cell as reached from `parent` for `g`, unless a way that is as cheap is known.
    fn offer(&mut self, cell: Pos, parent: Pos, g: Price) {
        let (index, parent) = (self.index(cell), self.index(parent));
        let known = self.open.get(index).map(|entry| entry.node.g);
        if self.is_closed(index) || known.is_some_and(|known| known <= g) {
            return;
        }
        let h = self.h(cell);
        let tie = if self.settings.ties == Ties::Nearest { h } else { 0 };
        let rank = (self.priority(g, h), tie, self.counts.listed);
        self.open.put(Entry { node: Node { cell: index, parent, g }, rank });
        self.counts.listed += 1;
        self.changed.push((cell, known.is_some()));
    }

    /// The open cell for which this is least is expanded next.
    fn priority(&self, g: Price, h: Price) -> Price {
        if self.settings.algorithm == SearchMethod::Greedy { h } else { g + h }
    }

    fn h(&self, cell: Pos) -> Price {
        self.estimate.as_ref().map_or(0, |estimate| estimate.from(cell))
    }

    /// Whether it has expanded an exit, or has no cell left to expand.
    pub fn is_done(&self) -> bool {
        self.open.entries().is_empty() || self.has_arrived()
    }

    pub fn has_arrived(&self) -> bool {
        !self.is_backward && self.last_expanded().is_some_and(|cell| self.graph.grid.is_exit(cell))
    }

    pub fn last_expanded(&self) -> Option<Pos> {
        let last = self.counts.expanded.checked_sub(1)?;
        Some(self.pos(self.closed[last as usize].cell))
    }

    #[inline]
    fn is_closed(&self, cell: u32) -> bool {
        self.closed_at[cell as usize] < self.counts.expanded
    }

    /// The best known way to a cell, if it has been reached.
    fn node(&self, cell: u32) -> Option<Node> {
        if self.is_closed(cell) {
            return Some(self.closed[self.closed_at[cell as usize] as usize]);
        }
        self.open.get(cell).map(|entry| entry.node)
    }

    #[inline]
    fn index(&self, cell: Pos) -> u32 {
        self.graph.grid.index(cell) as u32
    }

    #[inline]
    fn pos(&self, cell: u32) -> Pos {
        self.graph.grid.pos(cell as usize)
    }
}
