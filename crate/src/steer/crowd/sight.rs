//! What a body can see: a cone about its heading, cut short by walls.

use super::{AgentId, Crowd};
use crate::Result;
use crate::limits::{self, check};
use crate::steer::{Vec2, Walls, check_point};

/// The degrees between the rays of an outline, at most.
const RAY_GAP: f64 = 2.0;

/// A field of view.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cone {
    /// How far it reaches, in cells. The default is 8.
    pub range: f64,
    /// Its whole width, in degrees from 0 to 360. The default is 90.
    pub angle: f64,
}

impl Cone {
    /// One that reaches `range` cells, and is `angle` degrees wide.
    pub const fn new(range: f64, angle: f64) -> Self {
        Self { range, angle }
    }

    /// Its range, which need not pass any map's diagonal, and half its width in radians.
    fn checked(self) -> Result<(f64, f64)> {
        let range = check("range", self.range, 0.0..=f64::INFINITY)?;
        let angle = check("angle", self.angle, 0.0..=360.0)?;
        Ok((range.min(f64::from(2 * limits::MAP_SIDE)), (angle / 2.0).to_radians()))
    }
}

impl Default for Cone {
    fn default() -> Self {
        Self::new(8.0, 90.0)
    }
}

impl Crowd {
    /// Whether a point is in a body's cone, with no wall between. Other bodies hide nothing.
    ///
    /// # Errors
    /// If there is no such body, the point is not finite, or the cone is out of range.
    pub fn sees(&self, id: AgentId, point: [f64; 2], cone: Cone) -> Result<bool> {
        let (agent, point) = (&self.agents[self.index_of(id)?], check_point(point)?);
        let (range, half) = cone.checked()?;
        let (eye, offset) = (agent.centre(), point - agent.centre());
        Ok(point.is_within(range, eye)
            && offset.dot(agent.heading) >= offset.length() * (libm::cos(half) - 1e-9)
            && self.sight().in_sight(eye, point))
    }

    /// The polygon of what a body sees, for drawing. Its first corner is the body's centre.
    ///
    /// # Errors
    /// If there is no such body, or the cone is out of range.
    pub fn outline(&self, id: AgentId, cone: Cone) -> Result<Vec<[f64; 2]>> {
        let agent = &self.agents[self.index_of(id)?];
        let (range, half) = cone.checked()?;
        let (eye, gaps) = (agent.centre(), (cone.angle / RAY_GAP) as u32 + 1);
        let end_of_ray = |ray: u32| {
            let (sin, cos) = libm::sincos(half * (2.0 * f64::from(ray) / f64::from(gaps) - 1.0));
            let ray = (agent.heading * cos + agent.heading.right() * sin) * range;
            eye + ray * self.sight().first_wall(eye, eye + ray).unwrap_or(1.0)
        };
        Ok([eye].into_iter().chain((0..=gaps).map(end_of_ray)).map(Vec2::into).collect())
    }

    fn sight(&self) -> Walls<'_> {
        Walls { map: self.map(), radius: 0.0 }
    }
}
