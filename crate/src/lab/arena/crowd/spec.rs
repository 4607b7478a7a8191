//! The settings of a game that is played on a `Crowd`.

use serde::{Deserialize, Serialize};

use crate::limits::{self, check};
use crate::{Pos, Result};

const GUARDS: usize = 32;
const TOWERS: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum CrowdGame {
    #[default]
    Hunt,
    Defence,
    Patrols,
}

/// Each game reads its own keys. A cell that is off the map, or under a wall, is passed over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct CrowdSpec {
    pub game: CrowdGame,
    /// The hunters on each side, and the quarry's speed over theirs.
    pub hunters: u32,
    pub advantage: f64,
    /// The creeps that enter in a second, and whether they take evolved routes.
    pub creeps: u32,
    pub varied: bool,
    pub towers: Vec<Pos>,
    /// Cells that shut and open by themselves.
    pub gate: Vec<Pos>,
    /// Each guard's waypoints. Without this, the seed lays out a few.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub patrols: Option<Vec<Vec<Pos>>>,
    /// A guard's cone, in cells and degrees.
    pub range: f64,
    pub angle: f64,
}

impl CrowdSpec {
    pub(crate) fn check(&self) -> Result<()> {
        check("hunters", self.hunters, 1..=limits::SQUAD as u32)?;
        check("advantage", self.advantage, 0.5..=2.0)?;
        check("creeps", self.creeps, 1..=60)?;
        check("towers", self.towers.len().max(self.gate.len()), 0..=TOWERS)?;
        let patrols = self.patrols.as_deref().unwrap_or_default();
        check("npcs", patrols.len(), 0..=GUARDS)?;
        let longest = patrols.iter().map(Vec::len).max().unwrap_or(0);
        check("waypoints", longest, 0..=limits::WAYPOINTS)?;
        check("range", self.range, 1.0..=64.0)?;
        check("angle", self.angle, 0.0..=360.0).map(drop)
    }
}

impl Default for CrowdSpec {
    fn default() -> Self {
        Self {
            game: CrowdGame::Hunt,
            hunters: 4,
            advantage: 1.25,
            creeps: 8,
            varied: false,
            towers: Vec::new(),
            gate: Vec::new(),
            patrols: None,
            range: 6.0,
            angle: 70.0,
        }
    }
}
