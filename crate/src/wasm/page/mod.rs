//! What the page's shell, its editor and Evolve call.

mod editor;
mod maps;
mod project;
mod run;
mod search;
mod tables;
