//! The few numbers that are kept for every generation: the chart's data.

use std::fmt::Write;

use super::evolution::Evolution;
use crate::evolve::classic::{Classic, fitness};

/// One generation, in 24 bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    moves: u64,
    mean_fitness: Option<Fraction>,
    /// Distinct end cells for the classic engine; cells reached for niche.
    cells: u32,
    /// The steps of the shortest route so far, if `nearest` is 0.
    route: u32,
    /// dx + dy for this generation's best. The niche engine never loses its best.
    distance: u16,
    /// dx + dy for the best of any generation so far.
    pub nearest: u16,
}

/// A number above 0 and up to 1, in 32 bits.
type Fraction = std::num::NonZeroU32;

impl Sample {
    pub fn best_fitness(&self) -> f64 {
        fitness(self.distance)
    }

    pub fn mean_fitness(&self) -> Option<f64> {
        self.mean_fitness.map(|mean| f64::from(mean.get()) / f64::from(u32::MAX))
    }

    pub fn diversity(&self) -> Option<u32> {
        self.mean_fitness.and(Some(self.cells))
    }

    pub fn cells_reached(&self) -> Option<u32> {
        self.mean_fitness.is_none().then_some(self.cells)
    }

    pub fn best_length(&self) -> Option<u32> {
        (self.nearest == 0).then_some(self.route)
    }

    fn get(&self, generation: usize, column: Column) -> Option<f64> {
        match column {
            Column::Generation => Some(generation as f64),
            Column::Moves => Some(self.moves as f64),
            Column::BestFitness => Some(self.best_fitness()),
            Column::MeanFitness => self.mean_fitness(),
            Column::Diversity => self.diversity().map(f64::from),
            Column::CellsReached => self.cells_reached().map(f64::from),
            Column::BestLength => self.best_length().map(f64::from),
        }
    }
}

/// One of the numbers that a generation has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Generation,
    /// All moves simulated up to and with this generation.
    Moves,
    BestFitness,
    /// Of the classic engine only.
    MeanFitness,
    /// The number of distinct end cells. Of the classic engine only.
    Diversity,
    /// Of the niche engine only.
    CellsReached,
    /// The steps of the shortest route so far, once there is one.
    BestLength,
}

impl Column {
    pub const ALL: [(Self, &str); 7] = [
        (Self::Generation, "generation"),
        (Self::Moves, "moves"),
        (Self::BestFitness, "best_fitness"),
        (Self::MeanFitness, "mean_fitness"),
        (Self::Diversity, "diversity"),
        (Self::CellsReached, "cells_reached"),
        (Self::BestLength, "best_length"),
    ];
}

/// Every generation that a run has reached, from 0.
#[derive(Debug)]
pub struct Series {
    samples: Vec<Sample>,
    first_arrival: Option<u32>,
    /// For counting end cells: a flag for each cell of the map, all clear between counts.
    seen: Vec<bool>,
}

impl Series {
    /// From an engine at generation 0, on a map of `area` cells.
    pub(super) fn new(evolution: &Evolution, area: usize) -> Self {
        let mut series = Self { samples: Vec::new(), first_arrival: None, seen: vec![false; area] };
        series.record(evolution);
        series
    }

    /// Adds the generation after the furthest.
    pub(super) fn record(&mut self, evolution: &Evolution) {
        let moves = evolution.moves();
        let sample = match evolution {
            Evolution::Classic(run) => {
                let (nearest, steps) = run.champion();
                Sample {
                    moves,
                    mean_fitness: Fraction::new((run.mean_fitness() * f64::from(u32::MAX)) as u32),
                    cells: self.count_end_cells(run),
                    route: steps.into(),
                    distance: run.best_distance(),
                    nearest,
                }
            }
            Evolution::Niche(run) => Sample {
                moves,
                mean_fitness: None,
                cells: run.archive().cells_reached(),
                route: run.best_length().unwrap_or(0),
                distance: run.best_distance() as u16,
                nearest: run.best_distance() as u16,
            },
        };
        self.samples.push(sample);
        self.first_arrival = evolution.solved_at();
    }

    fn count_end_cells(&mut self, run: &Classic) -> u32 {
        let cells = || run.walks().iter().map(|walk| walk.cell as usize);
        let is_new = |cell| u32::from(!std::mem::replace(&mut self.seen[cell], true));
        let count = cells().map(is_new).sum();
        cells().for_each(|cell| self.seen[cell] = false);
        count
    }

    pub(super) fn sample(&self, generation: u32) -> &Sample {
        &self.samples[generation as usize]
    }

    pub(super) fn bytes(&self) -> usize {
        self.samples.capacity() * size_of::<Sample>() + self.seen.len()
    }

    /// The latest generation reached.
    pub fn furthest(&self) -> u32 {
        self.samples.len() as u32 - 1
    }

    /// The generation of the first arrival, even if the run has since gone back before it.
    pub fn first_arrival(&self) -> Option<u32> {
        self.first_arrival
    }

    /// A column at about `points` generations or fewer, with NaN where there is no value.
    ///
    /// The first, the last and the first arrival are always among them. The rest are multiples of
    /// a power of two, so that a growing chart does not shimmer.
    pub fn column(&self, column: Column, points: usize) -> Vec<f64> {
        let last = self.samples.len() - 1;
        let stride = self.samples.len().div_ceil(points.max(1)).next_power_of_two();
        let mut generations: Vec<usize> = (0..last).step_by(stride).chain([last]).collect();
        if let Some(arrival) = self.first_arrival
            && let Err(place) = generations.binary_search(&(arrival as usize))
        {
            generations.insert(place, arrival as usize);
        }
        let value = |at: usize| self.samples[at].get(at, column).unwrap_or(f64::NAN);
        generations.into_iter().map(value).collect()
    }

    /// Every generation, in the columns that its engine has.
    pub fn csv(&self) -> String {
        let has = |column| column == Column::BestLength || self.samples[0].get(0, column).is_some();
        let (columns, names): (Vec<Column>, Vec<&str>) =
            Column::ALL.into_iter().filter(|&(column, _)| has(column)).unzip();
        let mut text = names.join(",") + "\n";
        for (generation, sample) in self.samples.iter().enumerate() {
            for &column in &columns {
                if let Some(value) = sample.get(generation, column) {
                    // Writing to a string cannot fail.
                    let _ = write!(text, "{}", (value * 1e6).round() / 1e6);
                }
                text.push(',');
            }
            text.pop();
            text.push('\n');
        }
        text
    }
}
