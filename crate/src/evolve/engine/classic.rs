//! The classic engine as an [`Engine`].

use super::individual::{Individual, Origin, Parent, Trace, places};
use super::interface::{Brood, CellCounter, Checkpoint, Engine, Landscape, Standing, Statistics};
use super::problem::Problem;
use super::spec::RunSpec;
use crate::evolve::classic::{Birth, Classic, Selection, Settings, gene};
use crate::evolve::nearness::fitness;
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
    Ok(Box::new(Classic::new(problem.course(), &settings(spec, usual), spec.seed)?))
}

fn settings(spec: &RunSpec, usual: Settings) -> Settings {
    Settings {
        length: spec.length.unwrap_or(usual.length),
        population: spec.population.unwrap_or(usual.population),
        crossover: spec.crossover.unwrap_or(usual.crossover),
        mutation: spec.mutation.unwrap_or(usual.mutation),
        selection: spec.selection.unwrap_or(usual.selection),
        elites: spec.elites.unwrap_or(usual.elites),
        cut: spec.cut.unwrap_or(usual.cut),
        ..usual
    }
}

/// The next generation, and how each of its members was made.
fn watch_breeding(run: &Classic) -> (Classic, Vec<Birth>) {
    let (mut next, mut births) = (run.clone(), Vec::new());
    next.step_noting(Some(&mut births));
    (next, births)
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

    fn carry_on(&self, problem: &Problem, spec: &RunSpec) -> Option<Box<dyn Engine>> {
        let (old, new) = (self.settings(), settings(spec, *self.settings()));
        let fits = (new.population, new.length) == (old.population, old.length);
        fits.then(|| Box::new(self.carried_on(problem.course(), &new)) as _)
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
            island: 0,
        }
    }

    fn genes(&self, index: usize) -> Vec<u8> {
        let places = 0..self.settings().length as usize;
        places.map(|at| gene(self.chromosome(index), at) as u8).collect()
    }

    fn trace(&self, index: usize) -> Trace {
        self.trace_of(&self.genes(index)).unwrap_or_default()
    }

    fn trace_of(&self, genes: &[u8]) -> Option<Trace> {
        let cells = self.course().trace(genes.iter().map(|&gene| Move::ALL[usize::from(gene)]));
        Some(Trace::of_moves(cells, genes.to_vec()))
    }

    fn landscape(&self) -> Option<Landscape<'_>> {
        let score = Box::new(|cell| fitness(self.course().distance_from(cell).into()));
        Some(Landscape { score, held: Vec::new(), shifts: false })
    }

    fn statistics(&self, counter: &mut CellCounter) -> Statistics {
        Statistics {
            best_fitness: self.best_fitness(),
            mean_fitness: Some(self.mean_fitness()),
            diversity: Some(counter.count(self.walks().iter().map(|walk| walk.cell))),
            gene_diversity: Some(self.gene_diversity()),
            cells_reached: None,
        }
    }

    fn next_origin(&self, index: usize) -> Origin {
        let ((next, births), odds) = (watch_breeding(self), self.odds());
        let parent = |index: usize, entrants| Parent {
            index: index as u32,
            fitness: self.fitness()[index],
            share: odds[index],
            entrants,
            genes: self.genes(index),
        };
        match births.get(index) {
            None => Origin::Random,
            Some(&Birth::Elite { parent: elite }) => {
                Origin::Elite { parent: parent(elite, vec![]) }
            }
            Some(&Birth::Child {
                parents,
                younger,
                ref picked_by,
                ref mask,
                crossover,
                mutation,
            }) => {
                let mut entrants = self.entrants(picked_by);
                entrants.rotate_left(younger.into());
                let parents: Vec<_> = parents
                    .into_iter()
                    .zip(entrants)
                    .map(|(it, rivals)| parent(it, rivals))
                    .collect();
                let genes = next.genes(index);
                let source = |at| u8::from(gene(mask, at) != Move::Up);
                let sources: Vec<u8> = (0..genes.len()).map(source).collect();
                let inherited = |at: usize| parents[usize::from(sources[at])].genes[at];
                let cuts = places(genes.len(), &|at| at > 0 && sources[at] != sources[at - 1]);
                let mutated = places(genes.len(), &|at| genes[at] != inherited(at));
                Origin::Child { parents, sources, cuts, mutated, crossover, mutation }
            }
        }
    }

    fn brood(&self) -> Option<Brood> {
        let (_, births) = watch_breeding(self);
        let offspring = vec![0; self.population()];
        let mut brood = Brood { odds: self.odds(), offspring, ..Brood::default() };
        for (place, birth) in (0..).zip(&births) {
            let (Birth::Elite { parent } | Birth::Child { parents: [parent, _], .. }) = birth;
            brood.offspring[*parent] += 1;
            match (birth, brood.matings.last_mut()) {
                (Birth::Elite { .. }, _) => brood.elites.push(place),
                (Birth::Child { younger: true, .. }, Some(mating)) => mating.push(place),
                (Birth::Child { .. }, _) => brood.matings.push(vec![place]),
            }
        }
        (!births.is_empty()).then_some(brood)
    }
}
