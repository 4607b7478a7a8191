//! Each behaviour, and each way round walls, in a whole arena.

use std::collections::BTreeSet;

use evopath::arena::{Navigation, Outcome, Routing};

use super::*;
use crate::terrains::scattered;

const CHASERS: [Behaviour; 4] =
    [Behaviour::AxisChase, Behaviour::VectorTrack, Behaviour::Pursue, Behaviour::Arrive];

#[test]
fn a_cell_is_32_pixels_so_an_axis_chaser_crosses_one_in_32_ticks() {
    let mut arena = still(field(21), 0);
    arena.add(profile(Behaviour::AxisChase, |p| p.speed = 1.0), [5.5, 9.5]).unwrap();
    run(&mut arena, 32);
    assert_eq!(arena.npcs()[0].position(), [6.5, 10.5]);
    run(&mut arena, 32);
    assert_eq!(arena.npcs()[0].position(), [7.5, 10.5]);
}

#[test]
fn a_walk_holds_each_velocity_for_exactly_its_hold() {
    let mut arena = still(field(201), 1);
    arena.add(profile(Behaviour::RandomWalk, |p| p.hold = 7), [100.5, 100.5]).unwrap();
    let step = |_| {
        arena.step();
        arena.npcs()[0].velocity()
    };
    let velocities: Vec<_> = (0..70).map(step).collect();
    assert!(velocities.chunks(7).all(|held| held.iter().all(|&velocity| velocity == held[0])));
    assert!(velocities.chunk_by(|a, b| a == b).count() >= 9);
}

#[test]
fn a_walk_that_meets_a_wall_draws_again_before_its_hold_is_up() {
    let mut arena = still(map("800/000/009"), 2);
    arena.add(profile(Behaviour::RandomWalk, |p| p.hold = 3_600), [1.5, 1.5]).unwrap();
    let mut cells = BTreeSet::new();
    for _ in 0..3_000 {
        arena.step();
        cells.insert(arena.npcs()[0].position().map(|value| value as u32));
    }
    assert!(cells.len() >= 8, "{cells:?}");
}

#[test]
fn an_npc_that_arrives_at_a_still_point_comes_to_rest_on_it() {
    for (speed, rate) in [(2.0, 0.25), (5.0, 0.1), (8.0, 3.0), (0.7, 10.0)] {
        for behaviour in [Behaviour::Arrive, Behaviour::AxisChase] {
            let mut arena = still(field(21), 0);
            arena
                .add(profile(behaviour, |p| (p.speed, p.rate) = (speed, rate)), [2.2, 4.7])
                .unwrap();
            let mut last = gap(&arena);
            run_until(&mut arena, 900, |arena| {
                assert!(gap(arena) <= std::mem::replace(&mut last, gap(arena)), "it overshot");
                arena.npcs()[0].velocity() == [0.0; 2]
            });
            let rest = arena.npcs()[0].position();
            run(&mut arena, 100);
            assert!(arena.npcs()[0].position() == rest && gap(&arena) < 1e-6);
        }
    }
}

#[test]
fn pursuit_catches_a_crossing_player_sooner_than_tracking_does() {
    let ticks_to_catch = |behaviour| {
        let mut arena = Arena::new(field(101), 0);
        arena.control(Control::Heading([1.0, 0.0])).unwrap();
        arena.add(profile(behaviour, |p| p.speed = 3.2), [56.5, 42.5]).unwrap();
        run_until(&mut arena, 600, |arena| gap(arena) < 0.6)
    };
    assert!(ticks_to_catch(Behaviour::Pursue) + 20 < ticks_to_catch(Behaviour::VectorTrack));
}

#[test]
fn bodies_on_one_spot_stay_finite_and_an_evader_leaves_the_same_way_for_the_same_seed() {
    for evader in [Behaviour::AxisEvade, Behaviour::VectorEvade] {
        let escape = |seed| {
            let mut arena = still(field(31), seed);
            for behaviour in [evader].into_iter().chain(CHASERS) {
                arena.add(Profile::new(behaviour), [15.5, 15.5]).unwrap();
            }
            run(&mut arena, 100);
            assert!(gap(&arena) > 5.0);
            assert!(arena.npcs()[1..].iter().all(|npc| npc.position() == [15.5, 15.5]));
            arena.npcs()[0].position()
        };
        assert_eq!(escape(1), escape(1));
        assert!((2..9).any(|seed| escape(seed) != escape(1)));
    }
}

#[test]
fn a_crowd_that_starts_on_one_spot_and_presses_on_one_spot_does_not_stack() {
    let share_stacked = |separation| {
        let mut arena = still(field(41), 0);
        let tracker = profile(Behaviour::VectorTrack, |p| p.separation = separation);
        (0..400).for_each(|_| drop(arena.add(tracker.clone(), [12.5, 12.5])));
        run(&mut arena, 900);
        let places: Vec<_> = arena.npcs().iter().map(|npc| npc.position()).collect();
        assert!(places.iter().all(|&place| distance(place, [20.5, 20.5]) < 12.0));
        let stacked = |&&place: &&[f64; 2]| {
            places.iter().filter(|&&other| distance(place, other) < arena.radius()).count() > 1
        };
        places.iter().filter(stacked).count() as f64 / 400.0
    };
    assert_eq!(share_stacked(false), 1.0);
    let stacked = share_stacked(true);
    assert!(stacked < 0.03, "{stacked}");
}

#[test]
fn npcs_that_keep_apart_can_pass_in_a_corridor() {
    let mut arena = still(map("80000000009"), 0);
    for (from, to) in [(1.5, 9), (9.5, 1)] {
        let walker = |p: &mut Profile| (p.separation, p.goal) = (true, Some(Pos::new(to, 0)));
        arena.add(profile(Behaviour::FollowRoute, walker), [from, 0.5]).unwrap();
    }
    run_until(&mut arena, 400, |arena| arena.npcs()[0].position()[0] > 9.0);
}

#[test]
fn the_papers_chaser_sticks_behind_a_wall_and_one_with_a_path_comes_round() {
    for behaviour in CHASERS {
        let chaser = |navigation| {
            let mut arena = still(map("0000009/0011100/8001000/0011100/0000000"), 0);
            arena.add(profile(behaviour, |p| p.navigation = navigation), [6.5, 2.5]).unwrap();
            arena
        };
        let mut direct = chaser(Navigation::Direct);
        run(&mut direct, 600);
        assert!(gap(&direct) > 3.7);
        run_until(&mut chaser(Navigation::Path), 300, |arena| gap(arena) < 0.5);
    }
}

#[test]
fn a_chaser_with_a_path_reaches_the_player_on_any_map_that_has_one() {
    for seed in 0..120 {
        let map = scattered(seed, if seed % 10 == 0 { 120 } else { 24 });
        let Some(route) = evopath::search::shortest_route(&map) else { continue };
        let (exit, behaviour) = (route[route.len() - 1], CHASERS[seed as usize % 4]);
        let mut arena = still(map, seed);
        let chaser = profile(behaviour, |p| p.navigation = Navigation::Path);
        arena.add(chaser, [exit.x, exit.y].map(|value| f64::from(value) + 0.5)).unwrap();
        run_until(&mut arena, 40 * route.len() as u32, |arena| gap(arena) < 0.6);
    }
}

#[test]
fn a_distant_chaser_finds_a_player_who_has_moved_far() {
    let rows = [
        "8".to_owned() + &"0".repeat(149),
        "1".repeat(149) + "0",
        "9".to_owned() + &"0".repeat(149),
    ];
    let mut arena = Arena::new(map(&rows.join("/")), 0);
    arena.place_player([140.5, 0.5]).unwrap();
    arena.control(Control::GoTo(Pos::new(0, 0))).unwrap();
    let chaser = |p: &mut Profile| (p.navigation, p.speed) = (Navigation::Path, 4.0);
    arena.add(profile(Behaviour::VectorTrack, chaser), [1.5, 2.5]).unwrap();
    run_until(&mut arena, 2_600, |arena| gap(arena) < 0.6);
}

#[test]
fn a_guard_comes_by_one_route_with_a_star_and_by_several_with_evolution() {
    let routes_taken = |routing| {
        let route = |seed| {
            let mut arena = still(field(30), seed);
            arena.place_player([0.5, 29.5]).unwrap();
            let guard = |p: &mut Profile| (p.routing, p.goal) = (routing, Some(Pos::new(28, 20)));
            arena.add(profile(Behaviour::FollowRoute, guard), [1.5, 2.5]).unwrap();
            run_until(&mut arena, 100, |arena| !arena.npcs()[0].route().is_empty());
            let route: Vec<_> =
                arena.npcs()[0].route().iter().map(|cell| (cell.x, cell.y)).collect();
            for end in [[28.5, 20.5], [1.5, 2.5]] {
                run_until(&mut arena, 1_200, |arena| {
                    distance(arena.npcs()[0].position(), end) < 0.5
                });
            }
            route
        };
        (0..8).map(route).collect::<BTreeSet<_>>().len()
    };
    assert_eq!(routes_taken(Routing::Shortest), 1);
    assert!(routes_taken(Routing::Evolved) >= 3);
}

#[test]
fn the_autopilot_reaches_the_exit_and_plays_on_but_a_person_wins_there() {
    for seed in 0..60 {
        let map = scattered(seed, 24);
        let Some(route) = evopath::search::shortest_route(&map) else { continue };
        let (limit, exit) = (20 * route.len() as u32, route[route.len() - 1]);
        let mut arena = Arena::new(map.clone(), seed);
        run_until(&mut arena, limit, |arena| {
            let [x, y] = arena.player().position();
            map.is_exit(Pos::new(x as u32, y as u32))
        });
        assert_eq!(arena.outcome(), None);
        if route.len() > 1 {
            let mut arena = Arena::new(map, seed);
            arena.control(Control::GoTo(exit)).unwrap();
            run_until(&mut arena, limit, |arena| arena.outcome() == Some(Outcome::Won));
            let end = arena.digest();
            run(&mut arena, 5);
            assert_eq!(arena.digest(), end);
        }
    }
}
