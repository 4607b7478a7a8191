//! The Search view's section of a link or a project file.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::grid::Movement;
use crate::lab::is_default;
use crate::search::stepwise::SearchSettings;

/// A search at one of its steps. With a rival, it is a race.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct SearchSpec {
    pub settings: SearchSettings,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<SearchSettings>,
    /// The cells along one side of the body.
    pub size: u32,
    /// How many cells each has expanded, unless it has ended. Without it the page plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<u32>,
    /// Whether the panel is about the rival.
    #[serde(skip_serializing_if = "is_default")]
    pub about_rival: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub layers: SearchLayers,
}

/// What is drawn on the map. None of it changes a search.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct SearchLayers {
    pub numbers: bool,
    pub arrows: bool,
    /// The flow field, in place of the search's cells.
    pub flow: bool,
    /// Regions and choke points, likewise.
    pub analysis: bool,
}

impl Default for SearchSpec {
    fn default() -> Self {
        Self::new(Movement::default())
    }
}

impl Default for SearchLayers {
    fn default() -> Self {
        Self { numbers: true, arrows: true, flow: false, analysis: false }
    }
}

impl SearchSpec {
    /// Plain A*, or in any direction Theta*.
    pub fn new(Movement { directions, size }: Movement) -> Self {
        let (settings, layers) = (SearchSettings::astar(directions), SearchLayers::default());
        Self { settings, rival: None, size, step: None, about_rival: false, layers }
    }

    /// How the first search moves.
    pub fn movement(&self) -> Movement {
        Movement::new(self.settings.in_force().directions, self.size)
    }

    /// The search's settings, then any rival's.
    pub(super) fn sides(&self) -> impl Iterator<Item = &SearchSettings> {
        [&self.settings].into_iter().chain(&self.rival)
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.movement().check()?;
        self.sides().try_for_each(SearchSettings::check)
    }
}
