//! Tests through the public API, built as one program so that they link once.

mod niche;
mod samples;
mod terrains;
