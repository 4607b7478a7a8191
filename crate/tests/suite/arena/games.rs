//! The games on a crowd: that each does what the page says of it, and replays exactly.

use evopath::arena::{Outcome, State};
use evopath::lab::arena::{ArenaEvent, CrowdSpec, Figure, Replay, Score};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};

use super::collision::{random_edit, random_point};
use super::replays::{reopened, seek, start};
use super::*;
use crate::terrains::scattered;

fn play(replay: &mut Replay, ticks: u32) -> Score {
    seek(replay, replay.arena().tick() + ticks);
    replay.status().crowd.unwrap().score
}

fn change(replay: &mut Replay, edit: impl FnOnce(&mut CrowdSpec)) {
    let mut spec = replay.status().crowd.unwrap().spec;
    edit(&mut spec);
    replay.act(ArenaEvent::Crowd(spec.into())).unwrap();
}

fn figures(replay: &Replay) -> Vec<Figure> {
    replay.figures(1.0).remove(0)
}

#[test]
fn on_the_scenes_map_the_team_makes_more_catches_than_the_pack() {
    let loops = map(include_str!("../../../../www/views/arena/maps/loops.txt"));
    for seed in 1..=3 {
        let mut hunt = start(loops.clone(), &format!(r#"{{"seed": {seed}, "crowd": {{}}}}"#));
        let Score::Hunt { sides: [pack, team] } = play(&mut hunt, 1_800) else { panic!() };
        assert!(team.catches > pack.catches, "{seed}: {team:?} and {pack:?}");
    }
}

#[test]
fn both_sides_catch_a_player_that_stands_and_the_exit_does_not_end_a_hunt() {
    let mut hunt = start(map("890000000000"), r#"{"crowd": {}}"#);
    hunt.act(ArenaEvent::Control(Control::GoTo(Pos::new(1, 0)))).unwrap();
    let Score::Hunt { sides } = play(&mut hunt, 170) else { panic!() };
    assert_eq!((sides.map(|side| side.catches), hunt.arena().outcome()), ([1, 1], None));
    assert_eq!(figures(&hunt).len(), 4);
}

#[test]
fn creeps_wait_while_they_are_walled_off_and_go_on_from_there_to_any_exit() {
    let corridors = |row: &str| map(&format!("{row}/0111111111/0000000009"));
    let counts = |score| match score {
        Score::Defence { walking, waiting, through, .. } => (walking, waiting, through),
        _ => panic!(),
    };
    let mut defence = start(corridors("8000000019"), r#"{"crowd": {"game": "defence"}}"#);
    let (_, waiting, through) = counts(play(&mut defence, 240));
    assert!(waiting == 0 && through >= 8, "{waiting} wait, and {through} got through");

    change(&mut defence, |spec| spec.gate = vec![Pos::new(8, 2)]);
    let (_, waiting, before) = counts(play(&mut defence, 60));
    assert!(waiting >= 12 && figures(&defence)[0].state == State::Down);
    assert_eq!(counts(play(&mut defence, 60)).2, before);

    defence.edit_map(&corridors("8000000009")).unwrap();
    assert_eq!(counts(play(&mut defence, 1)).1, 0);
    assert!(counts(play(&mut defence, 145)).2 > before);

    change(&mut defence, |spec| (spec.gate, spec.towers) = (vec![], vec![Pos::new(0, 0)]));
    assert_eq!(counts(play(&mut defence, 300)), (counts(play(&mut defence, 0)).0, 0, 50));
}

#[test]
fn a_guard_catches_a_player_in_its_cone_but_not_one_behind_it_or_a_wall() {
    let outcome = |digits, waypoints| {
        let crowd = format!(r#"{{"game": "patrols", "patrols": [{waypoints}], "range": 4}}"#);
        let spec = format!(r#"{{"control": {{"heading": [0, 0]}}, "crowd": {crowd}}}"#);
        let mut patrols = start(map(digits), &spec);
        play(&mut patrols, 200);
        patrols.arena().outcome()
    };
    assert_eq!(outcome("8000000009", "[[6, 0], [3, 0]]"), Some(Outcome::Lost));
    assert_eq!(outcome("8100000009", "[[6, 0], [3, 0]]"), None);
    assert_eq!(outcome("8000000009", "[[1, 0], [9, 0]]"), None);
}

#[test]
fn a_guard_stays_where_it_is_when_rounds_are_changed_and_says_when_it_is_cut_off() {
    let spec = r#"{"crowd": {"game": "patrols", "patrols": [[[3, 0]], [[4, 0], [9, 0]]]}}"#;
    let mut patrols = start(map("891000000010"), spec);
    play(&mut patrols, 60);
    let x = figures(&patrols)[1].x;
    change(&mut patrols, |spec| drop(spec.patrols.as_mut().unwrap().remove(0)));
    change(&mut patrols, |spec| spec.patrols.as_mut().unwrap()[0].push(Pos::new(11, 0)));
    assert_eq!(figures(&patrols).iter().map(|it| it.x).collect::<Vec<_>>(), [x]);
    assert!(matches!(play(&mut patrols, 240), Score::Patrols { stranded: Some(0), .. }));
}

#[test]
fn any_tick_of_any_game_on_any_map_comes_back_exactly() {
    for (seed, game) in (0_u32..).zip(["hunt", "defence", "patrols"].repeat(3)) {
        let (rng, level) = (&mut Rng::seed_from_u64(seed.into()), scattered(seed, 16));
        let level = if seed < 3 { map("89") } else { level };
        let mut replay = start(level, &format!(r#"{{"crowd": {{"game": "{game}"}}}}"#));
        let mut digests = Vec::new();
        for _ in 0..20 {
            play(&mut replay, rng.random_range(1..30));
            let cell = Pos::new(rng.random_range(0..18), rng.random_range(0..18));
            match rng.random_range(0..4) {
                0 => {
                    let heading = Control::Heading(random_point(rng).map(|value| value - 8.0));
                    let control = if rng.random() { heading } else { Control::Autopilot };
                    replay.act(ArenaEvent::Control(control)).unwrap();
                }
                1 => change(&mut replay, |spec| {
                    (spec.hunters, spec.varied) = (1 + cell.x, !spec.varied);
                    spec.towers.push(cell);
                    spec.patrols.iter_mut().for_each(|patrols| patrols[0].push(cell));
                }),
                _ => drop(replay.edit_map(&random_edit(replay.arena().map(), rng)).unwrap()),
            }
            digests.push((replay.arena().tick(), replay.digest()));
            for Figure { x, y, .. } in replay.figures(1.0).into_iter().flatten() {
                assert!(replay.arena().map().is_open(Pos::new(x as u32, y as u32)), "{seed}");
            }
            if replay.arena().outcome().is_some() {
                break;
            }
        }
        assert_eq!(reopened(&replay).digest(), replay.digest(), "{seed}");
        let last = replay.status().crowd.unwrap().spec;
        for &(tick, digest) in digests.iter().rev().step_by(3) {
            seek(&mut replay, tick);
            assert_eq!(replay.digest(), digest, "{seed} at {tick}");
        }
        assert_eq!(replay.restarted(0, 0).crowd, Some(last));
    }
}

#[test]
fn a_game_past_a_limit_is_refused() {
    for keys in [r#""hunters": 65"#, r#""creeps": 0"#, r#""angle": 361"#, r#""advantage": 0"#] {
        let spec = serde_json::from_str(&format!(r#"{{"crowd": {{{keys}}}}}"#)).unwrap();
        assert_eq!(Replay::new(map("89").into(), spec).err().unwrap().code(), "out-of-range");
    }
}
