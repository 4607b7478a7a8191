//! The rules of a valid set, applied with full sight of the map.

use evopath::evolve::routes::Settings;
use evopath::{Grid, Move, Pos};

/// Any this many consecutive steps must be a shortest way between their ends.
const WINDOW: usize = 8;
const NEAR: u32 = 2;

/// A cell's place in reading order.
pub fn index(grid: &Grid, cell: Pos) -> usize {
    (cell.y * grid.width() + cell.x) as usize
}

/// A breadth-first flood that can be run again and again at the cost of the cells it reaches.
pub struct Flood<'a> {
    grid: &'a Grid,
    distances: Vec<Option<u32>>,
    reached: Vec<Pos>,
}

impl<'a> Flood<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let distances = vec![None; (grid.width() * grid.height()) as usize];
        Self { grid, distances, reached: Vec::new() }
    }

    /// Floods from `sources`, and returns the cells within `reach` steps of them.
    pub fn spread(&mut self, sources: &[Pos], reach: u32) -> &[Pos] {
        let grid = self.grid;
        self.reached.drain(..).for_each(|cell| self.distances[index(grid, cell)] = None);
        sources.iter().for_each(|&cell| self.enter(cell, 0));
        let mut done = 0;
        while let Some(&cell) = self.reached.get(done)
            && let Some(distance) = self.distance(cell).filter(|&distance| distance < reach)
        {
            for next in Move::ALL.into_iter().filter_map(|by| grid.try_move(cell, by)) {
                self.enter(next, distance + 1);
            }
            done += 1;
        }
        &self.reached
    }

    fn enter(&mut self, cell: Pos, distance: u32) {
        if self.distance(cell).is_none() {
            self.distances[index(self.grid, cell)] = Some(distance);
            self.reached.push(cell);
        }
    }

    pub fn distance(&self, cell: Pos) -> Option<u32> {
        self.distances[index(self.grid, cell)]
    }

    /// The cells near a route.
    pub fn halo(&mut self, route: &[Pos]) -> &[Pos] {
        self.spread(route, NEAR)
    }

    /// Replaces every bulge with a shortest way between its ends.
    pub fn tighten(&mut self, route: &mut Vec<Pos>) {
        let mut first = 0;
        while first + 1 < route.len() {
            let last = (first + WINDOW).min(route.len() - 1);
            match self.short_cut(&route[first..=last]) {
                Some(way) => {
                    route.splice(first..=last, way);
                    first = first.saturating_sub(WINDOW);
                }
                None => first += 1,
            }
        }
    }

    /// A shorter way between the ends of `part`, if there is one.
    fn short_cut(&mut self, part: &[Pos]) -> Option<Vec<Pos>> {
        let steps = part.len() as u32 - 1;
        if part[0].manhattan(part[steps as usize]) == steps {
            return None;
        }
        self.spread(&part[steps as usize..], steps - 1);
        self.distance(part[0])?;
        let nearer = |&cell: &Pos| {
            let wanted = Some(self.distance(cell)?.checked_sub(1)?);
            let mut beside = Move::ALL.into_iter().filter_map(|by| self.grid.try_move(cell, by));
            beside.find(|&next| self.distance(next) == wanted)
        };
        Some(std::iter::successors(Some(part[0]), nearer).collect())
    }

    /// Whether a route is valid by itself, given the steps in the shortest.
    pub fn allows(&mut self, route: &[Pos], shortest: usize, settings: Settings) -> bool {
        (route.len() - 1) as f64 <= settings.stretch * shortest as f64
            && self.spread(route, 0).len() == route.len()
            && route.windows(route.len().min(WINDOW + 1)).all(|part| self.short_cut(part).is_none())
    }

    /// For each pair of routes, whether they may be in one set.
    pub fn compatibility(&mut self, routes: &[Vec<Pos>], settings: Settings) -> Vec<Vec<bool>> {
        let mut fits = vec![vec![true; routes.len()]; routes.len()];
        for (a, route) in routes.iter().enumerate() {
            self.halo(route);
            for (b, other) in routes.iter().enumerate() {
                let near = other.iter().filter(|&&cell| self.distance(cell).is_some()).count();
                if near as f64 / other.len() as f64 > settings.overlap {
                    (fits[a][b], fits[b][a]) = (false, false);
                }
            }
        }
        fits
    }
}

pub fn turns(route: &[Pos]) -> usize {
    route.windows(3).filter(|three| three[0].x != three[2].x && three[0].y != three[2].y).count()
}
