//! Every generation of a race as a row of CSV, with the settings that it was under.

use super::{Column, Race, Run};
use crate::csv;
use crate::evolve::engine::{RunSpec, SETTINGS, Setting};

impl Race {
    /// A plain run has the columns of its engine. With a rival there are all of them, and each row
    /// names its run. The cost is there if the map has had any.
    pub fn csv(&self) -> String {
        let is_race = self.runs.len() > 1;
        let is_wanted = |column| match column {
            Column::BestCost => self.has_had_costs(),
            _ => is_race || self.runs[0].series().has(column),
        };
        let (columns, names): (Vec<Column>, Vec<&str>) =
            Column::ALL.into_iter().filter(|&(column, _)| is_wanted(column)).unzip();
        let is_taken = |it: &&Setting| self.runs.iter().any(|run| run.spec().engine.takes(it));
        let settings: Vec<&Setting> = SETTINGS.iter().copied().filter(is_taken).collect();
        let keys: Vec<&str> = settings.iter().map(|setting| setting.key).collect();

        let (before, after): (&[&str], &[&str]) =
            if is_race { (&["run", "engine"], &["seed"]) } else { (&[], &["engine", "seed"]) };
        let header = [before, &names, after, &keys, &["map_edits"]].concat();
        let mut rows = self.runs.iter().zip('A'..).flat_map(|(run, letter)| {
            let settings = &settings;
            (0..).zip(run.series().rows(&columns)).map(move |(generation, numbers)| {
                let (spec, edits) = run.conditions_at(generation);
                let engine = spec.engine.to_string();
                let mut row = if is_race {
                    [vec![letter.to_string(), engine], numbers].concat()
                } else {
                    [numbers, vec![engine]].concat()
                };
                row.push(spec.seed.to_string());
                row.extend(settings.iter().map(|it| it.get(&spec).unwrap_or_default()));
                row.push(edits.to_string());
                row
            })
        });
        csv::write(&header, &mut rows)
    }
}

impl Run {
    /// The settings in force at a generation, and how many times the map had been edited by then.
    fn conditions_at(&self, generation: u32) -> (RunSpec, usize) {
        let turns = self.timeline.events();
        let made = &turns[..turns.partition_point(|(at, _)| *at <= generation)];
        let spec =
            made.last().map_or_else(|| self.first_spec.clone(), |(_, it)| it.spec.resolved());
        (spec, made.iter().filter(|(_, turn)| turn.edit.is_some()).count())
    }
}
