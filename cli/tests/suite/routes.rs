use serde_json::json;

use crate::command::{Ran, evopath};

/// Two ways round a block, of 10 and 12 steps.
const RING: &str = "0000000/0111110/8111119/0111110/0111110/0000000";

fn routes(options: &str, map: &str) -> Ran {
    evopath(&["routes", "-"].into_iter().chain(options.split_whitespace()).collect::<Vec<_>>(), map)
}

#[test]
fn json_gives_the_routes_shortest_first_and_the_optimal_length() {
    let ran = routes("--json", RING);
    let report = ran.json();
    assert_eq!((ran.status, &report["optimal"]), (0, &json!(10)));
    assert_eq!([&report["routes"][0]["length"], &report["routes"][1]["length"]], [10, 12]);
    assert_eq!(
        [&report["routes"][1]["path"][0], &report["routes"][1]["path"][12]],
        [&json!([0, 2]), &json!([6, 2])]
    );
}

#[test]
fn each_setting_narrows_the_set() {
    for options in ["-k 1", "--stretch 1.1", "--overlap 0.2"] {
        let report = routes(&format!("--json {options}"), RING).json();
        assert_eq!(report["routes"].as_array().unwrap().len(), 1, "{options}");
    }
}

#[test]
fn the_printed_seed_repeats_the_run() {
    let field = format!("8{0}/{1}{0}9", "0".repeat(19), format!("{}/", "0".repeat(20)).repeat(12));
    let first = routes("--json", &field).json();
    assert_eq!(routes(&format!("--json --seed {}", first["seed"]), &field).json(), first);
}

#[test]
fn people_get_the_map_and_are_told_when_it_has_fewer_routes_than_asked() {
    let ran = routes("--seed 1", RING);
    assert!(ran.stdout.starts_with("1111111\n1#####1\nS#####G\n2#####2\n"), "{}", ran.stdout);
    assert!(ran.stdout.contains("Found 2 of 5 routes with seed 1. A higher --stretch"));
}

#[test]
fn no_route_is_an_empty_set_and_status_1() {
    let ran = routes("--json", "80109");
    assert_eq!((ran.status, &ran.json()["routes"]), (1, &json!([])));
    assert!(ran.json()["optimal"].is_null());
}

#[test]
fn an_export_is_all_that_goes_to_standard_output() {
    let ran = routes("-k 1 --export csv --tile 32", RING);
    assert_eq!(ran.stdout, "route,point,x,y\n1,1,16,80\n1,2,16,16\n1,3,208,16\n1,4,208,80\n");
    let smooth = routes("-k 1 --export json --radius 0.2", "800/000/009").json();
    assert_eq!(smooth["routes"][0]["points"], json!([[0, 0], [2, 2]]));
    assert_eq!(routes("--export tiled", RING).stdout.matches("<polyline").count(), 2);
}

#[test]
fn a_bad_setting_is_named_with_status_2() {
    let cases = [
        ("-k 51", "count"),
        ("--stretch 0.5", "stretch"),
        ("--overlap -1", "overlap"),
        ("--overlap NaN", "overlap"),
        ("--export csv --radius 2", "radius"),
        ("--export csv --tile 0", "tile"),
        ("--shape cells", "--export"),
    ];
    for (options, named) in cases {
        let ran = routes(options, RING);
        assert!(ran.status == 2 && ran.stderr.contains(named) && ran.stdout.is_empty(), "{ran:?}");
    }
}
