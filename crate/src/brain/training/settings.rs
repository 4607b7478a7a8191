//! What to evolve, on what trips, and by which operators.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::brain::Design;
use crate::evolve::classic::{Cut, Selection};
use crate::limits::{self, check};

/// Settings for training. Start from the default and change what you need.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename = "BrainSettings")]
#[non_exhaustive]
pub struct Settings {
    /// The senses and the shape of every brain.
    pub design: Design,
    /// Brains in a generation, from 2.
    pub population: u32,
    /// The trips that each brain makes. Each generation has fresh ones, the same for all.
    pub trips: u32,
    /// How many of the best pass unchanged into the next generation.
    pub elites: u32,
    /// Whether one brain of each generation is the average of the best quarter of the last. It
    /// ranks as if it had scored a sixth more, since the best of a few trips is often just lucky.
    pub average: bool,
    /// How parents are chosen.
    #[serde(with = "as_text")]
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub selection: Selection,
    /// The probability that two parents are crossed rather than copied.
    pub crossover: f64,
    /// Where crossover cuts.
    #[serde(with = "as_text")]
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub cut: Cut,
    /// The probability that a weight is nudged.
    pub mutation: f64,
    /// The standard deviation of a nudge at first, up to 4. It shrinks as the generations pass.
    pub nudge: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            design: Design::default(),
            population: 96,
            trips: 24,
            elites: 8,
            average: true,
            selection: Selection::Tournament(4),
            crossover: 0.9,
            cut: Cut::Uniform,
            mutation: 0.1,
            nudge: 0.6,
        }
    }
}

impl Settings {
    /// The generations of a default training.
    pub const GENERATIONS: u32 = 200;

    /// The defaults with another population, of which the same share are elites.
    pub fn with_population(population: u32) -> Self {
        let usual = Self::default();
        Self { population, elites: population / (usual.population / usual.elites), ..usual }
    }

    /// Checks the settings against [`limits`].
    ///
    /// # Errors
    /// Names the first setting that is out of range.
    pub fn check(&self) -> Result<()> {
        self.design.check()?;
        check("population", self.population, 2..=limits::BRAINS)?;
        check("trips", self.trips, 1..=limits::TRIPS)?;
        check("elites", self.elites, 0..=self.population - 1)?;
        check("crossover", self.crossover, 0.0..=1.0)?;
        check("mutation", self.mutation, 0.0..=1.0)?;
        check("nudge", self.nudge, 0.0..=4.0)?;
        if let Selection::Tournament(size) = self.selection {
            check("tournament", size, 1..=limits::BRAINS)?;
        }
        Ok(())
    }
}

/// An operator in JSON is the text that the command takes.
mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T>(from: D) -> Result<T, D::Error>
    where
        T: FromStr<Err: Display>,
    {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}
