//! Routes for a game: as quick as can be, on a map that changes.

mod a_star;
mod any_angle;
mod dijkstra;
mod flow;
mod jumps;
mod landmarks;
mod palette;
mod route;
mod space;
#[cfg(test)]
mod tests;

pub use flow::FlowField;
pub use route::Route;

use self::a_star::{AStar, Lists};
use self::jumps::Jumps;
use self::landmarks::Landmarks;
use self::space::Space;
use crate::grid::{Directions, Movement, check_cell, check_cost};
use crate::{Grid, Pos, Result};

/// Finds routes on its own copy of a map, which can be edited between them.
///
/// It ignores the map's entrance and exits. Making one takes time in line with the map's area; a
/// route or an edit after that does not.
///
/// ```
/// use evopath::grid::{Directions, Movement};
/// use evopath::search::Pathfinder;
/// use evopath::{Grid, Pos};
///
/// let level: Grid = "80009\n01110\n00000".parse()?;
/// let (from, to) = (level.start(), level.exits()[0]);
/// let mut finder = Pathfinder::new(&level, Movement::new(Directions::Four, 1))?;
/// finder.prepare();
/// assert_eq!(finder.route(from, to).unwrap().points, [from, to]);
///
/// finder.set_wall(Pos::new(2, 0), true)?;
/// assert_eq!(finder.route(from, to).unwrap().cost, 8.0);
/// # Ok::<(), evopath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pathfinder {
    space: Space,
    jumps: Jumps,
    landmarks: Option<Landmarks>,
    lists: Lists,
}

impl Pathfinder {
    /// A pathfinder for one kind of body.
    ///
    /// # Errors
    /// If the body's size is past the limit.
    pub fn new(grid: &Grid, movement: Movement) -> Result<Self> {
        let space = Space::new(grid, movement.check()?);
        Ok(Self { jumps: Jumps::new(&space), landmarks: None, lists: Lists::new(&space), space })
    }

    /// Spends some time and memory now, for faster routes after.
    ///
    /// The gain lasts while no cell is more open or cheaper than it is now, so prepare a map with
    /// its doors open. Otherwise routes are as right as ever, and as fast as if unprepared.
    pub fn prepare(&mut self) {
        self.landmarks.take_if(|it| !it.are_current());
        self.landmarks.get_or_insert_with(|| Landmarks::new(&self.space));
    }

    /// A cheapest route, or with [`Directions::Any`], a cheapest 8-way one pulled taut.
    ///
    /// There is none from or to a cell that is off the map, or where the body does not fit.
    pub fn route(&mut self, from: Pos, to: Pos) -> Option<Route> {
        let (start, goal) = (self.open_index(from)?, self.open_index(to)?);
        let landmarks = self.landmarks.as_ref().filter(|it| it.are_valid());
        if landmarks.is_some_and(|it| !it.may_join(start, goal)) {
            return None;
        }
        let space = &self.space;
        let search = AStar::new(space, &mut self.lists, landmarks, to);
        let way_back = if space.costs.is_plain() {
            search.run(from, |search, node| self.jumps.expand(search, node))
        } else {
            search.run(from, AStar::open_neighbours)
        };
        let points = route::turns(space, &way_back?);
        Some(match space.movement.directions {
            Directions::Any => any_angle::pull_taut(space, &points),
            _ => Route { cost: route::cost(space, &points), points },
        })
    }

    /// The way from every cell to the nearest goal. With [`Directions::Any`] its steps are 8-way.
    ///
    /// A goal counts only if it is on the map and the body fits there.
    pub fn flow(&self, goals: &[Pos]) -> FlowField {
        let goals: Vec<usize> = goals.iter().filter_map(|&goal| self.open_index(goal)).collect();
        FlowField::new(&self.space, &goals)
    }

    /// Builds or removes a wall. The cell keeps its cost.
    ///
    /// # Errors
    /// If the cell is off the map.
    pub fn set_wall(&mut self, cell: Pos, is_wall: bool) -> Result<()> {
        self.check(cell)?;
        for changed in self.space.set_wall(cell, is_wall) {
            self.jumps.toggle(changed);
            if let Some(landmarks) = &mut self.landmarks {
                let index = self.space.index(changed);
                let (open, closed) = (self.space.costs.at(index).cost, f64::INFINITY);
                let (old, new) = if is_wall { (open, closed) } else { (closed, open) };
                landmarks.edited(index, old, new);
            }
        }
        Ok(())
    }

    /// Sets what a step onto a cell costs. A wall stays a wall.
    ///
    /// # Errors
    /// If the cell is off the map, the cost is outside [`limits::COST`](crate::limits::COST), or
    /// the map would have more than [`limits::COSTS`](crate::limits::COSTS) different ones.
    pub fn set_cost(&mut self, cell: Pos, cost: f64) -> Result<()> {
        self.check(cell)?;
        check_cost(cost, cell)?;
        let (index, old) = (self.space.index(cell), self.space.cost(cell));
        self.space.costs.set(index, cost, self.space.is_wall(cell))?;
        if let (Some(landmarks), Some(old)) = (&mut self.landmarks, old) {
            landmarks.edited(index, old, cost);
        }
        Ok(())
    }

    fn open_index(&self, cell: Pos) -> Option<usize> {
        (self.space.contains(cell) && self.space.fits(cell)).then(|| self.space.index(cell))
    }

    fn check(&self, cell: Pos) -> Result<()> {
        check_cell(cell, (self.space.width, self.space.height)).map(drop)
    }
}
