//! The few numbers that are kept for every generation: the chart's data.

use std::ops::RangeInclusive;

use crate::csv;
use crate::evolve::engine::{CellCounter, Engine, Standing, Statistics};

/// Stands for a count that a generation does not have.
const NONE: u32 = u32::MAX;

/// One generation, in 56 bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    moves: u64,
    pub best_fitness: f64,
    /// This and the next two are NaN if there is none.
    best_cost: f64,
    mean_fitness: f64,
    gene_diversity: f32,
    diversity: u32,
    cells_reached: u32,
    best_length: u32,
    pub best_distance: u32,
}

impl Sample {
    fn new(standing: &Standing, statistics: Statistics, gene_diversity: Option<f64>) -> Self {
        Self {
            moves: standing.moves,
            best_fitness: statistics.best_fitness,
            best_cost: standing.best_cost.unwrap_or(f64::NAN),
            mean_fitness: statistics.mean_fitness.unwrap_or(f64::NAN),
            gene_diversity: gene_diversity.unwrap_or(f64::NAN) as f32,
            diversity: statistics.diversity.unwrap_or(NONE),
            cells_reached: statistics.cells_reached.unwrap_or(NONE),
            best_length: standing.best_length.unwrap_or(NONE),
            best_distance: standing.best_distance,
        }
    }

    pub fn mean_fitness(&self) -> Option<f64> {
        Some(self.mean_fitness).filter(|mean| !mean.is_nan())
    }

    pub fn gene_diversity(&self) -> Option<f32> {
        Some(self.gene_diversity).filter(|share| !share.is_nan())
    }

    pub fn diversity(&self) -> Option<u32> {
        Some(self.diversity).filter(|&count| count != NONE)
    }

    pub fn cells_reached(&self) -> Option<u32> {
        Some(self.cells_reached).filter(|&count| count != NONE)
    }

    pub fn best_length(&self) -> Option<u32> {
        Some(self.best_length).filter(|&count| count != NONE)
    }

    pub fn best_cost(&self) -> Option<f64> {
        Some(self.best_cost).filter(|cost| !cost.is_nan())
    }

    fn get(&self, generation: usize, column: Column) -> Option<f64> {
        match column {
            Column::Generation => Some(generation as f64),
            Column::Moves => Some(self.moves as f64),
            Column::BestDistance => Some(self.best_distance.into()),
            Column::BestFitness => Some(self.best_fitness),
            Column::MeanFitness => self.mean_fitness(),
            Column::Diversity => self.diversity().map(f64::from),
            Column::CellsReached => self.cells_reached().map(f64::from),
            Column::BestLength => self.best_length().map(f64::from),
            Column::BestCost => self.best_cost(),
            Column::GeneDiversity => self.gene_diversity().map(f64::from),
        }
    }
}

/// One of the numbers that a generation has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Generation,
    /// All moves simulated up to and with this generation.
    Moves,
    /// dx + dy from the end of the best walk so far to an exit.
    BestDistance,
    /// Of this generation.
    BestFitness,
    MeanFitness,
    /// The number of distinct end cells.
    Diversity,
    /// The cells in the archive.
    CellsReached,
    /// The steps of the best route so far, once there is one.
    BestLength,
    /// The mean share of places at which two genomes differ.
    GeneDiversity,
    /// What the best route so far costs.
    BestCost,
}

impl Column {
    pub const ALL: [(Self, &str); 10] = [
        (Self::Generation, "generation"),
        (Self::Moves, "moves"),
        (Self::BestDistance, "best_distance"),
        (Self::BestFitness, "best_fitness"),
        (Self::MeanFitness, "mean_fitness"),
        (Self::Diversity, "diversity"),
        (Self::CellsReached, "cells_reached"),
        (Self::BestLength, "best_length"),
        (Self::GeneDiversity, "gene_diversity"),
        (Self::BestCost, "best_cost"),
    ];
}

/// Every generation that a run has reached, from 0.
pub struct Series {
    samples: Vec<Sample>,
    arrivals: Vec<u32>,
    counter: CellCounter,
    /// Whether gene diversity is measured after generation 0.
    pub(super) follows_genes: bool,
}

impl Series {
    /// From an engine at generation 0, on a map of `area` cells.
    pub(super) fn new(engine: &dyn Engine, area: usize) -> Self {
        let counter = CellCounter::new(area);
        let mut series =
            Self { samples: Vec::new(), arrivals: Vec::new(), counter, follows_genes: true };
        series.record(engine, &engine.standing());
        series
    }

    /// Adds a generation, or writes the last again, which a change may have scored afresh. One that
    /// is earlier is being replayed.
    pub(super) fn record(&mut self, engine: &dyn Engine, standing: &Standing) {
        let generation = standing.generation;
        if generation as usize + 1 >= self.samples.len() {
            self.samples.truncate(generation as usize);
            let genes = self.follows_genes.then(|| engine.gene_diversity()).flatten();
            self.samples.push(Sample::new(standing, engine.statistics(&mut self.counter), genes));
            self.arrivals.pop_if(|arrival| *arrival == generation);
            self.arrivals.extend(standing.solved_at.filter(|&arrival| arrival == generation));
        }
    }

    pub(super) fn forget_after(&mut self, generation: u32) {
        self.samples.truncate(generation as usize + 1);
        self.arrivals.retain(|&arrival| arrival <= generation);
    }

    /// The first of some generations on one map to have a route as cheap as the last has.
    pub(super) fn best_since(&self, generations: RangeInclusive<u32>) -> u32 {
        let (first, best) = (*generations.start(), self.sample(*generations.end()).best_cost);
        first + self.samples(generations).partition_point(|it| it.best_cost > best) as u32
    }

    pub(super) fn samples(&self, generations: RangeInclusive<u32>) -> &[Sample] {
        &self.samples[*generations.start() as usize..=*generations.end() as usize]
    }

    pub(super) fn sample(&self, generation: u32) -> &Sample {
        &self.samples[generation as usize]
    }

    pub(super) fn bytes(&self) -> usize {
        self.samples.capacity() * size_of::<Sample>()
    }

    /// The first arrival and the first after each edit of the map, even if the run has since gone
    /// back before them.
    pub fn arrivals(&self) -> &[u32] {
        &self.arrivals
    }

    /// A column at about `points` generations or fewer, with NaN where there is no value.
    ///
    /// The first, the last and the arrivals are always among them. The rest are multiples of
    /// a power of two, so that a growing chart does not shimmer.
    pub fn column(&self, column: Column, points: usize) -> Vec<f64> {
        let last = self.samples.len() - 1;
        let stride = self.samples.len().div_ceil(points.max(1)).next_power_of_two();
        let mut generations: Vec<usize> = (0..last).step_by(stride).chain([last]).collect();
        for &arrival in &self.arrivals {
            if let Err(place) = generations.binary_search(&(arrival as usize)) {
                generations.insert(place, arrival as usize);
            }
        }
        let value = |at: usize| self.samples[at].get(at, column).unwrap_or(f64::NAN);
        generations.into_iter().map(value).collect()
    }

    /// Whether its engine has a column. The distance is for races.
    pub(super) fn has(&self, column: Column) -> bool {
        match column {
            Column::BestDistance => false,
            Column::BestLength | Column::BestCost => true,
            // A formula may leave a generation with no mean.
            Column::MeanFitness => self.has(Column::Diversity),
            _ => self.samples[0].get(0, column).is_some(),
        }
    }

    /// The fields of each generation's row of CSV.
    pub(super) fn rows(&self, columns: &[Column]) -> impl Iterator<Item = Vec<String>> {
        self.samples.iter().enumerate().map(move |(generation, sample)| {
            let value = |&column| sample.get(generation, column).unwrap_or(f64::NAN);
            columns.iter().map(|column| field(value(column))).collect()
        })
    }
}

/// To six places, or in full if a formula has made it too small or too large for that.
fn field(value: f64) -> String {
    let is_extreme = value.is_normal() && !(1e-3..1e9).contains(&value.abs());
    if is_extreme { value.to_string() } else { csv::number(value, 6) }
}
