//! The state of each view. Links and project files hold these very keys, so a key may be added,
//! with a default that keeps old runs as they were, but never renamed or taken away.

use serde::{Deserialize, Serialize};

use crate::lab::arena::ArenaSpec;
use crate::lab::routes::RoutesSpec;
use crate::lab::run::RunSpec;
use crate::lab::tune::TuneSpec;
use crate::search::Algorithm;
use crate::{Result, limits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum View {
    #[default]
    Evolve,
    Routes,
    Arena,
    Tune,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct Sections {
    /// The view to open.
    #[serde(skip_serializing_if = "is_default")]
    pub view: View,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<RunSection>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub routes: Option<RoutesSpec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub experiment: Option<TuneSpec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arena: Option<ArenaSpec>,
}

impl Sections {
    pub(super) fn check(&self) -> Result<()> {
        self.run.as_ref().map_or(Ok(()), RunSection::check)?;
        self.routes.as_ref().map_or(Ok(()), RoutesSpec::check)?;
        self.experiment.as_ref().map_or(Ok(()), TuneSpec::check)?;
        self.arena.as_ref().map_or(Ok(()), ArenaSpec::check)?;
        Ok(())
    }

    /// The seed for a view that has no section: that of the first section there is.
    pub fn seed(&self) -> Option<u32> {
        let (run, routes) = (self.run.map(|run| run.settings.seed), self.routes.map(|it| it.seed));
        let experiment = self.experiment.as_ref().map(|experiment| experiment.base.seed);
        run.or(routes).or(experiment).or(self.arena.as_ref().map(|arena| arena.seed))
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// A run at one of its generations. With a rival, it is a race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct RunSection {
    pub settings: RunSpec,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<RunSpec>,
    pub generation: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub search: SearchSection,
}

impl RunSection {
    pub fn new(settings: RunSpec, generation: u32) -> Self {
        Self { settings, generation, ..Self::default() }
    }

    fn check(&self) -> Result<()> {
        limits::check("generation", self.generation, 0..=limits::GENERATIONS)?;
        self.rival.iter().chain([&self.settings]).try_for_each(RunSpec::check)
    }
}

/// The search that is drawn beside a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct SearchSection {
    pub algorithm: Algorithm,
    pub diagonal: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
