//! A run's history, for every engine.

use std::sync::Arc;

use evopath::evolve::engine::{ADAPTIVE, ENGINES, EngineKind, NICHE, PAPER, RANDOM, RunSpec};
use evopath::grid::generate::{Style, generate};
use evopath::lab::run::{AtArrival, Column, Race, Run};
use evopath::{Grid, Pos};

use crate::classic::example;

pub fn start(grid: &Grid, spec: RunSpec) -> Run {
    Run::new(Arc::new(grid.clone()), &spec).unwrap()
}

/// Settings as a link holds them.
pub fn spec(json: &str) -> RunSpec {
    serde_json::from_str(json).unwrap()
}

pub fn at(generation: u32, grid: &Grid, spec: RunSpec) -> Run {
    let mut run = start(grid, spec);
    run.go_to(generation);
    run
}

/// A maze that keeps every engine busy for some hundreds of generations.
fn busy(engine: &'static EngineKind) -> Run {
    let maze = generate(Style::Loops, 81, 81, 1).unwrap();
    start(&maze, RunSpec { population: Some(7), ..RunSpec::new(engine, 9) })
}

#[test]
fn any_generation_comes_back_exactly_in_any_order() {
    for &engine in ENGINES {
        let mut run = busy(engine);
        let state =
            |run: &Run| (run.digest(), run.best_path(), run.report().moves, run.crowd(9, 999));
        let mut visit = |generation| {
            run.go_to(generation);
            assert_eq!(run.generation(), generation);
            state(&run)
        };
        let first_time: Vec<_> = (0..=300).map(&mut visit).collect();
        assert!(first_time.windows(2).all(|pair| pair[0].0 != pair[1].0));
        for generation in (0..300).rev().chain((0..300).map(|nth| nth * 127 % 301)) {
            assert_eq!(visit(generation), first_time[generation as usize], "{engine} {generation}");
        }
    }
}

#[test]
fn how_the_work_is_sliced_changes_nothing() {
    for &engine in ENGINES {
        let (mut whole, mut sliced) = (busy(engine), busy(engine));
        for target in [290, 31, 150] {
            whole.go_to(target);
            let mut slices = 1;
            while !sliced.seek(target, AtArrival::KeepGoing, &mut || false) {
                slices += 1;
            }
            assert!(slices > 1 || target < 290);
            assert_eq!((sliced.digest(), sliced.report()), (whole.digest(), whole.report()));
        }
        let moves = |run: &Run| run.series().column(Column::Moves, usize::MAX);
        assert_eq!(moves(&sliced), moves(&whole));
    }
}

#[test]
fn a_long_run_thins_its_checkpoints_and_still_returns_exactly() {
    let classic = (example("trap"), RunSpec { length: Some(1_000), ..RunSpec::new(RANDOM, 1) });
    let niche = (generate(Style::Maze, 700, 700, 1).unwrap(), RunSpec::new(NICHE, 1));
    for (grid, spec) in [classic, niche] {
        // Unthinned, either run's checkpoints would take over 20 MB by generation 700.
        let mut run = start(&grid, spec);
        let mut digest = |generation| {
            run.go_to(generation);
            assert!(run.generation() == generation && run.history_bytes() < 20 << 20);
            run.digest()
        };
        let first_time = [5, 335, 336, 700].map(&mut digest);
        assert_eq!([336, 335, 5].map(&mut digest), [2, 1, 0].map(|nth| first_time[nth]));
        assert_eq!(digest(700), first_time[3]);
    }
}

#[test]
fn playing_stops_at_the_first_arrival_each_time_round_and_goes_on_if_asked_again() {
    let mut run = start(&example("pocket"), RunSpec::new(PAPER, 3));
    let mut play_to = |generation| {
        assert!(run.seek(generation, AtArrival::Stop, &mut || true));
        let report = run.report();
        (report.generation, report.solved_at, report.arrivals.first().copied())
    };
    let (arrival, ..) = play_to(500);
    assert!((1..500).contains(&arrival));
    assert_eq!(play_to(500), (500, Some(arrival), Some(arrival)));
    assert_eq!(play_to(arrival - 1), (arrival - 1, None, Some(arrival)));
    assert_eq!(play_to(500), (arrival, Some(arrival), Some(arrival)));
}

#[test]
fn the_nearest_cell_is_never_passed_off_as_an_arrival() {
    for &engine in ENGINES {
        let run = at(30, &"80109".parse().unwrap(), RunSpec::new(engine, 1));
        let report = run.report();
        assert_eq!((report.solved_at, report.best_length, report.shortest), (None, None, None));
        assert_eq!((report.best_fitness, run.best_path().last()), (0.25, Some(&Pos::new(1, 0))));
    }
}

#[test]
fn the_chart_is_thinned_but_keeps_both_ends_and_the_first_arrival() {
    let run = at(1_001, &example("pocket"), RunSpec::new(PAPER, 3));
    let (series, arrival) = (run.series(), f64::from(run.solved_at().unwrap()));
    let generations = series.column(Column::Generation, 20);
    assert!(generations.len() <= 22 && generations.is_sorted_by(|a, b| a < b));
    assert!([0.0, arrival, 1_001.0].iter().all(|wanted| generations.contains(wanted)));

    let [all, thinned] = [usize::MAX, 20].map(|points| series.column(Column::MeanFitness, points));
    assert!(generations.iter().zip(thinned).all(|(&at, mean)| all[at as usize] == mean));
    let lengths = series.column(Column::BestLength, usize::MAX);
    assert_eq!(lengths.iter().position(|length| !length.is_nan()), Some(arrival as usize));
}

#[test]
fn the_csv_has_a_row_for_each_generation_in_its_engines_columns() {
    let csv = |map: &str, spec, generation| {
        let mut race = Race::new(&Arc::new(map.parse().unwrap()), &[spec]).unwrap();
        race.seek(generation, AtArrival::KeepGoing, &mut || true);
        race.csv()
    };
    let spec = RunSpec { population: Some(3), length: Some(5), ..RunSpec::new(RANDOM, 7) };
    assert_eq!(
        csv("181/111/191", spec, 1),
        "generation,moves,best_fitness,mean_fitness,diversity,best_length,gene_diversity,\
         engine,seed,population,length,map_edits\n\
         0,15,0.333333,0.333333,1,,0.866667,random,7,3,5,0\n\
         1,30,0.333333,0.333333,1,,0.933333,random,7,3,5,0\n"
    );
    let csv = csv("89", RunSpec::new(NICHE, 1), 0);
    assert!(csv.starts_with("generation,moves,best_fitness,cells_reached,best_length,engine,"));
    assert!(csv.ends_with(",1,2,1,niche,1,200,16,0\n"), "{csv}");
}

#[test]
fn unset_values_follow_the_preset_and_bad_ones_are_refused() {
    let read = |json| serde_json::from_str::<RunSpec>(json);
    let resolved = |json| serde_json::to_string(&read(json).unwrap().resolved()).unwrap();
    assert_eq!(
        resolved(r#"{"length":30,"selection":"tournament:4"}"#),
        r#"{"engine":"paper","seed":0,"population":60,"length":30,"crossover":0.6,"mutation":0.05,"selection":"tournament:4","elites":0,"cut":"one-point","fitness":"1/(distance+1)","encoding":"moves","islands":1,"migration":10}"#
    );
    assert_eq!(
        resolved(r#"{"engine":"niche","seed":5,"elites":3}"#),
        r#"{"engine":"niche","seed":5,"population":200,"length":16}"#
    );
    for json in [r#"{"mutaton":0.1}"#, r#"{"selection":"best"}"#, r#"{"seed":-1}"#] {
        assert!(read(json).is_err(), "{json}");
    }
    assert!(read(r#"{"engine":"niche","mutation":2}"#).unwrap().check().is_err());
}

#[test]
fn another_engine_keeps_the_settings_that_mean_the_same_to_it() {
    let own = r#"{"seed":4,"population":30,"length":50,"mutation":0.2,"selection":"rank"}"#;
    let own: RunSpec = serde_json::from_str(own).unwrap();
    let kept = [ADAPTIVE, NICHE].map(|engine| serde_json::to_string(&own.with_engine(engine)));
    assert_eq!(
        kept.map(Result::unwrap),
        [
            r#"{"engine":"adaptive","seed":4,"population":30,"length":50,"selection":"rank"}"#,
            r#"{"engine":"niche","seed":4,"population":30}"#,
        ]
    );
}
