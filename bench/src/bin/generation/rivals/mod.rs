//! The paper's GA in each crate, as nearly as it can be said. Each returns its best fitness.

pub mod genetic_algorithm;
pub mod genevo;
pub mod radiate;

const LENGTH: usize = 100;
const POPULATION: usize = 200;
const CROSSOVER: f32 = 0.6;
const MUTATION: f32 = 0.05;
/// For the crates whose fitness is a whole number.
const SCALE: f64 = 1e6;
