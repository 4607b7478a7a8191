//! Recorded runs: the event log, Back, and what a link carries.

use std::sync::Arc;

use evopath::grid::generate::{Style, generate};
use evopath::lab::arena::{ArenaEvent, ArenaSpec, CastFile, NpcGroup, Obstacle, Replay, Stranded};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};

use super::collision::{random_edit, random_point, random_profile};
use super::*;
use crate::terrains::scattered;

pub(super) fn seek(replay: &mut Replay, tick: u32) {
    while !replay.seek(tick, &mut || false) {}
}

pub(super) fn start(map: Grid, json: &str) -> Replay {
    Replay::new(map.into(), serde_json::from_str(json).unwrap()).unwrap()
}

/// The run as a link would bring it to another machine.
pub(super) fn reopened(replay: &Replay) -> Replay {
    let json = serde_json::to_string(&replay.spec()).unwrap();
    let mut copy = start(Grid::clone(replay.last_map()), &json);
    seek(&mut copy, replay.arena().tick());
    copy
}

fn act_at_random(replay: &mut Replay, rng: &mut Rng) {
    let id = rng.random_range(0..12);
    let event = match rng.random_range(0..10) {
        0 => ArenaEvent::Control(Control::Heading(random_point(rng).map(|value| value - 8.0))),
        1 => ArenaEvent::Control(Control::Autopilot),
        2 => ArenaEvent::Strike,
        3 => {
            let (profile, at) = (random_profile(rng), Some(random_point(rng)));
            ArenaEvent::Add(NpcGroup { profile, at, count: 3, spread: 2.0 }.into())
        }
        4 => ArenaEvent::Edit(id, random_profile(rng).into()),
        5 | 6 => ArenaEvent::Move(id % 2, random_point(rng)),
        7 => ArenaEvent::Remove(id),
        _ => {
            let map = random_edit(replay.arena().map(), rng);
            let open = crate::terrains::cells(map.width(), map.height()).find(|&c| map.is_open(c));
            let start = if rng.random() { open.unwrap() } else { map.start() };
            assert!(replay.edit_map(&map.clone().with_ends(start, map.exits()).unwrap()).unwrap());
            return;
        }
    };
    if let Err(error) = replay.act(event) {
        assert_eq!(error.code(), "no-such-npc");
    }
}

#[test]
fn any_tick_of_a_run_full_of_edits_and_second_thoughts_comes_back_exactly() {
    for seed in 0..25 {
        let rng = &mut Rng::seed_from_u64(seed.into());
        let spec = ArenaSpec { seed, ..ArenaSpec::default() };
        let mut replay = Replay::new(scattered(seed, 16).into(), spec).unwrap();
        let mut seen = vec![(replay.arena().digest(), Arc::clone(replay.arena().map()))];
        for _ in 0..40 {
            let now = |replay: &Replay| (replay.arena().digest(), Arc::clone(replay.arena().map()));
            if rng.random_bool(0.2) {
                let tick = rng.random_range(0..=replay.end());
                seek(&mut replay, tick);
                assert_eq!(now(&replay), seen[tick as usize], "seed {seed}");
            }
            act_at_random(&mut replay, rng);
            if replay.arena().tick() == replay.end() {
                seen.truncate(replay.end() as usize);
                seen.push(now(&replay));
            }
            for _ in 0..rng.random_range(0..3) * 15 {
                if replay.step() && replay.arena().tick() as usize == seen.len() {
                    seen.push(now(&replay));
                }
            }
        }
        let mut copy = reopened(&replay);
        for tick in (0..=replay.end()).rev().step_by(23) {
            seek(&mut copy, tick);
            assert_eq!(copy.arena().digest(), seen[tick as usize].0, "seed {seed}");
        }
    }
}

#[test]
fn acting_after_back_drops_the_later_events_and_walls() {
    let mut replay = start(map("80000/00009"), "{}");
    seek(&mut replay, 10);
    replay.act(ArenaEvent::Strike).unwrap();
    seek(&mut replay, 50);
    replay.edit_map(&map("80100/00009")).unwrap();
    seek(&mut replay, 20);
    assert_eq!((replay.end(), replay.spec().events.len()), (50, 2));
    assert_eq!(**replay.arena().map(), map("80000/00009"));

    replay.act(ArenaEvent::Remove(0)).unwrap();
    assert_eq!(replay.spec().events, [(10, ArenaEvent::Strike), (20, ArenaEvent::Remove(0))]);
    assert_eq!((replay.end(), &**replay.last_map()), (20, &map("80000/00009")));
}

#[test]
fn a_restart_keeps_the_cast_as_it_was_edited() {
    let mut replay = start(field(9), r#"{"cast": [{"at": [1, 1]}, {"count": 5}, {}]}"#);
    let walker = Profile::new(Behaviour::RandomWalk);
    let edits = [
        ArenaEvent::Move(0, [7.0, 2.0]),
        ArenaEvent::Edit(3, walker.clone().into()),
        ArenaEvent::Remove(4),
    ];
    edits.into_iter().chain([ArenaEvent::Remove(6)]).for_each(|event| replay.act(event).unwrap());
    assert!(replay.arena().npcs()[1..].iter().all(|npc| *npc.profile() == walker));

    let moved = NpcGroup { at: Some([7.0, 2.0]), ..NpcGroup::default() };
    let walkers = NpcGroup { profile: walker, count: 4, ..NpcGroup::default() };
    assert_eq!(replay.restarted(5, 0).cast, [moved, walkers]);
}

#[test]
fn a_restart_from_an_earlier_tick_keeps_the_later_changes_to_the_cast() {
    for seed in 0..25 {
        let rng = &mut Rng::seed_from_u64(seed.into());
        let mut replay = Replay::new(scattered(seed, 16).into(), ArenaSpec::default()).unwrap();
        for _ in 0..20 {
            replay.step();
            act_at_random(&mut replay, rng);
        }
        let at_the_end = replay.restarted(seed, 0).cast;
        let count: u32 = at_the_end.iter().map(|group| group.count).sum();
        assert_eq!(count as usize, replay.arena().npcs().len(), "seed {seed}");
        seek(&mut replay, rng.random_range(0..20));
        assert_eq!(replay.restarted(seed, 0).cast, at_the_end, "seed {seed}");
    }
}

#[test]
fn an_npc_that_was_moved_out_of_its_group_starts_there_again_and_stays_chosen() {
    let mut replay = start(field(9), r#"{"cast": [{}, {"count": 5}, {}]}"#);
    replay.act(ArenaEvent::Remove(0)).unwrap();
    replay.act(ArenaEvent::Move(2, [7.0, 2.0])).unwrap();
    let new_ids = [1, 2, 3, 6].map(|id| replay.restarted(1, id).chosen);
    assert_eq!(new_ids, [0, 4, 0, 5]);
    let again = Replay::new(field(9).into(), replay.restarted(1, 2)).unwrap();
    assert_eq!((again.arena().npcs().len(), again.inspect(4).unwrap().home), (6, [7.0, 2.0]));
    assert!(again.status().edited);
}

#[test]
fn a_link_from_the_middle_of_a_game_holds_its_end() {
    let mut replay = start(map("80000009"), r#"{"cast": []}"#);
    replay.act(ArenaEvent::Control(Control::Heading([1.0, 0.0]))).unwrap();
    seek(&mut replay, 1_000);
    let end = replay.end();
    seek(&mut replay, end - 10);
    assert_eq!(reopened(&replay).end(), end);
    assert_eq!(start(field(9), r#"{"tick": 5, "events": [[9, "strike"]]}"#).end(), 9);
}

#[test]
fn an_npc_with_no_route_is_reported_with_the_cause_for_as_long_as_that_holds() {
    let walker = |goal| {
        let profile = format!(r#"{{"behaviour": "follow-route", "goal": {goal}}}"#);
        let json = format!(
            r#"{{"cast": [{{}}, {{"at": [0.5, 1.5], "count": 2, "profile": {profile}}}]}}"#
        );
        start(map("80010/00109"), &json)
    };
    for (goal, obstacle) in [
        ("[5, 0]", Obstacle::OffMap),
        ("[3, 0]", Obstacle::Wall),
        // A body cannot pass between two walls that meet at a corner.
        ("[3, 1]", Obstacle::GoalCutOff),
    ] {
        assert_eq!(walker(goal).status().stranded, Some(Stranded { id: 1, obstacle, count: 2 }));
    }
    let mut replay = walker("[4, 0]");
    seek(&mut replay, 1);
    replay.edit_map(&map("80010/00009")).unwrap();
    assert_eq!(replay.status().stranded, None);
    while replay.arena().npcs()[1].position()[0] < 3.5 {
        replay.step();
    }
    replay.edit_map(&map("80110/00109")).unwrap();
    assert_eq!(replay.inspect(1).unwrap().obstacle, Some(Obstacle::HomeCutOff));
    seek(&mut replay, 0);
    assert_eq!(replay.inspect(1).unwrap().obstacle, Some(Obstacle::GoalCutOff));
}

#[test]
fn the_checkpoints_of_a_large_cast_stay_under_their_cap() {
    let json = r#"{"cast": [{"count": 5000, "profile": {"behaviour": "axis-evade"}}]}"#;
    let mut replay = start(field(100), json);
    seek(&mut replay, 100);
    let early = replay.arena().digest();
    seek(&mut replay, 1_200);
    assert!((8 << 20..=32 << 20).contains(&replay.bytes()), "{}", replay.bytes());
    seek(&mut replay, 100);
    assert_eq!(replay.arena().digest(), early);
}

#[test]
fn a_spec_that_is_past_a_limit_or_from_another_map_is_refused() {
    for (json, code) in [
        (r#"{"cast": [{"count": 3000}, {"count": 3000}]}"#, "out-of-range"),
        (r#"{"tick": 1000001}"#, "out-of-range"),
        (r#"{"end": 1000001}"#, "out-of-range"),
        (r#"{"events": [[9, "strike"], [8, "strike"]]}"#, "out-of-range"),
        (r#"{"events": [[0, {"edit": [0, {"speed": 1e9}]}]]}"#, "out-of-range"),
        (r#"{"events": [[0, {"map": {"runs": [2, 4000000000]}}]]}"#, "edit-misfit"),
        (r#"{"events": [[0, {"map": {"runs": [0, 1]}}]]}"#, "edit-misfit"),
        (r#"{"events": [[9, {"map": {"costs": [[0, 1, 1, 0]]}}]]}"#, "cost-range"),
    ] {
        let replay = Replay::new(map("809").into(), serde_json::from_str(json).unwrap());
        assert_eq!(replay.err().map(|error| error.code()), Some(code), "{json}");
    }
}

#[test]
fn a_costly_tick_is_spread_over_many_slices_and_comes_out_the_same() {
    let large = generate(Style::Loops, 301, 301, 1).unwrap();
    let costs: Vec<f64> = (0..301 * 301).map(|cell| f64::from(1 + cell % 3)).collect();
    let costly = large.clone().with_costs(&costs).unwrap();
    let far = |map: &Grid, profile: &str| {
        let Pos { x, y } = map.exits()[0];
        format!(r#"{{"profile": {{{profile}}}, "at": [{x}, {y}], "count": 3, "spread": 2}}"#)
    };
    let standing = r#"{"heading": [0, 0]}"#;
    for (map, control, profile) in [
        (large.clone(), standing, r#""navigation": "path""#),
        (costly, standing, r#""navigation": "path""#),
        (large, r#""autopilot""#, r#""behaviour": "follow-route""#),
        (field(24), standing, r#""behaviour": "follow-route", "routing": "evolved""#),
    ] {
        let spec = format!(r#"{{"control": {control}, "cast": [{}]}}"#, far(&map, profile));
        let (mut whole, mut sliced) = (start(map.clone(), &spec), start(map, &spec));
        let mut slices = 0;
        for tick in 1..=80 {
            while !sliced.seek(tick, &mut || false) {
                assert_eq!(sliced.arena().digest(), whole.arena().digest(), "{profile}");
                slices += 1;
            }
            whole.step();
        }
        assert_eq!(sliced.arena().digest(), whole.arena().digest(), "{profile}");
        assert!(slices > 0, "{profile}");
    }
}

#[test]
fn a_saved_cast_plays_in_a_game_and_on_the_page_as_it_does_after_a_reset() {
    let (map, rng) = (Arc::new(scattered(3, 16)), &mut Rng::seed_from_u64(3));
    let spec = ArenaSpec { seed: 9, ..ArenaSpec::default() };
    let mut replay = Replay::new(Arc::clone(&map), spec).unwrap();
    let group =
        NpcGroup { at: Some(random_point(rng)), count: 5, spread: 2.0, ..NpcGroup::default() };
    let edits =
        [ArenaEvent::Add(group.into()), ArenaEvent::Move(9, [2.5, 3.5]), ArenaEvent::Remove(1)];
    edits.into_iter().for_each(|edit| replay.act(edit).unwrap());

    let file = CastFile::read(&CastFile::of(replay.restarted(9, 0)).write()).unwrap();
    let mut game = Arena::new(Arc::clone(&map), 9);
    assert_eq!(file.add_to(&mut game).unwrap().len(), 12);
    run(&mut game, 200);
    for spec in [replay.restarted(9, 0), file.to_spec()] {
        let mut page = Replay::new(Arc::clone(&map), spec).unwrap();
        seek(&mut page, 200);
        assert_eq!(page.arena().digest(), game.digest());
    }
}

#[test]
fn a_cast_that_is_damaged_or_too_large_is_refused_whole() {
    let read = |cast: &str| CastFile::read(&format!(r#"{{"evopath_cast": 1, "cast": {cast}}}"#));
    let code = |file: evopath::Result<CastFile>| file.unwrap_err().code();
    assert_eq!(code(CastFile::read("{}")), "bad-cast");
    assert_eq!(code(CastFile::read(r#"{"evopath_cast": 2, "actors": []}"#)), "cast-newer");
    assert_eq!(code(read(r#"[{"profile": {"sped": 1}}]"#)), "bad-cast");
    assert_eq!(code(read(r#"[{"count": 4294967295}, {"count": 2}]"#)), "out-of-range");

    let (file, mut arena) = (read(r#"[{}, {"count": 2500}]"#).unwrap(), still(field(9), 0));
    file.add_to(&mut arena).unwrap();
    assert_eq!(file.add_to(&mut arena).unwrap_err().code(), "out-of-range");
    assert_eq!(arena.npcs().len(), 2_501);
}
