//! What only the npm package calls.

mod evolution;
mod game;
mod level;
mod memory;
mod routes;
mod settings;
