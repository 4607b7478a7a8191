//! The difference between two maps of one size, which can be applied in either direction.

use serde::{Deserialize, Serialize};

use crate::{Grid, Pos, Result};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct MapEdit {
    /// Lengths of runs of cells in reading order: left alone, flipped, left alone, and so on.
    runs: Vec<u32>,
    /// The entrance and then the exits, before and after. Empty if they did not change.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    before: Vec<Pos>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    after: Vec<Pos>,
}

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Redo,
    Undo,
}

impl MapEdit {
    /// What turns one map into another of the same size.
    pub(super) fn between(old: &Grid, new: &Grid) -> Self {
        let (mut runs, mut length) = (Vec::new(), 0);
        for (old, new) in old.walls().iter().zip(new.walls()) {
            if (old != new) != (runs.len() % 2 == 1) {
                runs.push(std::mem::take(&mut length));
            }
            length += 1;
        }
        if runs.len() % 2 == 1 {
            runs.push(length);
        }
        match (ends(old), ends(new)) {
            (before, after) if before != after => Self { runs, before, after },
            _ => Self { runs, ..Self::default() },
        }
    }

    /// The map after some edits, taken in the order given.
    ///
    /// # Errors
    /// If they were made on another map, and do not fit this one.
    pub(super) fn apply(
        map: &Grid,
        edits: &mut dyn Iterator<Item = &Self>,
        direction: Direction,
    ) -> Result<Grid> {
        let (mut flipped, mut ends) = (Vec::new(), &ends(map));
        for edit in edits {
            let mut end = 0usize;
            for (index, &length) in edit.runs.iter().enumerate() {
                let start = end;
                end = start.saturating_add(length as usize);
                // A run that is left alone flips nothing, but must lie on the map too.
                flipped.push(if index % 2 == 1 { start..end } else { end..end });
            }
            let moved = match direction {
                Direction::Redo => &edit.after,
                Direction::Undo => &edit.before,
            };
            ends = if moved.is_empty() { ends } else { moved };
        }
        map.clone()
            .with_flipped(flipped, ends[0], &ends[1..])
            .ok_or_else(|| message!("edit-misfit", "the recorded edits do not fit this map"))
    }
}

fn ends(map: &Grid) -> Vec<Pos> {
    [&[map.start()], map.exits()].concat()
}
