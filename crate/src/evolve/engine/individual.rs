//! One member of a generation, and where it came from.

use serde::Serialize;

use crate::Pos;

/// One member of a generation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Individual {
    /// Its place in the generation, in the order of birth.
    pub index: u32,
    /// Where its walk ended.
    pub end: Pos,
    /// dx + dy from there to the nearest exit.
    pub distance: u32,
    pub fitness: f64,
    /// Moves that were not blocked, from the entrance.
    pub steps: u32,
    /// From 0, which is also the one island of a population that is not divided.
    pub island: u32,
}

/// A walk, move by move. A blocked move repeats its cell.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Trace {
    /// The first cell, then the cell after each move.
    pub cells: Vec<Pos>,
    /// Each move: 0 up, 1 down, 2 left, 3 right.
    pub moves: Vec<u8>,
    /// For each move, the place of the gene behind it, or of the first if it took several. A gene
    /// that follows a corridor is behind all of its moves.
    pub genes: Vec<u32>,
}

impl Trace {
    /// The walk of genes that are each one move. Those after the last cell were not walked.
    pub(super) fn of_moves(cells: Vec<Pos>, mut moves: Vec<u8>) -> Self {
        moves.truncate(cells.len() - 1);
        Self { cells, genes: (0..moves.len() as u32).collect(), moves }
    }
}

/// Where an individual's genes came from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Origin {
    /// Drawn at random, as all of generation 0 is.
    Random,
    /// Copied unchanged, as one of the last generation's best.
    Elite { parent: Parent },
    /// Copied unchanged from another island, whose best it was.
    Migrant { parent: Parent },
    /// Bred from two parents, who may be the same individual, or by mutation alone from one.
    Child {
        /// The one whose copy it began as, then any other.
        parents: Vec<Parent>,
        /// For each gene, which parent it came from: 0 or 1.
        sources: Vec<u8>,
        /// The genes whose parent is not that of the gene before. With no crossover there are none.
        cuts: Vec<u32>,
        /// The genes that mutation then changed.
        mutated: Vec<u32>,
        /// The rates that it was bred at, which vary under the adaptive preset.
        crossover: f64,
        mutation: f64,
    },
    /// Grown from the archive's genome for the cell `parent`.
    Niche {
        parent: Pos,
        /// That genome's cells, from the entrance.
        prefix: Vec<Pos>,
        /// The genes of the tail that entered a new cell, or an old one more cheaply.
        archived: Vec<u32>,
        splices: Vec<Splice>,
        /// The cells of the whole genome, after its splices.
        genome: Vec<Pos>,
    },
}

/// A member of the generation before.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Parent {
    pub index: u32,
    pub fitness: f64,
    /// The probability that one pick lands on it: under roulette, its share of the wheel.
    pub share: f64,
    /// The entrants of the tournament that it won, in the order drawn, if it won one.
    pub entrants: Vec<u32>,
    pub genes: Vec<u8>,
}

/// Where a niche child met a cheaper genome, and took that as its prefix.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Splice {
    /// Which move of the tail, from 0.
    pub gene: u32,
    pub cell: Pos,
    /// By how much the genome's cost fell.
    pub saved: f64,
}

/// Those of `0..count` that pass a test.
pub(super) fn places(count: usize, test: &dyn Fn(usize) -> bool) -> Vec<u32> {
    (0..count as u32).filter(|&at| test(at as usize)).collect()
}
