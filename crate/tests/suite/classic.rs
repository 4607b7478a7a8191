//! The classic engine: faithful to the paper, blind, and sound at every setting.

use std::collections::HashSet;
use std::sync::Arc;

use evopath::evolve::classic::{Classic, Course, Cut, Selection, Settings};
use evopath::evolve::engine::{ENGINES, RunSpec};
use evopath::lab::run::Run;
use evopath::{Grid, Pos};

use crate::terrains::{assert_walkable, cells, scattered};

/// One of the page's example maps.
pub fn example(name: &str) -> Grid {
    let path = format!("{}/../www/examples/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

fn start(grid: &Grid, settings: &Settings, seed: u32) -> Classic {
    Classic::new(&Course::new(grid).unwrap(), settings, seed).unwrap()
}

/// The generation of first arrival, for those of `runs` seeds that arrive within 1,000.
fn arrivals(name: &str, settings: &Settings, runs: u32) -> Vec<f64> {
    let course = Course::new(&example(name)).unwrap();
    let arrival = |seed| {
        let mut run = Classic::new(&course, settings, seed).unwrap();
        while run.solved_at().is_none() && run.generation() < 999 {
            run.step();
        }
        run.solved_at().map(f64::from)
    };
    (0..runs).filter_map(arrival).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn the_paper_preset_arrives_when_an_independent_implementation_does() {
    // The mean and standard deviation of that implementation's 5,000 runs on each map.
    for (name, their_mean, their_sd) in
        [("corridors", 6.83, 3.39), ("field", 6.19, 2.56), ("pocket", 11.79, 11.18)]
    {
        let ours = arrivals(name, &Settings::default(), 5_000);
        assert_eq!(ours.len(), 5_000, "{name}");
        let our_mean = mean(&ours);
        let our_sd =
            mean(&ours.iter().map(|at| (at - our_mean).powi(2)).collect::<Vec<_>>()).sqrt();
        println!("{name}: {our_mean:.2} ({our_sd:.2})");
        let standard_error = f64::hypot(our_sd, their_sd) / 5_000f64.sqrt();
        assert!((our_mean - their_mean).abs() < 3.0 * standard_error, "{name}: mean {our_mean}");
        assert!((our_sd / their_sd - 1.0).abs() < 0.08, "{name}: sd {our_sd}");
    }
}

#[test]
fn the_paper_preset_fails_on_the_trap_and_the_spiral_unless_a_long_walk_gets_lucky() {
    for name in ["trap", "spiral"] {
        assert!(arrivals(name, &Settings::default(), 20).is_empty(), "{name}");
    }
    let mut long = Settings::paper(1_000);
    long.population = 200;
    assert_eq!(arrivals("trap", &long, 30), [0.0; 30]);
}

#[test]
fn adaptive_rates_beat_the_paper_and_the_paper_beats_chance() {
    for name in ["corridors", "field", "pocket"] {
        let presets = [
            (Settings::adaptive(100), 1_000),
            (Settings::paper(100), 1_000),
            (Settings::random(100), 200),
        ];
        let generations = presets.map(|(settings, runs)| mean(&arrivals(name, &settings, runs)));
        assert!(generations.is_sorted(), "{name}: {generations:?}");
    }
}

#[test]
fn changing_cells_that_no_walk_touched_leaves_a_run_unchanged() {
    let mut flipped_in_all = 0;
    for seed in 0..60 {
        let grid = scattered(seed, 110);
        let engine = ENGINES[seed as usize % 3];
        let spec = RunSpec { length: Some(30), ..RunSpec::new(engine, seed) };
        let mut run = Run::new(Arc::new(grid.clone()), &spec).unwrap();
        let mut stood_on = HashSet::new();
        for generation in 0..=10 {
            run.go_to(generation);
            stood_on.extend(run.crowd(usize::MAX, usize::MAX).cells);
        }
        let touched = |cell: Pos| stood_on.iter().any(|&other| cell.manhattan(other) <= 1);
        let flips = |cell| !touched(cell) && !grid.is_exit(cell);
        let (width, height) = (grid.width(), grid.height());
        let walls = cells(width, height).map(|cell| grid.is_open(cell) == flips(cell)).collect();
        let flipped = Grid::new(width, height, walls, grid.start(), grid.exits()).unwrap();
        flipped_in_all += cells(width, height).filter(|&cell| flips(cell)).count();

        let mut twin = Run::new(Arc::new(flipped), &spec).unwrap();
        twin.go_to(10);
        assert_eq!((twin.digest(), twin.best_path()), (run.digest(), run.best_path()));
    }
    assert!(flipped_in_all > 100_000);
}

#[test]
fn every_mix_of_operators_runs_with_odd_and_tiny_populations() {
    let selections = [Selection::Roulette, Selection::Rank, Selection::Tournament(5)];
    for seed in 0..540 {
        let pick = |every: u32, count: u32| (seed / every % count) as usize;
        let length = [1, 2, 33, 64, 101][pick(1, 5)];
        let mut settings =
            [Settings::paper, Settings::adaptive, Settings::random][pick(5, 3)](length);
        settings.selection = selections[pick(15, 3)];
        settings.cut = [Cut::OnePoint, Cut::TwoPoint, Cut::Uniform][pick(45, 3)];
        settings.population = [2, 3, 9, 16][pick(135, 4)];
        settings.elites = seed % 7 % settings.population;

        let grid = scattered(seed, 12);
        let mut run = start(&grid, &settings, seed);
        for _ in 0..15 {
            run.step();
            assert!(run.mean_fitness() > 0.0 && run.mean_fitness() <= run.best_fitness() + 1e-12);
        }
        let path = run.best_path();
        assert_walkable(&grid, &path);
        assert_eq!(run.solved_at().is_some(), grid.is_exit(path[path.len() - 1]));
        assert!(run.moves() <= u64::from(16 * settings.population * length));
    }
}

#[test]
fn an_elite_keeps_the_best_fitness_from_ever_falling() {
    let grid = "80000/11110/90000".parse().unwrap();
    let falls = |preset: fn(u32) -> Settings, elites, seed| {
        let mut settings = preset(20);
        (settings.population, settings.elites, settings.mutation) = (10, elites, 1.0);
        let mut run = start(&grid, &settings, seed);
        (0..200).any(|_| {
            let before = run.best_fitness();
            run.step();
            run.best_fitness() < before
        })
    };
    for preset in [Settings::paper, Settings::adaptive] {
        assert!((0..20).all(|seed| !falls(preset, 1, seed)));
        assert!((0..20).any(|seed| falls(preset, 0, seed)));
    }
}

#[test]
fn an_entrance_on_the_exit_is_a_route_of_no_moves() {
    let here = Pos::new(1, 0);
    let grid = Grid::new(3, 1, vec![false; 3], here, &[here]).unwrap();
    let run = start(&grid, &Settings::default(), 1);
    assert_eq!((run.solved_at(), run.moves(), run.best_path()), (Some(0), 0, vec![here]));
}

#[test]
fn the_population_follows_the_length_as_far_as_the_limits_allow() {
    for (length, population) in
        [(1, 2), (100, 200), (2_000, 4_000), (4_000, 2_500), (10_000, 1_000)]
    {
        for settings in
            [Settings::paper, Settings::adaptive, Settings::random].map(|preset| preset(length))
        {
            assert_eq!((settings.population, settings.check()), (population, Ok(())));
        }
    }
}

#[test]
fn settings_past_a_limit_are_refused_by_name() {
    type Spoil = fn(&mut Settings);
    let cases: [(&str, Spoil); 9] = [
        ("population", |it| it.population = 1),
        ("population", |it| it.population = u32::MAX),
        ("length", |it| *it = Settings::adaptive(0)),
        ("length", |it| *it = Settings::paper(u32::MAX)),
        ("crossover", |it| it.crossover = 1.01),
        ("mutation", |it| it.mutation = f64::NAN),
        ("elites", |it| it.elites = it.population),
        ("tournament", |it| it.selection = Selection::Tournament(0)),
        ("10000000 genes", |it| (it.population, it.length) = (10_000, 1_001)),
    ];
    let course = Course::new(&example("field")).unwrap();
    for (name, spoil) in cases {
        let mut settings = Settings::default();
        spoil(&mut settings);
        assert!(Classic::new(&course, &settings, 0).unwrap_err().to_string().contains(name));
    }
}
