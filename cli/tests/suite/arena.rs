//! `evopath arena`.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::command::evopath;

const ROOMS: &str = "800001000000/000001000000/000000000000/000001000000/111011110111/000000000009";

fn arena(map: &str, ticks: &str, seed: &str) -> Value {
    let ran = evopath(&["arena", "-", "--json", "--ticks", ticks, "--seed", seed], map);
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.json()
}

fn sightings(run: &Value) -> impl Iterator<Item = &Value> {
    run["frames"].as_array().unwrap().iter().flat_map(|frame| frame.as_array().unwrap())
}

#[test]
fn it_prints_a_frame_a_tick_and_the_same_run_for_the_same_seed() {
    let run = arena(ROOMS, "50", "1");
    assert_eq!((run["frames"].as_array().unwrap().len(), &run["radius"]), (50, &0.3.into()));
    assert_eq!(run, arena(ROOMS, "50", "1"));
    assert_ne!(run["digest"], arena(ROOMS, "50", "2")["digest"]);
    assert_eq!(arena(ROOMS, "0", "1")["frames"], Value::Array(Vec::new()));
}

#[test]
fn on_autopilot_the_cast_passes_through_every_state() {
    let run = arena(ROOMS, "5000", "1");
    let states: BTreeSet<_> = sightings(&run).map(|npc| npc["state"].as_str().unwrap()).collect();
    assert!(
        states.is_superset(&["patrol", "chase", "attack", "flee", "return"].into()),
        "{states:?}"
    );
}

#[test]
fn it_runs_on_a_tiny_map_and_on_one_with_no_route() {
    for (map, right) in [("89", 1.7), ("80109", 1.7), ("81/19", 0.7)] {
        let run = arena(map, "300", "3");
        assert_eq!(sightings(&run).count(), 300 * 8);
        assert!(sightings(&run).all(|npc| (0.3..=right).contains(&npc["x"].as_f64().unwrap())));
    }
}

#[test]
fn for_people_it_draws_the_last_tick_and_prints_the_same_digest() {
    let ran = evopath(&["arena", "-", "--ticks", "50", "--seed", "1"], ROOMS);
    let digest = arena(ROOMS, "50", "1")["digest"].clone();
    assert!(ran.stdout.lines().take(6).any(|row| row.contains('@')), "{ran:?}");
    assert!(ran.stdout.contains("follow-route") && ran.stdout.contains(digest.as_str().unwrap()));
}
