//! What the page's views and editor call.

mod arena;
mod editor;
mod maps;
mod project;
mod routes;
mod run;
mod search;
mod tables;
mod tune;
