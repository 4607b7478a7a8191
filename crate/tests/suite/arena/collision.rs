//! Bodies and walls, at any speed and through any edit.

use evopath::arena::{Navigation, Zones};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::terrains::{cells, scattered};

const BEHAVIOURS: [Behaviour; 8] = [
    Behaviour::RandomWalk,
    Behaviour::AxisChase,
    Behaviour::AxisEvade,
    Behaviour::VectorTrack,
    Behaviour::VectorEvade,
    Behaviour::Pursue,
    Behaviour::Arrive,
    Behaviour::FollowRoute,
];

pub fn random_profile(rng: &mut Rng) -> Profile {
    let mut scale = || [0.0, 0.3, 2.0, 9.0, 40.0, 128.0][rng.random_range(0..6)];
    let (speed, rate, bias) = (scale(), scale(), [scale(), -scale()]);
    profile(BEHAVIOURS[rng.random_range(0..8)], |p| {
        (p.speed, p.rate, p.bias) = (speed, rate, bias);
        p.damping = [0.0, 0.7, 0.9, 1.0][rng.random_range(0..4)];
        (p.hold, p.random_hold, p.separation) =
            (rng.random_range(1..60), rng.random(), rng.random());
        p.navigation = if rng.random() { Navigation::Path } else { Navigation::Direct };
        p.goal = rng.random::<bool>().then(|| Pos::new(rng.random_range(0..20), 1));
        p.zones = rng.random::<bool>().then(Zones::default);
    })
}

pub fn random_point(rng: &mut Rng) -> [f64; 2] {
    // Half-cells often, since the edges and corners of cells are where faults hide.
    let grain = if rng.random() { 2.0 } else { 1e6 };
    [(); 2].map(|()| (rng.random_range(-2.0..18.0_f64) * grain).round() / grain)
}

/// The map with a few cells flipped.
pub fn random_edit(map: &Grid, rng: &mut Rng) -> Grid {
    let (width, height) = (map.width(), map.height());
    let is_wall = |cell| {
        cell != map.start() && !map.is_exit(cell) && map.is_open(cell) == rng.random_bool(0.1)
    };
    let walls = cells(width, height).map(is_wall).collect();
    Grid::new(width, height, walls, map.start(), map.exits()).unwrap()
}

fn bodies(arena: &Arena) -> Vec<[f64; 2]> {
    arena.npcs().iter().map(|npc| npc.position()).chain([arena.player().position()]).collect()
}

/// The distance from a point to the nearest wall or edge, by looking at all of them.
fn clearance(map: &Grid, [x, y]: [f64; 2]) -> f64 {
    let edge = x.min(y).min(f64::from(map.width()) - x).min(f64::from(map.height()) - y);
    let walls = cells(map.width(), map.height()).filter(|&cell| !map.is_open(cell));
    let gap = |value: f64, cell: u32| ((value - f64::from(cell) - 0.5).abs() - 0.5).max(0.0);
    walls.map(|cell| gap(x, cell.x).hypot(gap(y, cell.y))).fold(edge, f64::min)
}

#[track_caller]
fn assert_sound(arena: &Arena) {
    for place in bodies(arena) {
        assert!(place.iter().all(|value| value.is_finite()));
        assert!(clearance(arena.map(), place) >= arena.radius() - 1e-12, "{place:?} in {arena:?}");
    }
    assert!(arena.npcs().iter().flat_map(|npc| npc.velocity()).all(f64::is_finite));
}

#[test]
fn no_body_enters_a_wall_or_leaves_its_region_on_any_map_at_any_speed_through_any_edit() {
    use evopath::search::{Algorithm, Neighbours, Search};
    let cell = |[x, y]: [f64; 2]| Pos::new(x as u32, y as u32);
    for seed in 0..150 {
        let rng = &mut Rng::seed_from_u64(seed.into());
        let mut arena = Arena::new(scattered(seed, 16), seed);
        for _ in 0..12 {
            match rng.random_range(0..6) {
                0 => arena.set_map(random_edit(arena.map(), rng)),
                1 => arena.set_map(scattered(rng.random(), 16)),
                2 => arena.set_radius(rng.random_range(0.1..=0.45)).unwrap(),
                3 => arena.set_player_speed(rng.random_range(0.0..=128.0)).unwrap(),
                4 => arena.control(Control::GoTo(cell(random_point(rng)))).unwrap(),
                _ => arena.place_player(random_point(rng)).unwrap(),
            }
            let id = arena.add(random_profile(rng), random_point(rng)).unwrap();
            arena.add(random_profile(rng), arena.npc(id).unwrap().position()).unwrap();
            assert_sound(&arena);
            let before = bodies(&arena);
            for _ in 0..15 {
                arena.step();
                assert_sound(&arena);
            }
            let mut search = Search::new(arena.map(), Algorithm::AStar, Neighbours::Four);
            for (from, to) in before.into_iter().zip(bodies(&arena)) {
                assert!(search.route(cell(from), cell(to)).is_some(), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_chaser_stays_behind_a_diagonal_gap_and_goes_round_an_open_corner() {
    for (behaviour, speed) in BEHAVIOURS.into_iter().flat_map(|b| [(b, 2.0), (b, 128.0)]) {
        let chaser =
            |p: &mut Profile| (p.speed, p.rate, p.navigation) = (speed, speed, Navigation::Path);
        let mut arena = still(map("81/19"), 0);
        arena.add(profile(behaviour, chaser), [1.5, 1.5]).unwrap();
        for _ in 0..200 {
            arena.step();
            assert!(arena.npcs()[0].position().iter().all(|&value| value >= 1.3));
        }
    }
    let mut arena = still(map("80/19"), 0);
    arena.add(Profile::new(Behaviour::VectorTrack), [1.5, 1.5]).unwrap();
    run_until(&mut arena, 100, |arena| distance(arena.npcs()[0].position(), [1.3, 0.7]) < 0.4);
    run_until(&mut arena, 100, |arena| gap(arena) < 0.3);
}

#[test]
fn a_chaser_at_top_speed_does_not_tunnel_through_a_thin_wall() {
    let mut arena = still(map("80109"), 0);
    arena.place_player([3.5, 0.5]).unwrap();
    let rocket = |p: &mut Profile| (p.speed, p.rate, p.damping) = (128.0, 128.0, 0.99);
    arena.add(profile(Behaviour::VectorTrack, rocket), [0.5, 0.5]).unwrap();
    run(&mut arena, 1_800);
    assert!(distance(arena.npcs()[0].position(), [1.7, 0.5]) < 1e-6);
}

#[test]
fn a_body_slides_along_a_wall_without_losing_its_speed_that_way() {
    let mut arena = Arena::new(map("80000000/11111119"), 0);
    arena.control(Control::Heading([0.6, 0.8])).unwrap();
    run(&mut arena, 64);
    assert!(distance(arena.player().position(), [3.5, 0.7]) < 1e-6);
}

#[test]
fn a_wall_drawn_on_a_body_moves_it_to_the_nearest_free_place() {
    for seed in 0..60 {
        let rng = &mut Rng::seed_from_u64(seed.into());
        let map = scattered(seed, 8);
        let (width, height) = (map.width(), map.height());
        let open = Grid::new(
            width,
            height,
            vec![false; (width * height) as usize],
            map.start(),
            map.exits(),
        );
        let mut arena = still(open.unwrap(), seed);
        (0..5).for_each(|_| drop(arena.add(Profile::guard(), random_point(rng).map(|v| v / 2.0))));
        let before = bodies(&arena);
        arena.set_map(map.clone());
        assert_sound(&arena);
        let lattice =
            cells(10 * width, 10 * height).map(|at| [at.x, at.y].map(|v| f64::from(v) / 10.0));
        let free: Vec<_> = lattice.filter(|&place| clearance(&map, place) >= 0.3).collect();
        for (from, to) in before.into_iter().zip(bodies(&arena)) {
            let nearest = free.iter().map(|&place| distance(from, place)).fold(f64::MAX, f64::min);
            assert!(distance(from, to) <= nearest + 1e-6, "seed {seed}: {from:?} went to {to:?}");
        }
    }
}

#[test]
fn what_is_not_finite_or_past_a_limit_is_refused_by_name() {
    let mut arena = still(field(3), 0);
    let refused =
        |result: evopath::Result<_>| result.unwrap_err().value("setting").unwrap().to_owned();
    assert_eq!(refused(arena.add(Profile::guard(), [f64::NAN, 0.0])), "x");
    assert_eq!(
        refused(arena.add(profile(Behaviour::Arrive, |p| p.rate = f64::NAN), [0.0; 2])),
        "rate"
    );
    assert!(arena.control(Control::Heading([0.0, f64::INFINITY])).is_err());
    assert!((0..5_000).all(|_| arena.add(Profile::guard(), [0.0; 2]).is_ok()));
    assert_eq!(refused(arena.add(Profile::guard(), [0.0; 2])), "npcs");
}
