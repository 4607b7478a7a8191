//! Two settings against each other: a cell for each pair of values, each with its control.

use super::arm::{Entry, Role, control};
use super::report::{Axis, Cell, Table};
use super::{Knob, TuneSpec};
use crate::evolve::classic::Settings;
use crate::lab::run::{Engine, RunSpec};
use crate::{Result, limits};

/// The most values along one axis.
const MOST_VALUES: usize = 20;

/// The layout of a sweep, and the arms that its cells refer to.
pub(super) fn plan(spec: &TuneSpec) -> Result<(Table, Vec<Entry>)> {
    if spec.x == spec.y {
        let setting = spec.x.name();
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
                arm: place(&mut entries, (Role::Candidate, run)),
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
    if base.engine == Engine::Random { RunSpec { engine: Engine::Paper, ..base } } else { base }
}

fn axis(spec: &TuneSpec, setting: Knob, list: &str) -> Result<Axis> {
    let typed = list.split([',', '，', ' ']).filter(|value| !value.is_empty());
    limits::check("values", typed.clone().count(), 0..=MOST_VALUES)?;
    let mut values = Vec::new();
    for value in typed {
        // Each is judged beside the most lenient of other settings, and written the usual way.
        let mut run =
            RunSpec { population: Some(limits::POPULATION), length: Some(1), ..RunSpec::default() };
        if setting == Knob::Length {
            run.population = Some(2);
        }
        setting.set(&mut run, value)?;
        run.check()?;
        place(&mut values, setting.get(&run.classic().unwrap_or_default()));
    }
    if values.is_empty() {
        values = setting.ladder(spec.length());
    }
    let papers = setting.get(&Settings::paper(spec.length()));
    Ok(Axis { setting, paper: values.iter().position(|value| *value == papers), values })
}

/// The index of an item in a list, to which it is added if it is new.
fn place<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|listed| *listed == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}
