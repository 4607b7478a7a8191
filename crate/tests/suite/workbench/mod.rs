//! Formulas, encodings, islands and the climber.

mod breeding;
mod encodings;
mod formulas;
mod plain;
mod specs;

use std::sync::Arc;

use evopath::Grid;
use evopath::evolve::engine::{Engine, Individual, Problem, RunSpec};
use serde_json::Value;

const ENCODINGS: [&str; 3] = ["moves", "bits", "corridors"];

fn spec(json: Value) -> RunSpec {
    serde_json::from_value(json).unwrap()
}

fn start(grid: &Grid, json: Value) -> Box<dyn Engine> {
    spec(json).start(&Problem::new(Arc::new(grid.clone()))).unwrap()
}

fn members(engine: &dyn Engine) -> Vec<Individual> {
    (0..engine.population()).map(|index| engine.individual(index)).collect()
}

/// As bits, so that NaN equals itself.
fn scores(engine: &dyn Engine) -> Vec<u64> {
    members(engine).iter().map(|member| member.fitness.to_bits()).collect()
}
