//! One set of settings under test, with its trials so far.

use serde::Serialize;

use super::Trial;
use super::statistics::{Estimate, Tally};
use crate::evolve::engine::{Nature, PAPER, RANDOM, RunSpec};

/// Why a set of settings is in an experiment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// A cell of a sweep, or an entrant in the search for good settings.
    Candidate,
    /// The winner of that search.
    Tuned,
    /// The user's own.
    Custom,
    /// One of a comparison's.
    Variant,
    Paper,
    Adaptive,
    /// The control: walks with no selection, which arrive only by luck.
    Random,
}

impl Role {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Candidate => "candidate",
            Self::Tuned => "tuned",
            Self::Custom => "custom",
            Self::Variant => "variant",
            Self::Paper => "paper",
            Self::Adaptive => "adaptive",
            Self::Random => "random",
        }
    }
}

/// Settings to be measured, and why.
pub(super) type Entry = (Role, RunSpec);

/// The control for some settings: as many walks, as long, but every generation drawn afresh.
pub(super) fn control(run: &RunSpec) -> Entry {
    let RunSpec { population, length, .. } = run.resolved();
    (Role::Random, RunSpec { population, length, ..RunSpec::new(RANDOM, 0) })
}

/// What has been measured of one set of settings.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Summary {
    pub role: Role,
    /// The settings, every one filled in, with the first seed.
    pub run: RunSpec,
    /// The generation at which a run was given up.
    pub generations: u32,
    pub runs: u32,
    pub arrivals: u32,
    /// The share of runs that arrive.
    pub success: Estimate,
    /// Moves simulated per arrival, those of failed runs included.
    pub effort: Estimate,
}

#[derive(Debug)]
pub(super) struct Arm {
    pub role: Role,
    pub run: RunSpec,
    pub generations: u32,
    /// The moves within which a run must arrive, if they are limited too.
    pub moves: Option<u32>,
    /// In the order that they came back, on which nothing may depend.
    pub trials: Vec<Trial>,
    /// The moves of a run that fails: every gene of every generation.
    pub failure: u32,
}

impl Arm {
    /// A run is given up at `generations`, or sooner if it would pass `most_moves`.
    pub fn new((role, run): Entry, seed: u32, generations: u32, most_moves: u32) -> Self {
        let genes = run.genes();
        let generations = generations.min((most_moves / genes).saturating_sub(1));
        let mut run = RunSpec { seed, ..run.resolved() };
        if run.engine.nature == Nature::Control {
            // The command's JSON has every key for a control too.
            run = run.over(RunSpec::new(PAPER, 0).resolved());
        }
        let failure = (generations + 1) * genes;
        Self { role, run, generations, moves: None, trials: Vec::new(), failure }
    }

    /// In moves if those are limited, and otherwise in generations.
    pub fn limit(&self) -> u32 {
        self.moves.unwrap_or(self.generations)
    }

    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.trials.iter().for_each(|trial| tally.add(trial));
        tally
    }

    pub fn summary(&self) -> Summary {
        let (role, run, generations) = (self.role, self.run.clone(), self.generations);
        let tally = self.tally();
        let (success, effort) = (tally.success(), tally.effort(self.failure_cost()));
        let Tally { runs, arrivals, .. } = tally;
        Summary { role, run, generations, runs, arrivals, success, effort }
    }

    /// The mean moves of a generation, so far.
    pub fn generation_moves(&self) -> u64 {
        let bred: u64 = self.trials.iter().map(|trial| u64::from(trial.generation) + 1).sum();
        self.tally().moves / bred.max(1)
    }

    /// `failure`, unless the trials show that it costs more, as where a gene follows a corridor.
    fn failure_cost(&self) -> f64 {
        let measured = self.generation_moves() * (u64::from(self.generations) + 1);
        self.moves.map_or(measured.max(self.failure.into()), u64::from) as f64
    }

    /// The run of median cost, and its last generation.
    pub fn typical_run(&self) -> Option<(RunSpec, u32)> {
        let key = |trial: &Trial| u64::from(trial.moves) << 32 | u64::from(trial.seed);
        let mut keys: Vec<u64> = self.trials.iter().map(key).collect();
        keys.sort_unstable();
        let median = self.trials.iter().find(|trial| key(trial) == keys[keys.len() / 2])?;
        Some((RunSpec { seed: median.seed, ..self.run.clone() }, median.generation))
    }
}
