//! What `evopath solve` reports, in the same shape for evolution and for A*.

use serde::Serialize;

use super::Run;
use crate::search::{Algorithm, Neighbours, Search, shortest_route};
use crate::{Digest, Grid, Move, Pos};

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

    /// A* has only generation 0, tries every move from each cell that it expands, and has no use
    /// for the seed.
    pub fn by_search(grid: &Grid, seed: u32) -> Self {
        let mut search = Search::new(grid, Algorithm::AStar, Neighbours::Four);
        let route = search.finish();
        let solved = route.is_some();
        let path = route.unwrap_or_else(|| vec![grid.start()]);
        let (length, cost) = (path.len() as u32 - 1, grid.route_cost(&path));
        let optimal = if grid.has_costs() {
            shortest_route(grid).map(|route| route.len() as u32 - 1)
        } else {
            solved.then_some(length)
        };
        let mut digest = Digest::new();
        path.iter().for_each(|cell| digest.add(cell.y << 16 | cell.x));
        Self {
            solved,
            solved_at: solved.then_some(0),
            generation: 0,
            path,
            length,
            cost,
            optimal,
            optimal_cost: solved.then_some(cost),
            moves: u64::from(search.expanded()) * Move::ALL.len() as u64,
            seed,
            digest,
            fitness: None,
            mean_fitness: None,
            gene_diversity: None,
        }
    }
}
