//! Links and project files that a release wrote must replay the same for ever. If this fails, mend
//! the code: the files in `tests/frozen/` may be added to, but never changed.

use std::fs;

use serde_json::Value;

use crate::command::evopath;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/frozen");

#[test]
fn every_frozen_link_and_project_file_replays_exactly() {
    let read = |name: &str| fs::read_to_string(format!("{FOLDER}/{name}")).unwrap();
    let cases: Vec<Value> = serde_json::from_str(&read("cases.json")).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let [name, command, link] =
            ["name", "command", "link"].map(|key| case[key].as_str().unwrap());
        for source in [link, &format!("{FOLDER}/{name}.evopath.json")] {
            if command == "tune" {
                let table = evopath(&[command, source, "--csv"], "").stdout;
                assert_eq!(table.trim(), read(&format!("{name}.csv")).trim(), "{name}");
            } else {
                let digest = &evopath(&[command, source, "--json"], "").json()["digest"];
                assert_eq!(digest, &case["digest"], "{name}");
            }
        }
    }
}
