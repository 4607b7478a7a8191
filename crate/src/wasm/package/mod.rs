//! What only the npm package calls.

mod game;
