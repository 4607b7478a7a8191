#![doc = include_str!("../README.md")]
#![deny(missing_docs)]
#![forbid(unsafe_code)]

#[macro_use]
mod message;

pub mod arena;
pub mod brain;
mod checksum;
mod csv;
mod digest;
pub mod evolve;
pub mod formats;
pub mod grid;
#[doc(hidden)]
pub mod lab;
pub mod limits;
mod rng;
pub mod search;
pub mod steer;
#[cfg(feature = "wasm")]
mod wasm;

pub use digest::Digest;
pub use grid::{Grid, Move, Pos};
pub use message::{Error, Message, Result};
