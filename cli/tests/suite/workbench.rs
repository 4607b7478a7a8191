//! The flags for the formula, the encoding and islands.

use crate::command::{evopath, run};

const TRAP: &str = include_str!("../../../www/examples/trap.txt");

#[test]
fn a_link_replays_the_run_of_its_flags() {
    for flags in [
        "--engine paper --fitness -distance --islands 3 --migration 2",
        "--engine adaptive --fitness 1／（seen＋crowd）**2 --encoding bits",
        "--engine climber --fitness cells --encoding corridors",
    ] {
        let flags = format!("- {flags} --seed 3 --generations 9 --keep-going --json");
        let link = run(&format!("link {flags}"), TRAP).json();
        let linked = evopath(&["solve", link["link"].as_str().unwrap(), "--json"], "");
        assert_eq!(linked.json(), run(&format!("solve {flags}"), TRAP).json());
    }
}

#[test]
fn a_bad_formula_is_refused_with_its_column() {
    for (formula, fault) in [
        ("1/(distnace+1)", "column 4: a formula has no name \"distnace\"; did you mean distance?"),
        ("", "column 1: the formula is empty"),
    ] {
        let ran = evopath(&["solve", "-", "--engine", "paper", "--fitness", formula], TRAP);
        assert!(ran.status == 2 && ran.stderr.contains(fault), "{ran:?}");
    }
}

#[test]
fn an_engine_refuses_by_name_what_would_redesign_it_but_a_link_may_be_given_to_any() {
    for (engine, setting, value) in [
        ("niche", "fitness", "x"),
        ("random", "encoding", "corridors"),
        ("astar", "migration", "5"),
        ("climber", "islands", "2"),
    ] {
        for command in ["solve", "link"] {
            let ran = run(&format!("{command} - --engine {engine} --{setting} {value}"), TRAP);
            let fault = format!("the {engine} engine does not take {setting}; these do: paper, ");
            assert!(ran.status == 2 && ran.stderr.contains(&fault), "{ran:?}");
        }
    }
    let link = run("link - --engine paper --fitness x --islands 2", TRAP).stdout;
    let ran = evopath(&["solve", link.trim(), "--engine", "niche", "--generations", "999"], "");
    assert_eq!(ran.status, 0, "{ran:?}");
}
