//! How a walk is scored: as in the paper, by a formula, or by a closure.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::str::FromStr;
use std::sync::Arc;

use crate::evolve::formula::{Formula, Name};
use crate::{Error, Pos, Result};

/// How a walk is scored. Higher is better, and the default is the paper's `1/(distance+1)`.
///
/// Any score will do. If one is negative, roulette subtracts the generation's lowest from all;
/// infinite best scores share the wheel; and NaN ranks last.
///
/// ```
/// use evopath::evolve::classic::Fitness;
///
/// let novelty: Fitness = "1/(seen+crowd)^2".parse()?;
/// let careful = Fitness::from_fn(|walk| 1.0 / f64::from(walk.distance + walk.bumps + 1));
///
/// let error = "1/(distnace+1)".parse::<Fitness>().unwrap_err();
/// assert_eq!((error.column(), error.value("meant")), (Some(4), Some("distance")));
/// # Ok::<(), evopath::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Fitness(pub(super) Rule);

type Closure = dyn Fn(&Measures) -> f64 + Send + Sync;

#[derive(Clone, Default)]
pub(super) enum Rule {
    /// Worked out from the whole-number distance, with no evaluator.
    #[default]
    Paper,
    Formula(Arc<Formula>),
    /// The wrapper keeps a run as unwind safe as it is with any other rule.
    Closure(Arc<AssertUnwindSafe<Box<Closure>>>),
}

/// What is measured of one walk. A formula reads the same by name, and the end as `x` and `y`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measures {
    /// Its last cell.
    pub end: Pos,
    /// Columns from there to the nearest exit. Of equally near exits, that with the fewest counts.
    pub dx: u32,
    /// Rows from there to that exit.
    pub dy: u32,
    /// `dx + dy`.
    pub distance: u32,
    /// Whether it reached an exit.
    pub arrived: bool,
    /// Moves made.
    pub steps: u32,
    /// Moves blocked.
    pub bumps: u32,
    /// What its steps cost: for each, the cost of the cell entered.
    pub cost: f64,
    /// Distinct cells entered, the entrance included.
    pub cells: u32,
    /// Walks of this generation that end on its cell, itself included.
    pub crowd: u32,
    /// Walks of all earlier generations that ended there.
    pub seen: u64,
    /// From 0.
    pub generation: u32,
}

impl Fitness {
    /// Scores each walk by a closure. A seed gives the same run only if the closure is pure.
    ///
    /// Everything is measured for a closure, so a formula that names less is quicker.
    pub fn from_fn(score: impl Fn(&Measures) -> f64 + Send + Sync + 'static) -> Self {
        Self(Rule::Closure(Arc::new(AssertUnwindSafe(Box::new(score)))))
    }

    pub(super) fn reads(&self, name: Name) -> bool {
        match &self.0 {
            Rule::Paper => name == Name::Distance,
            Rule::Formula(formula) => formula.reads(name),
            Rule::Closure(_) => true,
        }
    }
}

impl FromStr for Fitness {
    type Err = Error;

    /// Reads a formula. An error has the [`column`](Error::column) of the fault.
    fn from_str(text: &str) -> Result<Self> {
        let formula: Formula = text.parse()?;
        Ok(Self(if formula.is_papers() { Rule::Paper } else { Rule::Formula(Arc::new(formula)) }))
    }
}

impl fmt::Debug for Fitness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match &self.0 {
            Rule::Paper => Formula::PAPER,
            Rule::Formula(formula) => formula.text(),
            Rule::Closure(_) => "a closure",
        })
    }
}
