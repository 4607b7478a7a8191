//! A generation under each kind of fitness formula, against one of the paper's.

use std::sync::Arc;

use evopath::Grid;
use evopath::evolve::engine::RunSpec;
use evopath::lab::run::Run;
use evopath::limits;
use evopath_bench::{Table, example, ratio, side_by_side, text, time};

const ROUNDS: usize = 11;
const GENERATIONS: u32 = 1_000;

const OF_THE_END: [&str; 4] = [
    "0.5^distance",
    "1/(distance+1)/crowd",
    "1/(seen+crowd)^2",
    "exp(-distance/4)/crowd^0.7/ln(seen+2)",
];
const OF_THE_WAY: [&str; 3] = [
    "1/(distance+bumps+1)",
    "cells",
    "(cells+arrived*steps)/(x+y+dx+dy+distance+bumps+cost+crowd+seen+generation+1)",
];

fn main() {
    let plain = |formula: &str| (format!("`{formula}`"), formula.to_owned());
    let longest = |start: &str, part: &str| {
        let count = (limits::FORMULA_LENGTH - start.len()) / part.len();
        (format!("`{start}`, then {count} times `{part}`"), start.to_owned() + &part.repeat(count))
    };
    let mut formulas = Vec::from(OF_THE_END.map(plain));
    formulas.extend(OF_THE_WAY.map(plain));
    formulas.extend([longest("cells", "/y+x"), longest("(1/cells)", "^x^y")]);

    let mut table = Table::new(
        "A generation under a formula, natively (trap, length 100, population 200)",
        &["Formula", "The paper's", "With it", "Times as long"],
    );
    let grid = Arc::new(example("trap"));
    for (label, formula) in formulas {
        let [papers, ours] = side_by_side(
            ROUNDS,
            [&mut || evolve(&grid, None), &mut || evolve(&grid, Some(formula.clone()))],
        );
        table.row([text(label), time(&papers), time(&ours), ratio(&ours, &papers)]);
    }
    table.print();
}

fn evolve(grid: &Arc<Grid>, fitness: Option<String>) -> u32 {
    let spec = RunSpec { fitness, ..RunSpec::default() };
    Run::new(Arc::clone(grid), &spec).unwrap().go_to(GENERATIONS);
    GENERATIONS
}
