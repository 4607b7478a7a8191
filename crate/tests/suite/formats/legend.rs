//! The legend, on typed grids and on levels.

use evopath::formats::{Choices, Imported, Reader, Role, Walls};
use evopath::lab::files::{self, Contents, parse_legend};

use super::tiled::{TILES, layer, objects, tmx};
use super::{digits, ldtk, notes, read, read_with, walls};
use crate::terrains::scattered;

/// A legend's lines, with spaces between them.
fn choices(legend: &str) -> Choices {
    let mut choices = Choices::default();
    choices.legend = legend.split_whitespace().map(|line| parse_legend(line).unwrap()).collect();
    choices
}

fn with(file: &str, legend: &str) -> Imported {
    read_with(file, |it| *it = choices(legend)).unwrap_or_else(|error| panic!("{error} in\n{file}"))
}

fn contents(file: &str, legend: &str) -> Contents {
    files::contents(&Reader::new(file.as_bytes()).choices(choices(legend))).unwrap()
}

/// Each entry as `what count role`, and a `?` if that is a guess.
fn listed(file: &str, legend: &str) -> Vec<String> {
    let line = |it: &files::Entry| {
        format!("{} {} {:?}{}", it.what, it.count, it.role, if it.guessed { "?" } else { "" })
    };
    contents(file, legend).entries.iter().map(line).collect()
}

#[test]
fn any_symbols_in_any_layout_read_as_the_legend_says() {
    let alphabets = [
        ["-", "w", "p", "g"],
        ["_", "X", "@", ">"],
        ["0", "1", "2", "3"],
        ["1", "0", "9", "8"],
        ["草", "墙", "人", "门"],
        ["-1", "37", "120", "4"],
        ["grass", "rock", "hero", "door"],
    ];
    for seed in 0..300 {
        let grid = scattered(seed, 9);
        if grid.is_exit(grid.start()) || grid.width().min(grid.height()) < 2 {
            continue;
        }
        for symbols @ [floor, wall, start, exit] in alphabets {
            let spelt = |quote: &str, comma: &str| -> Vec<String> {
                let cell =
                    |digit| format!("{quote}{}{quote}", symbols["0189".find(digit).unwrap()]);
                let row = |row: &str| row.chars().map(cell).collect::<Vec<_>>().join(comma);
                digits(&grid).split('/').map(row).collect()
            };
            let mut files =
                Vec::from([",", ";", "\t", " ", ", "].map(|it| spelt("", it).join("\n")));
            files.push(format!("m = [[{}]]", spelt("'", ", ").join("],\n[")));
            if floor.chars().count() == 1 {
                files.push(spelt("", "").join("\r\n"));
                files.push(format!("My first level:\n\n{}\n", spelt("", "").join("\n")));
                files.push(format!("const m = [\n  \"{}\",\n];", spelt("", "").join("\",\n  \"")));
            }
            let legend = format!("{floor}=floor {wall}=wall {start}=start {exit}=exit");
            for file in files {
                assert_eq!(digits(&with(&file, &legend).grid), digits(&grid), "\n{file}");
            }
        }
    }
}

#[test]
fn a_sokoban_level_opens_and_what_is_left_out_is_floor_with_a_note() {
    let level = "; 1\n\n  ####\n###  #\n#@ $.#\n######\n\n; 2\n\n#####\n#@$.#\n#####\n";
    assert_eq!(read(level).unwrap_err().code(), "unknown-symbol");
    let map = with(level, "@=start .=exit x=wall");
    assert_eq!(digits(&map.grid), "001111/111001/180091/111111");
    assert_eq!(notes(&map)[2..], ["left-as-floor", "legend-unused"]);
}

#[test]
fn rows_of_strange_symbols_are_not_skipped_as_titles() {
    for file in ["wwww\n....\n.#..\nwwww", "37,37,37\n0,0,1\n0,0,0\n37,37,37"] {
        assert_eq!(read(file).unwrap_err().code(), "unknown-symbol", "{file}");
    }
    assert_eq!(digits(&with("~~~~\nS..G\n####", "~=3").grid), "3333/8009/1111");
}

#[test]
fn a_game_s_own_grid_may_look_like_something_else() {
    for (file, legend, expected) in [
        (
            "+---+\n|@.>|\n|...|\n+---+",
            "+=wall -=wall |=wall @=start >=exit",
            "11111/18091/10001/11111",
        ),
        ("abc\ndef\nghi", "d=start e=wall f=exit g=floor", "000/819/000"),
        ("3.70e+01 -1.00e+00\n2.00e+00 3.70e+01", "37=wall -1=start 2=exit", "18/91"),
        ("1,0,0\n2,8,9\n3,0,0", "2=2", "100/289/300"),
    ] {
        assert_eq!(digits(&with(file, legend).grid), expected, "{file}");
    }
    assert_eq!(notes(&read("1,0,0\n2,8,9\n3,0,0").unwrap()), ["row-numbers"]);
    let slip =
        read_with("about 37,37,37,37\n37,-1,-1,37\n37,37,37,37", |it| *it = choices("37=wall"));
    assert_eq!(slip.unwrap_err().line(), Some(1));
}

#[test]
fn the_legend_works_on_benchmarks_and_mazes_too() {
    let swamp = with("type octile\nheight 1\nwidth 4\nmap\naSWb", "a=start b=exit S=2 W=5");
    assert_eq!(digits(&swamp.grid), "8259");
    assert_eq!(digits(&with("+-+-+\n|* X|\n+-+-+", "*=start X=exit").grid), "11111/18091/11111");
}

#[test]
fn digits_between_an_8_and_a_9_are_terrain() {
    for file in ["8259/7771", "8,2,5,9\n7,7,7,1", "[[8,2,5,9],[7,7,7,1]]"] {
        let map = read(file).unwrap();
        assert_eq!((digits(&map.grid).as_str(), notes(&map)), ("8259/7771", vec![]));
        assert_eq!(map.grid.cost((2, 0).into()), 5.0);
    }
    assert_eq!(with("80009/22222", "2=0.25").grid.cost((0, 1).into()), 0.25);
    assert_eq!(read("8200/0000").unwrap_err().code(), "unknown-symbol");
}

#[test]
fn a_rule_for_walls_works_on_a_typed_grid() {
    let by = |rule| walls(&read_with("37,0,-1\n1,-1,-1", |it| it.walls = Some(rule)).unwrap().grid);
    assert_eq!(by(Walls::Values(vec![37])), "#../...");
    assert_eq!(by(Walls::Filled), "##./#..");
    assert_eq!(by(Walls::Empty), "..#/.##");
}

#[test]
fn a_role_is_a_word_or_a_cost_within_the_limits() {
    assert_eq!(parse_legend("==Wall"), Ok(("=".into(), Role::Wall)));
    assert_eq!(parse_legend("road=.5"), Ok(("road".into(), Role::Cost(0.5))));
    for line in ["w=", "w=0", "w=-1", "w=1001", "w=NaN", "w=lava"] {
        assert_eq!(parse_legend(line).unwrap_err().code(), "bad-role", "{line}");
    }
    assert_eq!(parse_legend("w").unwrap_err().code(), "bad-legend");
}

#[test]
fn a_grid_s_contents_start_from_a_guess() {
    let file = "wwww\nwp.w\nw~gw\nwwww";
    assert_eq!(
        listed(file, ""),
        ["w 12 Wall?", "p 1 Start?", ". 1 Floor", "~ 1 Floor?", "g 1 Exit"]
    );
    assert!(contents(file, "").ask && !contents("809", "").ask);
}

fn town() -> String {
    let set = r#"<tileset firstgid="1"><tile id="1" type="water"><properties>
        <property name="cost" type="float" value="4"/></properties></tile></tileset>"#;
    let things =
        r#"<object name="Bob" type="npc" x="5" y="5"/><object type="door" x="35" y="25"/>"#;
    let layers = layer("Ground", "1221/1221/1111") + &layer("Trees", "0003/0400/0000");
    tmx(&format!("{set}{layers}{}", objects("Things", things)))
}

#[test]
fn a_level_s_layers_tiles_classes_and_objects_take_roles() {
    for (legend, expected) in [
        ("Trees=wall", "8001/0100/0009"),
        ("trees=wall 4=floor", "8001/0000/0009"),
        ("water=wall", "8110/0110/0009"),
        ("Ground=cost Trees/3=wall", "8441/0440/0009"),
        ("Ground=2 water=7 Trees=3", "8773/2372/2229"),
        ("empty:Trees=5", "8550/5055/5559"),
    ] {
        let map = with(&town(), &format!("{legend} Bob=start door=exit"));
        assert_eq!(digits(&map.grid), expected, "{legend}");
    }
    let map = with(&town(), "Trees=wall npc=start door=exit");
    assert_eq!((map.grid.has_costs(), notes(&map)), (false, vec!["layers-left", "costs-offered"]));
}

#[test]
fn each_entry_of_a_level_names_just_itself() {
    let before = listed(&town(), "Trees=wall");
    assert_eq!(
        before[..3],
        ["layer:Ground 12 Floor", "tile:Ground/1 8 Floor", "tile:Ground/2 4 Floor"]
    );
    assert_eq!(contents(&town(), "").entries[2].cost, Some(4.0));
    assert!(listed(&town(), "").contains(&"layer:Trees 2 Wall?".to_owned()));
    for entry in contents(&town(), "").entries.iter().filter(|entry| entry.layer.is_some()) {
        let after = listed(&town(), &format!("Trees=wall {}=6", entry.what));
        let changed: Vec<_> = after.iter().filter(|line| !before.contains(line)).collect();
        assert_eq!(changed, [&format!("{} {} Cost(6.0)", entry.what, entry.count)]);
    }
}

#[test]
fn an_int_grid_s_values_go_by_number_or_by_name() {
    let file = ldtk::one_level("2,3,1,0, 0,0,0,0");
    assert!(contents(&file, "").ask);
    assert_eq!(digits(&with(&file, "water=6 1=exit").grid), "1690/0008");
    assert_eq!(notes(&with(&file, "1=exit"))[1], "left-as-floor");
}

#[test]
fn a_guess_takes_a_walls_layer_with_colliding_tiles_and_names_what_it_leaves() {
    let set = format!(r#"<tileset firstgid="1">{TILES}</tileset>"#);
    let (walls_layer, props) = (layer("Walls", "5500/0000/0000"), layer("Props", "0000/0030/0000"));
    assert_eq!(
        walls(&read(&tmx(&format!("{set}{walls_layer}{props}"))).unwrap().grid),
        "##../..#./...."
    );

    let both = tmx(&(walls_layer.clone() + &layer("Collision", "0000/0000/0001")));
    assert_eq!(read(&both).unwrap().notes[1].value("layers"), Some("\"Walls\""));
    assert!(contents(&both, "").ask);

    let things = objects("Things", r#"<object template="rock.tx"/>"#);
    let lacking =
        tmx(&format!(r#"<tileset firstgid="1" source="a.tsx"/>{walls_layer}{props}{things}"#));
    assert_eq!(notes(&read(&lacking).unwrap())[2..4], ["tileset-unread", "missing-template"]);
}
