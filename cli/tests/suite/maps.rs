//! The `MAP` argument with the files beside it, and `scen`.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::command::evopath;

const TOWN: &str = r#"<map width="4" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="sets/town.tsx"/>
    <layer name="Props"><data encoding="csv">0,0,1,2</data></layer></map>"#;
const TILESET: &str = r#"<tileset><tile id="1"><properties>
    <property name="collides" value="true"/></properties></tile></tileset>"#;
const BENCHMARK: &str = "type octile\nheight 2\nwidth 3\nmap\n...\n..@\n";
/// The last length cuts the wall's corner, so it is wrong.
const SCENARIOS: &str =
    "version 1\n0 a.map 3 2 0 0 1 1 1.4142\n0 a.map 3 2 0 1 2 0 2.41\n0 a.map 3 2 1 1 2 0 1.41\n";

/// Writes a file below the tests' own folder, and gives its path.
fn file(path: &str, content: &str) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, content).unwrap();
    path.to_str().unwrap().to_owned()
}

#[test]
fn a_tileset_is_found_where_the_map_says_or_beside_it() {
    for (folder, tileset) in [("nested", "sets/town.tsx"), ("flat", "town.tsx")] {
        file(&format!("{folder}/{tileset}"), TILESET);
        let ran = evopath(&["convert", &file(&format!("{folder}/town.tmx"), TOWN)], "");
        assert_eq!(ran.stdout, "9081\n");
    }
}

#[test]
fn without_it_the_tileset_and_the_layers_are_named_and_options_choose() {
    let ran = evopath(&["convert", "-"], TOWN);
    assert_eq!(ran.status, 2);
    for wanted in ["sets/town.tsx", "\"Props\"", "--layer"] {
        assert!(ran.stderr.contains(wanted), "{ran:?}");
    }
    assert_eq!(evopath(&["convert", "-", "--layer", "Props"], TOWN).stdout, "9811\n");
    assert_eq!(evopath(&["convert", "-", "--walls", "2-5,9"], TOWN).stdout, "9081\n");
}

#[test]
fn a_scenario_file_beside_a_map_gives_its_ends() {
    file("beside/a.map.scen", SCENARIOS);
    let map = file("beside/a.map", BENCHMARK);
    assert_eq!(evopath(&["convert", &map], "").stdout, "009\n801\n");
    assert_eq!(evopath(&["convert", &map, "--scenario", "0"], "").stdout, "800\n091\n");
}

#[test]
fn scen_counts_the_lengths_that_match_and_lists_the_rest() {
    let scen = file("check/a.scen", SCENARIOS);
    let ran = evopath(&["scen", "-", &scen, "--json"], BENCHMARK);
    assert_eq!((ran.status, ran.json()), (0, json!({ "scenarios": 3, "matched": 2 })));
    assert!(evopath(&["scen", "-", &scen], BENCHMARK).stdout.contains("scenario 2, (1, 1)"));
    assert_eq!(evopath(&["scen", "-", &scen], "809").status, 2);
}

#[test]
fn a_link_and_its_project_file_are_maps_too() {
    let link = evopath(&["link", "-", "--seed", "5"], "801/009").stdout;
    let project = evopath(&["convert", link.trim(), "--to", "project"], "").stdout;
    assert_eq!(evopath(&["link", "-"], &project).stdout, link);
    assert_eq!(evopath(&["convert", "-", "--start", "0,1"], &link).stdout, "001\n809\n");
    assert_eq!(evopath(&["convert", &link[..link.len() - 10]], "").status, 2);
}
