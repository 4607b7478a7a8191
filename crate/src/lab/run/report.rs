//! How a run stands.

use serde::Serialize;

use super::{Diagnosis, Run};
use crate::evolve::classic::Selection;
use crate::evolve::engine::{RunSpec, Standing};

/// A run at its current generation.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct RunReport {
    pub generation: u32,
    /// The latest generation reached: the end of the timeline.
    pub furthest: u32,
    /// The generation of the first arrival on this map, if it is not after the current one.
    pub solved_at: Option<u32>,
    /// Anywhere on the timeline: the first arrival, and the first after each edit of the map.
    pub arrivals: Vec<u32>,
    /// All moves simulated, blocked ones too.
    pub moves: u64,
    /// The size of this generation.
    pub population: u32,
    pub best_fitness: f64,
    /// This and the next four are there if they mean something for the engine.
    pub mean_fitness: Option<f64>,
    /// The number of distinct end cells.
    pub diversity: Option<u32>,
    /// The mean share of places at which two genomes differ.
    pub gene_diversity: Option<f32>,
    /// The same in generation 0.
    pub first_gene_diversity: Option<f32>,
    /// The cells in the archive.
    pub cells_reached: Option<u32>,
    /// The walks whose score is not a number.
    pub unscored: u32,
    /// Whether a score is negative, so that a roulette wheel counts from the lowest.
    pub shifts_wheel: bool,
    /// dx + dy from the end of the best walk so far to an exit.
    pub best_distance: u32,
    /// The steps of the best route so far, once there is one.
    pub best_length: Option<u32>,
    /// The generation that found it.
    pub best_at: Option<u32>,
    /// The steps of the best route of the generation that first arrived.
    pub first_length: Option<u32>,
    /// The steps of a shortest route, found by search, if there is one.
    pub shortest: Option<u32>,
    /// Whether the map has costs. If not, the next three are the same as those steps.
    pub has_costs: bool,
    /// What the best route so far costs, what the first did, and what a cheapest does.
    pub best_cost: Option<f64>,
    pub first_cost: Option<f64>,
    pub cheapest: Option<f64>,
    /// Whether there is no next generation.
    pub finished: bool,
    pub diagnosis: Diagnosis,
    /// The settings to change, if that is the cure for what the diagnosis finds.
    pub cure: Option<RunSpec>,
}

impl Run {
    pub fn report(&self) -> RunReport {
        let Standing {
            generation, moves, solved_at, best_distance, best_length, best_cost, ..
        } = *self.standing();
        let (series, sample) = (self.series(), self.series().sample(generation));
        let (members, diagnosis) = (self.members(), self.diagnosis());
        let scores = || members.iter().map(|member| member.fitness);
        let lowest = scores().filter(|score| score.is_finite()).fold(0.0, f64::min);
        let has_wheel = self.spec().selection == Some(Selection::Roulette);
        RunReport {
            generation,
            furthest: self.end(),
            solved_at,
            arrivals: series.arrivals().to_vec(),
            moves,
            population: members.len() as u32,
            best_fitness: sample.best_fitness,
            mean_fitness: sample.mean_fitness(),
            diversity: sample.diversity(),
            gene_diversity: self.gene_diversity(),
            first_gene_diversity: series.sample(0).gene_diversity(),
            cells_reached: sample.cells_reached(),
            unscored: scores().filter(|score| score.is_nan()).count() as u32,
            shifts_wheel: has_wheel && lowest < 0.0,
            best_distance,
            best_length,
            best_at: solved_at.map(|arrival| series.best_since(arrival..=generation)),
            first_length: solved_at.and_then(|arrival| series.sample(arrival).best_length()),
            shortest: self.conditions().site.shortest(),
            has_costs: self.grid().has_costs(),
            best_cost,
            first_cost: solved_at.and_then(|arrival| series.sample(arrival).best_cost()),
            cheapest: self.conditions().site.cheapest(),
            finished: self.is_finished(),
            diagnosis,
            cure: self.cure(diagnosis),
        }
    }
}
