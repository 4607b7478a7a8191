use super::*;
use crate::evolve::engine::{NICHE, Origin, PAPER, Problem};
use crate::grid::generate::{Style, generate};
use crate::grid::sketch;
use crate::lab::link;
use crate::lab::project::{Project, Sections};
use crate::lab::tune::{Experiment, TuneSpec};

const HALL: &str = "80000000000/00000000000/00000000009";

fn race(map: &str, specs: &[RunSpec]) -> Race {
    Race::new(&Arc::new(sketch(map)), specs).unwrap()
}

fn digests(race: &Race) -> Vec<Digest> {
    race.runs.iter().map(Run::digest).collect()
}

/// Nothing outside `toy.rs` and its row of the table knows of this engine.
#[test]
fn an_engine_of_one_impl_and_one_row_links_runs_seeks_races_and_tunes() {
    let toy = r#"{"engine":"toy","seed":3,"mutation":0.7,"elites":5}"#;
    let sweep = r#""x":"length","y":"mutation","x_values":"40","y_values":"0,0.7","runs":8"#;
    let sections =
        format!(r#"{{"run":{{"settings":{toy}}},"experiment":{{"base":{toy},{sweep}}}}}"#);
    let project = Project::new(sketch(HALL), serde_json::from_str(&sections).unwrap()).unwrap();
    let Project { grid, sections: Sections { run, experiment, .. } } =
        link::decode(&link::encode(&project)).unwrap();
    let (spec, experiment): (RunSpec, TuneSpec) = (run.unwrap().settings, experiment.unwrap());

    let mut run = Run::new(Arc::clone(&grid), &spec).unwrap();
    assert_eq!((run.spec().length, run.spec().elites), (Some(40), None));
    run.go_to(20);
    let digest = run.digest();
    run.seek(500, AtArrival::Stop, &mut || true);
    let arrival = run.solved_at().unwrap();
    assert_eq!(
        (run.inspect(0).unwrap().genes.len(), run.report().best_fitness),
        (arrival as _, 0.0)
    );
    run.go_to(20);
    assert_eq!(run.digest(), digest);

    let slow = RunSpec { length: Some(3), ..RunSpec::new(PAPER, 1) };
    let mut race = Race::new(&grid, &[slow, spec]).unwrap();
    assert_eq!(race.seek(500, AtArrival::Stop, &mut || true), Seek::Stopped);
    assert_eq!(race.runs.iter().map(Run::generation).collect::<Vec<_>>(), [arrival; 2]);

    let (mut experiment, problem) =
        (Experiment::new(&grid, &experiment).unwrap(), Problem::new(grid));
    while let Some((number, job)) = experiment.next_job() {
        experiment.submit(number, &job.work(&problem).unwrap());
    }
    let report = experiment.report();
    let toys = report.arms.iter().filter(|arm| arm.run.engine.name == "toy");
    // With no mutation it only ever goes right, which the paper's GA would not.
    assert_eq!(toys.map(|arm| arm.arrivals > 0).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_race_keeps_its_runs_in_step_however_it_is_sliced_and_stops_at_each_arrival() {
    let specs = [
        RunSpec { length: Some(14), population: Some(6), ..RunSpec::new(PAPER, 1) },
        RunSpec { length: Some(1), population: Some(2), ..RunSpec::new(NICHE, 1) },
    ];
    let alone = |generation| {
        let each = specs.iter().map(|spec| {
            let mut run = Run::new(sketch(HALL).into(), spec).unwrap();
            run.go_to(generation);
            (run.digest(), run.solved_at())
        });
        each.unzip::<_, _, Vec<_>, Vec<_>>()
    };
    let mut race = race(HALL, &specs);
    let mut arrivals: Vec<u32> = alone(5_000).1.into_iter().map(Option::unwrap).collect();
    arrivals.sort_unstable();
    for _ in 0..2 {
        for &arrival in &arrivals {
            while race.seek(5_000, AtArrival::Stop, &mut || false) == Seek::Working {}
            assert_eq!((race.generation(), digests(&race)), (arrival, alone(arrival).0));
        }
        for target in [700, 3, 650, 0] {
            while race.seek(target, AtArrival::KeepGoing, &mut || false) == Seek::Working {}
            assert_eq!((race.generation(), digests(&race)), (target, alone(target).0));
        }
    }
}

#[test]
fn a_races_csv_has_both_runs_and_the_distance_that_its_chart_shows() {
    let small =
        |engine| RunSpec { population: Some(2), length: Some(1), ..RunSpec::new(engine, 1) };
    let csv = race("181/111/191", &[small(PAPER), small(NICHE)]).csv();
    let beginnings = [
        "run,engine,generation,moves,best_distance,best_fitness,mean_fitness,diversity,\
         cells_reached,best_length,gene_diversity,seed,population,length,crossover,",
        "A,paper,0,2,2,0.333333,0.333333,1,,,1,1,2,1,0.6,",
        "B,niche,0,2,2,0.333333,,,1,,,1,2,1,,",
    ];
    assert!(csv.lines().zip(beginnings).all(|(line, it)| line.starts_with(it)), "{csv}");
    assert_eq!(csv.lines().count(), 3);
}

#[test]
fn the_report_tells_the_first_route_from_the_best_and_says_when_that_came() {
    let mut run = Run::new(sketch(HALL).into(), &RunSpec::new(PAPER, 1)).unwrap();
    let mut lengths = Vec::new();
    for generation in 0..60 {
        run.go_to(generation);
        let RunReport { first_length, best_length, best_at, .. } = run.report();
        lengths.push(best_length);
        assert_eq!(first_length, lengths.iter().find_map(|&length| length));
        let since = lengths.iter().position(|&length| length == best_length);
        assert_eq!(best_at, best_length.and(since).map(|at| at as u32));
    }
    assert!(run.report().best_length < run.report().first_length);
}

#[test]
fn a_costly_tournament_hands_the_clock_back_after_each_generation() {
    let selection = "tournament:10000".parse().ok();
    let spec = RunSpec { selection, length: Some(5), ..RunSpec::default() };
    let mut run = Run::new(sketch(HALL).into(), &RunSpec { population: Some(20), ..spec }).unwrap();
    assert!(!run.seek(100, AtArrival::KeepGoing, &mut || false));
    assert_eq!(run.generation(), 1);
}

#[test]
fn following_parents_leads_back_through_earlier_generations_to_the_entrance() {
    let grid = generate(Style::Loops, 41, 41, 1).unwrap();
    let entrance = grid.start();
    let spec = RunSpec { population: Some(10), ..RunSpec::new(NICHE, 1) };
    let mut run = Run::new(grid.into(), &spec).unwrap();
    run.go_to(30);
    let (mut index, mut followed) = (0, 0);
    while let Origin::Niche { parent, .. } = run.origin(index).unwrap()
        && parent != entrance
    {
        let present = run.generation();
        let (generation, ancestor) = run.ancestor(parent).unwrap();
        assert!(generation < present && run.generation() == present);
        run.go_to(generation);
        (index, followed) = (ancestor as usize, followed + 1);
        assert!(run.engine().trace(index).cells.contains(&parent));
    }
    assert!(followed > 2);
    assert_eq!(run.ancestor(entrance), None);
}
