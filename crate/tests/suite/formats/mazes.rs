//! Moving AI maps with their scenarios, and micromouse mazes.

use evopath::formats::{Choices, Reader};

use super::{digits, notes, read, walls};

const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n";
const SCENARIOS: &str = "version 1.0\n0 old/a b.map 4 2 0 0 1 0 1\n0\ta.map\t4\t2\t3\t0\t1\t0\t2\n\
                         0 a.map 4 2 0 0 2 0 2\n1 a.map 4 2 0 1 3 0 9\n\n";

fn with_scenario(scenarios: &str, index: Option<usize>) -> evopath::Result<String> {
    let mut choices = Choices::default();
    choices.scenario = index;
    let reader = Reader::new(MAP.as_bytes()).scenarios(scenarios.as_bytes()).choices(choices);
    Ok(digits(&reader.read()?.grid))
}

#[test]
fn swamp_and_ground_are_terrain_and_not_ends() {
    let map = read(MAP).unwrap();
    assert_eq!((walls(&map.grid).as_str(), notes(&map)), ("..../####", vec!["ends-placed"]));
}

#[test]
fn the_ends_are_the_first_longest_usable_scenario_unless_one_is_chosen() {
    assert_eq!(with_scenario(SCENARIOS, None).unwrap(), "0908/1111");
    assert_eq!(with_scenario(SCENARIOS, Some(0)).unwrap(), "8900/1111");
}

#[test]
fn scenarios_that_do_not_fit_the_map_are_refused() {
    let code = |scenarios, index| with_scenario(scenarios, index).unwrap_err().code();
    assert_eq!(code(SCENARIOS, Some(3)), "marker-on-wall");
    assert_eq!(code(SCENARIOS, Some(4)), "out-of-range");
    assert_eq!(code("version 1\n0 a.map 9 9 0 0 1 0 1", None), "scenario-size");
    assert_eq!(code("version 1\n0 a.map 4 2 0 0 1", None), "bad-scenario");
    assert_eq!(code("version 1\n", None), "no-scenario");
}

#[test]
fn a_maze_becomes_posts_walls_and_rooms_however_it_is_drawn() {
    for maze in [
        "o---o---o\n| S   G |\no   o---o\n|   |   |\no---o---o\n",
        "Final, 1999\n\no---o---o\n| S   G |\no   o---o\n|   |   |\no---o---o\nNotes\non the maze\n",
        "  +--+--+\n  |S   G|\n  +  +--+\n  |  |  |\n  +--+--+",
        "+-+-+\n|S G|\n+ +-+\n| | |\n+-+-+",
    ] {
        assert_eq!(digits(&read(maze).unwrap().grid), "11111/18091/10111/10101/11111", "{maze}");
    }
}

#[test]
fn an_unmarked_contest_maze_runs_from_the_bottom_left_to_the_centre() {
    let rooms = "|           |\no   o   o   o\n".repeat(2);
    let map = read(&format!("o---o---o---o\n{rooms}|           |\no---o---o---o")).unwrap();
    assert_eq!((map.grid.start(), map.grid.exits()), ((1, 5).into(), &[(3, 3).into()][..]));
    assert_eq!(notes(&map), ["contest-start", "contest-goal"]);
}
