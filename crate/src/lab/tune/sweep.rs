//! Two settings against each other: a cell for each pair of values, each with its control.

use serde::Serialize;

use super::TuneSpec;
use super::arm::{Entry, Role, control};
use crate::evolve::engine::{Domain, ISLANDS, LENGTH, MIGRATION, Nature, PAPER, RunSpec, Setting};
use crate::{Result, limits};

/// The most values along one axis.
const MOST_VALUES: usize = 20;

/// The layout of a sweep.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Table {
    pub x: Axis,
    pub y: Axis,
    /// Row by row. There is none where two values cannot go together.
    pub cells: Vec<Option<Cell>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Axis {
    #[cfg_attr(feature = "wasm", tsify(type = "Exclude<keyof RunSpec, 'engine' | 'seed'>"))]
    pub setting: &'static Setting,
    pub values: Vec<String>,
    /// The index of the paper's value.
    pub paper: Option<usize>,
}

/// Where in the report's arms a cell's result is, and that of its random control.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Cell {
    pub arm: usize,
    pub control: usize,
}

/// The layout of a sweep, and the arms that its cells refer to.
pub(super) fn plan(spec: &TuneSpec) -> Result<(Table, Vec<Entry>)> {
    if spec.x == spec.y {
        let setting = spec.x.key;
        return Err(message!(
            "tune-same-axes",
            "a sweep needs two different settings, not {setting} twice",
            setting
        ));
    }
    let (x, y) = (axis(spec, spec.x, &spec.x_values)?, axis(spec, spec.y, &spec.y_values)?);
    let (mut entries, mut cells, mut refusal) = (Vec::new(), Vec::new(), None);
    for y_value in &y.values {
        for x_value in &x.values {
            let mut run = base(spec);
            spec.x.set(&mut run, x_value)?;
            spec.y.set(&mut run, y_value)?;
            // Values that are sound alone can clash, as more elites than individuals do.
            let sound = run.check().map_err(|error| refusal = Some(error)).is_ok();
            cells.push(sound.then(|| Cell {
                arm: place(&mut entries, (Role::Candidate, run.clone())),
                control: place(&mut entries, control(&run)),
            }));
        }
    }
    match refusal {
        Some(error) if entries.is_empty() => Err(error),
        _ => Ok((Table { x, y, cells }, entries)),
    }
}

/// What a sweep holds still. No rate would matter to the control, so it sweeps the paper's GA.
fn base(spec: &TuneSpec) -> RunSpec {
    let base = RunSpec { length: Some(spec.length()), ..spec.base() };
    if base.engine.nature == Nature::Control { RunSpec { engine: PAPER, ..base } } else { base }
}

fn axis(spec: &TuneSpec, setting: &'static Setting, list: &str) -> Result<Axis> {
    let engine = base(spec).engine;
    if !engine.takes(setting) {
        let setting = setting.key;
        return Err(message!(
            "tune-unused-axis",
            "the {engine} engine has no {setting} to sweep",
            engine,
            setting
        ));
    }
    let has_islands = [spec.x, spec.y].contains(&ISLANDS) || base(spec).islands > Some(1);
    if setting == MIGRATION && !has_islands {
        return Err(message!(
            "tune-one-island",
            "migration does nothing on one island: sweep it against islands, or give it more"
        ));
    }
    let typed = split(setting, list);
    limits::check("values", typed.len(), 0..=MOST_VALUES)?;
    let mut values = Vec::new();
    for value in typed {
        // Each is judged beside the most lenient of other settings, and written the usual way.
        let mut run = RunSpec {
            population: Some(limits::POPULATION),
            length: Some(1),
            ..RunSpec::new(engine, 0)
        };
        if setting == LENGTH {
            run.population = Some(2);
        }
        setting.set(&mut run, value)?;
        run.check()?;
        place(&mut values, setting.get(&run).unwrap_or_default());
    }
    if values.is_empty() {
        values = setting.levels(spec.length());
    }
    let papers = setting.get(&spec.preset(PAPER).resolved());
    Ok(Axis {
        setting,
        paper: values.iter().position(|value| Some(value) == papers.as_ref()),
        values,
    })
}

/// A list's values. A formula keeps its spaces, and the commas inside its brackets.
fn split<'a>(setting: &Setting, list: &'a str) -> Vec<&'a str> {
    let mut depth = 0_usize;
    let parts = list.split(|character| {
        match character {
            '(' | '（' => depth += 1,
            ')' | '）' => depth = depth.saturating_sub(1),
            ',' | '，' => return depth == 0,
            ' ' => return !matches!(setting.domain, Domain::Formula),
            _ => {}
        }
        false
    });
    parts.map(str::trim).filter(|value| !value.is_empty()).collect()
}

/// The index of an item in a list, to which it is added if it is new.
fn place<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|listed| *listed == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}
