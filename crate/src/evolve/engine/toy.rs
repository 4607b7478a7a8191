//! An engine that exists only in tests, to show that one `impl` and one row are all it takes.
//!
//! Each generation is one individual: the last one's walk with one more random move.

use super::individual::{Individual, Origin, Trace};
use super::interface::{CellCounter, Checkpoint, Engine, Standing, Statistics};
use super::kind::{EngineKind, Nature};
use super::spec::RunSpec;
use crate::evolve::Terrain;
use crate::rng::Rng;
use crate::{Digest, Move, Pos};

pub(super) const TOY: &EngineKind = &EngineKind {
    name: "toy",
    about: "One walk that grows by a move a generation",
    nature: Nature::Heuristic,
    preset: |_| RunSpec { length: Some(40), mutation: Some(0.5), ..RunSpec::default() },
    start: |problem, spec| {
        let (terrain, rng) = (problem.terrain(), Rng::new(spec.seed));
        let (trace, turn) = (vec![terrain.start()], spec.mutation.unwrap_or_default());
        Ok(Box::new(Toy { terrain, rng, turn, genes: Vec::new(), trace }))
    },
};

#[derive(Clone)]
struct Toy<T> {
    terrain: T,
    rng: Rng,
    /// The probability that a move is drawn at random, and is not to the right.
    turn: f64,
    genes: Vec<Move>,
    trace: Vec<Pos>,
}

impl<T: Terrain + Clone + Send + 'static> Engine for Toy<T> {
    fn step(&mut self) {
        let is_random = self.rng.chance(self.turn);
        let gene = if is_random { Move::ALL[self.rng.index(4)] } else { Move::Right };
        let Individual { end, distance, .. } = self.individual(0);
        let moves = distance > 0 && self.terrain.can_move(end, gene);
        self.trace.push(if moves { end.moved(gene) } else { end });
        self.genes.push(gene);
    }

    fn standing(&self) -> Standing {
        let Individual { distance, steps, .. } = self.individual(0);
        let arrival = self.trace.iter().position(|cell| self.terrain.exits().contains(cell));
        Standing {
            generation: self.genes.len() as u32,
            moves: self.genes.len() as u64,
            solved_at: arrival.map(|at| at as u32),
            exhausted: false,
            best_distance: distance,
            best_length: arrival.and(Some(steps)),
            best_cost: arrival.and(Some(steps.into())),
        }
    }

    fn best_path(&self) -> Vec<Pos> {
        self.trace.chunk_by(Pos::eq).map(|stay| stay[0]).collect()
    }

    fn digest(&self) -> Digest {
        let mut digest = Digest::new();
        self.genes.iter().for_each(|&gene| digest.add(gene as u8));
        digest
    }

    fn cost(&self) -> u64 {
        1
    }

    fn checkpoint(&self) -> Checkpoint {
        let saved = self.clone();
        Box::new(move || Box::new(saved.clone()))
    }

    fn checkpoint_bytes(&self) -> usize {
        size_of_val(&self.trace[..])
    }

    fn population(&self) -> usize {
        1
    }

    fn individual(&self, _: usize) -> Individual {
        let (end, steps) = (self.trace[self.genes.len()], self.best_path().len() as u32 - 1);
        let distance = end.manhattan(self.terrain.exits()[0]);
        Individual { index: 0, end, distance, fitness: -f64::from(distance), steps, island: 0 }
    }

    fn genes(&self, _: usize) -> Vec<u8> {
        self.genes.iter().map(|&gene| gene as u8).collect()
    }

    fn trace(&self, _: usize) -> Trace {
        Trace::of_moves(self.trace.clone(), self.genes(0))
    }

    fn statistics(&self, _: &mut CellCounter) -> Statistics {
        Statistics { best_fitness: self.individual(0).fitness, ..Statistics::default() }
    }

    fn next_origin(&self, _: usize) -> Origin {
        Origin::Random
    }
}
