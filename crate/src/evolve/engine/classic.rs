//! The classic engine as an [`Engine`].

use std::cell::RefCell;

use super::individual::{Individual, Origin, Parent, Trace, places};
use super::interface::{Brood, CellCounter, Checkpoint, Engine, Landscape, Standing, Statistics};
use super::problem::Problem;
use super::spec::RunSpec;
use crate::evolve::classic::{Birth, Classic, Fitness, Settings};
use crate::evolve::formula::Formula;
use crate::{Digest, Pos, Result};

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
        fitness: Some(Formula::PAPER.into()),
        encoding: Some(usual.encoding),
        islands: Some(usual.islands),
        migration: Some(usual.migration),
        ..RunSpec::default()
    }
}

pub(super) fn start(preset: Preset, problem: &Problem, spec: &RunSpec) -> Result<Box<dyn Engine>> {
    let usual = preset(spec.length.unwrap_or(Settings::DEFAULT_LENGTH));
    let (settings, fitness) = (settings(spec, usual), fitness(spec)?);
    Ok(Box::new(Classic::with_fitness(problem.course(), &settings, &fitness, spec.seed)?))
}

fn fitness(spec: &RunSpec) -> Result<Fitness> {
    spec.fitness.as_deref().map_or_else(|| Ok(Fitness::default()), str::parse)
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
        encoding: spec.encoding.unwrap_or(usual.encoding),
        islands: spec.islands.unwrap_or(usual.islands),
        migration: spec.migration.unwrap_or(usual.migration),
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
        self.work()
    }

    fn checkpoint(&self) -> Checkpoint {
        let saved = self.save();
        Box::new(move || Box::new(saved.resume()))
    }

    fn checkpoint_bytes(&self) -> usize {
        self.saved_bytes()
    }

    fn carry_on(&self, problem: &Problem, spec: &RunSpec) -> Option<Box<dyn Engine>> {
        let (new, fitness) = (settings(spec, *self.settings()), fitness(spec).ok()?);
        let shape = |it: &Settings| (it.population, it.length, it.encoding);
        let fits = shape(&new) == shape(self.settings()) && new.check().is_ok();
        fits.then(|| Box::new(self.carried_on(problem.course(), &new, &fitness)) as _)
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
            island: self.island_of(index) as u32,
        }
    }

    fn genes(&self, index: usize) -> Vec<u8> {
        self.settings().encoding.unpack(self.chromosome(index), self.settings().length)
    }

    fn trace(&self, index: usize) -> Trace {
        self.trace_of(&self.genes(index)).unwrap_or_default()
    }

    fn trace_of(&self, genes: &[u8]) -> Option<Trace> {
        let (course, encoding) = (self.course(), self.settings().encoding);
        let length = genes.len() as u32 / encoding.genes_per_move();
        let mut trace = Trace { cells: vec![course.start()], ..Trace::default() };
        let settings = Settings { length, ..*self.settings() };
        course.trace(&encoding.pack(genes), &settings, &mut |place, direction, walk| {
            trace.cells.push(course.pos(walk));
            trace.moves.push(direction as u8);
            trace.genes.push(place as u32 * encoding.genes_per_move());
        });
        Some(trace)
    }

    fn working(&self, index: usize) -> String {
        self.formula_for(index)
    }

    fn landscape(&self) -> Option<Landscape<'_>> {
        let scores = RefCell::new(self.scores_by_cell());
        let score = Box::new(move |cell| scores.borrow_mut()(cell));
        let working = Box::new(|cell| self.formula_at(cell));
        Some(Landscape { score, working, held: self.held(), shifts: self.scores_shift() })
    }

    fn statistics(&self, counter: &mut CellCounter) -> Statistics {
        Statistics {
            best_fitness: self.best_fitness(),
            mean_fitness: Some(self.mean_fitness()),
            diversity: Some(counter.count(self.walks().iter().map(|walk| walk.cell))),
            cells_reached: None,
        }
    }

    fn gene_diversity(&self) -> Option<f64> {
        Some(self.gene_diversity())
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
        let child = |parents: Vec<Parent>, sources: Vec<u8>, crossover, mutation| {
            let genes = next.genes(index);
            let inherited = |at: usize| parents[usize::from(sources[at])].genes[at];
            let cuts = places(genes.len(), &|at| at > 0 && sources[at] != sources[at - 1]);
            let mutated = places(genes.len(), &|at| genes[at] != inherited(at));
            Origin::Child { parents, sources, cuts, mutated, crossover, mutation }
        };
        let Settings { encoding, length, mutation, .. } = *self.settings();
        let Some(birth) = births.get(index) else { return Origin::Random };
        match *birth {
            Birth::Elite { parent: it } => Origin::Elite { parent: parent(it, vec![]) },
            Birth::Migrant { parent: it } => Origin::Migrant { parent: parent(it, vec![]) },
            Birth::Mutant { parent: it } => {
                let parent = parent(it, vec![]);
                let sources = vec![0; parent.genes.len()];
                child(vec![parent], sources, 0.0, mutation)
            }
            Birth::Child { parents, younger, ref picked_by, ref mask, crossover, mutation } => {
                let mut entrants = self.entrants(parents[0], picked_by);
                entrants.rotate_left(younger.into());
                let parents =
                    parents.into_iter().zip(entrants).map(|(it, rivals)| parent(it, rivals));
                let sources = encoding.unpack(mask, length).into_iter().map(|bits| bits & 1);
                child(parents.collect(), sources.collect(), crossover, mutation)
            }
        }
    }

    fn brood(&self) -> Option<Brood> {
        let (_, births) = watch_breeding(self);
        let offspring = vec![0; self.population()];
        let mut brood = Brood { odds: self.odds(), offspring, ..Brood::default() };
        for (place, birth) in (0..).zip(&births) {
            let (Birth::Elite { parent }
            | Birth::Migrant { parent }
            | Birth::Mutant { parent }
            | Birth::Child { parents: [parent, _], .. }) = birth;
            brood.offspring[*parent] += 1;
            // A migrant may have taken the place of the elder child.
            let elder = brood.matings.last_mut().filter(|mating| mating[0] + 1 == place);
            match (birth, elder) {
                (Birth::Elite { .. }, _) => brood.elites.push(place),
                (Birth::Migrant { .. }, _) => brood.migrants.push(place),
                (Birth::Child { younger: true, .. }, Some(mating)) => mating.push(place),
                _ => brood.matings.push(vec![place]),
            }
        }
        (!births.is_empty()).then_some(brood)
    }
}
