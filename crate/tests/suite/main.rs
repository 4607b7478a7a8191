//! Tests through the public API, built as one program so that they link once.

mod api;
mod arena;
mod brains;
mod breeding;
mod changes;
mod classic;
mod costs;
mod crowd;
mod diagnosis;
mod formats;
mod history;
mod inspector;
mod niche;
mod routes;
mod samples;
mod search;
mod smoothing;
mod terrains;
mod workbench;
