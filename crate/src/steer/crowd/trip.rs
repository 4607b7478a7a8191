//! The part of the map that routes are evolved on. Its size is bounded, and so is a set's cost.

use std::sync::Arc;

use super::ground::{Area, Space};
use super::route::Route;
use crate::evolve::Terrain;
use crate::steer::Vec2;
use crate::{Grid, Move, Pos};

/// The most cells, across or down, that a trip's route spans. A longer way is varied part by part.
const SPAN: u32 = 256;
/// The cells round that span in which evolved routes may also go.
const MARGIN: u32 = 48;

/// An area of a body's space, as it was when the trip was made. Its cells count from its corner.
#[derive(Clone, Debug)]
pub(super) struct Trip {
    pub area: Area,
    ends: [Pos; 2],
    walls: Arc<Grid>,
    terrain: Arc<Grid>,
    /// The cell of the terrain that is paid for at the area's corner.
    underfoot: Pos,
}

impl Trip {
    /// From a point, as far along a route as the span allows.
    pub fn along(space: Space, start: Vec2, route: &Route) -> Self {
        let (mut area, mut from, mut end) = (Area::of(start.cell()), start, start.cell());
        'legs: for to in route.points() {
            while from != to {
                from = if from.is_within(8.0, to) { to } else { from + (to - from).capped(8.0) };
                let (width, height) = area.with(from.cell()).size();
                if width.max(height) > SPAN {
                    break 'legs;
                }
                area = area.with(from.cell());
                end = if space.is_open(from.cell()) { from.cell() } else { end };
            }
        }
        let area = area.grown(MARGIN, MARGIN, space.terrain);
        Self {
            area,
            ends: [start.cell(), end].map(|cell| Pos::new(cell.x - area.0.x, cell.y - area.0.y)),
            walls: Arc::clone(space.walls.map),
            terrain: Arc::clone(space.terrain),
            underfoot: space.underfoot(area.0),
        }
    }
}

impl Terrain for Trip {
    fn size(&self) -> (u32, u32) {
        self.area.size()
    }

    fn start(&self) -> Pos {
        self.ends[0]
    }

    fn exits(&self) -> &[Pos] {
        &self.ends[1..]
    }

    #[inline]
    fn can_move(&self, from: Pos, direction: Move) -> bool {
        let (Pos { x, y }, (width, height)) = (from.moved(direction), self.size());
        x < width
            && y < height
            && self.walls.is_open(Pos::new(x + self.area.0.x, y + self.area.0.y))
    }

    fn cost(&self, cell: Pos) -> f64 {
        self.terrain.cost(Pos::new(cell.x + self.underfoot.x, cell.y + self.underfoot.y))
    }

    fn has_costs(&self) -> bool {
        self.terrain.has_costs()
    }
}
