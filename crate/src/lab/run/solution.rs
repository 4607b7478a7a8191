//! What `evopath solve` reports, in the same shape for evolution and for A*.

use std::sync::Arc;

use serde::Serialize;

use super::Run;
use crate::grid::{Directions, Movement};
use crate::lab::search::digest_of;
use crate::search::stepwise::{Graph, SearchSettings, Stepper};
use crate::search::{Algorithm, Neighbours, Search};
use crate::{Digest, Grid, Pos};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Solution {
    pub solved: bool,
    pub solved_at: Option<u32>,
    pub generation: u32,
    /// The best walk so far. It is a route only if `solved`.
    pub path: Vec<Pos>,
    pub length: u32,
    /// What that walk costs.
    pub cost: f64,
    /// The steps of a shortest route, if there is one.
    pub optimal: Option<u32>,
    /// The cost of a cheapest route, which may have more steps.
    pub optimal_cost: Option<f64>,
    pub moves: u64,
    pub seed: u32,
    pub digest: Digest,
    /// The best of the last generation. JSON has null for one that is not finite.
    pub fitness: Option<f64>,
    pub mean_fitness: Option<f64>,
    /// The mean share of places at which two of its genomes differ.
    pub gene_diversity: Option<f32>,
}

impl Solution {
    pub fn of_run(run: &Run) -> Self {
        let (report, path) = (run.report(), run.best_path());
        Self {
            solved: report.solved_at.is_some(),
            solved_at: report.solved_at,
            generation: report.generation,
            length: path.len() as u32 - 1,
            cost: run.grid().route_cost(&path),
            path,
            optimal: report.shortest,
            optimal_cost: report.cheapest,
            moves: report.moves,
            seed: run.spec().seed,
            digest: run.digest(),
            fitness: Some(report.best_fitness),
            mean_fitness: report.mean_fitness,
            gene_diversity: report.gene_diversity,
        }
    }

    /// A*, or in any direction Theta*. It has only generation 0, tries every move from each cell that
    /// it expands, and has no use for the seed.
    pub fn by_search(grid: &Arc<Grid>, movement: Movement, seed: u32) -> Self {
        let (route, expanded) = search(grid, movement);
        let solved = route.is_some();
        let (path, cost) = route.unwrap_or_else(|| (vec![grid.start()], 0.0));
        let length = path.len() as u32 - 1;
        let optimal = if solved && grid.has_costs() {
            let (shortest, _) = search(&Arc::new(Grid::clone(grid).without_costs()), movement);
            shortest.map(|(route, _)| route.len() as u32 - 1)
        } else {
            solved.then_some(length)
        };
        let digest = digest_of(&path);
        let moves_each = if movement.directions == Directions::Four { 4 } else { 8 };
        Self {
            solved,
            solved_at: solved.then_some(0),
            generation: 0,
            path,
            length,
            cost,
            optimal,
            optimal_cost: solved.then_some(cost),
            moves: u64::from(expanded) * moves_each,
            seed,
            digest,
            fitness: None,
            mean_fitness: None,
            gene_diversity: None,
        }
    }
}

/// Any route with its cost, and the cells expanded.
fn search(grid: &Arc<Grid>, movement: Movement) -> (Option<(Vec<Pos>, f64)>, u32) {
    // Among equal routes, this must go on printing the one that it always has.
    if movement == Movement::default() {
        let mut search = Search::new(grid, Algorithm::AStar, Neighbours::Four);
        let route = search.finish();
        let cost = route.as_ref().map(|route| grid.route_cost(route));
        return (route.zip(cost), search.expanded());
    }
    let graph = Graph::new(Arc::clone(grid), movement.size);
    let search = Stepper::new(graph.into(), SearchSettings::astar(movement.directions)).finished();
    (search.route(), search.counts().expanded)
}
