//! `--engine astar`, with `--directions` and `--size`.

use std::f64::consts::SQRT_2;

use serde_json::{Value, json};

use crate::command::run;

const GAP: &str = "8000090/0010000/0010000/0000000/0000000";

fn solve(options: &str, map: &str) -> Value {
    run(&format!("solve - --json --engine astar {options}"), map).json()
}

fn keys<const N: usize>(solution: &Value, keys: [&str; N]) -> Value {
    keys.iter().map(|key| solution[key].clone()).collect()
}

#[test]
fn a_diagonal_costs_its_length_and_cuts_no_corner() {
    let solution = solve("--directions 8", "8000/0100/0009");
    let cost = 3.0 + SQRT_2;
    assert_eq!(
        keys(&solution, ["length", "optimal", "cost", "optimal_cost"]),
        json!([4, 4, cost, cost])
    );
    assert_eq!(solution["path"].as_array().unwrap().len(), 5);
    assert_eq!(run("solve - --engine astar --directions 8", "81/19").status, 1);
}

#[test]
fn at_any_angle_the_path_is_the_ends_and_turns_and_the_picture_is_the_whole_line() {
    let open = "800000/000000/000009";
    assert_eq!(
        keys(&solve("--directions any", open), ["path", "length", "optimal", "cost"]),
        json!([[[0, 0], [5, 2]], 1, 1, 29f64.sqrt()])
    );
    assert_eq!(solve("--directions any", "800/110/009")["path"], json!([[0, 0], [2, 0], [2, 2]]));
    let printed = run("solve - --engine astar --directions any", "80009").stdout;
    assert!(printed.starts_with("S***G\n") && printed.contains("1 straight line,"), "{printed}");
}

#[test]
fn a_cost_below_one_is_found_and_optimal_still_counts_steps() {
    let solution = solve("--legend 2=0.25", "80009/22222");
    assert_eq!(keys(&solution, ["cost", "length", "optimal"]), json!([2.25, 6, 4]));
    let solution = solve("--legend 2=0.25 --directions 8", "80009/22222");
    assert!((solution["cost"].as_f64().unwrap() - (SQRT_2 * 0.25 + 1.75)).abs() < 1e-9);
    let wide = solve("--legend 2=9 --size 2", "822290/000000/000000");
    assert_eq!(keys(&wide, ["cost", "length", "optimal"]), json!([6.0, 6, 4]));
}

#[test]
fn a_wide_body_goes_round_a_narrow_gap_or_is_told_why_it_has_no_route() {
    assert_eq!([1, 2].map(|size| solve(&format!("--size {size}"), GAP)["cost"].clone()), [5., 11.]);
    for (map, size, why) in [
        (GAP, 3, "no room at the entrance"),
        ("8009/0000", 2, "no room at any exit"),
        ("80090/00100", 2, "no way to the exit is 2 cells wide"),
        ("80190/00100", 2, "no way to the exit is 2 cells wide"),
    ] {
        let ran = run(&format!("solve - --engine astar --size {size}"), map);
        assert!(ran.status == 1 && ran.stdout.contains(why), "{ran:?}");
        let verdict = keys(&solve(&format!("--size {size}"), map), ["solved", "optimal_cost"]);
        assert_eq!(verdict, json!([false, null]));
    }
}

#[test]
fn a_bad_movement_or_one_for_another_engine_is_refused_by_name() {
    for (options, named) in [
        ("--engine astar --directions 6", "4, 8 or any"),
        ("--engine astar --size 0", "--size"),
        ("--engine astar --size 17", "16"),
        ("--engine paper --directions 8", "the paper engine does not take directions"),
        ("--size 2", "the niche engine does not take size"),
    ] {
        for command in ["solve", "link"] {
            let ran = run(&format!("{command} - {options}"), GAP);
            assert!(ran.status == 2 && ran.stderr.contains(named), "{ran:?}");
        }
    }
}

#[test]
fn a_link_opens_the_search_view_and_gives_its_movement_back() {
    let link = run("link - --engine astar --directions 8 --size 2 --generation 3", GAP).stdout;
    let sections = run("convert - --to project", &link).json()["sections"].clone();
    assert_eq!(sections["view"], "search");
    assert_eq!(keys(&sections["search"], ["size", "step"]), json!([2, 3]));
    assert_eq!(solve("--seed 1", &link), solve("--seed 1 --directions 8 --size 2", GAP));
    assert_eq!(solve("--size 1", &link)["cost"], 5.0);
}
