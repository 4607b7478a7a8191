//! Brain files, and what training and the shipped brain come to.

use evopath::brain::{Brain, Curriculum, Design, Pilot, Settings, Training};
use evopath::steer::{self, Crowd, EventKind};
use evopath::{Grid, Pos};
use serde_json::{Value, json};

fn shipped_with(change: impl FnOnce(&mut Value)) -> String {
    let mut file = serde_json::to_value(Brain::shipped()).unwrap();
    change(&mut file);
    serde_json::to_string_pretty(&file).unwrap()
}

#[test]
fn a_brain_file_reads_the_same_however_it_was_saved() {
    let text = Brain::shipped().to_file();
    assert_eq!(text, include_str!("../../src/brain/shipped.json").replace('\r', ""));
    let windows = format!("\u{feff}\r\n{}\r\n", text.replace('\n', "\r\n"));
    let saved: [Vec<u8>; 5] = [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
        shipped_with(|_| {}).into(),
        text.replace(char::is_whitespace, "").into(),
    ];
    for file in saved {
        assert_eq!(Brain::read(file).unwrap(), Brain::shipped());
    }
    assert_eq!(serde_json::from_str::<Brain>(&text).unwrap(), Brain::shipped());
}

#[test]
fn the_largest_brain_fits_its_file() {
    let mut design = Design::default();
    (design.feelers, design.hidden, design.reach) = (32, 64, 0.1 + 0.7);
    let brain = Brain::new(design.clone(), vec![-128; design.weights()]).unwrap();
    assert_eq!(Brain::read(brain.to_file()).unwrap(), brain);
}

#[test]
fn a_faulty_file_is_refused_with_its_cause() {
    let set = |key: &str, value: Value| shipped_with(|file| file[key] = value);
    let weight = |value: Value| shipped_with(|file| file["weights"][1][2] = value);
    let without = |key| shipped_with(|file| drop(file.as_object_mut().unwrap().remove(key)));
    let text = Brain::shipped().to_file();
    for (file, code, words) in [
        (String::new(), "not-a-brain", "not a brain"),
        ("809".into(), "not-a-brain", "not a brain"),
        (r#"{"evopath": 1}"#.into(), "not-a-brain", "not a brain"),
        (r#"{"format": "evopath-brain", "version": 2, "x": 0}"#.into(), "brain-version", "2"),
        (text.clone() + &" ".repeat(1 << 20), "brain-too-large", "1 MB"),
        (text[..text.len() / 2].into(), "brain-cut-off", "line"),
        (text.repeat(2), "brain-damaged", "line"),
        (without("version"), "brain-missing-key", "version"),
        (without("memory"), "brain-missing-key", "memory"),
        (set("feelres", json!(7)), "brain-extra-key", "feelres"),
        (set("feelers", json!(33)), "out-of-range", "32"),
        (set("hidden", json!(65)), "out-of-range", "64"),
        (set("reach", json!(3.5)), "out-of-range", "reach"),
        (set("hidden", json!(-1)), "brain-value", "hidden"),
        (set("senses", json!(["map"])), "brain-value", "senses"),
        (set("senses", json!(["sight", "sight"])), "repeated-sense", "once"),
        (set("hidden", json!(1)), "brain-rows", "3 rows"),
        (set("feelers", json!(1)), "brain-row", "row 1"),
        (weight(json!(128)), "brain-weight", "weights[1][2]"),
        (weight(json!(0.5)), "brain-weight", "weights[1][2]"),
        (weight(json!(null)), "brain-weight", "weights[1][2]"),
    ] {
        let error = Brain::read(&file).unwrap_err();
        assert!(error.code() == code && error.to_string().contains(words), "{code}: {error:?}");
        assert!(code == "brain-too-large" || serde_json::from_str::<Brain>(&file).is_err());
    }
}

#[test]
fn a_short_training_beats_its_first_generation_and_the_tracker_on_unseen_maps() {
    let (exam, tasks) = Curriculum::unseen();
    let mut settings = Settings::with_population(48);
    settings.trips = 8;
    let mut training = Training::new(settings, &[], 5).unwrap();
    let first = training.champion();
    (0..30).for_each(|_| training.step());
    let brains = [first, training.champion(), Brain::shipped()].map(Pilot::Brain);
    let [first, trained, shipped] = brains.map(|pilot| exam.success(&pilot, &tasks));
    let tracker = exam.success(&Pilot::Tracker, &tasks);
    assert!(trained > first.max(tracker) + 0.1, "{trained}, after {first}, beside {tracker}");
    assert!(shipped > trained.max(0.85), "{shipped}");
}

#[test]
fn a_brain_takes_a_body_of_a_crowd_round_a_wall_at_any_speed() {
    let map: Grid = "0000000000\n0000100000\n0800100090\n0000100000\n0000100000".parse().unwrap();
    for speed in [1.0, 4.0, 60.0, 240.0] {
        let mut crowd = Crowd::new(map.clone(), 1);
        let body = steer::Settings::new(speed, 0.3);
        let id = crowd.add_with_brain([1.5, 2.5], body, &Brain::shipped()).unwrap();
        let event_on_the_way_to = |crowd: &mut Crowd, goal| {
            crowd.send(id, goal).unwrap();
            (0..(6000.0 / speed) as u32).find_map(|_| crowd.tick().pop()).map(|event| event.kind)
        };
        assert_eq!(event_on_the_way_to(&mut crowd, [8.5, 2.5]), Some(EventKind::Arrived));
        crowd.set_wall(Pos::new(4, 0), true).unwrap();
        assert_eq!(event_on_the_way_to(&mut crowd, [1.5, 2.5]), Some(EventKind::Blocked));
    }
}
