//! What experiment to make: the section of a link, the Tune view's form and `tune`'s flags.

use serde::{Deserialize, Serialize};

use super::{Knob, sweep};
use crate::evolve::classic::Settings;
use crate::lab::run::{Engine, RunSpec};
use crate::{Result, limits};

/// The most runs of one set of settings.
const MOST_RUNS: u32 = 10_000;
/// The largest budget, in millions of moves.
const MOST_BUDGET: u32 = 1_000_000;

/// The question that an experiment answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// How do two settings matter, one against the other?
    #[default]
    Sweep,
    /// What settings need the fewest moves?
    Find,
    /// How soon do the presets arrive?
    Curves,
}

/// What a sweep's heat map shows. Both are always measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    #[default]
    Effort,
    Success,
}

/// An experiment. With a map it decides the result to the last digit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct TuneSpec {
    pub kind: Kind,
    /// The seed, the length, and the settings that a sweep holds still or the curves add.
    pub base: RunSpec,
    /// A sweep's two settings.
    pub x: Knob,
    pub y: Knob,
    /// Their values, split by commas. Blank means the usual ones.
    pub x_values: String,
    pub y_values: String,
    pub measure: Measure,
    /// Whether the search for good settings may change the length.
    pub free_length: bool,
    /// Runs for each result, if the budget lasts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runs: Option<u32>,
    /// A run that has not arrived by this generation has failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub generations: Option<u32>,
    /// About the most moves to simulate, in millions.
    pub budget: u32,
}

impl Default for TuneSpec {
    fn default() -> Self {
        Self {
            kind: Kind::default(),
            base: RunSpec::default(),
            x: Knob::Crossover,
            y: Knob::Mutation,
            x_values: String::new(),
            y_values: String::new(),
            measure: Measure::default(),
            free_length: false,
            runs: None,
            generations: None,
            budget: 5_000,
        }
    }
}

impl TuneSpec {
    /// Refuses settings that are past the limits, and a sweep that makes no sense.
    pub fn check(&self) -> Result<()> {
        self.base().check()?;
        limits::check("runs", self.runs(), 1..=MOST_RUNS)?;
        limits::check("generations", self.generations(), 0..=limits::GENERATIONS)?;
        limits::check("budget", self.budget, 1..=MOST_BUDGET)?;
        if self.kind == Kind::Sweep {
            sweep::plan(self)?;
        }
        Ok(())
    }

    /// The same experiment with nothing left to a default, but for the rest of its base settings.
    #[must_use]
    pub fn resolved(self) -> Self {
        let base = RunSpec { length: Some(self.length()), ..self.base() };
        Self { base, runs: Some(self.runs()), generations: Some(self.generations()), ..self }
    }

    pub(super) fn runs(&self) -> u32 {
        self.runs.unwrap_or(match self.kind {
            Kind::Sweep => 50,
            Kind::Curves => 1_000,
            Kind::Find => 2_000,
        })
    }

    /// Settings that are to be used are judged over as long a run as `solve` would give them.
    pub(super) fn generations(&self) -> u32 {
        self.generations.unwrap_or(if self.kind == Kind::Find { 1_000 } else { 100 })
    }

    /// The base settings. The niche engine has nothing to tune, so the paper's stand in for it.
    pub(super) fn base(&self) -> RunSpec {
        match self.base.engine {
            Engine::Niche => RunSpec::new(Engine::Paper, self.base.seed),
            _ => self.base,
        }
    }

    pub(super) fn length(&self) -> u32 {
        self.base().length.unwrap_or(Settings::DEFAULT_LENGTH)
    }

    /// A preset at the user's length.
    pub(super) fn preset(&self, engine: Engine) -> RunSpec {
        RunSpec { length: Some(self.length()), ..RunSpec::new(engine, 0) }
    }

    pub(super) fn moves(&self) -> u64 {
        u64::from(self.budget) * 1_000_000
    }
}
