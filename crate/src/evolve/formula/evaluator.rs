//! Works a formula out for many walks at once.
//!
//! Each term is a column of values, so that choosing an operator costs once a column and not once
//! a walk.

use super::Formula;
use super::names::Name;
use super::operator::Operator;
use super::program::Term;

/// Values in a column. The columns of an ordinary formula then stay in the nearest cache.
const ROWS: usize = 64;
const MEMO_BITS: u32 = 9;

/// Fills a column with a name's values, for the rows from some first one on.
pub(crate) type Source<'a> = &'a dyn Fn(Name, usize, &mut [f64]);

/// A formula with its working memory, which has no bearing on any value.
#[derive(Clone, Debug, Default)]
pub(crate) struct Evaluator {
    columns: Vec<Column>,
    result: usize,
}

#[derive(Clone, Debug)]
struct Column {
    term: Term,
    values: [f64; ROWS],
    /// For a slow operator, some operands that it has met, as bits, and their result. A walk is
    /// measured in small whole numbers, so the same ones come again and again.
    memo: Vec<([u64; 2], f64)>,
}

impl Evaluator {
    pub fn new(formula: &Formula) -> Self {
        let column = |&term: &Term| {
            let (value, memo) = match term {
                Term::Number(bits) => (f64::from_bits(bits), Vec::new()),
                Term::Operation(operator, ..) if operator.is_slow() => {
                    (0.0, vec![([0; 2], operator.apply(0.0, 0.0)); 1 << MEMO_BITS])
                }
                _ => (0.0, Vec::new()),
            };
            Column { term, values: [value; ROWS], memo }
        };
        let program = &formula.program;
        Self { columns: program.terms.iter().map(column).collect(), result: program.result }
    }

    /// About how long a row takes, counted in the paper's moves.
    pub fn cost(&self) -> u64 {
        self.columns.iter().map(|column| if column.memo.is_empty() { 1 } else { 10 }).sum()
    }

    /// Fills `results`, a row each.
    pub fn evaluate(&mut self, source: Source<'_>, results: &mut [f64]) {
        for (first, results) in (0..).step_by(ROWS).zip(results.chunks_mut(ROWS)) {
            let rows = results.len();
            for place in 0..self.columns.len() {
                let (earlier, rest) = self.columns.split_at_mut(place);
                let Column { term, values, memo } = &mut rest[0];
                match *term {
                    Term::Number(_) => {}
                    Term::Name(name) => source(name, first, &mut values[..rows]),
                    Term::Operation(operator, a, b) => {
                        let operands = [&earlier[a].values, &earlier[b].values];
                        operate(operator, operands, memo, &mut values[..rows]);
                    }
                }
            }
            results.copy_from_slice(&self.columns[self.result].values[..rows]);
        }
    }
}

fn operate(
    operator: Operator,
    [a, b]: [&[f64; ROWS]; 2],
    memo: &mut [([u64; 2], f64)],
    results: &mut [f64],
) {
    /// A loop for each operator, with no choice left inside it.
    macro_rules! loops {
        ($($quick:ident)*) => {
            match operator {
                $(Operator::$quick => {
                    for row in 0..results.len().min(ROWS) {
                        results[row] = Operator::$quick.apply(a[row], b[row]);
                    }
                })*
                Operator::Power | Operator::Exp | Operator::Ln => {
                    for row in 0..results.len().min(ROWS) {
                        results[row] = recall(operator, a[row], b[row], memo);
                    }
                }
            }
        };
    }
    loops!(Add Subtract Multiply Divide Negate Abs Min Max Floor Sqrt);
}

#[inline(always)]
fn recall(operator: Operator, a: f64, b: f64, memo: &mut [([u64; 2], f64)]) -> f64 {
    let operands = [a.to_bits(), b.to_bits()];
    // A whole number has all its bits at the top, from where a product would not spread them.
    let mixed = (operands[0].rotate_left(20) ^ operands[1].rotate_left(40))
        .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let entry = &mut memo[(mixed >> (64 - MEMO_BITS)) as usize];
    if entry.0 != operands {
        *entry = (operands, work_out(operator, a, b));
    }
    entry.1
}

#[cold]
#[inline(never)]
fn work_out(operator: Operator, a: f64, b: f64) -> f64 {
    operator.apply(a, b)
}
