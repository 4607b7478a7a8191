//! A cast as a JSON file, which the page saves and opens, and the npm package loads.

use serde::{Deserialize, Serialize};

use super::cast::Cast;
use super::{ArenaSpec, NpcGroup};
use crate::Result;
use crate::arena::{Arena, Npc, NpcId};
use crate::limits::{self, check};

const VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CastFile {
    /// The format version.
    evopath_cast: u32,
    /// It places those who have no `at`, or a `spread`.
    #[serde(default)]
    seed: u32,
    cast: Vec<NpcGroup>,
}

impl CastFile {
    /// The cast that a run begins with.
    pub fn of(ArenaSpec { seed, cast, .. }: ArenaSpec) -> Self {
        Self { evopath_cast: VERSION, seed, cast }
    }

    /// # Errors
    /// If it is not a cast, or is from a newer release.
    pub fn read(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Version {
            evopath_cast: u32,
        }
        if text.len() > limits::FILE_BYTES {
            return Err(limits::too_many_bytes());
        }
        let text = text.trim_start_matches('\u{feff}');
        let unreadable =
            |detail| message!("bad-cast", "this is not a valid cast: {detail}", detail);
        if serde_json::from_str::<Version>(text).map_err(unreadable)?.evopath_cast > VERSION {
            return Err(message!(
                "cast-newer",
                "this cast was saved by a newer version of evopath"
            ));
        }
        let file: Self = serde_json::from_str(text).map_err(unreadable)?;
        file.to_spec().check()?;
        Ok(file)
    }

    pub fn write(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// A new run of this cast.
    pub fn to_spec(&self) -> ArenaSpec {
        ArenaSpec { seed: self.seed, cast: self.cast.clone(), edited: true, ..ArenaSpec::default() }
    }

    /// Adds its NPCs where such a run would begin with them.
    ///
    /// # Errors
    /// If there is no room for them all. None is then added.
    pub fn add_to(&self, arena: &mut Arena) -> Result<Vec<NpcId>> {
        let (before, mut cast) = (arena.npcs().len(), Cast::default());
        let count: u32 = self.cast.iter().map(|group| group.count).sum();
        check("npcs", before as u32 + count, 0..=limits::NPCS)?;
        self.cast.iter().try_for_each(|group| cast.add(arena, group, self.seed))?;
        Ok(arena.npcs()[before..].iter().map(Npc::id).collect())
    }
}
