//! The difference between two maps of one size, which can be applied in either direction.

use serde::{Deserialize, Serialize};

use crate::grid::{check_cost, check_ends};
use crate::{Error, Grid, Pos, Result};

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
    /// Runs of cells whose cost changed: the first cell's place in reading order, their number,
    /// and the cost before and after.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    costs: Vec<(u32, u32, f64, f64)>,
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
        let costs = changed_costs(old, new);
        match (ends(old), ends(new)) {
            (before, after) if before != after => Self { runs, before, after, costs },
            _ => Self { runs, costs, ..Self::default() },
        }
    }

    pub(super) fn changes_costs(&self) -> bool {
        !self.costs.is_empty()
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
        let mut costs: Option<Vec<f64>> = None;
        for edit in edits {
            edit.check(map)?;
            for &(first, count, before, after) in &edit.costs {
                let all = || (0..map.walls().len()).map(|index| map.costs().at(index)).collect();
                let run = first as usize..(first + count) as usize;
                costs.get_or_insert_with(all)[run].fill(match direction {
                    Direction::Redo => after,
                    Direction::Undo => before,
                });
            }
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
        let edited = map.clone().with_flipped(flipped, ends[0], &ends[1..]).ok_or_else(misfit)?;
        match costs {
            Some(costs) => edited.with_kept_costs(&costs),
            None => Ok(edited),
        }
    }

    /// Checks both directions, since a record is opened by undoing it and only later redone.
    fn check(&self, map: &Grid) -> Result<()> {
        for (&start, exits) in [&self.before, &self.after].iter().filter_map(|it| it.split_first())
        {
            check_ends((map.width(), map.height()), start, exits).map_err(|_| misfit())?;
        }
        let mut end = 0;
        for &(first, count, before, after) in &self.costs {
            // Runs that overlap could ask for any amount of work.
            if first < end || first.saturating_add(count) as usize > map.walls().len() {
                return Err(misfit());
            }
            end = first + count;
            let cell = map.pos(first as usize);
            check_cost(before, cell).and(check_cost(after, cell))?;
        }
        Ok(())
    }
}

fn misfit() -> Error {
    message!("edit-misfit", "the recorded edits do not fit this map")
}

fn changed_costs(old: &Grid, new: &Grid) -> Vec<(u32, u32, f64, f64)> {
    let mut runs: Vec<(u32, u32, f64, f64)> = Vec::new();
    for index in 0..old.costs().kinds().len().max(new.costs().kinds().len()) {
        let (cell, before, after) = (index as u32, old.costs().at(index), new.costs().at(index));
        match runs.last_mut() {
            Some(run) if (run.0 + run.1, run.2, run.3) == (cell, before, after) => run.1 += 1,
            _ if before != after => runs.push((cell, 1, before, after)),
            _ => {}
        }
    }
    runs
}

fn ends(map: &Grid) -> Vec<Pos> {
    [&[map.start()], map.exits()].concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::sketch;

    #[test]
    fn edits_of_walls_and_costs_are_redone_and_undone_singly_or_together() {
        let maps = ["8000/0009", "8%%1/==09", "81%~/=109", "8001/0009"].map(sketch);
        let edits: Vec<_> = maps.windows(2).map(|it| MapEdit::between(&it[0], &it[1])).collect();
        for (from, to) in (0..4).flat_map(|to| (0..to).map(move |from| (from, to))) {
            let redone = MapEdit::apply(&maps[from], &mut edits[from..to].iter(), Direction::Redo);
            assert_eq!(redone.unwrap(), maps[to]);
            let back = &mut edits[from..to].iter().rev();
            assert_eq!(MapEdit::apply(&maps[to], back, Direction::Undo).unwrap(), maps[from]);
        }
        let misfit = MapEdit::apply(&sketch("89"), &mut edits.iter(), Direction::Redo);
        assert_eq!(misfit.unwrap_err().code(), "edit-misfit");
    }
}
