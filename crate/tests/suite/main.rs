//! Tests through the public API, built as one program so that they link once.

mod niche;
mod routes;
mod samples;
mod terrains;
