//! What the page's views and editor call.

mod arena;
mod editor;
mod generate;
pub(super) mod project;
mod routes;
mod run;
mod search;
mod tables;
mod tune;
