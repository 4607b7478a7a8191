//! An experiment as CSV, one observation a row, each with the settings that made it. A bound that
//! does not exist is an empty field. Settings come last, so that a new one moves no column.

use super::arm::Arm;
use super::{Curves, Estimate, Experiment, Kind, Summary, Trial, TuneReport, Variant};
use crate::csv;
use crate::evolve::engine::{RunSpec, SETTINGS};

/// The results, and the settings that end the row.
type Row = [Vec<String>; 2];

/// The columns of the engine and the released settings, which stand in the middle of an arm's row.
const RELEASED: usize = 8;
const RUN: [&str; 8] =
    ["variant", "seed", "arrived", "generation", "moves", "distance", "against", "limit"];
const SUCCESS: [&str; 3] = ["success", "success_low", "success_high"];
const EFFORT: [&str; 3] = ["moves_per_arrival", "moves_per_arrival_low", "moves_per_arrival_high"];

impl Experiment {
    /// A row for each run of a comparison, each generation of a curve, or else each set of settings.
    pub fn csv(&self) -> String {
        let TuneReport { arms, curves, .. } = self.report();
        let keys: Vec<&str> = SETTINGS.iter().map(|setting| setting.key).collect();
        let keys = [&["engine"], &keys[..]].concat();
        let (results, keys, rows) = if self.spec.kind == Kind::Compare {
            (RUN.to_vec(), &keys[..], self.run_rows())
        } else if let Some(curves) = &curves {
            let point = ["settings", "runs", "generation"];
            ([point, SUCCESS].concat(), &keys[..], curve_rows(&arms, curves))
        } else {
            let (early, late) = keys.split_at(RELEASED);
            let results =
                [&["role"], early, &["generations", "runs", "arrivals"], &SUCCESS, &EFFORT];
            (results.concat(), late, arms.iter().map(arm_row).collect())
        };
        let whole = texts(&[self.spec.base.seed, self.spec.budget]);
        let mut rows =
            rows.into_iter().map(|[results, run]| [results, whole.clone(), run].concat());
        csv::write(&[&results[..], &["experiment_seed", "budget"], keys].concat(), &mut rows)
    }

    fn run_rows(&self) -> Vec<Row> {
        let rows = |(arm, Variant { name, .. }): (&Arm, &Variant)| {
            let limit = vec![self.spec.against.name().into(), arm.limit().to_string()];
            let made_with = settings(&arm.run);
            let row = |trial: &Trial| {
                let Trial { seed, generation, moves, distance } = *trial;
                let outcome = texts(&[seed, trial.arrived().into(), generation, moves, distance]);
                [[vec![name.clone()], outcome, limit.clone()].concat(), made_with.clone()]
            };
            let mut trials = arm.trials.clone();
            trials.sort_by_key(|trial| trial.seed.wrapping_sub(arm.run.seed));
            trials.iter().map(row).collect::<Vec<_>>()
        };
        self.arms.iter().zip(&self.spec.variants).flat_map(rows).collect()
    }
}

fn arm_row(arm: &Summary) -> Row {
    let mut early = settings(&arm.run);
    let late = early.split_off(RELEASED);
    let counts = texts(&[arm.generations, arm.runs, arm.arrivals]);
    let (success, effort) = (fields(&arm.success, 4), fields(&arm.effort, 0));
    [[vec![arm.role.name().into()], early, counts, success, effort].concat(), late]
}

fn curve_rows(arms: &[Summary], curves: &Curves) -> Vec<Row> {
    let rows = arms.iter().zip(&curves.success).flat_map(|(arm, curve)| {
        let made_with = settings(&arm.run);
        curves.generations.iter().zip(curve).map(move |(&generation, success)| {
            let (name, point) = (vec![arm.role.name().into()], texts(&[arm.runs, generation]));
            [[name, point, fields(success, 4)].concat(), made_with.clone()]
        })
    });
    rows.collect()
}

/// The engine and every setting. One that it does not take is an empty field.
fn settings(run: &RunSpec) -> Vec<String> {
    let run = run.resolved();
    let values = SETTINGS.iter().map(|setting| setting.get(&run).unwrap_or_default());
    [run.engine.to_string()].into_iter().chain(values).collect()
}

fn texts(counts: &[u32]) -> Vec<String> {
    counts.iter().map(u32::to_string).collect()
}

/// The value and its bounds.
fn fields(estimate: &Estimate, decimals: u32) -> Vec<String> {
    [estimate.value, estimate.low, estimate.high].map(|number| csv::number(number, decimals)).into()
}
