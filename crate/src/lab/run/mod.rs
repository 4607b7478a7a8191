//! A run of either engine, with its history.

mod spec;

pub use spec::{Engine, RunSpec};
