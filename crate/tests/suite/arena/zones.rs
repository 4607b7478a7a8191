//! Each move of a guard between its states.

use evopath::arena::{NpcId, Outcome, State, Zones};

use super::*;

const HOME: [f64; 2] = [20.5, 20.5];

/// A guard at the middle of a field, and the player standing far off.
fn post(change: impl FnOnce(&mut Profile, &mut Zones)) -> (Arena, NpcId) {
    let (mut arena, mut guard, mut zones) =
        (still(field(41), 3), Profile::guard(), Zones::default());
    change(&mut guard, &mut zones);
    guard.zones = Some(zones);
    arena.place_player([40.5, 40.5]).unwrap();
    let id = arena.add(guard, HOME).unwrap();
    (arena, id)
}

fn state(arena: &Arena) -> State {
    arena.npcs()[0].state()
}

/// Puts the player this far to the right of the guard, and returns the guard's state a tick later.
fn state_with_player_at(arena: &mut Arena, gap: f64) -> State {
    let [x, y] = arena.npcs()[0].position();
    arena.place_player([x + gap, y]).unwrap();
    arena.step();
    state(arena)
}

#[test]
fn a_guard_left_alone_wanders_all_over_its_patrol_area_and_never_out() {
    let ((mut arena, _), mut furthest) = (post(|_, _| {}), 0.0_f64);
    for _ in 0..5_000 {
        arena.step();
        assert_eq!(state(&arena), State::Patrol);
        furthest = furthest.max(distance(arena.npcs()[0].position(), HOME));
    }
    assert!(furthest > 1.9 && furthest <= 2.0 + 1e-9, "{furthest}");
}

#[test]
fn it_chases_inside_its_alert_radius_and_attacks_inside_its_attack_radius() {
    let (mut arena, _) = post(|_, _| {});
    let states = [4.01, 3.99, 0.91, 0.89].map(|gap| state_with_player_at(&mut arena, gap));
    assert_eq!(states, [State::Patrol, State::Chase, State::Chase, State::Attack]);
    run(&mut arena, 19);
    assert_eq!(arena.player().health(), 1.0);
    arena.step();
    assert_eq!(arena.player().health(), 0.9);
    assert_eq!(state_with_player_at(&mut arena, 1.2), State::Chase);
}

#[test]
fn it_neither_sees_nor_is_hit_through_a_wall_or_a_diagonal_gap() {
    for (digits, player, guard) in
        [("810/119", [0.9, 0.5], [2.1, 0.5]), ("81/19", [0.9; 2], [1.1; 2])]
    {
        let mut arena = still(map(digits), 0);
        arena.place_player(player).unwrap();
        arena.add(Profile::guard(), guard).unwrap();
        for _ in 0..200 {
            arena.strike();
            arena.step();
            assert_eq!((state(&arena), arena.npcs()[0].health()), (State::Patrol, 1.0));
        }
    }
}

#[test]
fn two_seconds_after_losing_the_player_it_returns_and_then_patrols() {
    let (mut arena, _) = post(|_, _| {});
    state_with_player_at(&mut arena, 3.0);
    arena.place_player([40.5, 40.5]).unwrap();
    assert_eq!(run_until(&mut arena, 200, |arena| state(arena) == State::Return), 120);
    assert_eq!(state_with_player_at(&mut arena.clone(), 3.0), State::Chase);
    run_until(&mut arena, 200, |arena| state(arena) == State::Patrol);
    assert!(distance(arena.npcs()[0].position(), HOME) <= 2.1);
}

#[test]
fn it_flees_when_its_health_is_low_then_returns_and_heals() {
    let (mut arena, _) = post(|_, _| {});
    state_with_player_at(&mut arena, 0.8);
    for _ in 0..3 {
        run_until(&mut arena, 100, |arena| state(arena) == State::Attack);
        run(&mut arena, 18);
        arena.strike();
        arena.step();
    }
    assert_eq!((state(&arena), arena.npcs()[0].health()), (State::Flee, 0.25));
    run_until(&mut arena, 400, |arena| state(arena) == State::Return);
    assert!(gap(&arena) > 5.0);
    assert_eq!(state_with_player_at(&mut arena.clone(), 3.0), State::Flee);
    arena.place_player([40.5, 0.5]).unwrap();
    run_until(&mut arena, 400, |arena| state(arena) == State::Patrol);
    run_until(&mut arena, 700, |arena| arena.npcs()[0].health() == 1.0);
}

#[test]
fn a_beaten_guard_lies_still_for_ten_seconds() {
    let (mut arena, _) = post(|_, zones| zones.health = 25.0);
    arena.strike();
    assert_eq!(state_with_player_at(&mut arena, 1.0), State::Down);
    assert_eq!(run_until(&mut arena, 700, |arena| state(arena) != State::Down), 599);
    assert!(arena.npcs()[0].health() > 0.0);
}

#[test]
fn an_evader_with_zones_flees_on_sight() {
    let (mut arena, _) = post(|guard, _| guard.behaviour = Behaviour::AxisEvade);
    assert_eq!(state_with_player_at(&mut arena, 3.9), State::Flee);
}

#[test]
fn a_player_who_hovers_on_a_zones_edge_changes_its_state_once() {
    for (edge, inside) in [(4.0, State::Chase), (0.9, State::Attack)] {
        let (mut arena, _) = post(|guard, zones| (guard.speed, zones.damage) = (0.0, 0.0));
        let hover = |tick: usize| state_with_player_at(&mut arena, edge + [-0.1, 0.1][tick % 2]);
        let states: Vec<_> = (0..600).map(hover).collect();
        assert!(states[2..].iter().all(|&state| state == inside), "{states:?}");
    }
}

#[test]
fn a_guard_walled_off_from_home_patrols_where_it_is() {
    let mut arena = still(map("80000000000000000/00000000000000009"), 0);
    arena.add(Profile::guard(), [1.5, 0.5]).unwrap();
    arena.place_player([16.5, 0.5]).unwrap();
    state_with_player_at(&mut arena, 3.5);
    arena.place_player([16.5, 0.5]).unwrap();
    run(&mut arena, 100);
    arena.set_map(map("80010000001000000/00010000001000009"));
    run_until(&mut arena, 100, |arena| state(arena) == State::Patrol);
    assert!(arena.npcs()[0].home()[0] > 4.0);
}

#[test]
fn a_player_who_does_not_fight_loses_but_the_autopilot_hits_back() {
    let (mut arena, guard) = post(|_, _| {});
    state_with_player_at(&mut arena, 0.8);
    let mut piloted = arena.clone();
    run_until(&mut arena, 500, |arena| arena.outcome() == Some(Outcome::Lost));
    piloted.control(Control::Autopilot).unwrap();
    run_until(&mut piloted, 500, |arena| arena.npc(guard).unwrap().state() == State::Flee);
}
