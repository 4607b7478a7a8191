//! Finding the way by evolution.
//!
//! Evolution is blind: an engine knows where the exits are, and learns everything else through
//! [`Terrain::can_move`]. Nothing here imports [`crate::search`].

pub mod classic;
mod field;
mod nearness;
pub mod niche;
pub mod routes;
mod terrain;

pub(crate) use nearness::exit_distances;
pub use terrain::Terrain;
