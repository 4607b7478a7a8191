//! Bodies on terrain: their pace, and the ways that they choose.

use evopath::arena::{Navigation, Routing};

use super::*;
use crate::terrains::{cells, costly};

fn with_terrain(map: Grid, cost: impl Fn(Pos) -> f64) -> Grid {
    let costs: Vec<f64> = cells(map.width(), map.height()).map(cost).collect();
    map.with_costs(&costs).unwrap()
}

/// A field with a bog to the right of its entrance.
fn bog(side: u32) -> Grid {
    let (x, y) = (side / 2, side / 2);
    let is_bog = |cell: Pos| (x + 2..x + 5).contains(&cell.x) && cell.y.abs_diff(y) < 4;
    with_terrain(field(side), |cell| if is_bog(cell) { 10.0 } else { 1.0 })
}

/// The ticks that the first NPC spends in the bog on its way to the player.
fn ticks_in_bog(arena: &mut Arena) -> u32 {
    let mut ticks = 0;
    run_until(arena, 20_000, |arena| {
        let [x, y] = arena.npcs()[0].position();
        // The corner of a cell may be clipped in passing.
        let corners = [[-0.3, -0.3], [0.3, 0.3], [-0.3, 0.3], [0.3, -0.3]];
        let under = corners.map(|[dx, dy]| Pos::new((x + dx) as u32, (y + dy) as u32));
        ticks += u32::from(under.iter().all(|&cell| arena.map().cost(cell) > 1.0));
        gap(arena) < 1.0
    });
    ticks
}

#[test]
fn pace_is_one_over_the_cost_within_bounds() {
    for (cost, pace) in [(1.0, 1.0), (4.0, 0.25), (0.5, 2.0), (0.01, 2.0), (1000.0, 0.05)] {
        let mut arena = Arena::new(with_terrain(field(21), |_| cost), 1);
        arena.control(Control::Heading([1.0, 0.0])).unwrap();
        run(&mut arena, 32);
        assert!((arena.player().position()[0] - 10.5 - 2.5 * pace).abs() < 1e-9, "{cost}");
        arena.control(Control::GoTo(Pos::new(9, 9))).unwrap();
        run(&mut arena, 3_000);
        assert!(distance(arena.player().position(), [9.5, 9.5]) < 1e-6, "{cost}");
    }
}

#[test]
fn a_chaser_with_a_path_goes_round_a_bog_from_near_or_far_and_one_without_wades() {
    for (side, x) in [(21, 15.5), (161, 158.5)] {
        for navigation in [Navigation::Path, Navigation::Direct] {
            let mut arena = still(bog(side), 1);
            let chaser = profile(Behaviour::Arrive, |it| it.navigation = navigation);
            arena.add(chaser, [x, f64::from(side) / 2.0]).unwrap();
            assert_eq!(ticks_in_bog(&mut arena) > 0, navigation == Navigation::Direct, "{side}");
        }
    }
}

#[test]
fn a_traveller_goes_round_a_bog_even_one_that_is_drawn_across_its_route() {
    for routing in [Routing::Shortest, Routing::Evolved] {
        let mut arena = still(field(21), 1);
        arena
            .add(profile(Behaviour::FollowRoute, |it| it.routing = routing), [20.5, 10.5])
            .unwrap();
        run_until(&mut arena, 200, |arena| !arena.npcs()[0].route().is_empty());
        arena.set_map(bog(21));
        assert_eq!(ticks_in_bog(&mut arena), 0);
    }
}

#[test]
fn on_any_terrain_the_fastest_stay_out_of_walls_and_a_copy_has_the_same_future() {
    for seed in 0..20 {
        let mut arena = Arena::new(costly(seed, 30), seed);
        arena.set_player_speed(128.0).unwrap();
        for behaviour in [Behaviour::RandomWalk, Behaviour::VectorTrack, Behaviour::FollowRoute] {
            let fast =
                profile(behaviour, |it| (it.speed, it.navigation) = (128.0, Navigation::Path));
            arena.add(fast, [f64::from(seed), 3.0]).unwrap();
        }
        run(&mut arena, 100);
        let mut copy = arena.clone();
        for _ in 0..200 {
            arena.step();
            copy.step();
            let places =
                arena.npcs().iter().map(|npc| npc.position()).chain([arena.player().position()]);
            places.for_each(|[x, y]| assert!(arena.map().is_open(Pos::new(x as u32, y as u32))));
        }
        assert_eq!(arena.digest(), copy.digest());
    }
}
