//! `evopath train` and `evopath drive`.

use std::fs;

use evopath::brain::{Brain, Settings, Training};
use serde_json::{Value, json};

use crate::command::{evopath, run};

const FROZEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/frozen/added");
const POCKET: &str = "000000000/000111000/000001000/080001090/000001000/000111000/000000000";

fn saved(name: &str, text: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, text).unwrap();
    path
}

fn trail(trip: &Value) -> Vec<[f64; 2]> {
    serde_json::from_value(trip["trail"].clone()).unwrap()
}

#[test]
fn training_gives_the_librarys_brain_on_any_number_of_threads() {
    let mut settings = Settings::with_population(13);
    settings.trips = 5;
    let mut training = Training::new(settings, &[], 9).unwrap();
    (0..4).for_each(|_| training.step());
    for threads in [1, 2, 5, 20] {
        let flags = "--seed 9 --generations 4 --population 13 --trips 5";
        let ran = run(&format!("train {flags} --threads {threads}"), "");
        assert_eq!((ran.status, ran.stdout), (0, training.champion().to_file()));
        for words in ["generation 0", "generation 4", "unseen", &training.digest().to_string()] {
            assert!(ran.stderr.contains(words), "{words} is not in {}", ran.stderr);
        }
    }
}

#[test]
fn the_default_training_of_seed_1_is_the_shipped_brain() {
    assert_eq!(run("train --seed 1", "").stdout, Brain::shipped().to_file());
}

#[test]
fn training_takes_maps_and_a_design_and_prints_a_fresh_seed() {
    let flags = "--generations 1 --population 6 --feelers 3 --hidden 2 --no-memory --without sight";
    let ran = run(&format!("train - {flags}"), POCKET);
    let design = Brain::read(&ran.stdout).unwrap().design().clone();
    assert_eq!(
        (design.feelers, design.hidden, design.memory, design.senses.len()),
        (3, 2, false, 4)
    );
    let seed = ran.stderr.rsplit("seed ").next().unwrap().split(',').next().unwrap();
    assert_eq!(run(&format!("train - {flags} --seed {seed}"), POCKET).stdout, ran.stdout);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let newer = saved("newer.json", r#"{"format": "evopath-brain", "version": 2}"#);
    for (args, map, words) in [
        (&["train", "--feelers", "33"][..], "", "32"),
        (&["train", "--hidden", "65"], "", "64"),
        (&["train", "--reach", "3.1"], "", "reach"),
        (&["train", "--population", "4", "--elites", "4"], "", "elites"),
        (&["train", "--without", "map"], "", "bearing"),
        (&["train", "-"], "81/19", "no room for a trip"),
        (&["drive", "-", "--brain", &newer], POCKET, "version 2"),
        (&["drive", "-", "--brain", "no-such.json"], POCKET, "no-such.json"),
        (&["drive", "-", "--trips", &newer], POCKET, "newer.json"),
    ] {
        let ran = evopath(args, map);
        assert!(ran.status == 2 && ran.stdout.is_empty() && ran.stderr.contains(words), "{ran:?}");
    }
}

#[test]
fn a_trip_ends_at_its_first_arrival_or_after_four_times_the_shortest_route() {
    let file = saved("shipped.json", &Brain::shipped().to_file());
    for (pilot, arrives) in [("tracker", false), ("wall-follower", true), (&file, true)] {
        let trip = &evopath(&["drive", "-", "--brain", pilot, "--json"], POCKET).json()["trips"][0];
        let trail = trail(trip);
        assert_eq!((&trip["arrived"], &trip["shortest"]), (&json!(arrives), &json!(12)));
        assert_eq!(trail[0], [1.5, 3.5]);
        assert!(trail.array_windows().all(|[a, b]| (a[0] - b[0]).hypot(a[1] - b[1]) < 0.251));
        let arrival = trail.iter().position(|[x, y]| (x - 7.5).hypot(y - 3.5) <= 0.6);
        assert_eq!(arrival.unwrap_or(4 * 12 * 4), trail.len() - 1, "{pilot}");
    }
    assert!(run("drive -", POCKET).stdout.contains("Arrived at"));
    assert_eq!(
        [run("drive - --brain tracker", POCKET).status, run("drive -", "819").status],
        [0, 1]
    );
}

#[test]
fn each_problem_of_a_scenario_file_is_a_trip_even_one_with_no_route() {
    // There and back, to itself, walled off, from a wall, and off the map.
    let ends = ["0 0 2 0", "2 0 0 0", "1 0 1 0", "0 0 4 0", "3 0 0 0", "0 0 9 9"];
    let lines = ends.map(|ends| format!("0 row.map 5 1 {ends} 2\n").replace(' ', "\t"));
    let scen = saved("row.scen", &format!("version 1\n{}", lines.concat()));
    let report = evopath(&["drive", "-", "--trips", &scen, "--json"], "80910").json();
    let trips = report["trips"].as_array().unwrap();
    let arrived: Vec<bool> = trips.iter().map(|trip| trip["arrived"] == true).collect();
    assert_eq!(arrived, [true, true, true, false, false, false]);
    assert_eq!(trips[2..].iter().map(|trip| trail(trip).len()).collect::<Vec<_>>(), [1, 1, 0, 1]);
    let summary = evopath(&["drive", "-", "--trips", &scen], "80910").stdout;
    assert!(summary.contains("3 of 6") && summary.contains("3 had no route"), "{summary}");
}

/// If this fails, mend the code: a version of the file fixes what every number in it means.
#[test]
fn a_frozen_brain_file_drives_as_it_did() {
    let frozen = fs::read(format!("{FROZEN}/brain-trips.json")).unwrap();
    let frozen: Value = serde_json::from_slice(&frozen).unwrap();
    let args = ["drive", "-", "--brain", &format!("{FROZEN}/brain.json"), "--json"];
    for trip in frozen.as_array().unwrap() {
        let now = evopath(&args, trip["map"].as_str().unwrap()).json();
        assert_eq!(trail(&now["trips"][0]), trail(trip));
    }
}
