//! The settings that an experiment can turn, and the values worth trying for each.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::evolve::classic::{Breeding, Settings};
use crate::lab::run::RunSpec;
use crate::{Result, limits};

/// A setting of the classic engine. Its values are text, as on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Knob {
    Population,
    Length,
    Crossover,
    Mutation,
    Selection,
    Elites,
    Cut,
}

impl Knob {
    pub const ALL: [Self; 7] = [
        Self::Population,
        Self::Length,
        Self::Crossover,
        Self::Mutation,
        Self::Selection,
        Self::Elites,
        Self::Cut,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Population => "population",
            Self::Length => "length",
            Self::Crossover => "crossover",
            Self::Mutation => "mutation",
            Self::Selection => "selection",
            Self::Elites => "elites",
            Self::Cut => "cut",
        }
    }

    /// The value, unless these settings have no use for it.
    pub fn shown(self, settings: &Settings) -> Option<String> {
        let unused = settings.breeding == Breeding::Random
            && !matches!(self, Self::Population | Self::Length);
        (!unused).then(|| self.get(settings))
    }

    pub(super) fn get(self, settings: &Settings) -> String {
        let value: &dyn fmt::Display = match self {
            Self::Population => &settings.population,
            Self::Length => &settings.length,
            Self::Crossover => &settings.crossover,
            Self::Mutation => &settings.mutation,
            Self::Selection => &settings.selection,
            Self::Elites => &settings.elites,
            Self::Cut => &settings.cut,
        };
        value.to_string()
    }

    /// Sets a value, if it is of the right type. Its range is for [`RunSpec::check`] to judge.
    pub(super) fn set(self, run: &mut RunSpec, found: &str) -> Result<()> {
        let setting = self.name();
        let whole = || {
            found.parse().map(Some).map_err(|_| {
                message!(
                    "tune-not-whole",
                    "{setting} takes whole numbers, not \"{found}\"",
                    setting,
                    found
                )
            })
        };
        let rate = || {
            found.parse().map(Some).map_err(|_| {
                message!(
                    "tune-not-rate",
                    "{setting} takes numbers from 0 to 1, not \"{found}\"",
                    setting,
                    found
                )
            })
        };
        match self {
            Self::Population => run.population = whole()?,
            Self::Length => run.length = whole()?,
            Self::Crossover => run.crossover = rate()?,
            Self::Mutation => run.mutation = rate()?,
            Self::Selection => run.selection = Some(found.parse()?),
            Self::Elites => run.elites = whole()?,
            Self::Cut => run.cut = Some(found.parse()?),
        }
        Ok(())
    }

    /// The usual values for chromosomes of about this length, in order, the paper's among them.
    pub(super) fn ladder(self, length: u32) -> Vec<String> {
        let words = |text: &str| text.split(' ').map(String::from).collect();
        let mut numbers = match self {
            Self::Population => {
                let mut sizes = vec![4, 6, 10, 16, 24, 40, 64, 100, 200, 400];
                let paper = Settings::paper(length).population;
                sizes.insert(sizes.partition_point(|&size| size < paper), paper);
                sizes
            }
            Self::Length => [2, 3, 4, 6, 8, 12, 20, 40]
                .map(|quarters| (length * quarters / 4).clamp(1, limits::LENGTH))
                .to_vec(),
            Self::Elites => vec![0, 1, 2, 4, 8, 16, 32],
            Self::Crossover => return words("0 0.1 0.2 0.3 0.4 0.5 0.6 0.7 0.8 0.9 1"),
            // At 0.75 a child's genes no longer depend on its parents'.
            Self::Mutation => {
                return words("0 0.002 0.005 0.01 0.02 0.05 0.1 0.15 0.2 0.3 0.5 0.75");
            }
            Self::Selection => {
                let tournaments = [2, 3, 4, 8, 16, 32].map(|size| format!("tournament:{size}"));
                return [words("roulette rank"), tournaments.to_vec()].concat();
            }
            Self::Cut => return words("one-point two-point uniform"),
        };
        numbers.dedup();
        numbers.iter().map(u32::to_string).collect()
    }
}
