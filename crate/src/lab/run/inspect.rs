//! Why an individual is what it is. Lineage is not stored: one generation is bred again, watched.

use std::sync::Arc;

use serde::Serialize;

use super::evolution::Evolution;
use super::{Individual, Run};
use crate::evolve::classic::{Birth, Classic, fitness, gene};
use crate::evolve::niche::{Lineage, Niche, Outcome};
use crate::{Move, Pos};

/// One individual in full.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Inspection {
    pub individual: Individual,
    /// 0 up, 1 down, 2 left, 3 right. For the niche engine these are the new tail.
    pub genes: Vec<u8>,
    /// For each gene that was walked, whether it was blocked. Those after an arrival were not.
    pub blocked: Vec<bool>,
    /// The first cell, then the cell after each gene that was walked.
    pub trace: Vec<Pos>,
    pub origin: Origin,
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
    /// Bred from two parents, who may be the same individual.
    Child {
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
        /// The genes of the tail that entered a new cell, or an old one in fewer steps.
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
    pub genes: Vec<u8>,
}

/// Where a niche child met a shorter genome, and took that as its prefix.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Splice {
    /// Which move of the tail, from 0.
    pub gene: u32,
    pub cell: Pos,
    /// By how many steps the genome shrank.
    pub saved: u32,
}

impl Run {
    /// An individual of the current generation, if there is one at `index`. The run is left as it was.
    pub fn inspect(&mut self, index: usize) -> Option<Inspection> {
        if index >= self.population() {
            return None;
        }
        let earlier = self.generation().checked_sub(1);
        if let Some(earlier) = earlier {
            self.go_to(earlier);
        }
        let (genes, origin) = match &mut self.evolution {
            Evolution::Classic(run) => {
                let origin = earlier.map_or(Origin::Random, |_| breed_classic(run, index));
                (genes_of(run, index), origin)
            }
            Evolution::Niche(run) => {
                let mut lineage = Lineage::of(index);
                if earlier.is_some() {
                    run.step_observed(&mut lineage);
                } else {
                    let (grid, spec) = (Arc::clone(&self.grid), self.spec);
                    Niche::new_observed(grid, spec.niche(), spec.seed, &mut lineage).ok()?;
                }
                explain_tail(run.walk(index), lineage)
            }
        };
        let trace = self.trace(index);
        let blocked = trace.windows(2).map(|step| step[0] == step[1]).collect();
        Some(Inspection { individual: self.individual(index), genes, blocked, trace, origin })
    }
}

/// Steps, and says where an individual of the new generation came from.
fn breed_classic(run: &mut Classic, index: usize) -> Origin {
    let (before, mut births) = (run.clone(), Vec::new());
    run.step_noting(Some(&mut births));
    let parent = |index: usize| Parent {
        index: index as u32,
        fitness: fitness(before.distances()[index]),
        share: before.odds(index),
        genes: genes_of(&before, index),
    };
    match births.get(index) {
        None => Origin::Random,
        Some(&Birth::Elite { parent: elite }) => Origin::Elite { parent: parent(elite) },
        Some(&Birth::Child { parents, ref mask, crossover, mutation }) => {
            let (parents, genes) = (Vec::from(parents.map(parent)), genes_of(run, index));
            let source = |at| u8::from(gene(mask, at) != Move::Up);
            let sources: Vec<u8> = (0..genes.len()).map(source).collect();
            let inherited = |at: usize| parents[usize::from(sources[at])].genes[at];
            let cuts = places(genes.len(), &|at| at > 0 && sources[at] != sources[at - 1]);
            let mutated = places(genes.len(), &|at| genes[at] != inherited(at));
            Origin::Child { parents, sources, cuts, mutated, crossover, mutation }
        }
    }
}

fn explain_tail(walk: crate::evolve::niche::Walk<'_>, lineage: Lineage) -> (Vec<u8>, Origin) {
    let Lineage { prefix, splices, genome, .. } = lineage;
    let is_archived =
        |at: usize| matches!(walk.tail[at].1, Outcome::Discovered | Outcome::Shortened);
    let archived = places(walk.tail.len(), &is_archived);
    let splices = splices.iter().map(|it| Splice { gene: it.gene, cell: it.cell, saved: it.saved });
    let genes = walk.tail.iter().map(|&(direction, _)| direction as u8).collect();
    let parent = walk.parent;
    (genes, Origin::Niche { parent, prefix, archived, splices: splices.collect(), genome })
}

fn genes_of(run: &Classic, index: usize) -> Vec<u8> {
    (0..run.settings().length as usize).map(|at| gene(run.chromosome(index), at) as u8).collect()
}

/// Those of `0..count` that pass a test.
fn places(count: usize, test: &dyn Fn(usize) -> bool) -> Vec<u32> {
    (0..count as u32).filter(|&at| test(at as usize)).collect()
}
