//! Which way a body takes, as the map and its goal change.

use std::collections::BTreeSet;

use evopath::grid::generate::{Style, generate};
use evopath::grid::{Directions, Movement};
use evopath::search::Pathfinder;

use super::*;

/// The ticks of a trip along the top of a map with a wall down its middle, open at the bottom.
fn trip(has_door: bool, change: impl FnOnce(&mut Crowd)) -> u32 {
    let mut crowd = Crowd::new(open(21, 20), 1);
    (u32::from(has_door)..19).for_each(|y| crowd.set_wall(Pos::new(10, y), true).unwrap());
    launch(&mut crowd, Settings::default(), [0.5, 0.5], [20.5, 0.5]);
    run(&mut crowd, 10);
    change(&mut crowd);
    assert_eq!(outcome(&mut crowd), EventKind::Arrived);
    crowd.ticks()
}

#[test]
fn a_body_plans_again_at_once_for_the_better_and_for_the_worse() {
    let door = Pos::new(10, 0);
    let (short, long) = (trip(true, |_| {}), trip(false, |_| {}));
    assert!(short < 320 && long > 620);
    assert!(trip(false, |it| it.set_wall(door, false).unwrap()) < short + 10);
    assert!(trip(true, |it| it.set_wall(door, true).unwrap()) < long + 10);
    assert!(trip(true, |it| it.set_cost(door, 100.0).unwrap()) < long + 10);
}

#[test]
fn a_road_that_is_laid_is_taken_and_a_wall_on_the_goal_blocks() {
    let mut crowd = Crowd::new(open(30, 5), 1);
    let id = launch(&mut crowd, Settings::default(), [0.5, 0.5], [29.5, 0.5]);
    run(&mut crowd, 5);
    (0..30).for_each(|x| crowd.set_cost(Pos::new(x, 4), 0.25).unwrap());
    run(&mut crowd, 120);
    assert_eq!(position(&crowd, id)[1].floor(), 4.0);
    crowd.set_wall(Pos::new(29, 0), true).unwrap();
    assert_eq!(crowd.tick()[0].kind, EventKind::Blocked);
}

#[test]
fn a_trip_takes_about_as_long_as_the_shortest_route_should() {
    for (seed, style) in (0..).zip([Style::Loops, Style::Rooms, Style::Caves, Style::Scatter]) {
        let map = generate(style, 200, 200, seed).unwrap();
        let (from, to) = (map.start(), map.exits()[0]);
        let mut finder = Pathfinder::new(&map, Movement::new(Directions::Eight, 1)).unwrap();
        let mut crowd = Crowd::new(map, 1);
        launch(&mut crowd, Settings::new(10.0, 0.3), centre(from), centre(to));
        assert_eq!(outcome(&mut crowd), EventKind::Arrived);
        let ratio = f64::from(crowd.ticks()) / 6.0 / finder.route(from, to).unwrap().cost;
        assert!(ratio < 1.05, "{style:?}: {ratio}");
    }
}

#[test]
fn a_thousand_who_share_a_goal_all_have_routes_within_two_seconds() {
    let map = generate(Style::Rooms, 256, 256, 1).unwrap();
    let (goal, mut crowd) = (centre(map.exits()[0]), Crowd::new(map, 1));
    for n in 0..1_000 {
        launch(&mut crowd, Settings::default(), centre(Pos::new(n % 32 * 8, n / 32 * 8)), goal);
    }
    let mut waiting: Vec<_> = crowd.agents().iter().map(|agent| agent.id()).collect();
    for _ in 0..120 {
        crowd.tick();
        waiting.retain(|&id| {
            crowd.agent(id).is_some_and(|it| it.goal().is_some() && it.way().is_empty())
        });
    }
    assert_eq!(waiting, []);
}

/// In how many different ways some bodies, a second apart, pass three columns of the field.
fn ways_across(settings: Settings, goal: impl Fn(u32) -> [f64; 2]) -> usize {
    let mut crowd = crowd(FIELD);
    let mut ways = BTreeSet::new();
    for _ in 0..12 {
        let id = crowd.add([1.5, 1.5], settings).unwrap();
        let mut rows = Vec::new();
        for tick in 0.. {
            crowd.send(id, goal(tick)).unwrap();
            let (events, [x, y]) = (crowd.tick(), position(&crowd, id));
            assert!(tick != 15 || distance([x, y], [1.5, 1.5]) > 0.6, "it sets off at once");
            if rows.len() < 3 && x > [6.0, 10.5, 15.5][rows.len()] {
                rows.push(y as u32 / 3);
            }
            if let Some(event) = events.first() {
                assert!(event.kind == EventKind::Arrived && tick < 660);
                break;
            }
        }
        crowd.remove(id);
        ways.insert(rows);
    }
    ways.len()
}

#[test]
fn varied_bodies_come_by_different_ways_even_to_a_goal_that_moves() {
    let (still, moving) =
        (|_| [23.5, 12.5], |tick| [23.5, 9.0 + 3.0 * (f64::from(tick) / 60.0).cos()]);
    assert_eq!(ways_across(Settings::default(), still), 1);
    assert!(ways_across(Settings::default().varied(), still) >= 4);
    assert_eq!(ways_across(Settings::default(), moving), 1);
    assert!(ways_across(Settings::default().varied(), moving) >= 3);
}
