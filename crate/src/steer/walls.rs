//! Round bodies among square walls: sliding, sight, and room to stand.
//!
//! A radius is under half a cell, so a body touches at most the two sides and the one corner of
//! its cell that are nearest. It moves less than its radius at a time, so its centre never
//! reaches a wall, and it cannot pass one or squeeze between two that meet at a corner.

use std::sync::Arc;

use super::vector::Vec2;
use crate::{Grid, Pos};

/// Kept between a body and a wall, so that rounding never leaves them overlapping.
pub(super) const SKIN: f64 = 1e-9;

/// A map, as bodies of one radius meet it.
#[derive(Clone, Copy)]
pub(crate) struct Walls<'a> {
    pub map: &'a Arc<Grid>,
    pub radius: f64,
}

impl Walls<'_> {
    /// Moves a body, sliding along what it meets. Returns the way that the walls pushed it, as a
    /// vector that is zero if it met none.
    pub fn slide(self, position: &mut Vec2, travel: Vec2) -> Vec2 {
        let stride = 0.9 * self.radius;
        let (steps, step) = if travel.is_within(stride, Vec2::ZERO) {
            (1, travel)
        } else {
            let steps = (travel.length() / stride) as u32 + 1;
            (steps, travel * (1.0 / f64::from(steps)))
        };
        let mut pushed = Vec2::ZERO;
        for _ in 0..steps {
            let tried = *position + step;
            *position = self.clear_of_walls(tried, tried.cell());
            pushed += *position - tried;
        }
        pushed
    }

    /// Slides, and ends no further off than it meant to go. Returns whether it met a wall.
    #[inline]
    pub fn slide_no_further(self, position: &mut Vec2, travel: Vec2) -> bool {
        // Being pushed clear of a corner can lengthen a move, but never one that is cut to this share.
        const ROUND_A_CORNER: f64 = 0.8;
        let from = *position;
        let has_met_wall = self.slide(position, travel) != Vec2::ZERO;
        if has_met_wall && !position.is_within(travel.length(), from) {
            *position = from;
            self.slide(position, travel * ROUND_A_CORNER);
        }
        has_met_wall
    }

    /// Whether the straight line between two points on the map crosses no wall.
    pub fn in_sight(self, from: Vec2, to: Vec2) -> bool {
        self.first_wall(from, to).is_none()
    }

    /// Whether that line also keeps to ground of one cost.
    pub fn is_even_between(self, from: Vec2, to: Vec2) -> bool {
        let is_alike = |cell| self.map.cost(cell) == self.map.cost(from.cell());
        first_failing(from, to, |cell| self.map.is_open(cell) && is_alike(cell)).is_none()
    }

    /// The share of a straight line at which it first meets a wall or the edge. Like a body, it
    /// cannot pass between two walls that meet at a corner.
    pub fn first_wall(self, from: Vec2, to: Vec2) -> Option<f64> {
        first_failing(from, to, |cell| self.map.is_open(cell))
    }

    /// The sum of a line's length in each cell times that cell's cost, unless it meets a wall.
    #[inline]
    pub fn cost_along(self, from: Vec2, to: Vec2, cost: impl Fn(Pos) -> f64) -> Option<f64> {
        let (mut cell, mut entered, mut sum) = (from.cell(), 0.0, 0.0);
        let mut passes = |next, share: f64| {
            sum += cost(cell) * (share - entered);
            (cell, entered) = (next, share);
            self.map.is_open(next)
        };
        let is_clear = self.map.is_open(from.cell()) && trace(from, to, &mut passes).is_none();
        is_clear.then(|| (sum + cost(cell) * (1.0 - entered)) * (to - from).length())
    }

    /// The nearest place to a point where a body fits. If there is none within `reach` cells,
    /// it is the entrance.
    pub fn nearest_free(self, point: Vec2, reach: u32) -> Vec2 {
        self.nearest_place(point, reach).unwrap_or(Vec2::centre_of(self.map.start()))
    }

    /// The nearest place to a point where a body fits, if there is one within `reach` cells.
    pub fn nearest_place(self, point: Vec2, reach: u32) -> Option<Vec2> {
        let (right, bottom) = (self.map.width() - 1, self.map.height() - 1);
        let point = clamped(point, Pos::new(0, 0), Pos::new(right, bottom));
        let centre = Pos::new(point.cell().x.min(right), point.cell().y.min(bottom));
        let mut best = (f64::INFINITY, None);
        for ring in 0..=reach.min(right.max(bottom)) {
            if best.0 == 0.0 || best.0 < f64::from(ring) - 1.0 {
                break;
            }
            for cell in square_ring(centre, ring).filter(|&cell| self.map.is_open(cell)) {
                let place = self.nearest_in(cell, point);
                let distance = (place - point).length();
                if distance < best.0 {
                    best = (distance, Some(place));
                }
            }
        }
        best.1
    }

    /// The nearest place to a point where a body fits with its centre in an open cell.
    pub fn nearest_in(self, cell: Pos, point: Vec2) -> Vec2 {
        self.clear_of_walls(clamped(point, cell, cell), cell)
    }

    /// Pushes a point of an open cell away from the walls round that cell.
    #[inline(always)]
    fn clear_of_walls(self, point: Vec2, cell: Pos) -> Vec2 {
        let centre = Vec2::centre_of(cell);
        let side = |from_centre: f64| if from_centre < 0.0 { -1 } else { 1 };
        let (side_x, side_y) = (side(point.x - centre.x), side(point.y - centre.y));
        let outward = Vec2::new(side_x.into(), side_y.into());
        let corner = centre + outward * 0.5;
        let (x, y) = (cell.x.wrapping_add_signed(side_x), cell.y.wrapping_add_signed(side_y));
        let wall_x = !self.map.is_open(Pos::new(x, cell.y));
        let wall_y = !self.map.is_open(Pos::new(cell.x, y));
        let clearance = self.radius + SKIN;
        if wall_x || wall_y {
            let limit = corner - outward * clearance;
            let in_x = wall_x && (corner.x - point.x).abs() < clearance;
            let in_y = wall_y && (corner.y - point.y).abs() < clearance;
            Vec2::new(if in_x { limit.x } else { point.x }, if in_y { limit.y } else { point.y })
        } else if !self.map.is_open(Pos::new(x, y)) && point.is_within(self.radius, corner) {
            let away = (point - corner).unit();
            corner + if away == Vec2::ZERO { outward.unit() * -1.0 } else { away } * clearance
        } else {
            point
        }
    }
}

/// The share of a straight line at which it first enters a cell that fails a test.
#[inline]
fn first_failing(from: Vec2, to: Vec2, passes: impl Fn(Pos) -> bool) -> Option<f64> {
    trace(from, to, |cell, _| passes(cell))
}

/// The same, for a test that is also told the share of the line at which it enters each cell.
#[inline(always)]
fn trace(from: Vec2, to: Vec2, mut passes: impl FnMut(Pos, f64) -> bool) -> Option<f64> {
    let (mut x, mut y) = (Crossings::new(from.x, to.x), Crossings::new(from.y, to.y));
    while x.left + y.left > 0 {
        let across = y.left == 0 || (x.left > 0 && x.gap * y.run < y.gap * x.run);
        let axis = if across { &mut x } else { &mut y };
        let (gap, run) = (axis.cross(), axis.run);
        if !passes(Pos::new(x.cell, y.cell), gap / run) {
            return Some(gap / run);
        }
    }
    None
}

/// The borders between cells that a line crosses, on one axis.
struct Crossings {
    cell: u32,
    step: i32,
    left: u32,
    /// From the line's start to the next border, and to the line's end.
    gap: f64,
    run: f64,
}

impl Crossings {
    fn new(from: f64, to: f64) -> Self {
        let first = from.floor();
        let (step, gap) = if to > from { (1, first + 1.0 - from) } else { (-1, from - first) };
        let left = (to.floor() - first).abs() as u32;
        Self { cell: first as u32, step, left, gap, run: (to - from).abs() }
    }

    /// Enters the next cell, and returns how far from the line's start that is.
    #[inline(always)]
    fn cross(&mut self) -> f64 {
        let gap = self.gap;
        (self.cell, self.left) = (self.cell.wrapping_add_signed(self.step), self.left - 1);
        self.gap += 1.0;
        gap
    }
}

/// The nearest point in a rectangle of cells.
fn clamped(point: Vec2, first: Pos, last: Pos) -> Vec2 {
    Vec2::new(
        point.x.max(first.x.into()).min(f64::from(last.x) + 1.0),
        point.y.max(first.y.into()).min(f64::from(last.y) + 1.0),
    )
}

/// The cells `ring` rows or columns out from a centre. Those past the top or left wrap far away.
fn square_ring(centre: Pos, ring: u32) -> impl Iterator<Item = Pos> {
    let ring = ring as i32;
    (-ring..=ring).flat_map(move |dy| {
        let stride = if dy.abs() == ring { 1 } else { 2 * ring as usize };
        (-ring..=ring).step_by(stride).map(move |dx| {
            Pos::new(centre.x.wrapping_add_signed(dx), centre.y.wrapping_add_signed(dy))
        })
    })
}
