//! The engines, a row each.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::kind::{EngineKind, Nature};
use super::spec::{RunSpec, SETTINGS, Setting};
use super::{classic, niche};
use crate::evolve::classic::{Cut, Encoding, Selection, Settings};
use crate::{Error, Result};

/// Every engine, in the order of menus.
pub const ENGINES: &[&EngineKind] = &[
    PAPER,
    ADAPTIVE,
    RANDOM,
    CLIMBER,
    NICHE,
    #[cfg(test)]
    super::toy::TOY,
];

/// The paper's genetic algorithm.
pub const PAPER: &EngineKind = &EngineKind {
    name: "paper",
    about: "The paper's genetic algorithm",
    nature: Nature::Heuristic,
    preset: |spec| classic::preset(Settings::paper, spec),
    start: |problem, spec| classic::start(Settings::paper, problem, spec),
};

/// The same with adaptive rates.
pub const ADAPTIVE: &EngineKind = &EngineKind {
    name: "adaptive",
    about: "The same, with an elite and rates that follow fitness",
    nature: Nature::Heuristic,
    preset: |spec| classic::preset(Settings::adaptive, spec),
    start: |problem, spec| classic::start(Settings::adaptive, problem, spec),
};

/// The control.
pub const RANDOM: &EngineKind = &EngineKind {
    name: "random",
    about: "Random walks with no selection: the control",
    nature: Nature::Control,
    preset: |spec| {
        let RunSpec { population, length, .. } = classic::preset(Settings::random, spec);
        RunSpec { population, length, ..RunSpec::default() }
    },
    start: |problem, spec| classic::start(Settings::random, problem, spec),
};

/// The control for crossover, and for having a population.
pub const CLIMBER: &EngineKind = &EngineKind {
    name: "climber",
    about: "Mutants of the one best so far: the control for crossover",
    nature: Nature::Heuristic,
    preset: |spec| {
        let RunSpec { population, length, mutation, fitness, encoding, .. } =
            classic::preset(Settings::climber, spec);
        RunSpec { population, length, mutation, fitness, encoding, ..RunSpec::default() }
    },
    start: |problem, spec| classic::start(Settings::climber, problem, spec),
};

/// The engine that cannot get stuck.
pub const NICHE: &EngineKind = &EngineKind {
    name: "niche",
    about: "Evolution that solves any map with a route",
    nature: Nature::Complete,
    preset: |_| niche::preset(),
    start: niche::start,
};

impl Default for &'static EngineKind {
    fn default() -> Self {
        PAPER
    }
}

impl FromStr for &'static EngineKind {
    type Err = Error;

    fn from_str(found: &str) -> Result<Self> {
        find(ENGINES, found).map_err(|names| {
            message!(
                "unknown-engine",
                "the engine must be one of {names}, not \"{found}\"",
                names,
                found
            )
        })
    }
}

impl FromStr for &'static Setting {
    type Err = Error;

    fn from_str(found: &str) -> Result<Self> {
        find(SETTINGS, found).map_err(|names| {
            message!(
                "unknown-setting",
                "the setting must be one of {names}, not \"{found}\"",
                names,
                found
            )
        })
    }
}

/// The row of a name, or else all the names.
fn find<Row: Display>(rows: &[&'static Row], name: &str) -> Result<&'static Row, String> {
    let names = || rows.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
    rows.iter().copied().find(|row| row.to_string() == name).ok_or_else(names)
}

/// Has serde write a type as its text, and read it back.
macro_rules! serde_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::from_str(&String::deserialize(deserializer)?)
                    .map_err(<D::Error as serde::de::Error>::custom::<Error>)
            }
        }
    )*};
}

serde_as_text!(Selection, Cut, Encoding, &'static EngineKind, &'static Setting);
