//! Changing a race as it goes: other settings or an edited map, for the same population.
//!
//! A link holds the latest map and settings, so a change is written down as what it replaced. All
//! that is done at one generation makes one change, and none if it has been put back as it was.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::charted::{Turn, cannot_carry_on};
use super::{Race, Run};
use crate::evolve::engine::RunSpec;
use crate::lab::map_edit::{Direction, MapEdit};
use crate::{Grid, Result, limits};

/// What was changed at a generation, which is then walked and scored again, and bred from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub generation: u32,
    /// The run's settings until then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub settings: Option<RunSpec>,
    /// Its rival's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<RunSpec>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub map: Option<MapEdit>,
}

impl Change {
    /// Refuses a list that is out of order or past the limits.
    pub(crate) fn check_all(changes: &[Self]) -> Result<()> {
        limits::check("changes", changes.len(), 0..=limits::CHANGES)?;
        let mut last = 0;
        for change in changes {
            last = limits::check("generation", change.generation, last + 1..=limits::GENERATIONS)?;
            change.settings.iter().chain(&change.rival).try_for_each(RunSpec::check)?;
        }
        Ok(())
    }

    fn former(&self, side: usize) -> Option<&RunSpec> {
        [&self.settings, &self.rival].get(side)?.as_ref()
    }

    fn touches(&self, side: usize) -> bool {
        self.map.is_some() || self.former(side).is_some()
    }

    /// What a side meets of it, whose settings from then on are `spec`.
    fn turn(&self, side: usize, spec: &RunSpec) -> Option<Turn> {
        self.touches(side).then(|| Turn { spec: spec.clone(), edit: self.map.clone() })
    }
}

/// The latest map and settings, and the changes that led to them.
pub(super) struct Record {
    grid: Arc<Grid>,
    specs: Vec<RunSpec>,
    changes: Vec<Change>,
}

impl Record {
    /// The map and the settings as they were when only the first `count` changes had been made.
    fn after(&self, count: usize) -> Result<(Arc<Grid>, Vec<RunSpec>)> {
        let later = &self.changes[count..];
        let mut edits = later.iter().rev().filter_map(|change| change.map.as_ref()).peekable();
        let grid = match edits.peek() {
            Some(_) => MapEdit::apply(&self.grid, &mut edits, Direction::Undo)?.into(),
            None => Arc::clone(&self.grid),
        };
        Ok((grid, (0..self.specs.len()).map(|side| self.spec_after(count, side).clone()).collect()))
    }

    fn spec_after(&self, count: usize, side: usize) -> &RunSpec {
        self.changes[count..].iter().find_map(|it| it.former(side)).unwrap_or(&self.specs[side])
    }

    fn count_before(&self, generation: u32) -> usize {
        self.changes.partition_point(|change| change.generation < generation)
    }
}

impl Race {
    /// A race at generation 0, which comes to this map and these settings by those changes.
    pub fn recorded(grid: &Arc<Grid>, specs: &[RunSpec], mut changes: Vec<Change>) -> Result<Self> {
        Change::check_all(&changes)?;
        specs.iter().try_for_each(RunSpec::check)?;
        changes.retain_mut(|change| {
            change.rival.take_if(|_| specs.len() < 2);
            change.touches(0) || change.touches(1)
        });
        let record = Record { grid: Arc::clone(grid), specs: specs.to_vec(), changes };
        let (first_grid, first_specs) = record.after(0)?;
        let run = |(side, first): (usize, &RunSpec)| {
            let turns = record.changes.iter().enumerate().filter_map(|(nth, change)| {
                Some((change.generation, change.turn(side, record.spec_after(nth + 1, side))?))
            });
            let run = Run::recorded(Arc::clone(&first_grid), first, turns.collect())?;
            let is_changed = !run.timeline.events().is_empty();
            let fits = !is_changed || run.timeline.present().can_carry_on(&specs[side]);
            if fits { Ok(run) } else { Err(cannot_carry_on()) }
        };
        Ok(Self { runs: first_specs.iter().enumerate().map(run).collect::<Result<_>>()?, record })
    }

    /// Those of the whole timeline.
    pub fn changes(&self) -> &[Change] {
        &self.record.changes
    }

    /// Whether the map has costs anywhere on the timeline.
    pub(super) fn has_had_costs(&self) -> bool {
        let mut edits = self.changes().iter().filter_map(|change| change.map.as_ref());
        self.record.grid.has_costs() || edits.any(MapEdit::changes_costs)
    }

    /// Goes on from this generation with another map or settings, and forgets what came after.
    ///
    /// False, with nothing done, if only a new race can have them. At generation 0 that is as good.
    pub fn change(&mut self, grid: &Arc<Grid>, specs: &[RunSpec]) -> Result<bool> {
        specs.iter().try_for_each(RunSpec::check)?;
        let generation = self.generation();
        let kept = self.record.count_before(generation);
        let (old_grid, old_specs) = self.record.after(kept)?;
        let size = |grid: &Grid| (grid.width(), grid.height());
        let is_alike = size(grid) == size(&old_grid) && specs.len() == old_specs.len();
        if generation == 0 || kept == limits::CHANGES || !is_alike {
            return Ok(false);
        }
        let former = |side| old_specs.get(side).filter(|&old| *old != specs[side]).cloned();
        let map = Some(MapEdit::between(&old_grid, grid)).filter(|it| *it != MapEdit::default());
        let change = Change { generation, settings: former(0), rival: former(1), map };
        let turns: Vec<_> = (0..).zip(specs).map(|(side, spec)| change.turn(side, spec)).collect();
        let can_take = |(run, turn): (&Run, &Option<Turn>)| {
            turn.iter().all(|turn| run.timeline.present().can_carry_on(&turn.spec))
        };
        if !self.runs.iter().zip(&turns).all(can_take) {
            return Ok(false);
        }

        for (run, turn) in self.runs.iter_mut().zip(turns) {
            // In the middle of a seek, one may be a generation behind.
            run.go_to(generation);
            run.timeline.retract();
            turn.map_or(Ok(()), |turn| run.timeline.act(turn))?;
        }
        (self.record.grid, self.record.specs) = (Arc::clone(grid), specs.to_vec());
        self.record.changes.truncate(kept);
        self.record.changes.extend((change.touches(0) || change.touches(1)).then_some(change));
        Ok(true)
    }
}
