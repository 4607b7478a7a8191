//! Flow fields: one search that serves everyone who shares a goal.

use std::f64::consts::SQRT_2;

use super::dijkstra::spread;
use super::space::{STEPS, Space, stepped};
use crate::Pos;

/// The way from every cell to the nearest of some goals, as the map was when it was made.
///
/// ```
/// use evopath::grid::Movement;
/// use evopath::search::Pathfinder;
/// use evopath::{Grid, Pos};
///
/// let level: Grid = "8 1 9\n0 0 0".parse()?;
/// let field = Pathfinder::new(&level, Movement::default())?.flow(level.exits());
/// assert_eq!(field.cost(Pos::new(0, 0)), Some(4.0));
/// assert_eq!(field.next(Pos::new(0, 0)), Some(Pos::new(0, 1)));
/// # Ok::<(), evopath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct FlowField {
    width: u32,
    height: u32,
    /// Inside a border, as a [`Space`] has.
    costs: Vec<f64>,
    /// The place in `STEPS` of the step by which the search came to each cell.
    arrivals: Vec<u8>,
}

impl FlowField {
    pub(super) fn new(space: &Space, goals: &[usize]) -> Self {
        let mut costs = vec![f64::INFINITY; space.open().len()];
        let mut arrivals = vec![0; costs.len()];
        // The search runs against the flow, so a step pays for the cell that it leaves.
        let weigh = |from, _, is_diagonal| {
            space.costs.at(from).cost * if is_diagonal { SQRT_2 } else { 1.0 }
        };
        spread(space, goals, &mut costs, weigh, |to, step| arrivals[to] = step as u8);
        Self { width: space.width, height: space.height, costs, arrivals }
    }

    /// What the cheapest route from a cell to a goal costs, if there is one.
    pub fn cost(&self, cell: Pos) -> Option<f64> {
        Some(self.costs[self.index(cell)?]).filter(|cost| cost.is_finite())
    }

    /// The neighbour to step to. There is none on a goal, or where there is no route.
    pub fn next(&self, cell: Pos) -> Option<Pos> {
        self.cost(cell).filter(|&cost| cost > 0.0)?;
        let (dx, dy) = STEPS[usize::from(self.arrivals[self.index(cell)?])];
        Some(stepped(cell, (-dx, -dy), 1))
    }

    fn index(&self, Pos { x, y }: Pos) -> Option<usize> {
        (x < self.width && y < self.height).then(|| ((y + 1) * (self.width + 2) + x + 1) as usize)
    }
}
