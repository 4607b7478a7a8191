//! The Brains view's section of a link or a project file.

use serde::{Deserialize, Serialize};

use super::LAST_GENERATION;
use crate::brain::{Brain, Design, Settings};
use crate::lab::{is_default, name_of};
use crate::{Grid, Result, limits};

/// A training at one of its generations.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct BrainsSpec {
    pub seed: u32,
    pub settings: Settings,
    #[serde(skip_serializing_if = "is_default")]
    pub trains_on: TrainsOn,
    /// Without it the page plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub generation: Option<u32>,
    /// That of the generation. It follows from the rest, but drives while that is being replayed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "BrainFile"))]
    pub champion: Option<Brain>,
    /// The place in the ranking of the brain that is watched, where the champion has 0.
    #[serde(skip_serializing_if = "is_default")]
    pub chosen: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opened: Option<OpenedBrain>,
    #[serde(skip_serializing_if = "is_default")]
    pub layers: BrainsLayers,
}

/// Where the trips of a training are set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum TrainsOn {
    #[default]
    Generated,
    ThisMap,
}

/// A brain from a file, which takes no part in the training.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct OpenedBrain {
    pub name: String,
    #[cfg_attr(feature = "wasm", tsify(type = "BrainFile"))]
    pub brain: Brain,
    /// Whether it is on the map, in place of the population.
    pub shown: bool,
}

/// What is drawn on the map beside the brain that is watched.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct BrainsLayers {
    pub population: bool,
    pub trails: bool,
    /// The tracker and the wall follower.
    pub classical: bool,
}

impl Default for BrainsLayers {
    fn default() -> Self {
        Self { population: true, trails: true, classical: true }
    }
}

impl BrainsSpec {
    pub(crate) fn check(&self) -> Result<()> {
        limits::check("generation", self.generation.unwrap_or(0), 0..=LAST_GENERATION)?;
        self.settings.check()
    }

    /// What makes this training, as the names and values of columns of CSV.
    pub(super) fn columns(&self) -> Vec<(&'static str, String)> {
        let settings = &self.settings;
        let Design { feelers, spread, reach, senses, hidden, memory } = &settings.design;
        let senses: Vec<String> = senses.iter().map(name_of).collect();
        vec![
            ("seed", self.seed.to_string()),
            ("trains_on", name_of(&self.trains_on)),
            ("feelers", feelers.to_string()),
            ("spread", spread.to_string()),
            ("reach", reach.to_string()),
            ("senses", senses.join(" ")),
            ("hidden", hidden.to_string()),
            ("memory", memory.to_string()),
            ("population", settings.population.to_string()),
            ("trips", settings.trips.to_string()),
            ("elites", settings.elites.to_string()),
            ("average", settings.average.to_string()),
            ("selection", settings.selection.to_string()),
            ("crossover", settings.crossover.to_string()),
            ("cut", settings.cut.to_string()),
            ("mutation", settings.mutation.to_string()),
            ("nudge", settings.nudge.to_string()),
        ]
    }

    /// The maps to train on, as [`Training`](crate::brain::Training) takes them.
    pub(super) fn maps<'a>(&self, map: &'a Grid) -> &'a [Grid] {
        if self.trains_on == TrainsOn::ThisMap { std::slice::from_ref(map) } else { &[] }
    }
}
