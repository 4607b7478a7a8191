//! Evolved sets of routes beside the penalty method. One checker judges both.

mod penalty;
mod rules;

use std::time::Instant;

use evopath::evolve::routes::{Settings, evolve};
use evopath::grid::generate::{Style, generate};
use evopath::{Grid, Pos};
use evopath_bench::{Samples, Table, text, time};
use rules::{Flood, turns};

type Method = fn(&Grid) -> Vec<Vec<Pos>>;

const METHODS: [(&str, Method); 5] = [
    ("Evolved, seed 1", |grid| evolved(grid, 1)),
    ("Evolved, seed 2", |grid| evolved(grid, 2)),
    ("Evolved, seed 3", |grid| evolved(grid, 3)),
    ("Penalty A*, factor 1.3, 40 rounds", |grid| {
        penalty::routes(grid, Settings::default(), 1.3, 40)
    }),
    ("Penalty A*, factor 1.1, 120 rounds", |grid| {
        penalty::routes(grid, Settings::default(), 1.1, 120)
    }),
];

fn evolved(grid: &Grid, seed: u32) -> Vec<Vec<Pos>> {
    let set = evolve(grid, Settings::default(), seed).unwrap();
    set.routes().iter().map(|route| route.cells().to_vec()).collect()
}

fn assert_valid(grid: &Grid, set: &[Vec<Pos>]) {
    let (mut flood, settings) = (Flood::new(grid), Settings::default());
    flood.spread(grid.exits(), u32::MAX);
    let shortest = flood.distance(grid.start()).map(|steps| steps as usize);
    assert_eq!(set.first().map(|route| route.len() - 1), shortest);
    assert!(set.iter().all(|route| flood.allows(route, set[0].len() - 1, settings)));
    let fits = flood.compatibility(set, settings);
    assert!((0..set.len()).all(|a| (0..a).all(|b| fits[a][b])));
}

/// `is_maze` marks the maps whose slowest time is given apart.
fn compare(title: &str, maps: &[(bool, Grid)]) {
    let columns = [
        "Method",
        "Routes",
        "Mean stretch",
        "Mean turns",
        "Median time",
        "Slowest maze",
        "Slowest map",
    ];
    let mut table =
        Table::new(&format!("Up to 5 routes on each of {} {title}", maps.len()), &columns);
    for (name, method) in METHODS {
        let (mut count, mut stretch, mut turning) = (0, 0.0, 0);
        let (mut seconds, mut slowest_maze) = (Vec::new(), 0.0);
        for (is_maze, grid) in maps {
            let began = Instant::now();
            let set = method(grid);
            let took = began.elapsed().as_secs_f64();
            seconds.push(took);
            slowest_maze = if *is_maze { took.max(slowest_maze) } else { slowest_maze };
            assert_valid(grid, &set);
            for route in &set {
                count += 1;
                stretch += (route.len() - 1) as f64 / (set[0].len() - 1) as f64;
                turning += turns(route);
            }
        }
        table.row([
            text(name),
            text(count),
            text(format!("{:.3}", stretch / f64::from(count))),
            text(format!("{:.1}", turning as f64 / f64::from(count))),
            time(&seconds),
            time(&[slowest_maze]),
            time(&[seconds.iter().copied().fold(0.0, f64::max)]),
        ]);
    }
    table.print();
}

fn main() {
    if let Some(samples) = Samples::find() {
        let solvable =
            samples.levels().filter(|(name, _)| !samples.expected[name]["shortest"].is_null());
        let maps: Vec<_> =
            solvable.map(|(name, grid)| (name.starts_with("micromouse/"), grid)).collect();
        compare("public maps (the mazes are the micromouse ones)", &maps);
    }
    let mut maps = Vec::new();
    for style in [Style::Loops, Style::Rooms, Style::Caves, Style::Scatter] {
        for side in (17..=53).step_by(4) {
            maps.push((style == Style::Loops, generate(style, side, side, 1_000 + side).unwrap()));
        }
    }
    compare("generated maps, 17 to 53 cells wide", &maps);
}
