//! A link or project file as the map: with options, and given to the command of another view.

use serde_json::json;

use crate::command::{evopath, run};

fn project(sections: &str) -> String {
    let map = r#""walls": ["000", "000"], "start": [0, 0], "exits": [[2, 1]]"#;
    format!(r#"{{"evopath": 1, {map}, "sections": {sections}}}"#)
}

#[test]
fn every_command_takes_the_seed_of_a_project_whichever_view_saved_it() {
    for sections in [
        r#"{"run": {"settings": {"seed": 7}}}"#,
        r#"{"view": "routes", "routes": {"seed": 7}}"#,
        r#"{"view": "tune", "experiment": {"base": {"seed": 7}}}"#,
        r#"{"view": "arena", "arena": {"seed": 7}}"#,
    ] {
        for command in ["solve -", "routes -", "arena - --ticks 1", "tune - --curves --runs 1"] {
            let ran = run(&format!("{command} --json"), &project(sections));
            assert_eq!(ran.json()["seed"], 7, "{command} on {sections}");
        }
    }
}

#[test]
fn a_command_prefers_the_seed_of_its_own_view() {
    let file = project(r#"{"run": {"settings": {"seed": 1}}, "routes": {"seed": 2}}"#);
    let seed = |command| run(&format!("{command} - --json"), &file).json()["seed"].clone();
    assert_eq!([seed("solve"), seed("routes")], [1, 2]);
}

#[test]
fn a_link_keeps_the_view_of_its_project_unless_the_options_ask_for_a_run() {
    let file = project(r#"{"view": "routes", "routes": {"seed": 7}}"#);
    let sections = |input: &str| run("convert - --to project", input).json()["sections"].clone();
    assert_eq!(sections(&run("link -", &file).stdout), sections(&file));
    let evolving = sections(&run("link - --engine paper", &file).stdout);
    assert!(evolving["view"].is_null() && evolving["run"]["settings"]["engine"] == "paper");
}

#[test]
fn a_percent_encoded_link_opens_as_an_argument_and_from_a_file() {
    let link = run("link -", "801/009").stdout;
    let link = format!("https%3A%2F%2Fa.example%2F%2523v1%2e{}", link.split_once("v1.").unwrap().1);
    assert_eq!(evopath(&["convert", link.trim()], "").stdout, "801\n009\n");
    assert_eq!(run("convert -", &link).stdout, "801\n009\n");
}

#[test]
fn no_map_option_is_ignored_on_a_link_without_a_word() {
    let link = run("link -", "801/009").stdout;
    for option in ["--layer Walls", "--walls empty", "--level 0"] {
        let ran = run(&format!("convert - {option}"), &link);
        assert_eq!(ran.stdout, "801\n009\n");
        assert!(ran.stderr.contains("that choice was not used"), "{ran:?}");
    }
    let ran = run("convert - --scenario 0", &link);
    assert!(ran.status == 2 && ran.stderr.contains("needs a scenario file"), "{ran:?}");
}

#[test]
fn a_scenario_file_moves_the_ends_of_a_project_and_keeps_its_placement() {
    let placed = r#"{}, "placement": {"tile": [8, 8], "origin": [0, 24]}"#;
    let link = run("link -", &project(placed)).stdout;
    let args = ["convert", link.trim(), "--scen", "-", "--to", "project"];
    let moved = evopath(&args, "version 1\n0 a.map 3 2 1 1 2 0 1.4").json();
    assert_eq!([&moved["start"], &moved["exits"][0]], [&json!([1, 1]), &json!([2, 0])]);
    assert_eq!(moved["placement"]["origin"], json!([0.0, 24.0]));
}
