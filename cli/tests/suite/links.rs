//! A link or project file of one view, given to the command of another.

use crate::command::run;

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
