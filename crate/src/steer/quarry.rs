//! A body that runs from hunters, to try them against.

use std::sync::Arc;

use super::escape::{Escape, REACTION, Threat, WIDEST_VIEW};
use super::{Body, PIXELS_PER_CELL, TICKS_PER_SECOND, Vec2, Walls, steering};
use crate::limits::{CROWD_SPEED, check};
use crate::{Grid, Result};

const RADIUS: f64 = 0.3;
/// The pixels a tick in one cell a second.
const CELL_A_SECOND: f64 = PIXELS_PER_CELL / TICKS_PER_SECOND as f64;

/// A body of radius 0.3 that runs for the farthest cell which it can reach before any hunter.
///
/// It looks over the 64 x 64 cells round it, and chooses again ten times a second.
///
/// ```
/// use std::sync::Arc;
///
/// use evopath::Grid;
/// use evopath::steer::Quarry;
///
/// let map = Arc::new("8000009".parse::<Grid>()?);
/// let mut quarry = Quarry::new(&map, [2.5, 0.5], 5.0)?;
/// for _ in 0..120 {
///     quarry.flee(&map, &[[0.5, 0.5]], 4.0);
/// }
/// assert!(quarry.position()[0] > 4.0);
/// # Ok::<(), evopath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Quarry {
    pub(crate) body: Body,
    pub(crate) escape: Escape,
    /// In cells a second.
    speed: f64,
    /// The ticks until it chooses again.
    wait: u32,
}

impl Quarry {
    /// A quarry at the free place nearest to a point, with a speed in cells a second.
    ///
    /// # Errors
    /// If the point is off the map, or the speed is not from 0 to 240.
    pub fn new(map: &Arc<Grid>, [x, y]: [f64; 2], speed: f64) -> Result<Self> {
        let x = check("x", x, 0.0..=map.width().into())?;
        let y = check("y", y, 0.0..=map.height().into())?;
        let body = Body::at(walls(map).nearest_free(Vec2::new(x, y), u32::MAX));
        let speed = check("speed", speed, CROWD_SPEED)?;
        Ok(Self { body, escape: Escape::default(), speed, wait: 0 })
    }

    /// Its centre, in cells.
    pub fn position(&self) -> [f64; 2] {
        self.body.position.into()
    }

    /// Runs for a sixtieth of a second from hunters that go at `their_speed` cells a second.
    pub fn flee(&mut self, map: &Arc<Grid>, hunters: &[[f64; 2]], their_speed: f64) {
        self.body.make_room(walls(map), u32::MAX);
        let position = self.body.position;
        if self.wait == 0 {
            let pursuers = &hunters.iter().map(|&at| at.into()).collect::<Vec<_>>();
            let threat =
                Threat { pursuers, advantage: self.speed / their_speed, view: WIDEST_VIEW };
            self.escape.plan(map, position, threat);
        }
        self.wait = (self.wait + 1) % REACTION;
        let offset = self.escape.waypoint(position, walls(map)).unwrap_or(position) - position;
        self.body.velocity =
            steering::follow(self.body.velocity, offset.to_pixels(), self.speed * CELL_A_SECOND);
        self.body.advance(Vec2::ZERO, walls(map));
    }
}

fn walls(map: &Arc<Grid>) -> Walls<'_> {
    Walls { map, radius: RADIUS }
}
