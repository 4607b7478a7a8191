//! Waypoints joined by lines of sight, for a character that is not bound to the grid.

use super::Route;
use crate::{Grid, Pos, Result, limits};

impl Route {
    /// Some of the route's cells, such that a round body can go straight from the centre of each
    /// to the centre of the next. It touches no wall and never slips through a diagonal gap.
    /// On a map with costs, a line costs no more than the cells that it replaces, and enters no
    /// terrain dearer than theirs.
    ///
    /// `radius` is the body's, in cells. `leeway` is how many cells a line may stray from the part
    /// of the route that it replaces. With `f64::INFINITY` the lines are longest, but routes across
    /// one open space all become the same line; 4 keeps them apart.
    ///
    /// # Errors
    /// If `leeway` is negative, or `radius` is not from 0 to 0.5. A route runs along walls and
    /// through gaps one cell wide, so a wider body could not follow it.
    pub fn smoothed(&self, grid: &Grid, radius: f64, leeway: f64) -> Result<Vec<Pos>> {
        Self::check_smoothing(radius, leeway)?;
        let smoother = Smoother { cells: self.cells(), grid, radius, leeway };
        let places = smoother.cut_corners(&smoother.pull());
        Ok(places.into_iter().map(|place| self.cells()[place]).collect())
    }

    pub(crate) fn check_smoothing(radius: f64, leeway: f64) -> Result<()> {
        limits::check("radius", radius, 0.0..=0.5)?;
        limits::check("leeway", leeway, 0.0..=f64::INFINITY).map(drop)
    }
}

/// Works on places along a route.
struct Smoother<'a> {
    cells: &'a [Pos],
    grid: &'a Grid,
    radius: f64,
    leeway: f64,
}

impl Smoother<'_> {
    fn line(&self, from: usize, to: usize) -> Line {
        Line { from: self.cells[from], to: self.cells[to] }
    }

    fn can_skip(&self, from: usize, to: usize) -> bool {
        let line = self.line(from, to);
        let most = self.leeway * line.length();
        self.cells[from..to].iter().all(|&cell| line.offset(cell) <= most)
            && line.is_clear(self.grid, self.radius)
            && (!self.grid.has_costs() || self.is_no_dearer(from, to))
    }

    /// Both the line and the cells pay for the length that lies in each cell.
    fn is_no_dearer(&self, from: usize, to: usize) -> bool {
        /// Rounding must not tell a line from the straight run that it lies along.
        const SLACK: f64 = 1e-9;
        let (line, cost) = (self.line(from, to), |cell: &Pos| self.grid.cost(*cell));
        let cells = &self.cells[from..=to];
        let dearest = cells.iter().map(cost).fold(0.0, f64::max);
        let walked =
            cells.iter().map(cost).sum::<f64>() - (cost(&line.from) + cost(&line.to)) / 2.0;
        let mut paid = 0.0;
        for cell in line.cells_beside() {
            let share = line.share_in(cell);
            if share > SLACK && cost(&cell) > dearest {
                return false;
            }
            paid += share * cost(&cell);
        }
        paid * line.length() <= walked * (1.0 + SLACK)
    }

    /// Goes from each waypoint as far as it can see, dropping any that prove needless.
    fn pull(&self) -> Vec<usize> {
        let (mut kept, mut here, last) = (vec![0], 0, self.cells.len() - 1);
        while here < last {
            here = furthest(here + 1, last, |to| self.can_skip(here, to));
            while kept.len() > 1 && self.can_skip(kept[kept.len() - 2], here) {
                kept.pop();
            }
            kept.push(here);
        }
        kept
    }

    /// Replaces a corner with a waypoint on each side of it, where that saves a cell or more.
    fn cut_corners(&self, places: &[usize]) -> Vec<usize> {
        let mut kept = vec![0];
        for pair in places[1..].windows(2) {
            let (before, corner, after) = (kept[kept.len() - 1], pair[0], pair[1]);
            let cut = |depth: usize| [before, corner - depth, corner + depth, after];
            let deepest = (corner - before).min(after - corner) - 1;
            let is_clear = |depth| cut(depth).windows(2).all(|leg| self.can_skip(leg[0], leg[1]));
            let cut = cut(furthest(0, deepest, is_clear));
            let is_worth_it = self.length(&cut) + 1.0 <= self.length(&[before, corner, after]);
            kept.extend(if is_worth_it { &cut[1..3] } else { &pair[..1] });
        }
        kept.extend(places[1..].last());
        kept
    }

    fn length(&self, places: &[usize]) -> f64 {
        places.windows(2).map(|leg| self.line(leg[0], leg[1]).length()).sum()
    }
}

/// A place from `good` to `last` that passes while the next does not, found in growing strides.
fn furthest(mut good: usize, last: usize, passes: impl Fn(usize) -> bool) -> usize {
    let mut stride = 1;
    while stride > 0 && good < last {
        let next = (good + stride).min(last);
        (good, stride) = if passes(next) { (next, stride * 2) } else { (good, stride / 2) };
    }
    good
}

/// A line between the centres of two different cells.
#[derive(Clone, Copy)]
struct Line {
    from: Pos,
    to: Pos,
}

impl Line {
    fn toward(self, cell: Pos) -> (f64, f64) {
        (f64::from(cell.x) - f64::from(self.from.x), f64::from(cell.y) - f64::from(self.from.y))
    }

    fn length(self) -> f64 {
        let (dx, dy) = self.toward(self.to);
        (dx * dx + dy * dy).sqrt()
    }

    /// The distance of a cell's centre from the line, times the line's length. This is exact.
    fn offset(self, cell: Pos) -> f64 {
        let ((dx, dy), (x, y)) = (self.toward(self.to), self.toward(cell));
        (dx * y - dy * x).abs()
    }

    /// How much of the line lies in a cell, from 0 to 1.
    fn share_in(self, cell: Pos) -> f64 {
        let ((dx, dy), (x, y)) = (self.toward(self.to), self.toward(cell));
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for (run, centre) in [(dx, x), (dy, y)] {
            // Along an axis these are infinite, with opposite signs if the line is in that row.
            let (near, far) = ((centre - 0.5) / run, (centre + 0.5) / run);
            (enters, leaves) = (enters.max(near.min(far)), leaves.min(near.max(far)));
        }
        (leaves - enters).max(0.0)
    }

    fn is_clear(self, grid: &Grid, radius: f64) -> bool {
        // A cell's nearest corner is closer than its centre by `half`, on the scale of `offset`.
        let (half, body) = (f64::from(self.from.manhattan(self.to)) / 2.0, radius * self.length());
        self.cells_beside().filter(|&cell| !grid.is_open(cell)).all(|wall| {
            let gap = self.offset(wall) - half;
            gap > 0.0 && gap >= body
        })
    }

    /// Every cell that comes within half a cell of the line, and a few more.
    fn cells_beside(self) -> impl Iterator<Item = Pos> {
        let is_steep = self.from.x.abs_diff(self.to.x) < self.from.y.abs_diff(self.to.y);
        let flip = move |cell: Pos| if is_steep { Pos::new(cell.y, cell.x) } else { cell };
        let (a, b) = (flip(self.from), flip(self.to));
        let slope = (f64::from(b.y) - f64::from(a.y)) / (f64::from(b.x) - f64::from(a.x));
        (a.x.min(b.x)..=a.x.max(b.x)).flat_map(move |x| {
            let y = (f64::from(a.y) + slope * (f64::from(x) - f64::from(a.x))) as u32;
            let rows = y.saturating_sub(1).max(a.y.min(b.y))..=(y + 2).min(a.y.max(b.y));
            rows.map(move |y| flip(Pos::new(x, y)))
        })
    }
}
