//! What experiment to make: the section of a link, the Tune view's form and `tune`'s flags.

use serde::{Deserialize, Serialize};

use super::{Clock, Variant};
use crate::evolve::classic::Settings;
use crate::evolve::engine::{
    CROSSOVER, EngineKind, MUTATION, Nature, PAPER, RunSpec, SETTINGS, Setting,
};
use crate::lab::is_default;
use crate::{Message, Result, limits};

/// The least and the most of each number that says how much to run.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SamplingRanges {
    runs: (u32, u32),
    generations: (u32, u32),
    budget: (u32, u32),
}

/// Serde would borrow a field whose type it sees to be a reference.
type SettingRef = &'static Setting;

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
    /// Which of the user's variants arrives soonest?
    Compare,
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
    #[cfg_attr(feature = "wasm", tsify(type = "Exclude<keyof RunSpec, 'engine' | 'seed'>"))]
    pub x: SettingRef,
    #[cfg_attr(feature = "wasm", tsify(type = "Exclude<keyof RunSpec, 'engine' | 'seed'>"))]
    pub y: SettingRef,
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
    /// What a comparison compares. They are kept whatever the kind.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub variants: Vec<Variant>,
    #[serde(skip_serializing_if = "is_default")]
    pub against: Clock,
}

impl Default for TuneSpec {
    fn default() -> Self {
        Self {
            kind: Kind::default(),
            base: RunSpec::default(),
            x: CROSSOVER,
            y: MUTATION,
            x_values: String::new(),
            y_values: String::new(),
            measure: Measure::default(),
            free_length: false,
            runs: None,
            generations: None,
            budget: 5_000,
            variants: Vec::new(),
            against: Clock::default(),
        }
    }
}

impl TuneSpec {
    pub const RANGES: SamplingRanges = SamplingRanges {
        runs: (1, 10_000),
        generations: (0, limits::GENERATIONS),
        budget: (1, 1_000_000),
    };

    pub(super) fn check_limits(&self) -> Result<()> {
        let check = |setting, value, (min, max)| limits::check(setting, value, min..=max).map(drop);
        self.base().check()?;
        check("runs", self.runs(), Self::RANGES.runs)?;
        check("generations", self.generations(), Self::RANGES.generations)?;
        check("budget", self.budget, Self::RANGES.budget)
    }

    /// The same experiment with nothing left to a default, but for the rest of its base settings.
    #[must_use]
    pub fn resolved(self) -> Self {
        let length = if self.is_tunable() { Some(self.length()) } else { self.base.length };
        let base = RunSpec { length, ..self.base.clone() };
        Self { base, runs: Some(self.runs()), generations: Some(self.generations()), ..self }
    }

    pub(super) fn runs(&self) -> u32 {
        self.runs.unwrap_or(match self.kind {
            Kind::Sweep => 50,
            Kind::Compare => 200,
            Kind::Curves => 1_000,
            Kind::Find => 2_000,
        })
    }

    /// Settings that are to be used are judged over as long a run as `solve` would give them.
    pub(super) fn generations(&self) -> u32 {
        self.generations.unwrap_or(match self.kind {
            Kind::Sweep | Kind::Curves => 100,
            Kind::Compare => 200,
            Kind::Find => 1_000,
        })
    }

    /// A note, if the paper's GA is measured in place of the engine of the base settings.
    pub fn stand_in(&self) -> Option<Message> {
        let engine = self.base.engine;
        let is_measured = match self.kind {
            Kind::Find => engine == PAPER,
            Kind::Sweep => engine.nature == Nature::Heuristic,
            Kind::Curves => self.is_tunable(),
            Kind::Compare => true,
        };
        (!is_measured).then(|| {
            message!(
                "tune-stand-in",
                "This experiment cannot vary the {engine} engine, so it measures the paper's GA instead.",
                engine,
            )
        })
    }

    /// An engine that always arrives has nothing to tune, and its length means something else.
    fn is_tunable(&self) -> bool {
        self.base.engine.nature != Nature::Complete
    }

    /// The base settings, or the paper's in place of those that cannot be tuned.
    pub fn base(&self) -> RunSpec {
        if self.is_tunable() { self.base.clone() } else { RunSpec::new(PAPER, self.base.seed) }
    }

    pub(super) fn length(&self) -> u32 {
        self.base().resolved().length.unwrap_or(Settings::DEFAULT_LENGTH)
    }

    /// The base settings that redesign the paper's algorithm, with their values. The search for
    /// good settings holds them.
    pub fn redesigned(&self) -> Vec<(&'static Setting, String)> {
        let [own, papers] = [self.base(), RunSpec::default()].map(|run| run.resolved());
        let changed = |&setting: &&'static Setting| {
            let value = setting.get(&own).filter(|_| setting.redesigns)?;
            (Some(&value) != setting.get(&papers).as_ref()).then_some((setting, value))
        };
        SETTINGS.iter().filter_map(changed).collect()
    }

    /// What the search sets out from, and its winner is judged against.
    pub(super) fn search_base(&self) -> RunSpec {
        let mut run = self.preset(PAPER);
        for (setting, value) in self.redesigned() {
            // A setting reads back what it wrote.
            let _ = setting.set(&mut run, &value);
        }
        run
    }

    /// A note, if "the paper's settings" of the search are its rates in another design.
    pub(super) fn held(&self) -> Option<Message> {
        let held: Vec<_> =
            self.redesigned().iter().map(|(key, it)| format!("{key} {it}")).collect();
        (self.kind == Kind::Find && !held.is_empty()).then(|| {
            message!(
                "tune-held",
                "Every candidate has these, and so do the paper's settings here: {held}.",
                held = held.join("; "),
            )
        })
    }

    /// A preset at the user's length.
    pub(super) fn preset(&self, engine: &'static EngineKind) -> RunSpec {
        RunSpec { length: Some(self.length()), ..RunSpec::new(engine, 0) }
    }

    pub(super) fn moves(&self) -> u64 {
        u64::from(self.budget) * 1_000_000
    }
}
