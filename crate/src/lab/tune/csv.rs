//! A report as CSV, one observation a row. A bound that does not exist is an empty field.

use super::{Curves, Estimate, Knob, Summary, TuneReport};

impl TuneReport {
    /// The curves if there are any; otherwise a row for each set of settings.
    pub fn csv(&self) -> String {
        let rows = match &self.curves {
            Some(curves) => curve_rows(&self.arms, curves),
            None => arm_rows(&self.arms),
        };
        rows.join("\n") + "\n"
    }
}

fn arm_rows(arms: &[Summary]) -> Vec<String> {
    let mut rows = vec![format!(
        "role,engine,{},generations,runs,arrivals,success,success_low,success_high,\
         moves_per_arrival,moves_per_arrival_low,moves_per_arrival_high",
        Knob::ALL.map(Knob::name).join(","),
    )];
    for Summary { role, run, generations, runs, arrivals, success, effort } in arms {
        let settings = run.classic().unwrap_or_default();
        let values = Knob::ALL.map(|knob| knob.shown(&settings).unwrap_or_default()).join(",");
        rows.push(format!(
            "{},{},{values},{generations},{runs},{arrivals},{},{}",
            role.name(),
            run.engine,
            fields(success, 10_000.0),
            fields(effort, 1.0),
        ));
    }
    rows
}

fn curve_rows(arms: &[Summary], curves: &Curves) -> Vec<String> {
    let mut rows = vec!["settings,runs,generation,success,success_low,success_high".to_owned()];
    for (arm, curve) in arms.iter().zip(&curves.success) {
        for (generation, success) in curves.generations.iter().zip(curve) {
            let (name, success) = (arm.role.name(), fields(success, 10_000.0));
            rows.push(format!("{name},{},{generation},{success}", arm.runs));
        }
    }
    rows
}

/// The value and its bounds, rounded to one part in `parts`.
fn fields(estimate: &Estimate, parts: f64) -> String {
    let field = |number: f64| {
        if number.is_finite() {
            ((number * parts).round() / parts).to_string()
        } else {
            String::new()
        }
    };
    [estimate.value, estimate.low, estimate.high].map(field).join(",")
}
