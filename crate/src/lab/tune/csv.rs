//! A report as CSV, one observation a row. A bound that does not exist is an empty field.

use super::{Curves, Estimate, Summary, TuneReport};
use crate::csv;
use crate::evolve::engine::{RunSpec, SETTINGS, Setting};

const SUCCESS: [&str; 3] = ["success", "success_low", "success_high"];
const EFFORT: [&str; 3] = ["moves_per_arrival", "moves_per_arrival_low", "moves_per_arrival_high"];

impl TuneReport {
    /// The curves if there are any; otherwise a row for each set of settings.
    pub fn csv(&self) -> String {
        match &self.curves {
            Some(curves) => curves_csv(&self.arms, curves),
            None => arms_csv(&self.arms),
        }
    }
}

fn arms_csv(arms: &[Summary]) -> String {
    // What redesigns the paper's algorithm has a column only where some run does that.
    let papers = RunSpec::default().resolved();
    let has_column = |setting: &&&Setting| {
        let mut values = arms.iter().filter_map(|arm| setting.get(&arm.run));
        !setting.redesigns || values.any(|value| Some(value) != setting.get(&papers))
    };
    let settings: Vec<_> = SETTINGS.iter().filter(has_column).collect();
    let keys: Vec<&str> = settings.iter().map(|setting| setting.key).collect();
    let counts = ["generations", "runs", "arrivals"];
    let mut rows = arms.iter().map(|arm| {
        let run = arm.run.resolved();
        let mut row = vec![arm.role.name().to_owned(), run.engine.to_string()];
        row.extend(settings.iter().map(|setting| setting.get(&run).unwrap_or_default()));
        row.extend([arm.generations, arm.runs, arm.arrivals].map(|count| count.to_string()));
        row.extend(fields(&arm.success, 4).into_iter().chain(fields(&arm.effort, 0)));
        row
    });
    csv::write(&[&["role", "engine"], &keys[..], &counts, &SUCCESS, &EFFORT].concat(), &mut rows)
}

fn curves_csv(arms: &[Summary], curves: &Curves) -> String {
    let mut rows = arms.iter().zip(&curves.success).flat_map(|(arm, curve)| {
        curves.generations.iter().zip(curve).map(|(generation, success)| {
            let point = [arm.role.name().to_owned(), arm.runs.to_string(), generation.to_string()];
            [point, fields(success, 4)].concat()
        })
    });
    csv::write(&[["settings", "runs", "generation"], SUCCESS].concat(), &mut rows)
}

/// The value and its bounds.
fn fields(estimate: &Estimate, decimals: u32) -> [String; 3] {
    [estimate.value, estimate.low, estimate.high].map(|number| csv::number(number, decimals))
}
