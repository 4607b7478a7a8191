//! What only the npm package calls.

mod brain;
mod crowd;
mod evolution;
mod game;
mod level;
mod memory;
mod pathfinder;
mod routes;
mod settings;
