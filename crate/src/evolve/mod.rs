//! Finding the way by evolution.
//!
//! Evolution is blind: an engine knows where the exits are, and learns everything else through
//! [`Terrain::can_move`]. Nothing here imports [`crate::search`].

mod cell_counter;
pub mod classic;
#[doc(hidden)]
pub mod engine;
mod field;
#[doc(hidden)]
pub mod formula;
mod nearness;
pub mod niche;
mod ranking;
pub mod routes;
mod terrain;

pub(crate) use cell_counter::CellCounter;
pub(crate) use ranking::ranking;
pub use terrain::Terrain;
