//! Terrain: what it costs to step onto each cell.
//!
//! Floor costs 1, and so does what lies under a wall. The form is canonical, so that equal maps
//! compare equal, and a map that is all floor holds nothing.

use super::change::resized;
use super::{Grid, Pos, Price, price};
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
    /// The costs in use other than the floor's, ascending.
    pub fn table(&self) -> &[f64] {
        &self.table
    }

    /// For each cell, 0 for floor or its cost's place in the table from 1. Empty if all is floor.
    pub fn kinds(&self) -> &[u8] {
        &self.kinds
    }

    /// The cost of a cell, by index.
    #[inline]
    pub fn at(&self, index: usize) -> f64 {
        match self.kinds.get(index) {
            None | Some(0) => FLOOR,
            Some(&kind) => self.table[usize::from(kind) - 1],
        }
    }

    /// Makes floor of some cells, by index.
    pub(super) fn clear(&mut self, cells: &mut dyn Iterator<Item = usize>) {
        if !self.kinds.is_empty() {
            cells.for_each(|index| self.kinds[index] = 0);
            self.drop_unused();
        }
    }

    pub(super) fn resize(&mut self, old_width: u32, size: [u32; 2]) {
        if !self.kinds.is_empty() {
            self.kinds = resized(&self.kinds, old_width, size, 0);
            self.drop_unused();
        }
    }

    /// The kind of a cost that is not the floor's. A new one must then be given to some cell.
    fn kind_of(&mut self, cost: f64) -> Result<u8> {
        let place = self.table.partition_point(|&other| other < cost);
        if self.table.get(place) != Some(&cost) {
            if self.table.len() == limits::COSTS {
                return Err(too_many_costs());
            }
            self.table.insert(place, cost);
            if place + 1 < self.table.len() {
                self.kinds.iter_mut().for_each(|kind| *kind += u8::from(*kind > place as u8));
            }
        }
        Ok(place as u8 + 1)
    }

    fn drop_unused(&mut self) {
        let mut renumbered = [0; 256];
        self.kinds.iter().for_each(|&kind| renumbered[usize::from(kind)] = kind.min(1));
        for (kind, cost) in (1..).zip(std::mem::take(&mut self.table)) {
            if renumbered[kind] > 0 {
                self.table.push(cost);
                renumbered[kind] = self.table.len() as u8;
            }
        }
        if self.table.is_empty() {
            self.kinds = Vec::new();
        }
        self.kinds.iter_mut().for_each(|kind| *kind = renumbered[usize::from(*kind)]);
    }
}

impl Grid {
    /// The same map with these costs, one a cell in reading order. Floor costs 1. What is given for
    /// a wall is ignored.
    ///
    /// # Errors
    /// If there is not one for each cell, one is outside [`limits::COST`], or more than
    /// [`limits::COSTS`] differ.
    pub fn with_costs(self, costs: &[f64]) -> Result<Self> {
        let map = self.with_kept_costs(costs)?;
        let has_floor = costs.iter().zip(&map.walls).any(|(&cost, &wall)| cost == FLOOR && !wall);
        if map.costs.table.len() + usize::from(has_floor) > limits::COSTS {
            return Err(too_many_costs());
        }
        Ok(map)
    }

    /// The same for costs that a map has had, among which an edit may have put floor as one more.
    pub(crate) fn with_kept_costs(mut self, costs: &[f64]) -> Result<Self> {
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
        let is_terrain = |&(index, &cost): &(usize, &f64)| cost != FLOOR && !self.walls[index];
        let terrain = || costs.iter().enumerate().filter(is_terrain);
        // The table is made first, so that no cell has to be renumbered.
        let mut new = Costs::default();
        for (index, &cost) in terrain() {
            check_cost(cost, self.pos(index))?;
            new.kind_of(cost)?;
        }
        for (index, &cost) in terrain() {
            new.kinds.resize(costs.len(), 0);
            new.kinds[index] = new.kind_of(cost)?;
        }
        self.costs = new;
        Ok(self)
    }

    /// The same map, with floor in place of all its terrain.
    pub(crate) fn without_costs(self) -> Self {
        Self { costs: Costs::default(), ..self }
    }

    /// Opens `cells` and gives them a cost, but for what is off the map.
    ///
    /// # Errors
    /// If the cost is past a limit. The map may then be half changed.
    pub(crate) fn set_costs(&mut self, cells: &[Pos], cost: f64) -> Result<()> {
        let on_map = cells.iter().filter(|&&cell| self.contains(cell));
        let cells: Vec<usize> = on_map.map(|&cell| self.index(cell)).collect();
        cells.iter().for_each(|&index| self.walls[index] = false);
        self.costs.clear(&mut cells.iter().copied());
        if let Some(&first) = cells.first().filter(|_| cost != FLOOR) {
            check_cost(cost, self.pos(first))?;
            let kind = self.costs.kind_of(cost)?;
            self.costs.kinds.resize(self.walls.len(), 0);
            cells.iter().for_each(|&index| self.costs.kinds[index] = kind);
        }
        Ok(())
    }

    /// Gives one cell a cost, open or not, for a copy that need not stay canonical. A cost that
    /// falls out of use is kept until its place is needed, so most edits take constant time.
    ///
    /// # Errors
    /// If the cost is past a limit. The map is then unchanged.
    pub(crate) fn put_cost(&mut self, cell: Pos, cost: f64) -> Result<()> {
        check_cost(cost, cell)?;
        let (index, is_new) = (self.index(cell), !self.costs.table.contains(&cost));
        if cost != FLOOR && is_new && self.costs.table.len() + 1 >= limits::COSTS {
            let mut others = self.costs.clone();
            let is_floor = |it: usize| it != index && others.kinds[it] == 0 && !self.walls[it];
            let has_floor = (0..self.walls.len()).any(is_floor);
            others.clear(&mut [index].into_iter());
            if others.table.len() + usize::from(has_floor) >= limits::COSTS {
                return Err(too_many_costs());
            }
            self.costs = others;
        }
        let kind = if cost == FLOOR { 0 } else { self.costs.kind_of(cost)? };
        self.costs.kinds.resize(self.walls.len(), 0);
        self.costs.kinds[index] = kind;
        Ok(())
    }

    #[inline]
    pub(crate) fn costs(&self) -> &Costs {
        &self.costs
    }

    /// What a route of neighbouring cells costs: for each step, its length times the cost of the
    /// cell that it enters. A diagonal's length is √2.
    pub fn route_cost(&self, route: &[Pos]) -> f64 {
        let mut paid: [Price; 2] = [0; 2];
        for step in route.windows(2) {
            let sum = &mut paid[usize::from(step[0].manhattan(step[1]) == 2)];
            *sum = sum.saturating_add(price::of(self.cost(step[1])));
        }
        price::to_cost(paid[0]) + price::to_cost(paid[1]) * std::f64::consts::SQRT_2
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

pub(crate) fn check_cost(cost: f64, cell: Pos) -> Result<()> {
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

pub(crate) fn too_many_costs() -> crate::Error {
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
    fn a_sum_of_costs_is_exact_and_leaves_out_the_first_cell() {
        let map = sketch("8009").with_costs(&[9.0, 0.1, 0.1, 0.1]).unwrap();
        assert_eq!(map.route_cost(&[0, 1, 2, 3].map(|x| Pos::new(x, 0))), 0.3);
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
