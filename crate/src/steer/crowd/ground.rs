//! A crowd's own copy of the map, and the configuration space of each size of body.
//!
//! A body that is N cells wide, rounded up, moves as a small one does among walls that have been
//! thickened by N - 1 cells. So one kind of collision and one kind of search serve every radius,
//! and they agree on which gaps a body fits.

use std::sync::Arc;

use super::sparse::Sparse;
use crate::steer::body::pace;
use crate::steer::walls::SKIN;
use crate::steer::{Vec2, Walls};
use crate::{Grid, Pos, Result};

/// The least that a body keeps from a wall, since collision works in steps shorter than this.
const LEAST_RADIUS: f64 = 0.1;
/// What a hunter pays, on top of the ground's cost, to go where a teammate will.
const TOLL: f64 = 2.0;

/// The first and last cells of a rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Area(pub Pos, pub Pos);

impl Area {
    pub fn of(cell: Pos) -> Self {
        Self(cell, cell)
    }

    pub fn with(self, Pos { x, y }: Pos) -> Self {
        Self(Pos::new(self.0.x.min(x), self.0.y.min(y)), Pos::new(self.1.x.max(x), self.1.y.max(y)))
    }

    /// Wider by `before` cells at the top and left and `after` at the others, within a map.
    pub fn grown(self, before: u32, after: u32, map: &Grid) -> Self {
        let Self(first, last) = self;
        Self(
            Pos::new(first.x.saturating_sub(before), first.y.saturating_sub(before)),
            Pos::new((last.x + after).min(map.width() - 1), (last.y + after).min(map.height() - 1)),
        )
    }

    pub fn size(self) -> (u32, u32) {
        (self.1.x - self.0.x + 1, self.1.y - self.0.y + 1)
    }

    pub fn count(self) -> u32 {
        self.size().0 * self.size().1
    }

    #[inline(always)]
    pub fn nearest(self, Pos { x, y }: Pos) -> Pos {
        Pos::new(x.max(self.0.x).min(self.1.x), y.max(self.0.y).min(self.1.y))
    }

    pub fn distance(self, cell: Pos) -> f64 {
        self.nearest(cell).distance(cell)
    }

    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (self.0.y..=self.1.y).flat_map(move |y| (self.0.x..=self.1.x).map(move |x| Pos::new(x, y)))
    }
}

/// The cells that a body of some radius is wide, rounded up.
pub(super) fn size_of_body(radius: f64) -> u32 {
    ((2.0 * radius).ceil() as u32).max(1)
}

#[derive(Clone, Debug)]
pub(super) struct Ground {
    /// The thickened walls for each size of body over 1 that has been admitted, by that size.
    maps: Vec<Option<Arc<Grid>>>,
    map: Arc<Grid>,
    /// Counts the changes.
    pub version: u32,
    pub changes: Changes,
}

/// The areas that hold the cells changed since the last tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Changes {
    /// Opened, or made cheaper.
    pub better: Option<Area>,
    pub worse: Option<Area>,
}

impl Changes {
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

impl Ground {
    pub fn new(map: Arc<Grid>) -> Self {
        Self { map, maps: Vec::new(), version: 0, changes: Changes::default() }
    }

    pub fn map(&self) -> &Arc<Grid> {
        &self.map
    }

    /// Readies the space for bodies of a radius.
    pub fn admit(&mut self, radius: f64) {
        let size = size_of_body(radius) as usize;
        if size > 1 {
            self.maps.resize(self.maps.len().max(size + 1), None);
            self.maps[size].get_or_insert_with(|| self.map.thickened(size as u32).into());
        }
    }

    /// The space for bodies of a radius that has been admitted.
    #[inline]
    pub fn space(&self, radius: f64) -> Space<'_> {
        let size = size_of_body(radius);
        let map = self.maps.get(size as usize).and_then(Option::as_ref).unwrap_or(&self.map);
        let radius = (radius - f64::from(size - 1) / 2.0).clamp(LEAST_RADIUS, 0.5 - SKIN);
        Space { walls: Walls { map, radius }, terrain: &self.map, size, tolls: None }
    }

    /// Returns whether that was a change.
    pub fn set_wall(&mut self, cell: Pos, wall: bool) -> bool {
        if self.map.is_open(cell) != wall {
            return false;
        }
        Arc::make_mut(&mut self.map).put_wall(cell, wall);
        for (size, thickened) in (0..).zip(&mut self.maps) {
            let Some(thickened) = thickened else { continue };
            for corner in Area::of(cell).grown(size - 1, 0, &self.map).cells() {
                let body = Area(corner, Pos::new(corner.x + size - 1, corner.y + size - 1));
                let fits = body.cells().all(|cell| self.map.is_open(cell));
                Arc::make_mut(thickened).put_wall(corner, !fits);
            }
        }
        self.note_change(cell, !wall);
        true
    }

    pub fn set_cost(&mut self, cell: Pos, cost: f64) -> Result<()> {
        let old = self.map.cost(cell);
        if old != cost {
            Arc::make_mut(&mut self.map).put_cost(cell, cost)?;
            self.note_change(cell, cost < old);
        }
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        (2 + self.maps.iter().flatten().count()) * self.map.walls().len()
    }

    fn note_change(&mut self, cell: Pos, is_better: bool) {
        self.version = self.version.wrapping_add(1);
        let area = if is_better { &mut self.changes.better } else { &mut self.changes.worse };
        *area = Some(area.unwrap_or(Area::of(cell)).with(cell));
    }
}

/// The map as one body meets it. Its points lie up and to the left of the map's, by the
/// [`shift`](Self::shift), and its cells are the top left ones of the squares that the body fits.
#[derive(Clone, Copy)]
pub(super) struct Space<'a> {
    pub walls: Walls<'a>,
    /// The map itself, which has the costs.
    pub terrain: &'a Arc<Grid>,
    pub size: u32,
    /// The cells of the map that a hunter's teammates have taken.
    pub tolls: Option<&'a Sparse<bool>>,
}

impl Space<'_> {
    pub fn shift(&self) -> Vec2 {
        Vec2::new(0.5, 0.5) * f64::from(self.size - 1)
    }

    #[inline(always)]
    pub fn is_open(&self, cell: Pos) -> bool {
        self.walls.map.is_open(cell)
    }

    /// The cell of the map that a body in an open cell pays for.
    #[inline(always)]
    pub fn underfoot(&self, cell: Pos) -> Pos {
        let inset = (self.size - 1) / 2;
        Pos::new(cell.x + inset, cell.y + inset)
    }

    #[inline(always)]
    pub fn cost(&self, cell: Pos) -> f64 {
        let cell = self.underfoot(cell);
        let is_taken = self.tolls.is_some_and(|tolls| tolls.get(cell));
        self.terrain.cost(cell) + if is_taken { TOLL } else { 0.0 }
    }

    /// Whether every open cell costs 1.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        !self.terrain.has_costs() && self.tolls.is_none()
    }

    /// No cell costs less.
    pub fn least_cost(&self) -> f64 {
        self.terrain.costs().table().first().map_or(1.0, |least| least.min(1.0))
    }

    #[inline]
    pub fn pace(&self, at: Vec2) -> f64 {
        if self.is_plain() { 1.0 } else { pace(self.cost(at.cell())) }
    }

    /// What a straight line costs on the body's dearer side, unless the body would meet a wall.
    pub fn line_cost(&self, from: Vec2, to: Vec2) -> Option<f64> {
        let side = (to - from).unit().right() * self.walls.radius.min(0.45);
        let edge = |side: Vec2| match self.is_plain() {
            true => self.walls.cost_along(from + side, to + side, |_| 1.0),
            false => self.walls.cost_along(from + side, to + side, |at| self.cost(at)),
        };
        Some(edge(side)?.max(edge(side * -1.0)?))
    }

    /// Where a body should stand to be at a point of the map, if it can come near enough.
    pub fn target(&self, goal: Vec2, radius: f64) -> Option<Vec2> {
        if !self.terrain.is_open(goal.cell()) {
            return None;
        }
        if self.size == 1 {
            return Some(self.walls.nearest_in(goal.cell(), goal));
        }
        let point = goal - self.shift();
        let sight = Walls { map: self.terrain, ..self.walls };
        self.walls.nearest_place(point, self.size).filter(|&place| {
            place.is_within((radius + 0.25).max(1.0), point)
                && sight.in_sight(place + self.shift(), goal)
        })
    }
}
