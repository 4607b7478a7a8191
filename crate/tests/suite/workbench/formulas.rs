//! A formula or a closure as the fitness.

use std::sync::Arc;

use evopath::evolve::classic::{Classic, Course, Fitness, Measures, Settings};
use evopath::evolve::engine::Problem;
use evopath::evolve::formula::NAMES;
use evopath::{Grid, Pos};
use serde_json::json;

use super::{ENCODINGS, members, plain, scores, spec, start};
use crate::classic::example;
use crate::terrains::{assert_walkable, scattered};

#[test]
fn each_name_measures_what_the_plain_walk_does_and_migrants_are_scored_where_they_land() {
    for seed in 0..24 {
        let (grid, encoding) = (scattered(seed, 12), ENCODINGS[seed as usize % 3]);
        // With `bumps`, walks that end together are no longer scored as one.
        for (name, rest) in NAMES.into_iter().flat_map(|name| [(name, ""), (name, " + 0*bumps")]) {
            let spec = json!({
                "seed": seed, "fitness": format!("{name}{rest}"), "encoding": encoding,
                "length": 35, "population": if seed < 3 { 150 } else { 13 },
                "islands": 1 + seed % 4, "migration": 2,
            });
            let (mut engine, mut ends) = (start(&grid, spec), Vec::new());
            for _ in 0..5 {
                ends.push(members(&*engine).iter().map(|member| member.end).collect());
                for index in 0..engine.population() {
                    let walk = plain::walk(&grid, encoding, &engine.genes(index));
                    let measure = walk.measure(name, &grid, &ends);
                    assert_eq!(engine.individual(index).fitness, measure, "{name}, seed {seed}");
                    assert_eq!(
                        engine.working(index).split(' ').next(),
                        Some(&*measure.to_string())
                    );
                }
                engine.step();
            }
        }
    }
}

fn run(course: &Course, fitness: &Fitness, seed: u32, generations: u32) -> Classic {
    let mut run = Classic::with_fitness(course, &Settings::default(), fitness, seed).unwrap();
    while run.solved_at().is_none() && run.generation() < generations {
        run.step();
    }
    run
}

#[test]
fn each_formula_arrives_when_an_independent_implementation_does() {
    // Of that implementation's runs of 300 generations: how many arrive, and their mean and sd.
    for (map, formula, runs, theirs, their_mean, their_sd) in [
        ("field", "1/(distance+1)", 400, 400, 6.3, 2.7),
        ("field", "0.5^distance", 400, 400, 2.0, 0.8),
        ("field", "1/(distance+bumps+1)", 400, 400, 11.1, 5.4),
        ("field", "1/(distance+1)/crowd", 400, 400, 3.9, 1.5),
        ("trap", "1/(distance+1)", 40, 0, 0.0, 0.0),
        ("trap", "1/(seen+crowd)", 400, 397, 65.0, 63.0),
        ("trap", "1/(seen+crowd)^2", 400, 400, 41.0, 38.0),
        ("spiral", "1/(seen+crowd)^2", 40, 0, 0.0, 0.0),
    ] {
        let (course, fitness) = (Course::new(&example(map)).unwrap(), formula.parse().unwrap());
        let arrival = |seed| run(&course, &fitness, seed, 300).solved_at().map(f64::from);
        let ours: Vec<f64> = (0..runs).filter_map(arrival).collect();
        let count = ours.len() as f64;
        let mean = ours.iter().sum::<f64>() / count;
        let sd = (ours.iter().map(|at| (at - mean).powi(2)).sum::<f64>() / count).sqrt();
        let when = if ours.is_empty() { String::new() } else { format!(", {mean:.1} ({sd:.1})") };
        println!("{map}, {formula}: {count} of {runs}{when}");
        // Three standard errors of each difference. Their means are rounded to two figures.
        let failures = f64::from(runs - theirs);
        assert!((count - f64::from(theirs)).abs() <= 3.0 * (2.0 * failures).sqrt(), "{formula}");
        let slack = 3.0 * f64::hypot(sd, their_sd) / count.sqrt() + 0.05;
        assert!(theirs == 0 || (mean - their_mean).abs() < slack, "{formula}");
    }
}

#[test]
fn the_papers_formula_is_the_papers_run_however_it_is_put() {
    let grid = example("pocket");
    for (engine, selection) in
        [("paper", "roulette"), ("adaptive", "rank"), ("paper", "tournament:3")]
    {
        let outcome = |fitness: Option<&str>| {
            let spec = json!({ "engine": engine, "selection": selection, "fitness": fitness });
            let mut engine = start(&grid, spec);
            (0..30).for_each(|_| engine.step());
            (engine.digest(), engine.standing(), engine.best_path(), scores(&*engine))
        };
        for formula in [" 1 / ( distance + 1 ) ", "1/(dx+dy+1)", "(1+distance+0*cells)^-1"] {
            assert_eq!(outcome(Some(formula)), outcome(None), "{formula}");
        }
    }
}

#[test]
fn a_closure_gives_the_run_of_the_formula_that_it_spells() {
    let course = Course::new(&example("trap")).unwrap();
    let closure = Fitness::from_fn(|walk| {
        let Measures { end, dx, dy, distance, steps, bumps, cells, crowd, generation, .. } = *walk;
        let whole = [end.x, end.y, dx, dy, distance, steps, bumps, cells, crowd, generation];
        let sum = whole.into_iter().fold(0.0, |sum, part| 2.0 * sum + f64::from(part));
        (sum + walk.cost + f64::from(walk.arrived)) / (walk.seen + 1) as f64
    });
    let formula = "(512*x + 256*y + 128*dx + 64*dy + 32*distance + 16*steps + 8*bumps + 4*cells \
                   + 2*crowd + generation + cost + arrived) / (seen + 1)";
    let [one, other] = [closure, formula.parse().unwrap()].map(|it| run(&course, &it, 1, 20));
    assert_eq!((one.digest(), one.mean_fitness()), (other.digest(), other.mean_fitness()));
}

#[test]
fn the_first_arrival_and_the_best_route_are_kept_whatever_the_formula_thinks_of_them() {
    let grid: Grid = "80000\n00100\n00009".parse().unwrap();
    for (seed, fitness) in (0..).zip(["distance", "-arrived", "0/0", "0/distance", "steps"]) {
        let mut engine = start(&grid, json!({ "seed": seed, "fitness": fitness, "length": 20 }));
        let (mut nearest, mut solved_at) = ((u32::MAX, 0), None);
        for generation in 0..20 {
            let merits = members(&*engine).into_iter().map(|it| (it.distance, it.steps));
            nearest = merits.fold(nearest, Ord::min);
            solved_at = solved_at.or((nearest.0 == 0).then_some(generation));
            let (standing, path) = (engine.standing(), engine.best_path());
            assert_eq!((standing.best_distance, path.len() as u32 - 1), nearest, "{fitness}");
            assert_eq!(standing.solved_at, solved_at);
            assert_walkable(&grid, &path);
            engine.step();
        }
        assert!(solved_at.is_some(), "{fitness}");
    }
}

#[test]
fn a_score_that_is_negative_infinite_or_nan_still_leads_to_the_exit_under_every_operator() {
    let grid = example("field");
    let formulas = [
        "-distance",
        "-1e308*(distance/20-1)",
        "1/distance",
        "1e-320/(distance+1)",
        "1/(distance+1) + 0*sqrt(28-distance)",
        "ln(max(0, 28-distance))",
    ];
    for (seed, fitness) in (0..).zip(formulas) {
        for engine in ["paper", "adaptive"] {
            for selection in ["roulette", "rank", "tournament:3"] {
                let spec = json!({
                    "seed": seed, "engine": engine, "selection": selection, "fitness": fitness,
                    "elites": 2, "length": 60,
                });
                let mut run = start(&grid, spec);
                let odds: f64 = run.brood().unwrap().odds.iter().sum();
                assert!((odds - 1.0).abs() < 1e-9);
                (0..60).for_each(|_| run.step());
                assert!(run.standing().solved_at.is_some(), "{fitness}, {engine}, {selection}");
            }
        }
    }
}

#[test]
fn the_papers_integer_division_gives_every_walk_the_same_odds_and_the_full_rates() {
    for engine in ["paper", "adaptive"] {
        let spec = json!({ "engine": engine, "fitness": "floor(1/(distance+1))" });
        let engine = start(&example("trap"), spec);
        assert_eq!(engine.brood().unwrap().odds, [1.0 / 200.0; 200]);
        let origin = serde_json::to_value(engine.next_origin(9)).unwrap();
        assert!(origin["crossover"].as_f64() >= Some(0.6));
    }
}

#[test]
fn the_mean_leaves_out_nan_and_does_not_overflow() {
    let course = Course::new(&example("trap")).unwrap();
    let means = ["2 + 0*sqrt(steps-bumps-60)", "1e308", "1/0", "0/0"]
        .map(|formula| run(&course, &formula.parse().unwrap(), 1, 0).mean_fitness());
    assert!((means[0] - 2.0).abs() < 1e-12 && (means[1] / 1e308 - 1.0).abs() < 1e-12, "{means:?}");
    assert!(means[2] == f64::INFINITY && means[3].is_nan());
}

#[test]
fn a_checkpoint_holds_what_was_seen_at_a_cost_that_does_not_follow_the_map() {
    let room = |side: u32| {
        let (walls, exit) = (vec![false; (side * side) as usize], Pos::new(side - 1, side - 1));
        Grid::new(side, side, walls, Pos::new(0, 0), &[exit]).unwrap()
    };
    let bytes = [50, 500].map(|side| {
        let spec =
            json!({ "fitness": "cells/(seen+crowd)", "length": 30, "islands": 3, "migration": 4 });
        let mut engine = start(&room(side), spec);
        for _ in 0..10 {
            let mut resumed = engine.checkpoint()();
            assert_eq!(scores(&*resumed), scores(&*engine));
            engine.step();
            resumed.step();
            assert_eq!((resumed.digest(), scores(&*resumed)), (engine.digest(), scores(&*engine)));
        }
        engine.checkpoint_bytes()
    });
    assert_eq!(bytes[0], bytes[1]);
}

#[test]
fn a_run_carries_on_under_another_formula_and_not_under_another_encoding() {
    let problem = Problem::new(Arc::new(example("trap")));
    let with = |fitness: &str| spec(json!({ "fitness": fitness })).resolved();
    let mut engine = with("seen").start(&problem).unwrap();
    (0..5).for_each(|_| engine.step());

    let negated = engine.carry_on(&problem, &with("0-seen")).unwrap();
    assert_eq!((negated.digest(), negated.standing()), (engine.digest(), engine.standing()));
    assert!(members(&*engine).iter().any(|member| member.fitness > 0.0));
    for (old, new) in members(&*engine).iter().zip(members(&*negated)) {
        assert_eq!(new.fitness, -old.fitness);
    }
    let forgetful = engine.carry_on(&problem, &with("x")).unwrap();
    assert_eq!(scores(&*forgetful.carry_on(&problem, &with("seen")).unwrap()), [0; 200]);
    assert!(engine.carry_on(&problem, &spec(json!({ "encoding": "bits" })).resolved()).is_none());
}

#[test]
fn the_landscape_is_what_the_fittest_would_score_on_each_cell() {
    let grid = example("trap");
    for fitness in ["1/(distance+1)", "x+dy/(seen+crowd)", "cells-distance*bumps"] {
        let mut engine = start(&grid, json!({ "fitness": fitness }));
        (0..3).for_each(|_| engine.step());
        let (landscape, mut members) = (engine.landscape().unwrap(), members(&*engine));
        assert_eq!(landscape.shifts, fitness.contains("seen"));
        if fitness.contains("cells") {
            assert_eq!(
                landscape.held.iter().map(|it| it.0).collect::<Vec<_>>(),
                ["bumps", "cells"]
            );
            members.sort_by(|a, b| b.fitness.total_cmp(&a.fitness).then(a.steps.cmp(&b.steps)));
            members.truncate(1);
        }
        assert!(members.iter().all(|member| (landscape.score)(member.end) == member.fitness));
        // No walk has ended on the exit, so one that did would be alone there.
        assert!((landscape.score)(grid.exits()[0]).is_finite());
    }
}
