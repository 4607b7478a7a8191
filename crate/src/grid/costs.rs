//! Terrain: what it costs to step onto each cell.
//!
//! Floor costs 1, and so does what lies under a wall. The form is canonical, so that equal maps
//! compare equal, and a map that is all floor holds nothing.

use super::{Grid, Pos};
use crate::{Result, limits};

/// What a step onto plain floor costs.
pub(crate) const FLOOR: f64 = 1.0;

/// A byte a cell and a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Costs {
    /// The costs in use other than the floor's, ascending.
    table: Vec<f64>,
    /// For each cell in reading order, 0 for floor, or its cost's place in the table from 1. Empty
    /// if the table is.
    kinds: Vec<u8>,
}

impl Costs {
    /// Takes one cost a cell, each within the limits. `None` if too many differ from the floor's.
    pub fn collect(costs: impl Iterator<Item = f64> + Clone) -> Option<Self> {
        let place = |table: &[f64], cost| table.partition_point(|&other| other < cost);
        let mut table = Vec::new();
        for cost in costs.clone().filter(|&cost| cost != FLOOR) {
            let place = place(&table, cost);
            if table.get(place) != Some(&cost) {
                table.insert(place, cost);
                u8::try_from(table.len()).ok()?;
            }
        }
        let kind = |cost| if cost == FLOOR { 0 } else { place(&table, cost) as u8 + 1 };
        let kinds = if table.is_empty() { Vec::new() } else { costs.map(kind).collect() };
        Some(Self { table, kinds })
    }

    /// The cost of a cell, by index.
    #[inline]
    pub fn at(&self, index: usize) -> f64 {
        match self.kinds.get(index) {
            None | Some(0) => FLOOR,
            Some(&kind) => self.table[usize::from(kind) - 1],
        }
    }
}

impl Grid {
    /// The same map with these costs, one a cell in reading order. Floor costs 1. What is given for
    /// a wall is ignored.
    ///
    /// # Errors
    /// If there is not one for each cell, one is outside [`limits::COST`], or more than
    /// [`limits::COSTS`] differ.
    pub fn with_costs(mut self, costs: &[f64]) -> Result<Self> {
        if costs.len() != self.walls.len() {
            return Err(message!(
                "cost-count",
                "a map of {width} x {height} needs {expected} costs, not {found}",
                width = self.width,
                height = self.height,
                expected = self.walls.len(),
                found = costs.len(),
            ));
        }
        let mut has_floor = false;
        for (index, &cost) in costs.iter().enumerate().filter(|&(index, _)| !self.walls[index]) {
            check_cost(cost, self.pos(index))?;
            has_floor |= cost == FLOOR;
        }
        let cells = costs.iter().zip(&self.walls);
        self.costs = Costs::collect(cells.map(|(&cost, &wall)| if wall { FLOOR } else { cost }))
            .filter(|costs| costs.table.len() + usize::from(has_floor) <= limits::COSTS)
            .ok_or_else(too_many_costs)?;
        Ok(self)
    }

    /// What a step onto a cell costs. It is 1 for plain floor, and for a cell that is not open.
    #[inline]
    pub fn cost(&self, cell: Pos) -> f64 {
        if self.has_costs() && self.contains(cell) {
            self.costs.at(self.index(cell))
        } else {
            FLOOR
        }
    }

    /// Whether any cell costs more or less than 1.
    #[inline]
    pub fn has_costs(&self) -> bool {
        !self.costs.table.is_empty()
    }
}

fn check_cost(cost: f64, cell: Pos) -> Result<()> {
    if limits::COST.contains(&cost) {
        return Ok(());
    }
    Err(message!(
        "cost-range",
        "the cell at {cell} costs {cost}, but a cost must be from {min} to {max}",
        cell,
        cost,
        min = limits::COST.start(),
        max = limits::COST.end(),
    ))
}

fn too_many_costs() -> crate::Error {
    message!(
        "too-many-costs",
        "a map can have at most {limit} different costs",
        limit = limits::COSTS
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::sketch;

    #[test]
    fn costs_of_one_and_under_walls_leave_a_map_as_it_was() {
        let plain = sketch("8109");
        assert_eq!(plain.clone().with_costs(&[1.0, f64::NAN, 1.0, 1.0]).unwrap(), plain);
        let map = plain.with_costs(&[1.0, 7.0, 4.0, 0.25]).unwrap();
        assert!(map.has_costs());
        assert_eq!([0, 1, 2, 3, 4].map(|x| map.cost(Pos::new(x, 0))), [1.0, 1.0, 4.0, 0.25, 1.0]);
    }

    #[test]
    fn costs_past_the_limits_are_refused() {
        let code = |costs: &[f64]| sketch("89").with_costs(costs).unwrap_err().code();
        assert_eq!(code(&[1.0]), "cost-count");
        for cost in [0.0, 0.009, -1.0, 1000.5, f64::NAN, f64::INFINITY] {
            assert_eq!(code(&[1.0, cost]), "cost-range");
        }
        let row = |first: u32, count: u32| {
            let costs: Vec<f64> = (first..first + count).map(f64::from).collect();
            sketch(&format!("89{}", "0".repeat(costs.len() - 2))).with_costs(&costs)
        };
        for first in [1, 2] {
            assert_eq!(row(first, 255).unwrap().cost(Pos::new(254, 0)), f64::from(first + 254));
            assert_eq!(row(first, 256).unwrap_err().code(), "too-many-costs");
        }
    }
}
