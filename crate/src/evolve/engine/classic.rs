//! The classic engine as an [`Engine`].

use super::individual::{Individual, Origin, Parent, places};
use super::interface::{CellCounter, Checkpoint, Engine, Standing, Statistics};
use super::problem::Problem;
use super::spec::RunSpec;
use crate::evolve::classic::{Birth, Classic, Selection, Settings, gene};
use crate::{Digest, Move, Pos, Result};

/// One of the library's presets, which follow the length.
type Preset = fn(u32) -> Settings;

pub(super) fn preset(preset: Preset, spec: &RunSpec) -> RunSpec {
    let usual = preset(spec.length.unwrap_or(Settings::DEFAULT_LENGTH));
    RunSpec {
        population: Some(usual.population),
        length: Some(usual.length),
        crossover: Some(usual.crossover),
        mutation: Some(usual.mutation),
        selection: Some(usual.selection),
        elites: Some(usual.elites),
        cut: Some(usual.cut),
        ..RunSpec::default()
    }
}

pub(super) fn start(preset: Preset, problem: &Problem, spec: &RunSpec) -> Result<Box<dyn Engine>> {
    let usual = preset(spec.length.unwrap_or(Settings::DEFAULT_LENGTH));
    let settings = Settings {
        population: spec.population.unwrap_or(usual.population),
        crossover: spec.crossover.unwrap_or(usual.crossover),
        mutation: spec.mutation.unwrap_or(usual.mutation),
        selection: spec.selection.unwrap_or(usual.selection),
        elites: spec.elites.unwrap_or(usual.elites),
        cut: spec.cut.unwrap_or(usual.cut),
        ..usual
    };
    Ok(Box::new(Classic::new(problem.course(), &settings, spec.seed)?))
}

impl Engine for Classic {
    fn step(&mut self) {
        self.step();
    }

    fn standing(&self) -> Standing {
        let (best_distance, steps) = self.champion();
        Standing {
            generation: self.generation(),
            moves: self.moves(),
            solved_at: self.solved_at(),
            exhausted: false,
            best_distance: best_distance.into(),
            best_length: (best_distance == 0).then_some(steps.into()),
        }
    }

    fn best_path(&self) -> Vec<Pos> {
        self.best_path()
    }

    fn digest(&self) -> Digest {
        self.digest()
    }

    fn cost(&self) -> u64 {
        /// Drawing an entrant takes about as long as this many moves.
        const DRAW: u32 = 6;
        let Settings { population, length, selection, .. } = *self.settings();
        let entrants = if let Selection::Tournament(size) = selection { size } else { 1 };
        u64::from(population) * u64::from(length + DRAW * entrants)
    }

    fn checkpoint(&self) -> Checkpoint {
        let saved = self.save();
        Box::new(move || Box::new(saved.resume()))
    }

    fn checkpoint_bytes(&self) -> usize {
        self.saved_bytes()
    }

    fn population(&self) -> usize {
        self.walks().len()
    }

    fn individual(&self, index: usize) -> Individual {
        let walk = self.walks()[index];
        Individual {
            index: index as u32,
            end: self.course().pos(walk),
            distance: self.course().distance(walk).into(),
            fitness: self.fitness()[index],
            steps: walk.steps.into(),
        }
    }

    fn genes(&self, index: usize) -> Vec<Move> {
        (0..self.settings().length as usize).map(|at| gene(self.chromosome(index), at)).collect()
    }

    fn trace(&self, index: usize) -> Vec<Pos> {
        self.course().trace(self.chromosome(index), self.walks()[index].moves)
    }

    fn statistics(&self, counter: &mut CellCounter) -> Statistics {
        Statistics {
            best_fitness: self.best_fitness(),
            mean_fitness: Some(self.mean_fitness()),
            diversity: Some(counter.count(self.walks().iter().map(|walk| walk.cell))),
            cells_reached: None,
        }
    }

    fn next_origin(&self, index: usize) -> Origin {
        let (mut next, mut births) = (self.clone(), Vec::new());
        next.step_noting(Some(&mut births));
        let parent = |index: usize| Parent {
            index: index as u32,
            fitness: self.fitness()[index],
            share: self.odds(index),
            genes: self.genes(index).into_iter().map(|gene| gene as u8).collect(),
        };
        match births.get(index) {
            None => Origin::Random,
            Some(&Birth::Elite { parent: elite }) => Origin::Elite { parent: parent(elite) },
            Some(&Birth::Child { parents, ref mask, crossover, mutation }) => {
                let (parents, genes) = (Vec::from(parents.map(parent)), next.genes(index));
                let source = |at| u8::from(gene(mask, at) != Move::Up);
                let sources: Vec<u8> = (0..genes.len()).map(source).collect();
                let inherited = |at: usize| parents[usize::from(sources[at])].genes[at];
                let cuts = places(genes.len(), &|at| at > 0 && sources[at] != sources[at - 1]);
                let mutated = places(genes.len(), &|at| genes[at] as u8 != inherited(at));
                Origin::Child { parents, sources, cuts, mutated, crossover, mutation }
            }
        }
    }
}
