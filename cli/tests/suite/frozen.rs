//! What a release wrote, answered or exported must stay the same for ever. If this fails, mend the
//! code: the files in `tests/frozen/` may be added to, but never changed.

use std::fs;

use serde_json::Value;

use crate::command::evopath;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/frozen");

fn read(name: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

fn list(name: &str) -> Vec<Value> {
    let list: Vec<Value> = serde_json::from_str(&read(name)).unwrap();
    assert!(!list.is_empty());
    list
}

fn text<'a>(value: &'a Value, key: &str) -> &'a str {
    value[key].as_str().unwrap()
}

/// An experiment's table, or the digest of anything else.
fn replay(command: &str, source: &str, input: &str) -> String {
    if command == "tune" {
        evopath(&[command, source, "--csv"], input).stdout.trim().into()
    } else {
        text(&evopath(&[command, source, "--json"], input).json(), "digest").into()
    }
}

/// A table may have gained columns at its end. A digest is a table of one field.
#[track_caller]
fn assert_replayed(now: &str, frozen: &str, place: &str) {
    assert_eq!(now.lines().count(), frozen.lines().count(), "{place}");
    for (now, frozen) in now.lines().zip(frozen.lines()) {
        assert!(
            format!("{now},").starts_with(&format!("{frozen},")),
            "{place}: {now} was {frozen}"
        );
    }
}

/// Objects may have gained keys. All else is as it was.
#[track_caller]
fn assert_holds(now: &Value, frozen: &Value, place: &str) {
    match (now, frozen) {
        (Value::Object(now), Value::Object(frozen)) => {
            for (key, value) in frozen {
                let now = now.get(key).unwrap_or_else(|| panic!("{place} has lost {key}"));
                assert_holds(now, value, &format!("{place}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(frozen)) if now.len() == frozen.len() => {
            for (index, (now, value)) in now.iter().zip(frozen).enumerate() {
                assert_holds(now, value, &format!("{place}[{index}]"));
            }
        }
        (Value::Number(now), Value::Number(frozen)) => {
            assert_eq!(now.as_f64(), frozen.as_f64(), "{place}");
        }
        _ => assert_eq!(now, frozen, "{place}"),
    }
}

#[test]
fn every_frozen_link_and_project_file_replays_exactly() {
    for case in list("cases.json") {
        let [name, command, link] = ["name", "command", "link"].map(|key| text(&case, key));
        let result =
            case["digest"].as_str().map_or_else(|| read(&format!("{name}.csv")), Into::into);
        for source in [link, &format!("{FOLDER}/{name}.evopath.json")] {
            assert_replayed(&replay(command, source, ""), result.trim(), name);
        }
    }
}

#[test]
fn every_engine_operator_scene_and_experiment_replays_exactly() {
    for case in ["0.1.0/cases.json", "added/cases.json"].into_iter().flat_map(list) {
        let [name, command, link] = ["name", "command", "link"].map(|key| text(&case, key));
        let result = text(&case, if command == "tune" { "csv" } else { "digest" });
        assert_replayed(&replay(command, link, ""), result, &format!("the link of {name}"));
        let from_file = replay(command, "-", &case["project"].to_string());
        assert_replayed(&from_file, result, &format!("the file of {name}"));
        let project = evopath(&["convert", link, "--to", "project"], "").json();
        assert_holds(&project, &case["project"], name);
    }
}

#[test]
fn every_section_of_every_stored_map_replays_exactly() {
    let storage: Value = serde_json::from_str(&read("0.1.0/storage.json")).unwrap();
    let stored: Vec<Value> = serde_json::from_str(text(&storage, "evopath.maps")).unwrap();
    for (stored, map) in stored.iter().zip(list("0.1.0/stored-maps.json")) {
        let link = format!("#{}", text(stored, "link"));
        for (command, digest) in map["digests"].as_object().unwrap() {
            assert_eq!(replay(command, &link, ""), *digest, "{command} of {}", map["name"]);
        }
    }
}

#[test]
fn every_command_gives_the_json_that_it_gave() {
    let scenarios = format!("{FOLDER}/0.1.0/small.scen");
    for answer in list("0.1.0/answers.json") {
        let line = text(&answer, "line");
        let args = line.split(' ').map(|arg| if arg == "small.scen" { &scenarios } else { arg });
        let now = evopath(&args.collect::<Vec<_>>(), text(&answer, "input")).json();
        if line.starts_with("link") {
            // A link may be spelt otherwise, as long as it opens the same run.
            let run = |output| replay("solve", text(output, "link"), "");
            assert_eq!(run(&now), run(&answer["output"]));
        } else {
            assert_holds(&now, &answer["output"], line);
        }
    }
}

/// The frozen program sees the crate from outside, as any user does. What it prints is kept.
#[allow(clippy::all)]
mod program {
    thread_local!(static PRINTED: std::cell::RefCell<String> = Default::default());

    macro_rules! println {
        ($($line:tt)*) => {{
            let line = format!($($line)*) + "\n";
            PRINTED.with_borrow_mut(|printed| printed.push_str(&line))
        }};
    }

    include!("../../../tests/frozen/0.1.0/program.rs");

    #[test]
    fn a_program_that_uses_every_export_prints_what_it_printed() {
        main().unwrap();
        let frozen = super::read("0.1.0/program.rs.txt");
        PRINTED
            .take()
            .split('\n')
            .zip(frozen.split('\n'))
            .for_each(|(now, then)| assert_eq!(now, then));
    }
}

#[allow(clippy::all)]
mod added_program {
    include!("../../../tests/frozen/added/program.rs");

    #[test]
    fn a_program_with_a_pathfinder_a_crowd_and_a_brain_works_as_it_did() {
        main().unwrap();
    }
}
