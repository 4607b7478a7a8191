//! The classic engine's operators and rates, and its presets.

use std::fmt;
use std::str::FromStr;

use super::encoding::Encoding;
use crate::{Error, Result, limits};

/// How parents are chosen. As text it is `roulette`, `rank` or `tournament:N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selection {
    /// Odds follow fitness. Far from the exit all fitness is alike, so the pressure is weak.
    Roulette,
    /// Odds follow the place in the ranking, whatever the gaps. Equals share their places.
    Rank,
    /// The fittest of this many random picks. Larger sizes converge sooner and explore less.
    Tournament(u32),
}

/// Where crossover cuts two chromosomes. As text it is `one-point`, `two-point` or `uniform`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cut {
    /// The parents swap their tails.
    OnePoint,
    /// The parents swap the genes between two points.
    TwoPoint,
    /// The parents swap each gene on the toss of a coin.
    Uniform,
}

/// How one generation leads to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Breeding {
    /// Every child is bred at the same rates.
    Fixed,
    /// The rates are ceilings. They fall as a parent's fitness rises from the mean to the best,
    /// after Srinivas and Patnaik (1994).
    Adaptive,
    /// No breeding: every generation is drawn afresh, and only its size matters.
    Random,
    /// Hill climbing: the fittest is kept, and all the others are its mutants. Selection, crossover
    /// and elites play no part.
    Climbing,
}

/// Settings of the classic engine. Start from a preset and change what you need.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// Individuals in a generation, from 2.
    pub population: u32,
    /// Moves in a chromosome. No longer route can be found, unless they follow corridors.
    pub length: u32,
    /// The probability that two parents are crossed rather than copied.
    pub crossover: f64,
    /// The probability that a gene becomes one of its other values.
    pub mutation: f64,
    /// How parents are chosen.
    pub selection: Selection,
    /// Where crossover cuts.
    pub cut: Cut,
    /// How many of each island's best pass unchanged into the next generation.
    pub elites: u32,
    /// Whether the rates are fixed, adapt to fitness, or play no part.
    pub breeding: Breeding,
    /// What a gene is.
    pub encoding: Encoding,
    /// The parts of the population, which breed apart. They are as near equal as can be.
    pub islands: u32,
    /// Every so many generations, a copy of each island's best replaces the next island's worst.
    pub migration: u32,
}

impl Settings {
    /// The chromosome length of [`Settings::default`].
    pub const DEFAULT_LENGTH: u32 = 100;

    /// The paper's algorithm. The population is twice the length, as far as the limits allow.
    pub fn paper(length: u32) -> Self {
        let most = limits::POPULATION.min(limits::GENES / length.max(1));
        Self {
            population: length.saturating_mul(2).min(most).max(2),
            length,
            crossover: 0.6,
            mutation: 0.05,
            selection: Selection::Roulette,
            cut: Cut::OnePoint,
            elites: 0,
            breeding: Breeding::Fixed,
            encoding: Encoding::Moves,
            islands: 1,
            migration: 10,
        }
    }

    /// The paper's algorithm with one elite, and rates that spare the fit and shake up the rest.
    ///
    /// The mutation rate follows the length: a weak parent's child has about 12 genes changed, and
    /// the best parent's about 4.
    pub fn adaptive(length: u32) -> Self {
        Self {
            crossover: 1.0,
            mutation: (12.0 / f64::from(length)).min(0.5),
            elites: 1,
            breeding: Breeding::Adaptive,
            ..Self::paper(length)
        }
    }

    /// The control: as many random walks as the paper's algorithm makes, with no selection.
    pub fn random(length: u32) -> Self {
        Self { breeding: Breeding::Random, ..Self::paper(length) }
    }

    /// The control for crossover and for having a population: as many walks as the paper's
    /// algorithm makes, all from the one best so far.
    pub fn climber(length: u32) -> Self {
        Self { breeding: Breeding::Climbing, ..Self::paper(length) }
    }

    /// Checks the settings against [`limits`].
    ///
    /// # Errors
    /// Names the first setting that is out of range.
    pub fn check(&self) -> Result<()> {
        limits::check_generation(self.population, self.length)?;
        limits::check("crossover", self.crossover, 0.0..=1.0)?;
        limits::check("mutation", self.mutation, 0.0..=1.0)?;
        limits::check_islands(self.population, self.islands)?;
        limits::check("migration", self.migration, 1..=limits::GENERATIONS)?;
        limits::check("elites", self.elites, 0..=self.population / self.islands - 1)?;
        if let Selection::Tournament(size) = self.selection {
            limits::check("tournament", size, 1..=limits::POPULATION)?;
        }
        Ok(())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::paper(Self::DEFAULT_LENGTH)
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roulette => f.write_str("roulette"),
            Self::Rank => f.write_str("rank"),
            Self::Tournament(size) => write!(f, "tournament:{size}"),
        }
    }
}

impl FromStr for Selection {
    type Err = Error;

    fn from_str(found: &str) -> Result<Self> {
        let size = found.strip_prefix("tournament:").and_then(|size| size.parse().ok());
        match (found, size) {
            ("roulette", _) => Ok(Self::Roulette),
            ("rank", _) => Ok(Self::Rank),
            (_, Some(size)) => Ok(Self::Tournament(size)),
            _ => Err(message!(
                "unknown-selection",
                "the selection must be roulette, rank or tournament:N (such as tournament:4), not \"{found}\"",
                found,
            )),
        }
    }
}

impl fmt::Display for Cut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OnePoint => "one-point",
            Self::TwoPoint => "two-point",
            Self::Uniform => "uniform",
        })
    }
}

impl FromStr for Cut {
    type Err = Error;

    fn from_str(found: &str) -> Result<Self> {
        match found {
            "one-point" => Ok(Self::OnePoint),
            "two-point" => Ok(Self::TwoPoint),
            "uniform" => Ok(Self::Uniform),
            _ => Err(message!(
                "unknown-cut",
                "the cut must be one-point, two-point or uniform, not \"{found}\"",
                found,
            )),
        }
    }
}
