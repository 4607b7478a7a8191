//! Small level files, each with the flags to read it and the map that its format's rules call for.

use serde_json::Value;

use crate::command::{Ran, evopath};

fn on_case(command: &str, name: &str, flags: &[&str]) -> Ran {
    let path = format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR"));
    evopath(&[&[command, &path], flags].concat(), "")
}

#[test]
fn each_case_reads_as_expected() {
    let cases: Value = serde_json::from_str(include_str!("../cases/expected.json")).unwrap();
    let wrong = cases.as_object().unwrap().iter().filter_map(|(name, case)| {
        let flags = case["flags"].as_array().unwrap().iter().map(|flag| flag.as_str().unwrap());
        let ran = on_case("convert", name, &flags.collect::<Vec<_>>());
        (ran.stdout.trim().replace('\n', "/") != case["digits"]).then_some((
            name,
            &case["why"],
            ran,
        ))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_cannot_be_read_unaided_is_refused_with_the_way_forward() {
    for (name, wanted) in [
        ("letters-w.txt", "line 1, column 1: unknown symbol \"w\""),
        ("letters-w.txt", "legend for: \"w\", \"p\"\nSay what each is, as in --legend 'w=wall'"),
        ("tiled-export.csv", "legend for: \"37\", \"-1\""),
        ("ldtk-wall-entity-hides-tiles.ldtk", "which layer holds the walls?"),
        ("tiled-export.lua", "open the .tmx"),
    ] {
        let ran = on_case("convert", name, &[]);
        assert!(ran.status == 2 && ran.stderr.contains(wanted), "{ran:?}");
    }
}

#[test]
fn a_legend_may_name_a_negative_number_and_give_costs_that_a_format_then_loses() {
    let flags = ["--legend", "-1=2.5", "--legend", "37=wall"];
    let ran = on_case("convert", "tiled-export.csv", &flags);
    assert!(ran.status == 0 && ran.stderr.contains("costs are lost"), "{ran:?}");
    let ran = on_case("convert", "tiled-export.csv", &["--legend", "37=lava"]);
    assert!(ran.status == 2 && ran.stderr.contains("\"lava\" is no role"), "{ran:?}");
}

#[test]
fn an_export_has_tiles_of_whole_pixels() {
    let ran = on_case("routes", "nonsquare.tmx", &["--export", "tiled", "--tile", "16"]);
    assert!(ran.stdout.contains(r#"tilewidth="16" tileheight="5""#), "{ran:?}");
    assert_eq!(evopath(&["convert", "-"], ran.stdout).stdout, "80109\n00100\n00000\n");
}
