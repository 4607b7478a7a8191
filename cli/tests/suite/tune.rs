use evopath::Grid;
use evopath::evolve::engine::{Problem, RunSpec};

use crate::command::{Ran, evopath};

const CORRIDORS: &str = include_str!("../../../www/examples/corridors.txt");
const FIELD: &str = include_str!("../../../www/examples/field.txt");
const SPIRAL: &str = include_str!("../../../www/examples/spiral.txt");

fn tune(map: &str, flags: &str) -> Ran {
    let flags: Vec<&str> = flags.split(' ').collect();
    evopath(&[&["tune", "-"], &flags[..]].concat(), map)
}

/// Moves per arrival, with runs given up where `solve` gives them up.
fn effort(map: &str, settings: &RunSpec) -> f64 {
    let problem = Problem::new(map.parse::<Grid>().unwrap().into());
    let (mut moves, mut arrivals) = (0, 0);
    for seed in 0..300 {
        let mut run = RunSpec { seed, ..settings.clone() }.start(&problem).unwrap();
        while run.standing().solved_at.is_none() && run.standing().generation < 1_000 {
            run.step();
        }
        moves += run.standing().moves;
        arrivals += u32::from(run.standing().solved_at.is_some());
    }
    moves as f64 / f64::from(arrivals)
}

#[test]
fn tuned_settings_need_at_most_a_fifth_of_the_papers_moves_on_fresh_seeds() {
    for map in [CORRIDORS, FIELD] {
        let report = tune(map, "--seed 11 --json").json();
        let best: RunSpec = serde_json::from_value(report["best"].clone()).unwrap();
        assert_eq!(best.length, Some(100));
        let gain = effort(map, &RunSpec::default()) / effort(map, &best);
        assert!(gain >= 5.0, "{gain} with {best:?}");
        let claimed = report["gain"]["value"].as_f64().unwrap();
        assert!((0.8..1.25).contains(&(claimed / gain)), "claimed {claimed}, measured {gain}");
    }
}

#[test]
fn on_the_spiral_it_says_that_nothing_arrives() {
    let ran = tune(SPIRAL, "--seed 11 --budget 500");
    assert_eq!(ran.status, 1);
    assert!(ran.stdout.contains("Nothing arrives") && ran.stdout.contains("niche"), "{ran:?}");
    let report = tune(SPIRAL, "--length 50 --json").json();
    assert!(report["best"].is_null() && report["trials"] == 0);
}

#[test]
fn the_best_settings_are_flags_that_solve_takes() {
    let ran = tune(FIELD, "--seed 1 --budget 100");
    let line = ran.stdout.lines().find_map(|line| line.strip_prefix("Use: evopath ")).unwrap();
    let words = line.replace("MAP", "-") + " --seed 1 --json";
    let solved = evopath(&words.split(' ').collect::<Vec<_>>(), FIELD).json();
    assert_eq!(solved["solved"], true);
}

#[test]
fn the_number_of_threads_does_not_change_the_result() {
    for kind in ["--sweep population=6,20 selection", "--curves", "--free-length"] {
        let flags = format!("{kind} --seed 5 --runs 12 --budget 50 --json --threads");
        let [one, three] = [1, 3].map(|threads| tune(FIELD, &format!("{flags} {threads}")));
        assert_eq!((one.status, &one.stdout), (0, &three.stdout));
    }
}

#[test]
fn a_sweep_prints_as_a_table_or_as_csv_with_the_control_beside_it() {
    let flags = "--sweep crossover=0,0.6 mutation=0.05,0.2 --seed 2 --runs 5";
    let table = tune(FIELD, flags).stdout;
    assert!(table.contains("paper's (0.6, 0.05)") && table.contains("random control"), "{table}");
    let csv = tune(FIELD, &format!("{flags} --csv")).stdout;
    assert_eq!(csv.lines().filter(|row| row.starts_with("candidate,paper,200,100,")).count(), 4);
    assert_eq!(csv.lines().filter(|row| row.starts_with("random,")).count(), 1);
}

#[test]
fn bad_flags_are_named_with_status_2() {
    for (flags, named) in [
        ("--length 0", "length"),
        ("--sweep colour size", "population"),
        ("--sweep elites", "two settings"),
        ("--sweep mutation=2 elites", "mutation"),
    ] {
        let ran = tune(FIELD, flags);
        assert!(ran.status == 2 && ran.stderr.contains(named), "{ran:?}");
    }
}

#[test]
fn a_link_supplies_the_seed_and_length_but_a_niche_tail_is_no_length() {
    for (engine, length) in [("adaptive", 60), ("niche", 100)] {
        let link =
            evopath(&["link", "-", "--engine", engine, "--seed", "9", "--length", "60"], FIELD);
        let report = tune(&link.stdout, "--budget 20 --json").json();
        assert!(report["seed"] == 9 && report["best"]["length"] == length, "{report}");
    }
}

#[test]
fn flags_belong_to_the_variant_before_them_and_the_first_to_all() {
    let flags = "--seed 1 --runs 30 --population 50 --variant paper --variant sharp --fitness 0.5^distance \
                 --population 60 --variant =far --fitness -distance --variant niche";
    let report = tune(FIELD, &format!("{flags} --json")).json();
    let each = |key: &str| [0, 1, 2, 3].map(|arm| report["arms"][arm]["run"][key].to_string());
    assert_eq!(each("population"), ["50", "60", "50", "50"]);
    assert_eq!(each("fitness")[1..], ["\"0.5^distance\"", "\"-distance\"", "null"]);
    assert_eq!(each("engine")[2..], ["\"paper\"", "\"niche\""]);
    assert_eq!(report["comparison"]["pairs"].as_array().unwrap().len(), 6);

    let text = tune(FIELD, flags).stdout;
    assert!(
        text.contains("sharp: --engine paper --population 60 --fitness '0.5^distance'"),
        "{text}"
    );
    let line = text.lines().find(|line| line.starts_with("sharp against paper")).unwrap();
    assert!(line.ends_with("real"), "{text}");

    let csv = tune(FIELD, &format!("{flags} --against moves --csv")).stdout;
    let far: Vec<_> = csv.lines().filter(|row| row.starts_with("'=far,")).collect();
    assert_eq!((csv.lines().count(), far.len()), (121, 30));
    assert!(
        far[0].contains(",moves,1206000,1,5000,paper,50,") && far[0].contains(",'-distance,"),
        "{}",
        far[0]
    );
}

#[test]
fn a_comparison_that_makes_no_sense_is_refused_with_the_cause() {
    for (flags, cause) in [
        ("--variant paper", "two variants or more"),
        ("--compare", "two variants or more"),
        ("--variant a --variant a", "already a variant named \"a\""),
        ("--variant a --variant niche --islands 2", "niche engine does not take islands"),
        ("--variant a --variant b --fitness 1+", "column"),
        ("--variant a --variant b --curves", "--curves"),
    ] {
        let ran = tune(FIELD, flags);
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{flags}: {}", ran.stderr);
    }
}

#[test]
fn the_search_holds_a_formula_and_says_what_it_does_not_hold() {
    let ran = tune(FIELD, "--seed 1 --budget 50 --fitness 0.5^distance --mutation 0.2");
    assert!(
        ran.stdout.contains("--engine paper --fitness '0.5^distance' --length 100"),
        "{}",
        ran.stdout
    );
    assert_eq!(ran.stderr, "note: this experiment does not hold --mutation\n");
}
