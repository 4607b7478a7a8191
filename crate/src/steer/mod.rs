//! Round bodies that move among a map's walls: collision, separation and the steering rules;
//! and the [`Crowd`], which a game commands.

mod body;
mod crowd;
pub(crate) mod escape;
mod quarry;
mod separation;
pub(crate) mod steering;
mod vector;
mod view;
mod walls;

pub(crate) use body::Body;
pub(crate) use crowd::Guide;
pub use crowd::{Agent, AgentId, Cone, Crowd, Event, EventKind, Routing, Settings};
#[doc(hidden)]
pub use quarry::Quarry;
pub(crate) use separation::SpatialHash;
pub(crate) use vector::{PIXELS_PER_CELL, Vec2, check_point};
pub(crate) use walls::Walls;

pub(crate) const TICKS_PER_SECOND: u32 = 60;
