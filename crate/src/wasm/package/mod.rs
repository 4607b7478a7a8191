//! What only the npm package calls.

mod evolution;
mod game;
