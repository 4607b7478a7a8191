//! What a game says of a body, and what it is told.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::limits::{self, check};

/// Names a body in a [`Crowd`](super::Crowd). They count from 0, and none is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AgentId(pub u32);

/// Which way a body takes to its goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Routing {
    /// The cheapest.
    #[default]
    Shortest,
    /// One dealt from a set of [evolved routes](crate::evolve::routes), so that bodies on one
    /// errand come by different ways. It sets off by the cheapest while they are bred.
    Varied,
}

/// One kind of body.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// In cells a second on plain floor, within [`limits::CROWD_SPEED`]. The default is 4.
    pub speed: f64,
    /// In cells, within [`limits::CROWD_RADIUS`]. The default is 0.3.
    pub radius: f64,
    /// Which way it takes.
    pub routing: Routing,
}

impl Settings {
    /// A body that takes the cheapest way.
    pub const fn new(speed: f64, radius: f64) -> Self {
        Self { speed, radius, routing: Routing::Shortest }
    }

    /// The same, with [`Routing::Varied`].
    #[must_use]
    pub const fn varied(self) -> Self {
        Self { routing: Routing::Varied, ..self }
    }

    pub(super) fn check(self) -> Result<Self> {
        check("speed", self.speed, limits::CROWD_SPEED)?;
        check("radius", self.radius, limits::CROWD_RADIUS).map(|_| self)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(4.0, 0.3)
    }
}

/// How an order ended. The body now stands, until it is given another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// Whose order it was.
    pub id: AgentId,
    /// What came of it.
    pub kind: EventKind,
}

/// The ways in which an order can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// The body is within a cell of its goal, or has joined those who already stand there.
    Arrived,
    /// There is no way to the goal that the body fits.
    Blocked,
}
