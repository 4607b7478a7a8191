//! What to run: the section of a link, the page's form and `solve`'s flags, in one shape.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::evolve::classic::{self, Cut, Selection};
use crate::evolve::niche;
use crate::{Error, Result, limits};

/// An engine, or a preset of the classic one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Engine {
    #[default]
    Paper,
    Adaptive,
    Random,
    Niche,
}

impl Engine {
    pub const ALL: [Self; 4] = [Self::Paper, Self::Adaptive, Self::Random, Self::Niche];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Paper => "paper",
            Self::Adaptive => "adaptive",
            Self::Random => "random",
            Self::Niche => "niche",
        }
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// An engine, a seed and the settings that differ from the engine's preset.
///
/// An engine ignores those that it has no use for: `niche` and `random` read only the population
/// and the length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct RunSpec {
    pub engine: Engine,
    pub seed: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub population: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crossover: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mutation: Option<f64>,
    /// `roulette`, `rank` or `tournament:N`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub selection: Option<Selection>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub elites: Option<u32>,
    /// `one-point`, `two-point` or `uniform`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub cut: Option<Cut>,
}

impl RunSpec {
    /// An engine's preset.
    pub fn new(engine: Engine, seed: u32) -> Self {
        Self { engine, seed, ..Self::default() }
    }

    /// The classic engine's settings, or `None` for `niche`.
    pub fn classic(&self) -> Option<classic::Settings> {
        let length = self.length.unwrap_or(classic::Settings::DEFAULT_LENGTH);
        let mut preset = match self.engine {
            Engine::Paper => classic::Settings::paper(length),
            Engine::Adaptive => classic::Settings::adaptive(length),
            Engine::Random => classic::Settings::random(length),
            Engine::Niche => return None,
        };
        preset.population = self.population.unwrap_or(preset.population);
        if self.engine != Engine::Random {
            preset.crossover = self.crossover.unwrap_or(preset.crossover);
            preset.mutation = self.mutation.unwrap_or(preset.mutation);
            preset.selection = self.selection.unwrap_or(preset.selection);
            preset.elites = self.elites.unwrap_or(preset.elites);
            preset.cut = self.cut.unwrap_or(preset.cut);
        }
        Some(preset)
    }

    /// The niche engine's settings, which count only if that is the engine.
    pub fn niche(&self) -> niche::Settings {
        let preset = niche::Settings::default();
        let population = self.population.unwrap_or(preset.population);
        niche::Settings::new(population, self.length.unwrap_or(preset.length))
    }

    /// The same run, with every setting that its engine uses filled in and the rest left out.
    #[must_use]
    pub fn resolved(&self) -> Self {
        let sized = |population, length| Self {
            population: Some(population),
            length: Some(length),
            ..Self::new(self.engine, self.seed)
        };
        match self.classic() {
            None => sized(self.niche().population, self.niche().length),
            Some(used) if self.engine == Engine::Random => sized(used.population, used.length),
            Some(used) => Self {
                crossover: Some(used.crossover),
                mutation: Some(used.mutation),
                selection: Some(used.selection),
                elites: Some(used.elites),
                cut: Some(used.cut),
                ..sized(used.population, used.length)
            },
        }
    }

    /// Refuses settings that are past the limits, and bad rates even if the engine ignores them.
    pub fn check(&self) -> Result<()> {
        for (setting, rate) in [("crossover", self.crossover), ("mutation", self.mutation)] {
            limits::check(setting, rate.unwrap_or(0.0), 0.0..=1.0)?;
        }
        self.classic().map_or_else(|| self.niche().check(), |settings| settings.check())
    }
}

/// Has serde write a type as its text, and read it back.
macro_rules! serde_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::from_str(&String::deserialize(deserializer)?)
                    .map_err(<D::Error as serde::de::Error>::custom::<Error>)
            }
        }
    )*};
}

serde_as_text!(Selection, Cut);
