//! A search as a table, to check a trace that was worked by hand.

use super::{SearchCell, SearchRace, Stepper};
use crate::csv;

impl SearchRace {
    /// A row for each cell that has been expanded, in order: of search A, and then of any B.
    pub fn csv(&self) -> String {
        let row = |name: &str, step: usize, SearchCell { cell, parent, g, h, f, .. }| {
            let places = [cell.x, cell.y, parent.x, parent.y].map(|it| it.to_string());
            let costs = [g, h, f].map(|cost| csv::number(cost, 4));
            [name.into(), step.to_string()].into_iter().chain(places).chain(costs).collect()
        };
        let mut rows = ["A", "B"].into_iter().zip(self.searches()).flat_map(|(name, search)| {
            (1..).zip(expanded(search)).map(move |(step, cell)| row(name, step, cell))
        });
        let header = ["search", "step", "x", "y", "parent_x", "parent_y", "g", "h", "f"];
        csv::write(&header, &mut rows)
    }
}

fn expanded(search: &Stepper) -> impl Iterator<Item = SearchCell> {
    let grid = &search.graph().grid;
    let with_step = |cell| Some((search.expanded_after(cell)?, cell));
    let mut order: Vec<_> = (0..grid.walls().len()).filter_map(with_step).collect();
    order.sort_unstable();
    order.into_iter().filter_map(|(_, cell)| search.cell(grid.pos(cell)))
}
