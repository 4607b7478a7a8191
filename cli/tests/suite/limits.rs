//! Numbers at and past their limits, in every command.

use crate::command::run;

fn assert_refused(line: &str, named: &str) {
    let ran = run(line, "809");
    assert!(ran.status == 2 && ran.stderr.contains(named), "{line}: {ran:?}");
}

#[test]
fn a_count_is_refused_with_its_own_limits_however_far_past_them_it_is() {
    for (option, least, most) in [
        ("solve - --population", 2, 10_000),
        ("solve - --length", 1, 10_000),
        ("solve - --generations", 0, 1_000_000),
        ("link - --generation", 0, 1_000_000),
        ("routes - -k", 1, 50),
        ("tune - --length", 1, 10_000),
        ("tune - --generations", 0, 1_000_000),
        ("arena - --ticks", 0, 1_000_000),
    ] {
        for value in [least - 1, most + 1, -1, 1 << 32, i128::MAX] {
            assert_refused(&format!("{option} {value}"), &format!("from {least} to {most}\n"));
        }
    }
}

#[test]
fn every_engine_takes_ten_million_genes_and_names_that_limit_past_it() {
    for engine in ["paper", "adaptive", "random", "niche"] {
        let solve = format!("solve - --engine {engine} --population 10000 --length");
        assert_eq!(run(&format!("{solve} 1000"), "809").status, 0);
        assert_refused(&format!("{solve} 1001"), "10000000 genes");
    }
}

#[test]
fn a_negative_coordinate_is_not_taken_for_an_option() {
    assert_refused("solve - --start -1,0", "two whole numbers from 0");
    assert_refused("convert - --exit -1,0", "two whole numbers from 0");
}

#[test]
fn a_run_that_ends_at_the_limit_of_generations_is_not_told_to_raise_it() {
    // An open map with a gap in the far corner, and a brood too small to reach it in time.
    let (floor, wall) = ("0".repeat(2_047), "1".repeat(2_047));
    let map = format!("{}8{floor}\n{wall}0\n9{floor}", format!("0{floor}\n").repeat(2_000));
    let ran = run("solve - --seed 1 --population 2 --length 1", &map);
    let summary = ran.stdout.rsplit("\n\n").next().unwrap();
    assert!(
        summary.contains("generation 1000000") && summary.contains("--population"),
        "{summary}"
    );
}
