//! NPCs that walk, chase, guard and flee, in continuous space on a [`Grid`](crate::Grid).
//!
//! An [`Arena`] advances in fixed ticks, and is a pure function of its seed and of what is done to
//! it at each tick. Bodies are round and slide along walls: none ever enters one, slips through a
//! diagonal gap or leaves the map. Positions and zones are in cells; speeds are in the paper's
//! pixels, 32 to a cell, a tick.
//!
//! ```
//! use evopath::arena::{Arena, Control, Profile, State};
//! use evopath::{Grid, Pos};
//!
//! let map = Grid::new(12, 3, vec![false; 36], Pos::new(0, 1), &[Pos::new(11, 1)])?;
//! let mut arena = Arena::new(map, 7);
//! let guard = arena.add(Profile::guard(), [8.5, 1.5])?;
//!
//! arena.control(Control::Heading([1.0, 0.0]))?;
//! while arena.npc(guard).unwrap().state() == State::Patrol {
//!     arena.step();
//! }
//! assert_eq!(arena.npc(guard).unwrap().state(), State::Chase);
//! # Ok::<(), evopath::Error>(())
//! ```

mod combat;
mod navigator;
mod npc;
mod overshoot;
mod placements;
mod player;
mod profile;
mod random_walk;
mod route;
mod surroundings;
mod travel;
mod varied;
mod ways;
mod world;
mod zones;

pub use npc::{Npc, NpcId};
pub use player::{Control, Outcome, Player};
pub use profile::{Behaviour, Navigation, Profile, Routing, Zones};
pub use world::Arena;
pub(crate) use world::Snapshot;
pub use zones::State;

/// The ticks in a second, at the speed that the defaults are meant for.
pub const TICKS_PER_SECOND: u32 = crate::steer::TICKS_PER_SECOND;
