//! `evopath solve` and `evopath link`.

use serde_json::{Value, json};

use crate::command::run;

const TRAP: &str = include_str!("../../../www/examples/trap.txt");
const POCKET: &str = include_str!("../../../www/examples/pocket.txt");

fn solve(options: &str, map: &str) -> Value {
    run(&format!("solve - --json {options}"), map).json()
}

fn link(options: &str, map: &str) -> String {
    run(&format!("link {options}"), map).stdout.trim().to_owned()
}

#[test]
fn every_engine_reports_a_route_under_the_same_keys() {
    for engine in ["paper", "adaptive", "random", "niche", "astar"] {
        let ran = run(&format!("solve - --json --seed 4 --engine {engine}"), "809/111");
        let mut solution = ran.json();
        assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
        assert!(solution["moves"].take().as_u64().unwrap() >= 2);
        assert_eq!(solution["digest"].take().as_str().unwrap().len(), 16);
        for key in ["fitness", "mean_fitness", "gene_diversity"] {
            solution.as_object_mut().unwrap().remove(key).unwrap();
        }
        let expected = json!({
            "solved": true, "solved_at": 0, "generation": 0, "path": [[0, 0], [1, 0], [2, 0]],
            "length": 2, "optimal": 2, "moves": null, "seed": 4, "digest": null,
            "cost": 2.0, "optimal_cost": 2.0,
        });
        assert_eq!(solution, expected, "{engine}");
    }
}

#[test]
fn with_no_route_the_status_is_1_and_the_walk_is_called_partial() {
    for engine in ["paper", "niche", "astar"] {
        let ran = run(&format!("solve - --json --engine {engine}"), "80109/11111");
        let verdict = ["solved", "solved_at", "optimal"].map(|key| ran.json()[key].clone());
        assert_eq!((ran.status, json!(verdict)), (1, json!([false, null, null])));
    }
    let ran = run("solve - --seed 1", "80109/11111");
    assert!(ran.stdout.starts_with("S*#.G\n#####\n\nNo route found"), "{ran:?}");
    assert!(ran.stdout.contains("walled off") && ran.stdout.contains("partial"));
}

#[test]
fn the_default_engine_solves_the_trap_that_defeats_the_paper() {
    let stuck = run("solve - --engine paper --seed 1", TRAP);
    assert!(stuck.status == 1 && stuck.stdout.contains("generation 1000: the best walk is stuck"));
    assert!(run("solve - --engine paper --length 43", TRAP).stdout.contains("Try --length 88"));
    let solved = run("solve - --seed 1 --keep-going", TRAP);
    assert!(solved.stdout.contains("44 steps; the shortest is 44.\nengine niche, seed 1,"));
}

#[test]
fn a_run_stops_at_the_first_arrival_unless_told_to_keep_going() {
    let first = solve("--engine paper --seed 3", POCKET);
    let longer = solve("--engine paper --seed 3 --keep-going --generations 90", POCKET);
    assert_eq!(first["generation"], first["solved_at"]);
    assert_eq!((&longer["solved_at"], &longer["generation"]), (&first["solved_at"], &json!(90)));
    assert!(longer["length"].as_u64() <= first["length"].as_u64());
    let cut_short = solve("--engine paper --seed 3 --generations 2 --population 7", TRAP);
    assert_eq!((&cut_short["generation"], &cut_short["moves"]), (&json!(2), &json!(3 * 7 * 100)));
}

#[test]
fn a_fresh_seed_is_printed_and_repeats_the_run() {
    let [first, second] = [(); 2].map(|()| solve("--engine paper", POCKET));
    assert_ne!(first["seed"], second["seed"]);
    assert_eq!(solve(&format!("--engine paper --seed {}", first["seed"]), POCKET), first);
}

#[test]
fn every_setting_changes_the_run_and_survives_a_link() {
    let base = "--engine paper --seed 3";
    let mut digests = std::collections::HashSet::new();
    for setting in [
        "--elites 0",
        "--elites 2",
        "--population 51",
        "--length 77",
        "--crossover 0.123456789",
        "--mutation 0.1",
        "--selection rank",
        "--selection tournament:3",
        "--cut uniform",
    ] {
        let direct = solve(&format!("{base} {setting} --keep-going --generations 60"), POCKET);
        let link = link(&format!("- {base} {setting} --generation 60"), POCKET);
        assert_eq!(run(&format!("solve {link} --json"), "").json(), direct, "{setting}");
        assert!(digests.insert(direct["digest"].to_string()), "{setting}");
    }
}

#[test]
fn options_override_a_links_settings_and_generation() {
    let first = link("- --engine paper --seed 3 --length 80 --generation 2", POCKET);
    let overridden = run(&format!("solve {first} --json --seed 4 --generations 500"), "").json();
    assert_eq!(overridden, solve("--engine paper --seed 4 --length 80", POCKET));
    assert_eq!(link(&first, ""), first);
}

#[test]
fn a_link_goes_on_its_base_and_can_open_where_solve_would_end() {
    let url = link("- --seed 1 --keep-going --base https://example.org/lab/#old", TRAP);
    assert!(url.starts_with("https://example.org/lab/#v1.") && url.len() < 1_000);
    assert_eq!(
        run(&format!("solve {url} --json"), "").json(),
        solve("--seed 1 --keep-going", TRAP)
    );
}

#[test]
fn bad_settings_get_status_2_and_a_message_that_names_them() {
    for (options, named) in [
        ("--population 10001", "10000"),
        ("--engine paper --population 1", "population"),
        ("--length 0", "length"),
        ("--engine paper --population 10000 --length 10000", "10000000"),
        ("--mutation NaN", "mutation"),
        ("--crossover -0.5", "crossover must be from 0 to 1"),
        ("--engine paper --elites 200", "elites"),
        ("--selection best", "roulette, rank or tournament:N"),
        ("--generations 1000001", "1000000"),
        ("--seed 4294967296", "--seed"),
        ("--engine dijkstra", "astar"),
    ] {
        for command in ["solve", "link"] {
            let ran = run(&format!("{command} - {options}"), POCKET);
            assert!(
                ran.status == 2 && ran.stdout.is_empty() && ran.stderr.contains(named),
                "{ran:?}"
            );
        }
    }
}

#[test]
fn a_setting_that_the_engine_ignores_gets_a_note() {
    let ran = run("solve - --mutation 0.2 --elites 1 --cut uniform", POCKET);
    assert_eq!(
        ran.stderr,
        "note: only --engine paper, adaptive and climber use --mutation\n\
         note: only --engine paper and adaptive use --elites, --cut\n"
    );
}
