//! The state of each view. Links and project files hold these very keys, so a key may be added,
//! with a default that keeps old runs as they were, but never renamed or taken away.

use serde::{Deserialize, Serialize};

use crate::evolve::engine::RunSpec;
use crate::lab::arena::ArenaSpec;
use crate::lab::brains::BrainsSpec;
use crate::lab::is_default;
use crate::lab::routes::RoutesSpec;
use crate::lab::run::Change;
use crate::lab::search::SearchSpec;
use crate::lab::tune::TuneSpec;
use crate::search::Algorithm;
use crate::{Result, limits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum View {
    #[default]
    Evolve,
    Brains,
    Search,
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
    pub brains: Option<BrainsSpec>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub search: Option<SearchSpec>,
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
        self.brains.as_ref().map_or(Ok(()), BrainsSpec::check)?;
        self.search.as_ref().map_or(Ok(()), SearchSpec::check)?;
        self.routes.as_ref().map_or(Ok(()), RoutesSpec::check)?;
        self.experiment.as_ref().map_or(Ok(()), TuneSpec::check)?;
        self.arena.as_ref().map_or(Ok(()), ArenaSpec::check)?;
        Ok(())
    }

    /// The seed for a view that has no section: that of the first section there is.
    pub fn seed(&self) -> Option<u32> {
        let run = self.run.as_ref().map(|run| run.settings.seed);
        let routes = self.routes.as_ref().map(|routes| routes.seed);
        let experiment = self.experiment.as_ref().map(|experiment| experiment.base.seed);
        let arena = self.arena.as_ref().map(|arena| arena.seed);
        run.or(routes).or(experiment).or(arena).or(self.brains.as_ref().map(|brains| brains.seed))
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// A run at one of its generations. With a rival, it is a race.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct RunSection {
    pub settings: RunSpec,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<RunSpec>,
    pub generation: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub search: SearchSection,
    /// The end of the timeline, if that is later than `generation`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub shown: RunDisplay,
    /// For the run and for its rival, the settings that were left for another engine's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub former: Vec<Vec<RunSpec>>,
    /// The rival of a race that was turned off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub former_rival: Option<RunSpec>,
    /// The example or lesson that this began as, if any. Only the page reads it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub story: String,
    /// What was changed as it ran. The map and the settings are those after the last of these.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
}

/// How a run is being looked at. None of it changes the run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct RunDisplay {
    /// Whether the panel is about the rival.
    #[serde(skip_serializing_if = "is_default")]
    pub rival: bool,
    /// Whether a race is charted by moves, and not by generation.
    #[serde(skip_serializing_if = "is_default")]
    pub by_moves: bool,
    /// Whether walks are drawn as heat.
    #[serde(skip_serializing_if = "is_default")]
    pub heat: bool,
    /// The index of the individual in the inspector.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen: Option<u32>,
    /// How many cells the search has expanded, if they are drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expanded: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub panel: RunPanel,
    /// Which operator the Breed panel is at, from 0.
    #[serde(skip_serializing_if = "is_default")]
    pub operator: u8,
    /// Which mating it follows, if one was chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mating: Option<u32>,
    /// Whether the fitness landscape is drawn.
    #[serde(skip_serializing_if = "is_default")]
    pub landscape: bool,
    /// Whether the best walk is drawn with its loops.
    #[serde(skip_serializing_if = "is_default")]
    pub full_walk: bool,
    /// Whether every walk is drawn as a trail.
    #[serde(skip_serializing_if = "is_default")]
    pub trails: bool,
}

/// What the side panel shows of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum RunPanel {
    #[default]
    Setup,
    Breed,
    Pool,
    Search,
}

impl RunSection {
    pub fn new(settings: RunSpec, generation: u32) -> Self {
        Self { settings, generation, ..Self::default() }
    }

    fn check(&self) -> Result<()> {
        let last = self.generation.max(self.end.unwrap_or(0));
        limits::check("generation", last, 0..=limits::GENERATIONS)?;
        Change::check_all(&self.changes)?;
        let others =
            self.rival.iter().chain(self.former.iter().flatten()).chain(&self.former_rival);
        others.chain([&self.settings]).try_for_each(RunSpec::check)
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
