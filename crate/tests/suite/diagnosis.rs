//! Each diagnosis is given for runs that have that cause and for no others, and its cure works.

use std::sync::Arc;

use evopath::Grid;
use evopath::evolve::engine::RunSpec;
use evopath::lab::breach::breach;
use evopath::lab::run::{AtArrival, Diagnosis, Race};

use crate::classic::example;
use crate::history::{at, spec};

const SEEDS: u32 = 5;

fn map(name: &str) -> Grid {
    name.parse().unwrap_or_else(|_| example(name))
}

/// A run with one cause, at a generation by which it shows.
const CASES: [(&str, &str, u32, Diagnosis); 24] = [
    ("trap", "{}", 49, Diagnosis::Searching),
    ("meadow", "{}", 15, Diagnosis::Searching),
    ("meadow", "{}", 100, Diagnosis::Arrived),
    ("trap", "{}", 100, Diagnosis::LocalPeak),
    ("trap", r#"{"mutation":0.01,"selection":"rank"}"#, 100, Diagnosis::LocalPeak),
    ("trap", r#"{"fitness":"-distance","islands":4}"#, 100, Diagnosis::LocalPeak),
    ("trap", r#"{"engine":"climber"}"#, 100, Diagnosis::LocalPeak),
    ("trap", r#"{"mutation":0,"population":20}"#, 200, Diagnosis::Converged),
    ("meadow", r#"{"mutation":0,"population":20}"#, 200, Diagnosis::Converged),
    ("trap", r#"{"mutation":1}"#, 100, Diagnosis::TooMuchMutation),
    ("meadow", r#"{"mutation":1}"#, 100, Diagnosis::TooMuchMutation),
    ("meadow", r#"{"mutation":0.5}"#, 100, Diagnosis::TooMuchMutation),
    ("meadow", r#"{"fitness":"floor(1/(distance+1))"}"#, 100, Diagnosis::FlatFitness),
    ("meadow", r#"{"selection":"tournament:1"}"#, 100, Diagnosis::NoSelection),
    ("spiral", r#"{"length":70}"#, 0, Diagnosis::TooShort),
    ("spiral", r#"{"length":71}"#, 0, Diagnosis::Searching),
    ("spiral", r#"{"length":1,"encoding":"corridors","population":40}"#, 0, Diagnosis::Searching),
    ("meadow", r#"{"length":50}"#, 1_000, Diagnosis::BarelyLongEnough),
    ("spiral", r#"{"fitness":"1/(distance+1)/crowd"}"#, 400, Diagnosis::Exploring),
    ("spiral", r#"{"engine":"random"}"#, 400, Diagnosis::Stalled),
    ("80109", "{}", 0, Diagnosis::WalledOff),
    ("80109", r#"{"engine":"niche"}"#, 900, Diagnosis::NoRoute),
    ("spiral", r#"{"engine":"niche","population":2}"#, 0, Diagnosis::Searching),
    ("spiral", r#"{"engine":"niche","population":2}"#, 900, Diagnosis::Shortest),
];

#[test]
fn each_cause_is_told_from_the_others() {
    let mut wrong = Vec::new();
    for (name, settings, generation, cause) in CASES {
        for seed in 1..=SEEDS {
            let found = at(generation, &map(name), RunSpec { seed, ..spec(settings) }).report();
            if found.diagnosis != cause {
                wrong.push(format!("{name} {settings} seed {seed}: {:?}", found.diagnosis));
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn on_the_trap_the_gene_pool_has_not_converged() {
    let report = at(100, &example("trap"), spec(r#"{"seed":1}"#)).report();
    let percent = |share: Option<f32>| (share.unwrap() * 100.0).round();
    assert_eq!([report.first_gene_diversity, report.gene_diversity].map(percent), [75.0, 71.0]);
}

#[test]
fn each_cure_lets_the_run_arrive() {
    let ills = [
        r#"{"mutation":0,"population":60,"selection":"tournament:8"}"#,
        r#"{"mutation":0.5}"#,
        r#"{"selection":"tournament:1"}"#,
        r#"{"length":30}"#,
    ];
    let grid = Arc::new(example("meadow"));
    for (ill, seed) in ills.into_iter().flat_map(|ill| (1..=SEEDS).map(move |seed| (ill, seed))) {
        let ill = RunSpec { seed, ..spec(ill) };
        let mut race = Race::new(&grid, std::slice::from_ref(&ill)).unwrap();
        race.seek(100, AtArrival::KeepGoing, &mut || true);
        let cured = [race.runs[0].report().cure.expect("a cure").over(ill)];
        if !race.change(&grid, &cured).unwrap() {
            race = Race::new(&grid, &cured).unwrap();
        }
        assert_eq!(race.runs[0].report().diagnosis, Diagnosis::Searching, "{cured:?}");
        race.seek(1_000, AtArrival::Stop, &mut || true);
        assert!(race.runs[0].solved_at().is_some(), "{cured:?}");
    }
    assert_eq!(at(0, &breach(&map("80109")), spec("{}")).report().shortest, Some(4));
}

#[test]
fn novelty_leads_a_population_off_the_peak_that_it_was_stuck_on() {
    let grid = Arc::new(example("trap"));
    for seed in 1..=SEEDS {
        let mut race = Race::new(&grid, &[RunSpec { seed, ..spec("{}") }]).unwrap();
        race.seek(100, AtArrival::KeepGoing, &mut || true);
        let novelty = RunSpec { seed, ..spec(r#"{"fitness":"1/(seen+crowd)^2"}"#) };
        assert!(race.change(&grid, &[novelty]).unwrap());
        race.seek(500, AtArrival::Stop, &mut || true);
        assert!(race.runs[0].solved_at().is_some());
    }
}

#[test]
fn scores_that_are_negative_or_no_numbers_are_reported() {
    let report = |json| at(1, &example("trap"), spec(json)).report();
    assert!(report(r#"{"fitness":"5-distance"}"#).shifts_wheel);
    assert!(!report(r#"{"fitness":"5-distance","selection":"rank"}"#).shifts_wheel);
    assert_eq!((report("{}").shifts_wheel, report("{}").unscored), (false, 0));
    assert_eq!(report(r#"{"fitness":"sqrt(-1)"}"#).unscored, 200);
}
