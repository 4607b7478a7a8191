use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::*;
use crate::evolve::classic::{Cut, Selection};
use crate::evolve::engine::{ADAPTIVE, RunSpec};
use crate::grid::{Placement, sketch};
use crate::lab::project::RunSection;
use crate::rng::Rng;
use crate::{Grid, Pos};

/// Half wall at random, which no compression can shorten, with every setting set.
fn noisy(width: u32, height: u32, seed: u32) -> Project {
    let mut rng = Rng::new(seed);
    let mut walls: Vec<bool> = (0..width * height).map(|_| rng.chance(0.5)).collect();
    let markers = [(); 5].map(|()| Pos::new(rng.below(width), rng.below(height)));
    for marker in markers {
        walls[(marker.y * width + marker.x) as usize] = false;
    }
    let placement = rng.chance(0.5).then(|| Placement::new([16.0, 24.5], [-320.0, rng.unit()]));
    let grid = Grid::new(width, height, walls, markers[0], &markers[1..]).unwrap();
    let settings = RunSpec {
        population: Some(9_999),
        length: Some(999),
        crossover: Some(rng.unit()),
        mutation: Some(rng.unit()),
        selection: Some(Selection::Tournament(12)),
        elites: Some(345),
        cut: Some(Cut::TwoPoint),
        ..RunSpec::new(ADAPTIVE, rng.bits() as u32)
    };
    let run = Some(RunSection::new(settings, 999_999));
    Project::new(grid.with_placement(placement), Sections { run, ..Sections::default() }).unwrap()
}

fn forged(map: &[u8], json: &str) -> String {
    format!("v1.{}", base62::encode(&compression::deflate(map, json.as_bytes())))
}

#[track_caller]
fn refusal(link: &str) -> &'static str {
    decode(link).unwrap_err().code()
}

#[test]
fn any_project_comes_back_from_its_link_and_its_file() {
    let mut rng = Rng::new(1);
    for seed in 0..200 {
        let project = noisy(1 + rng.below(70), 1 + rng.below(70), seed);
        assert_eq!(decode(&encode(&project)).unwrap(), project);
        assert_eq!(Project::from_file(&project.to_file()).unwrap(), project);
    }
    let large = noisy(1_024, 700, 0);
    assert!(decode(&encode(&large)).unwrap() == large);
}

#[test]
fn a_run_on_any_64_by_64_map_fits_a_chat_message_in_plain_characters() {
    for seed in 0..50 {
        let link = encode(&noisy(64, 64, seed));
        assert!(link.len() < 970, "{} characters leave no room for the address", link.len());
        assert!(link["v1.".len()..].bytes().all(|byte| byte.is_ascii_alphanumeric()));
    }
}

#[test]
fn a_link_cut_anywhere_is_called_cut_off() {
    let link = encode(&noisy(20, 20, 1));
    for length in 0..link.len() {
        assert_eq!(refusal(&link[..length]), "link-cut-off", "at {length}");
    }
}

#[test]
fn a_link_with_any_character_changed_or_added_is_called_damaged() {
    let link = encode(&noisy(12, 12, 2));
    for at in "v1.".len()..link.len() {
        for other in ["0", "z", "é"].into_iter().filter(|&other| other != &link[at..=at]) {
            let (before, after) = (&link[..at], &link[at + 1..]);
            assert_eq!(refusal(&format!("{before}{other}{after}")), "link-damaged", "at {at}");
        }
    }
    assert_eq!(refusal(&format!("{link}0")), "link-damaged");
    assert_eq!(refusal("https://example.org/#top"), "link-damaged");
}

#[test]
fn a_later_version_section_or_key_is_called_newer() {
    let map = pack(&sketch("89"));
    assert_eq!(refusal("v2.anything-at-all"), "link-newer");
    assert_eq!(refusal(&forged(&map, r#"{"weather":{}}"#)), "link-newer");
    assert_eq!(refusal(&forged(&map, r#"{"run":{"settings":{"engine":"ants"}}}"#)), "link-newer");
}

#[test]
fn what_mail_and_chat_add_is_ignored() {
    let project = noisy(20, 20, 3);
    let link = encode(&project);
    let (head, tail) = link.split_at(70);
    for text in [format!("https://example.org/lab/?embed#{link})."), format!(" {head}\r\n{tail}\n")]
    {
        assert!(is_link(&text));
        assert_eq!(decode(&text).unwrap(), project);
    }
    assert!(!is_link("S.#\n..G") && !is_link("v1 of my map\n89"));
}

#[test]
fn a_link_that_other_sites_have_percent_encoded_opens() {
    let project = noisy(20, 20, 3);
    let link = format!("https://example.org/lab/#{}", encode(&project));
    let escaped = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    for text in [
        link.replace('#', "%23"),
        link.replace("v1.", "v1%2e"),
        link.replace("lab", "C%23"),
        escaped(&link),
        escaped(&escaped(&link)),
        escaped(&link[link.find('#').unwrap()..]),
        link.bytes().map(|byte| format!("%{byte:02x}")).collect(),
        format!("{}%0D%0A%20{}%29", &link[..70], &link[70..]),
        format!("https://mail.example/out?url={}&sender=7#top", escaped(&link)),
        format!("{link}?utm_source=chat"),
    ] {
        assert!(is_link(&text), "{text}");
        assert_eq!(decode(&text).as_ref(), Ok(&project), "{text}");
    }
    assert_eq!(refusal(&escaped(&link[..90])), "link-cut-off");
}

#[test]
fn a_small_link_cannot_ask_for_more_than_the_limits() {
    let map = pack(&sketch("89"));
    assert_eq!(refusal(&forged(&vec![0; limits::FILE_BYTES + 1], "")), "too-many-bytes");
    assert_eq!(refusal(&forged(&[0xff; 64], "{}")), "link-damaged");
    for run in [r#"{"generation":1000001}"#, r#"{"rival":{"population":10001}}"#] {
        assert_eq!(refusal(&forged(&map, &format!(r#"{{"run":{run}}}"#))), "out-of-range");
    }
}

/// The checksum stops random damage, so this damages the payload before its checksum is taken.
#[test]
fn no_payload_with_a_sound_checksum_causes_a_panic() {
    let project = noisy(9, 9, 4);
    let sound = [pack(&project.grid), project.sections.to_json().into_bytes()].concat();
    let mut rng = Rng::new(5);
    let mut opened = 0;
    for _ in 0..2_000 {
        let mut bytes = sound.clone();
        bytes[rng.index(sound.len())] ^= 1 << rng.below(8);
        opened += u32::from(decode(&forged(&bytes, "")).is_ok());
    }
    assert!((1..2_000).contains(&opened));
}

#[test]
fn a_faulty_project_file_is_refused_with_its_cause() {
    let file = Project::new(sketch("801/009"), Sections::default()).unwrap().to_file();
    let faults = [
        (file[..file.len() / 2].to_owned(), "project-cut-off"),
        (file.replace("\"evopath\": 1", "\"evopath\": 2"), "project-newer"),
        (file.replace("\"evopath\": 1", "\"evopath\": \"1\""), "project-value"),
        (format!("// Level 1\n{file}"), "project-damaged"),
        (file.replace("\"000\"", "\"0x0\""), "project-row"),
        (file.replace("\"start\":", "\"start\""), "project-damaged"),
        (file.replace("[0,0]", "[2,0]"), "marker-on-wall"),
    ];
    for (text, code) in faults {
        assert!(Project::is_file(&text));
        assert_eq!(Project::from_file(&text).unwrap_err().code(), code);
    }
}

#[test]
fn a_wrong_key_or_value_in_a_project_file_is_named_in_plain_words() {
    let file = Project::new(sketch("801/009"), Sections::default()).unwrap().to_file();
    let value =
        |place, key| format!("{place}: the key \"{key}\" of a project file cannot have this value");
    for (sound, faulty, expected) in [
        ("start", "入口", "line 7, column 6: a project file has no key \"入口\" here".into()),
        (
            "exits",
            "start",
            "line 8, column 9: this project file gives the key \"start\" twice".into(),
        ),
        (
            "\"start\": [0,0],",
            "",
            "line 11, column 1: this project file lacks the key \"start\"".into(),
        ),
        ("[0,0]", "[0,-1]", value("line 7, column 16", "start")),
        ("[0,0]", "[0,0,0]", value("line 7, column 17", "start")),
        ("{}", r#"{"run": {"generation" : "a:b"}}"#, value("line 10, column 43", "generation")),
        ("{}", r#"{"view": "garden"}"#, value("line 10, column 31", "view")),
    ] {
        assert_eq!(
            Project::from_file(&file.replace(sound, faulty)).unwrap_err().to_string(),
            expected
        );
    }
}
