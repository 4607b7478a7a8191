use serde_json::json;

use crate::command::run;

/// Three rooms in a row, joined by one door and then by two, and a sealed cell.
const ROOMS: &str = "\
    8000010000010000010/\
    0000010000000000011/\
    0000010000010000011/\
    0000000000010000011/\
    0000010000010000011/\
    0000010000000000011/\
    0000010000000000911";

#[test]
fn json_gives_regions_choke_points_and_what_is_out_of_reach() {
    let report = run("analyse - --json", ROOMS).json();
    let areas = report["regions"].as_array().unwrap().iter().map(|it| it["area"].as_u64().unwrap());
    assert_eq!(areas.sum::<u64>(), 3 * 35 + 4 + 1);
    assert_eq!(
        report["chokes"],
        json!([
            { "cells": [[5, 3]], "width": 1, "regions": [0, 1], "vital": true },
            { "cells": [[11, 1]], "width": 1, "regions": [1, 2], "vital": false },
            { "cells": [[11, 5], [11, 6]], "width": 2, "regions": [1, 2], "vital": false },
        ])
    );
    assert_eq!([&report["unreachable"], &report["too_narrow"]], [1, 0]);
}

#[test]
fn people_get_the_map_with_its_choke_points_and_where_a_body_does_not_fit() {
    let ran = run("analyse - --size 2", ROOMS);
    assert_eq!(ran.status, 0);
    for line in ["S....#.....#.....#?", ".....!.....#.....##", "body of size 2 (:): 2"] {
        assert!(ran.stdout.contains(line), "{line} in {}", ran.stdout);
    }
    let refused = run("analyse - --size 17", ROOMS);
    assert!(refused.status == 2 && refused.stderr.contains("16"), "{refused:?}");
}

#[test]
fn a_short_set_of_routes_names_the_door_that_all_must_take() {
    let ran = run("routes - --seed 1 -k 20", ROOMS);
    assert!(ran.stdout.contains("must pass the choke point at (5, 3)."), "{}", ran.stdout);
}
