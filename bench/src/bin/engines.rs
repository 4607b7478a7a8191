//! Every way to one route, on the public mazes and game maps.

use std::time::Instant;

use evopath::evolve::classic::{self, Classic, Course};
use evopath::evolve::niche::{self, Niche};
use evopath::search::{Algorithm, Neighbours, Search, shortest_route};
use evopath::{Grid, limits};
use evopath_bench::{Samples, Table, text, time};

const SEEDS: u32 = 3;
/// The classic engine gets this many genes for each step of the shortest route.
const GENES_PER_STEP: u32 = 4;
const POPULATION: u32 = 200;
const GENERATIONS: u32 = 200;

/// The steps of the route that a run found, if any, and the moves that it tried.
type Found = (Option<usize>, u64);
/// Takes a map, the steps in its shortest route and a seed.
type Contender = fn(&Grid, u32, u32) -> Found;

const CONTENDERS: [(&str, Contender); 7] = [
    ("paper", |grid, steps, seed| classic(grid, classic::Settings::paper, steps, seed)),
    ("adaptive", |grid, steps, seed| classic(grid, classic::Settings::adaptive, steps, seed)),
    ("random", |grid, steps, seed| classic(grid, classic::Settings::random, steps, seed)),
    ("climber", |grid, steps, seed| classic(grid, classic::Settings::climber, steps, seed)),
    ("niche, to the first arrival", |grid, _, seed| niche(grid, seed, false)),
    ("niche, to the end", |grid, _, seed| niche(grid, seed, true)),
    ("A*", |grid, _, _| a_star(grid)),
];

fn classic(grid: &Grid, preset: fn(u32) -> classic::Settings, shortest: u32, seed: u32) -> Found {
    let mut settings = preset((shortest * GENES_PER_STEP).min(limits::LENGTH));
    settings.population = POPULATION;
    let mut run = Classic::new(&Course::new(grid).unwrap(), &settings, seed).unwrap();
    while run.solved_at().is_none() && run.generation() < GENERATIONS {
        run.step();
    }
    (run.solved_at().map(|_| run.best_path().len() - 1), run.moves())
}

fn niche(grid: &Grid, seed: u32, keep_going: bool) -> Found {
    let mut run = Niche::new(grid, niche::Settings::default(), seed).unwrap();
    while !run.is_finished() && (keep_going || run.solved_at().is_none()) {
        run.step();
    }
    (run.best_length().map(|steps| steps as usize), run.moves())
}

/// Expanding a cell tries its four moves.
fn a_star(grid: &Grid) -> Found {
    let mut search = Search::new(grid, Algorithm::AStar, Neighbours::Four);
    (search.finish().map(|route| route.len() - 1), 4 * u64::from(search.expanded()))
}

/// What one contender did over all of its runs.
#[derive(Default)]
struct Tally {
    /// Length over the shortest, for each run that arrived.
    stretches: Vec<f64>,
    moves: Vec<u64>,
    seconds: Vec<f64>,
}

fn main() {
    let Some(samples) = Samples::find() else { return };
    let mut tallies = CONTENDERS.map(|_| Tally::default());
    let mut maps = 0;
    for (_, grid) in samples.levels() {
        let Some(shortest) = shortest_route(&grid).map(|route| route.len() - 1) else { continue };
        maps += 1;
        for seed in 0..SEEDS {
            for ((_, contender), tally) in CONTENDERS.iter().zip(&mut tallies) {
                let began = Instant::now();
                let (steps, moves) = contender(&grid, shortest as u32, seed);
                tally.seconds.push(began.elapsed().as_secs_f64());
                tally.moves.push(moves);
                tally.stretches.extend(steps.map(|steps| steps as f64 / shortest as f64));
            }
        }
    }

    let title = format!(
        "One route on {maps} public maps, {SEEDS} seeds each (classic engines: chromosome \
         {GENES_PER_STEP} times the shortest route, population {POPULATION}, {GENERATIONS} generations)"
    );
    let columns =
        ["Engine", "Solved", "Mean length over shortest", "Median moves", "Median time", "Slowest"];
    let mut table = Table::new(&title, &columns);
    for ((name, _), Tally { stretches, mut moves, seconds }) in CONTENDERS.iter().zip(tallies) {
        let (solved, runs) = (stretches.len(), moves.len());
        let stretch = stretches.iter().sum::<f64>() / solved as f64;
        moves.sort_unstable();
        table.row([
            text(name),
            text(format!("{:.0}% ({solved} of {runs})", 100.0 * solved as f64 / runs as f64)),
            text(if solved > 0 { format!("{stretch:.3}") } else { "none".into() }),
            moves[runs / 2].into(),
            time(&seconds),
            time(&[seconds.iter().copied().fold(0.0, f64::max)]),
        ]);
    }
    table.print();
}
