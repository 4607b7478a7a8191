//! Shapes in pixels, turned into cells.
//!
//! A shape takes the cells whose centres it covers. Where it is too thin for that it takes the cells
//! along it, so that a fence drawn four pixels wide still blocks.

use std::ops::Range;

use super::Frame;
use crate::Result;
use crate::formats::Role;
use crate::formats::partial::PartialMap;
use crate::grid::Placement;

type Point = [f64; 2];

#[derive(Clone)]
pub(in crate::formats) enum Shape {
    Point(Point),
    Line(Vec<Point>),
    /// Its corners in order, from which its thickness can be told.
    Rectangle([Point; 4]),
    Polygon(Vec<Point>),
}

impl Shape {
    pub fn rectangle([left, top]: Point, [width, height]: Point) -> Self {
        let (right, bottom) = (left + width, top + height);
        Self::Rectangle([[left, top], [right, top], [right, bottom], [left, bottom]])
    }

    pub fn points_mut(&mut self) -> &mut [Point] {
        match self {
            Self::Point(point) => std::slice::from_mut(point),
            Self::Rectangle(corners) => corners,
            Self::Line(points) | Self::Polygon(points) => points,
        }
    }

    /// The middle of its bounding box.
    pub fn centre(&mut self) -> Point {
        let [low, high] = bounds(self.points_mut());
        between(low, high, 0.5)
    }
}

pub(super) fn bounds(points: &[Point]) -> [Point; 2] {
    let extreme = |pick: fn(f64, f64) -> f64| {
        [0, 1].map(|axis| points.iter().map(|point| point[axis]).reduce(pick).unwrap_or(0.0))
    };
    [extreme(f64::min), extreme(f64::max)]
}

fn between(from: Point, to: Point, share: f64) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// Cells along the longer axis of a segment.
fn reach(from: Point, to: Point) -> f64 {
    (to[0] - from[0]).abs().max((to[1] - from[1]).abs())
}

/// A map being drawn from a level.
pub(super) struct Raster {
    pub partial: PartialMap,
    frame: Frame,
    /// Cells that may still be looked at. A small file can hold a great many map-sized shapes.
    allowance: usize,
}

impl Raster {
    pub fn new(frame: Frame) -> Result<Self> {
        let mut partial = PartialMap::open(frame.size[0].into(), frame.size[1].into())?;
        let Placement { tile, origin } = frame.placement;
        if !tile.iter().chain(&origin).all(|pixels| pixels.abs() <= i32::MAX.into()) {
            return Err(message!(
                "pixel-range",
                "the level's tile size or offset is far too large"
            ));
        }
        partial.placement = Some(frame.placement);
        Ok(Self { partial, frame, allowance: 200_000_000 })
    }

    pub fn spend(&mut self, cells: usize) -> Result<()> {
        self.allowance = self.allowance.checked_sub(cells).ok_or_else(|| {
            message!("too-many-shapes", "the level's shapes cover the map too many times over")
        })?;
        Ok(())
    }

    /// A point in cell units.
    pub fn to_cells(&self, point: Point) -> Point {
        self.frame.placement.to_cells(point)
    }

    /// The index of the cell at a point in cell units, if that is on the map.
    pub fn index_at(&self, [x, y]: Point) -> Option<usize> {
        let [width, height] = self.frame.size;
        let is_inside = (0.0..width.into()).contains(&x) && (0.0..height.into()).contains(&y);
        is_inside.then(|| y as usize * width as usize + x as usize)
    }

    /// The columns (axis 0) or rows (axis 1) whose centres lie from `low` up to `high`.
    fn span(&self, axis: usize, low: f64, high: f64) -> Range<usize> {
        let first = |at: f64| ((at - 0.5).ceil() as usize).min(self.frame.size[axis] as usize);
        first(low)..first(high)
    }

    /// The middle of a cell, in pixels.
    pub fn centre(&self, index: usize) -> Point {
        let cell = self.partial.pos(index);
        self.frame.placement.to_pixels([cell.x, cell.y].map(|at| f64::from(at) + 0.5))
    }

    /// The indices of the cells under a cell of a layer, whose grid may be another than the map's.
    pub fn cover(
        &mut self,
        of: &Frame,
        cell: [i64; 2],
    ) -> Result<impl Iterator<Item = usize> + use<>> {
        let corner =
            |shift| self.to_cells(of.placement.to_pixels(cell.map(|at| at as f64 + shift)));
        let (low, high, width) = (corner(0.0), corner(1.0), self.frame.size[0] as usize);
        let [columns, rows] = [0, 1].map(|axis| self.span(axis, low[axis], high[axis]));
        self.spend(rows.len() * (1 + columns.len()))?;
        Ok(rows.flat_map(move |row| columns.clone().map(move |column| row * width + column)))
    }

    pub fn paint(&mut self, shape: &Shape, role: Role) -> Result<()> {
        self.cells(shape)?.into_iter().for_each(|index| self.partial.paint(index, role));
        Ok(())
    }

    /// The indices of the cells that a shape takes. Some may repeat.
    pub fn cells(&mut self, shape: &Shape) -> Result<Vec<usize>> {
        let (mut shape, mut cells) = (shape.clone(), Vec::new());
        self.spend(4 * shape.points_mut().len())?;
        shape.points_mut().iter_mut().for_each(|point| *point = self.to_cells(*point));
        match shape {
            Shape::Point(_) => {}
            Shape::Line(points) => self.trace(&points, &mut cells)?,
            Shape::Rectangle([a, b, c, d]) if reach(a, b).min(reach(b, c)) < THIN => {
                let [a, b, c, d] =
                    if reach(a, b) < reach(b, c) { [a, b, c, d] } else { [b, c, d, a] };
                let (from, to) = (between(a, b, 0.5), between(c, d, 0.5));
                // Its ends are drawn in a little, so as not to spill into the next cell.
                let inset = (0.25 / reach(from, to)).min(0.5);
                self.trace(&[between(from, to, inset), between(to, from, inset)], &mut cells)?;
            }
            Shape::Rectangle(corners) => self.fill(&corners, &mut cells)?,
            Shape::Polygon(mut corners) => {
                self.fill(&corners, &mut cells)?;
                if cells.is_empty() {
                    corners.extend(corners.first().copied());
                    self.trace(&corners, &mut cells)?;
                } else {
                    (0..2).try_for_each(|axis| self.thin_arms(&corners, axis, &mut cells))?;
                }
            }
        }
        Ok(cells)
    }

    fn trace(&mut self, points: &[Point], cells: &mut Vec<usize>) -> Result<()> {
        for pair in points.windows(2) {
            let steps = reach(pair[0], pair[1]).ceil().max(1.0);
            self.spend((steps * 16.0) as usize)?;
            let along =
                (0..=steps as u32).map(|step| between(pair[0], pair[1], f64::from(step) / steps));
            cells.extend(along.filter_map(|point| self.index_at(point)));
        }
        Ok(())
    }

    /// By the even-odd rule, a row at a time.
    fn fill(&mut self, corners: &[Point], cells: &mut Vec<usize>) -> Result<()> {
        let [low, high] = bounds(corners);
        for row in self.span(1, low[1], high[1]) {
            self.spend(corners.len() + self.span(0, low[0], high[0]).len())?;
            for [from, to] in crossings(corners, 0, row as f64 + 0.5).as_chunks().0 {
                let columns = self.span(0, from.at, to.at);
                cells.extend(columns.map(|column| row * self.frame.size[0] as usize + column));
            }
        }
        Ok(())
    }

    /// The cells along the arms of a polygon that slip between two centres on `axis`, up to where
    /// they join its body. An arm's sides run side by side, which those of a corner do not.
    fn thin_arms(&mut self, corners: &[Point], axis: usize, cells: &mut Vec<usize>) -> Result<()> {
        let [low, high] = bounds(corners);
        for line in self.span(1 - axis, low[1 - axis], high[1 - axis]) {
            let line = line as f64 + 0.5;
            self.spend(3 * corners.len())?;
            let [before, here, after] =
                [-1.0, 0.0, 1.0].map(|step| crossings(corners, axis, line + step));
            for [from, to] in here.as_chunks().0 {
                if (from.at - 0.5).ceil() < (to.at - 0.5).ceil()
                    || (from.slope - to.slope).abs() > 0.5
                {
                    continue;
                }
                for (step, crossings) in [(-1.0, &before), (0.0, &here), (1.0, &after)] {
                    let at = (from.at + to.at + step * (from.slope + to.slope)) / 2.0;
                    let is_inside = crossings.partition_point(|it| it.at <= at) % 2 == 1;
                    let point = if axis == 0 { [at, line + step] } else { [line + step, at] };
                    cells.extend(self.index_at(point).filter(|_| is_inside));
                }
            }
        }
        Ok(())
    }
}

/// Where a line meets a polygon's edge, and how far along it that moves from one line to the next.
struct Crossing {
    at: f64,
    slope: f64,
}

/// Those of the line that runs along `axis` at `line` on the other, in order.
fn crossings(corners: &[Point], axis: usize, line: f64) -> Vec<Crossing> {
    let (edges, across) = (corners.iter().zip(corners.iter().cycle().skip(1)), 1 - axis);
    let met = edges.filter(|(from, to)| (from[across] <= line) != (to[across] <= line));
    let crossing = |(&from, &to): (&Point, &Point)| Crossing {
        at: between(from, to, (line - from[across]) / (to[across] - from[across]))[axis],
        slope: (to[axis] - from[axis]) / (to[across] - from[across]),
    };
    let mut crossings: Vec<Crossing> = met.map(crossing).collect();
    crossings.sort_by(|a, b| a.at.total_cmp(&b.at));
    crossings
}

/// A rectangle thinner than this many cells could slip between two rows of centres.
const THIN: f64 = 0.999;
