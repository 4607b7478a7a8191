//! Chasers that are too fast for their way, and chasers of a player that a game moves.

use evopath::arena::Navigation;
use evopath::grid::generate::{Style, generate};
use evopath::search::shortest_route;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::terrains::scattered;

fn chaser(behaviour: Behaviour, speed: f64, rate: f64) -> Profile {
    profile(behaviour, |p| (p.navigation, p.speed, p.rate) = (Navigation::Path, speed, rate))
}

#[test]
fn a_fast_chaser_comes_to_take_the_side_opening_that_it_overshoots() {
    let mut arena = still(map("8010/1010/0009"), 0);
    arena.add(chaser(Behaviour::VectorTrack, 4.0, 0.1), [3.5, 2.5]).unwrap();
    run_until(&mut arena, 400, |arena| gap(arena) < 0.5);
}

#[test]
fn it_does_so_while_the_player_paces_to_and_fro() {
    let mut arena = still(map("0080019/1101111/1101111/0000000"), 0);
    arena.add(chaser(Behaviour::Pursue, 4.0, 0.1), [6.5, 3.5]).unwrap();
    let reached = (0..600).any(|tick| {
        let heading = if tick / 20 % 2 == 0 { 1.0 } else { -1.0 };
        arena.control(Control::Heading([heading, 0.0])).unwrap();
        arena.step();
        gap(&arena) < 0.6
    });
    assert!(reached);
}

#[test]
fn a_chaser_with_a_path_reaches_a_standing_player_on_any_map_at_any_speed_and_rate() {
    use Behaviour::{Arrive, AxisChase, Pursue, VectorTrack};
    for seed in 0..3_000 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
        let map =
            match [Style::Maze, Style::Loops, Style::Rooms, Style::Caves].get(seed as usize % 7) {
                Some(&style) => {
                    generate(style, rng.random_range(5..40), rng.random_range(5..30), seed).unwrap()
                }
                None => scattered(seed, 24),
            };
        let Some(route) = shortest_route(&map) else { continue };
        let behaviour = [VectorTrack, VectorTrack, Pursue, Arrive, AxisChase][seed as usize % 5];
        let [speed, rate] = [-1.0, -7.0].map(|least| f64::exp2(rng.random_range(least..=7.0)));
        let mut chaser = chaser(behaviour, speed, rate);
        chaser.damping = [1.0, 1.0, 0.7, 0.95][rng.random_range(0..4)];
        let home = route[route.len() - 1];
        let mut arena = still(map, seed);
        arena.set_radius([0.3, 0.3, 0.1, 0.45][rng.random_range(0..4)]).unwrap();
        arena
            .add(chaser.clone(), [home.x, home.y].map(|at| f64::from(at) + rng.random::<f64>()))
            .unwrap();

        // The time to cross a cell from rest to rest, for each cell and for some overshoots.
        let ticks_a_cell = 1.0 + 32.0 / speed + 2.0 * (32.0 / rate).sqrt();
        let limit = (2.0 * ticks_a_cell) as usize * (route.len() + 20);
        let reached = (0..limit).any(|_| {
            arena.step();
            gap(&arena) <= 0.5
        });
        assert!(reached, "seed {seed}: {chaser:?}");
    }
}

#[test]
fn a_fast_chaser_that_never_overshoots_never_brakes() {
    let corridor = format!("8{}9", "0".repeat(40));
    let [mut by_path, mut direct] = [Navigation::Path, Navigation::Direct].map(|navigation| {
        let mut arena = still(map(&corridor), 0);
        let mut chaser = chaser(Behaviour::VectorTrack, 8.0, 0.1);
        chaser.navigation = navigation;
        arena.add(chaser, [40.5, 0.5]).unwrap();
        arena
    });
    for _ in 0..600 {
        by_path.step();
        direct.step();
        assert_eq!(by_path.digest(), direct.digest());
    }
}

#[test]
fn a_player_that_is_placed_is_pursued_as_one_that_walks() {
    let [mut walked, mut placed] = [(); 2].map(|()| {
        let mut arena = still(field(41), 0);
        arena.place_player([5.5, 20.5]).unwrap();
        arena.add(Profile::new(Behaviour::Pursue), [20.5, 30.5]).unwrap();
        arena.step();
        arena
    });
    walked.control(Control::Heading([1.0, 0.0])).unwrap();
    for _ in 0..200 {
        walked.step();
        placed.place_player(walked.player().position()).unwrap();
        placed.step();
        assert_eq!(placed.player().position(), walked.player().position());
        assert!(distance(placed.player().velocity(), [2.5, 0.0]) < 1e-9);
        assert!(distance(placed.npcs()[0].position(), walked.npcs()[0].position()) < 1e-9);
    }
    placed.step();
    assert_eq!(placed.player().velocity(), [0.0; 2], "it is no longer being moved");
}

#[test]
fn a_placed_player_has_its_velocity_at_any_frame_rate_and_none_after_a_jump() {
    let velocity = |placements: &[(f64, u32)]| {
        let mut arena = still(field(41), 0);
        for &(x, ticks) in placements {
            arena.place_player([x, 9.5]).unwrap();
            run(&mut arena, ticks);
        }
        arena.player().velocity()[0]
    };
    assert_eq!(velocity(&[(5.0, 2), (5.25, 2)]), 4.0);
    assert_eq!(velocity(&[(5.0, 1), (5.125, 0), (5.25, 1)]), 8.0);
    assert_eq!(velocity(&[(20.0, 1)]), 0.0);
    assert_eq!(velocity(&[(5.0, 1), (15.0, 1)]), 0.0);
    assert_eq!(velocity(&[(5.0, 60), (6.0, 1)]), 0.0);
}
