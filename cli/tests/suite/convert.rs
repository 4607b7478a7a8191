use std::io::Write;

use crate::command::{command, evopath};

#[test]
fn a_map_on_standard_input_is_printed_in_the_format_asked_for() {
    let ran = evopath(&["convert", "-", "--to", "json"], "S.#\n..G\n");
    assert_eq!((ran.status, ran.json()), (0, serde_json::json!([[8, 0, 1], [0, 0, 9]])));
}

#[test]
fn start_and_exit_replace_those_of_the_map() {
    let args = ["convert", "-", "--start", "1,1", "--exit", "0,1", "--exit", "2,1"];
    assert_eq!(evopath(&args, "809/000").stdout, "000\n989\n");
}

#[test]
fn bad_input_gives_status_2_and_its_place_on_standard_error() {
    let ran = evopath(&["convert", "-"], "8000\n00x0\n0009\n");
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
    assert!(ran.stderr.contains("line 2, column 3: unknown symbol \"x\""), "{ran:?}");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command(&["convert", "-"]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"809").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn it_takes_the_json_flag_as_every_other_command_does() {
    assert_eq!(evopath(&["convert", "-", "--json"], "809").json(), serde_json::json!([[8, 0, 9]]));
    assert_eq!(evopath(&["convert", "-", "--json", "--to", "digits"], "809").stdout, "809\n");
}

#[test]
fn scenarios_give_the_length_to_each_exit_and_0_where_there_is_no_route() {
    let scenarios = evopath(&["convert", "-", "--to", "scen"], "80919/09011").stdout;
    let lengths = scenarios.lines().skip(1).map(|line| line.rsplit('\t').next().unwrap());
    assert_eq!(lengths.collect::<Vec<_>>(), ["2", "0", "1.41421356"]);
}
