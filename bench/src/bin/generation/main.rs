//! A generation of the paper's GA, against the same in three GA crates.

mod maze;
mod rivals;

use std::sync::Arc;

use evopath::Grid;
use evopath::evolve::classic::Selection;
use evopath::evolve::engine::RunSpec;
use evopath::lab::run::Run;
use evopath_bench::{Table, example, ratio, side_by_side, text, time};

use maze::Maze;

const ROUNDS: usize = 11;
/// Long enough that setting a run up hardly counts.
const GENERATIONS: u32 = 300;

type Rival = fn(&Maze, u32) -> f64;

fn main() {
    let rivals: [(&str, Rival, Selection); 3] = [
        ("radiate: the same operators", rivals::radiate::evolve, Selection::Roulette),
        (
            "genevo: every pair crossed, 5 mutations each",
            rivals::genevo::evolve,
            Selection::Roulette,
        ),
        (
            "genetic_algorithm: it has no roulette, so both use tournaments",
            rivals::genetic_algorithm::evolve,
            Selection::Tournament(2),
        ),
    ];
    let mut table = Table::new(
        "A generation of the paper's GA, natively (length 100, population 200)",
        &["Map", "Beside", "evopath, with history", "Theirs", "Faster by"],
    );
    for name in ["field", "trap"] {
        let grid = Arc::new(example(name));
        let maze = Maze::new(&grid);
        for (label, rival, selection) in rivals {
            // A rival that ends less fit than we do has been set up wrongly.
            let fittest = evolve(&grid, selection, GENERATIONS);
            let [ours, theirs] = side_by_side(
                ROUNDS,
                [
                    &mut || {
                        evolve(&grid, selection, 10 * GENERATIONS);
                        10 * GENERATIONS
                    },
                    &mut || {
                        assert!(rival(&maze, GENERATIONS) > fittest * 0.99, "{label} did worse");
                        GENERATIONS
                    },
                ],
            );
            table.row([text(name), text(label), time(&ours), time(&theirs), ratio(&theirs, &ours)]);
        }
    }
    table.print();
}

/// The best fitness of a run.
fn evolve(grid: &Arc<Grid>, selection: Selection, generations: u32) -> f64 {
    let spec = RunSpec { selection: Some(selection), ..RunSpec::default() };
    let mut run = Run::new(Arc::clone(grid), &spec).unwrap();
    run.go_to(generations);
    1.0 / f64::from(run.report().best_distance + 1)
}
