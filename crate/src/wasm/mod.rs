//! The JavaScript bindings: the only module that knows wasm-bindgen.
//!
//! Settings come in as JSON text, since only serde_json checks them strictly. Reports go out as
//! plain objects, and bulk data as typed arrays. Bad input throws; nothing here may panic.

mod arena;
mod edge;
mod editor;
mod files;
mod game;
mod generate;
mod map;
mod project;
mod routes;
mod run;
mod search;
mod tune;
