//! What the native rows share. Each is a program in `src/bin/` that measures and prints [`Table`]s
//! as JSON; `run.js` works out the medians and spreads, and writes the Markdown.

#[path = "../../crate/tests/suite/samples.rs"]
mod samples;

use std::time::Instant;

use evopath::Grid;
pub use samples::Samples;
use serde_json::{Value, json};

/// One of the page's example maps.
pub fn example(name: &str) -> Grid {
    let path = format!("{}/../www/examples/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

/// Times contenders in turn, round after round, so that a noisy moment falls on all alike.
///
/// A contender does a batch of work and returns how many units that was. The result is each one's
/// seconds per unit in each round, after a round of warming up.
pub fn side_by_side<const N: usize>(
    rounds: usize,
    mut contenders: [&mut dyn FnMut() -> u32; N],
) -> [Vec<f64>; N] {
    let mut seconds = [const { Vec::new() }; N];
    for round in 0..=rounds {
        for (contender, seconds) in contenders.iter_mut().zip(&mut seconds) {
            let began = Instant::now();
            let units = f64::from(contender());
            seconds.extend((round > 0).then_some(began.elapsed().as_secs_f64() / units));
        }
    }
    seconds
}

/// A cell of text.
pub fn text(text: impl ToString) -> Value {
    text.to_string().into()
}

/// A cell for the median of some times.
pub fn time(seconds: &[f64]) -> Value {
    json!({ "seconds": seconds })
}

/// A cell for the median and range, over the rounds, of `slow` divided by `fast`.
pub fn ratio(slow: &[f64], fast: &[f64]) -> Value {
    json!({ "slow": slow, "fast": fast })
}

/// A titled table of [`text`], [`time`] and [`ratio`] cells.
pub struct Table {
    title: String,
    columns: Vec<String>,
    rows: Vec<Vec<Value>>,
}

impl Table {
    pub fn new(title: &str, columns: &[&str]) -> Self {
        let columns = columns.iter().map(ToString::to_string).collect();
        Self { title: title.into(), columns, rows: Vec::new() }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = Value>) {
        self.rows.push(cells.into_iter().collect());
    }

    /// Hands the table to `run.js`, as one line.
    pub fn print(self) {
        println!("{}", json!({ "title": self.title, "columns": self.columns, "rows": self.rows }));
    }
}
