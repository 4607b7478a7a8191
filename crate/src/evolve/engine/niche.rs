//! The niche engine as an [`Engine`].

use super::individual::{Individual, Origin, Splice, Trace, places};
use super::interface::{CellArchive, CellCounter, Checkpoint, Engine, Standing, Statistics};
use super::problem::Problem;
use super::spec::RunSpec;
use crate::evolve::Terrain;
use crate::evolve::nearness::fitness;
use crate::evolve::niche::{Lineage, Niche, Outcome, Settings, Walk};
use crate::grid::price;
use crate::{Digest, Pos, Result};

pub(super) fn preset() -> RunSpec {
    let Settings { population, length } = Settings::default();
    RunSpec { population: Some(population), length: Some(length), ..RunSpec::default() }
}

pub(super) fn start(problem: &Problem, spec: &RunSpec) -> Result<Box<dyn Engine>> {
    let Settings { population, length } = Settings::default();
    let settings =
        Settings::new(spec.population.unwrap_or(population), spec.length.unwrap_or(length));
    Ok(Box::new(Niche::new(problem.terrain(), settings, spec.seed)?))
}

impl<T: Terrain + Clone + Send + 'static> Engine for Niche<T> {
    fn step(&mut self) {
        self.step();
    }

    fn standing(&self) -> Standing {
        Standing {
            generation: self.generation(),
            moves: self.moves(),
            solved_at: self.solved_at(),
            exhausted: self.is_finished(),
            best_distance: self.best_distance(),
            best_length: self.best_length(),
            best_cost: self.best_cost(),
        }
    }

    fn best_path(&self) -> Vec<Pos> {
        self.best_path()
    }

    fn digest(&self) -> Digest {
        self.digest()
    }

    fn cost(&self) -> u64 {
        /// A move here, with its archive and its queue, takes as long as this many classic ones.
        const MOVE: u64 = 64;
        let Settings { population, length } = self.settings();
        u64::from(population * length) * MOVE
    }

    fn checkpoint(&self) -> Checkpoint {
        let saved = self.clone();
        Box::new(move || Box::new(saved.clone()))
    }

    fn checkpoint_bytes(&self) -> usize {
        self.bytes()
    }

    fn population(&self) -> usize {
        self.walks().len()
    }

    fn individual(&self, index: usize) -> Individual {
        let end = self.walk(index).cells().last().unwrap_or_default();
        let (distance, steps) = (self.distance(end), self.archive().steps(end).unwrap_or(0));
        Individual {
            index: index as u32,
            end,
            distance,
            fitness: fitness(distance),
            steps,
            island: 0,
        }
    }

    fn genes(&self, index: usize) -> Vec<u8> {
        self.walk(index).tail.iter().map(|&(direction, _)| direction as u8).collect()
    }

    fn trace(&self, index: usize) -> Trace {
        let Walk { parent: mut cell, tail } = self.walk(index);
        let mut cells = vec![cell];
        for &(direction, outcome) in tail {
            cell = if outcome == Outcome::Blocked { cell } else { cell.moved(direction) };
            cells.push(cell);
        }
        Trace::of_moves(cells, self.genes(index))
    }

    /// The archive never loses its best, so that is this generation's too.
    fn statistics(&self, _: &mut CellCounter) -> Statistics {
        Statistics {
            best_fitness: fitness(self.best_distance()),
            cells_reached: Some(self.archive().cells_reached()),
            ..Statistics::default()
        }
    }

    fn next_origin(&self, index: usize) -> Origin {
        let (mut next, mut lineage) = (self.clone(), Lineage::of(index));
        next.step_observed(&mut lineage);
        origin(next.walk(index), lineage)
    }

    fn first_origin(&self, index: usize) -> Origin {
        let mut lineage = Lineage::of(index);
        self.restart_observed(&mut lineage);
        origin(self.walk(index), lineage)
    }

    fn archive(&self) -> Option<&dyn CellArchive> {
        Some(self)
    }
}

impl<T: Terrain + Clone + Send + 'static> CellArchive for Niche<T> {
    fn shades(&self) -> Vec<u8> {
        self.archive().shades()
    }

    fn cost(&self, cell: Pos) -> Option<f64> {
        self.archive().cost(cell)
    }

    fn stored_by(&self, cell: Pos) -> Option<usize> {
        (0..self.population()).rfind(|&index| {
            let (walk, trace) = (self.walk(index), self.trace(index).cells);
            (0..walk.tail.len()).any(|at| trace[at + 1] == cell && is_stored(walk, at))
        })
    }
}

/// Whether a move of a tail gave the cell that it entered a new or cheaper genome.
fn is_stored(walk: Walk<'_>, at: usize) -> bool {
    matches!(walk.tail[at].1, Outcome::Discovered | Outcome::Shortened)
}

fn origin(walk: Walk<'_>, Lineage { prefix, splices, genome, .. }: Lineage) -> Origin {
    let archived = places(walk.tail.len(), &|at| is_stored(walk, at));
    let splices = splices.iter().map(|it| Splice {
        gene: it.gene,
        cell: it.cell,
        saved: price::to_cost(it.saved),
    });
    Origin::Niche { parent: walk.parent, prefix, archived, splices: splices.collect(), genome }
}
