//! Orders, their events, keeping apart, sight, and what is refused.

use evopath::steer::Cone;

use super::*;

#[test]
fn a_body_covers_its_speed_in_a_second_and_a_long_step_counts_as_a_quarter() {
    let mut crowd = Crowd::new(open(60, 3), 1);
    let id = launch(&mut crowd, Settings::new(6.0, 0.3), [0.5, 1.5], [59.5, 1.5]);
    run(&mut crowd, 60);
    let from = position(&crowd, id);
    for seconds in [0.25, 1.0, 1e9, f64::INFINITY] {
        crowd.step(seconds).unwrap();
    }
    assert!((distance(from, position(&crowd, id)) - 6.0).abs() < 1e-3);
}

#[test]
fn an_order_that_is_replaced_or_stopped_has_no_event() {
    let mut crowd = Crowd::new(open(20, 5), 1);
    let [turned, stopped, removed] =
        [0.5, 2.5, 4.5].map(|y| launch(&mut crowd, Settings::default(), [0.5, y], [19.5, y]));
    assert_eq!(run(&mut crowd, 60), []);
    crowd.send(turned, [0.5, 0.5]).unwrap();
    crowd.stop(stopped).unwrap();
    assert!(crowd.remove(removed) && !crowd.remove(removed));
    let place = position(&crowd, stopped);
    let events: Vec<_> = run(&mut crowd, 600).iter().map(|it| (it.id, it.kind)).collect();
    assert_eq!(events, [(turned, EventKind::Arrived)]);
    assert_eq!(position(&crowd, stopped), place);
}

#[test]
fn a_goal_that_moves_is_caught_by_one_a_little_faster() {
    let mut crowd = Crowd::new(open(200, 3), 1);
    let id = crowd.add([0.5, 1.5], Settings::new(4.0, 0.3)).unwrap();
    let is_caught = (0..400).any(|tick| {
        crowd.send(id, [3.0 + 3.5 * f64::from(tick) / 60.0, 1.5]).unwrap();
        !crowd.tick().is_empty()
    });
    assert!(is_caught);
}

#[test]
fn two_columns_pass_each_other_in_a_corridor_one_cell_wide() {
    for radius in [0.3, 0.5] {
        let mut crowd = Crowd::new(open(30, 1), 1);
        for ends in [[0.5, 29.5], [29.5, 0.5]].repeat(8) {
            launch(&mut crowd, Settings::new(4.0, radius), [ends[0], 0.5], [ends[1], 0.5]);
        }
        assert_eq!(run(&mut crowd, 900).len(), 16);
    }
}

#[test]
fn a_body_that_another_keeps_turning_back_gets_by_in_the_end() {
    let mut crowd = crowd(
        "811101000101/101001000000/000100001101/010000000000/\
         100100000011/101000000100/110000110000/010000000009",
    );
    launch(&mut crowd, Settings::new(60.0, 2.0), [5.2, 4.2], [6.8, 3.9]);
    launch(&mut crowd, Settings::new(4.0, 0.7), [1.4, 7.8], [6.8, 5.4]);
    let kinds: Vec<_> = run(&mut crowd, 1_200).iter().map(|event| event.kind).collect();
    assert_eq!(kinds, [EventKind::Arrived; 2]);
}

#[test]
fn many_from_one_spot_gather_round_their_goal_apart_and_come_to_rest() {
    let (mut crowd, goal) = (Crowd::new(open(50, 30), 1), [40.5, 15.5]);
    for _ in 0..100 {
        launch(&mut crowd, Settings::default(), [5.5, 15.5], goal);
    }
    assert_eq!(run(&mut crowd, 1_200).len(), 100);
    for (index, agent) in crowd.agents().iter().enumerate() {
        assert!(distance(agent.position(), goal) < 6.0, "twice the tightest packing");
        assert!(distance(agent.velocity(), [0.0; 2]) < 0.05);
        let gaps =
            crowd.agents()[..index].iter().map(|it| distance(it.position(), agent.position()));
        assert!(gaps.fold(1.0, f64::min) > 0.55);
    }
}

#[test]
fn a_patrol_goes_round_for_ever_and_pauses_until_a_wall_blocks_it() {
    let mut crowd = crowd("80009/01110/00000");
    let (id, waypoints) =
        (crowd.add([0.5, 0.5], Settings::default()).unwrap(), [[4.5, 0.5], [0.5, 2.5]]);
    crowd.patrol(id, &waypoints, 0.5).unwrap();
    let mut visits = Vec::new();
    for _ in 0..700 {
        assert_eq!(crowd.tick(), []);
        visits.push(waypoints.iter().position(|&it| distance(it, position(&crowd, id)) < 0.03));
    }
    let stays: Vec<_> = visits.chunk_by(|a, b| a == b).filter(|stay| stay[0].is_some()).collect();
    assert_eq!(stays[..4].iter().map(|stay| stay[0].unwrap()).collect::<Vec<_>>(), [0, 1, 0, 1]);
    assert!(stays[..4].iter().all(|stay| (30..36).contains(&stay.len())));
    crowd.set_wall(Pos::new(4, 0), true).unwrap();
    assert_eq!(outcome(&mut crowd), EventKind::Blocked);
}

#[test]
fn sight_ends_at_the_range_the_edges_of_the_cone_and_walls() {
    let mut crowd = crowd("0000000/0000100/8000009/0000000/0000000");
    let (id, cone) = (crowd.add([2.5, 2.5], Settings::default()).unwrap(), Cone::new(4.0, 90.0));
    let points =
        [[6.4, 2.5], [6.6, 2.5], [4.5, 4.4], [4.0, 4.4], [5.5, 1.2], [0.5, 2.5], [2.5, -9.0]];
    let seen = |crowd: &Crowd| points.map(|point| u8::from(crowd.sees(id, point, cone).unwrap()));
    assert_eq!(seen(&crowd), [1, 0, 1, 0, 0, 0, 0]);
    for corner in crowd.outline(id, cone).unwrap() {
        let inside = corner.map(|at| at + (2.5 - at) * 1e-6);
        assert!(crowd.sees(id, inside, cone).unwrap(), "{corner:?}");
    }
    crowd.face(id, [-3.0, 0.0]).unwrap();
    assert_eq!(seen(&crowd), [0, 0, 0, 0, 0, 1, 0]);
}

#[test]
fn what_is_refused_has_a_code_and_changes_nothing() {
    let mut crowd = crowd("809/000");
    let id = launch(&mut crowd, Settings::default(), [0.5, 0.5], [2.5, 1.5]);
    let (before, inside) = (crowd.digest(), [0.5; 2]);
    let refusals = [
        (crowd.send(id, [3.0, 0.5]), "point-off-map"),
        (crowd.send(id, [0.5, f64::NAN]), "point-off-map"),
        (crowd.place(id, [-0.1, 0.5]), "point-off-map"),
        (crowd.patrol(id, &[inside, [0.5, 2.0]], 0.0), "point-off-map"),
        (crowd.hunt(&[id, AgentId(9)], inside), "no-such-npc"),
        (crowd.hunt(&[id; 65], inside), "out-of-range"),
        (crowd.add(inside, Settings::new(241.0, 0.3)).map(drop), "out-of-range"),
        (crowd.add(inside, Settings::new(4.0, 2.1)).map(drop), "out-of-range"),
        (crowd.add(inside, Settings::new(4.0, 2.0)).map(drop), "no-room-for-body"),
        (crowd.step(-0.1).map(drop), "out-of-range"),
        (crowd.step(f64::NAN).map(drop), "out-of-range"),
        (crowd.set_wall(Pos::new(3, 0), true), "cell-off-map"),
        (crowd.set_cost(Pos::new(0, 0), 0.0), "cost-range"),
    ];
    for (result, code) in refusals {
        assert_eq!(result.unwrap_err().code(), code);
    }
    assert_eq!(crowd.digest(), before);
    assert_eq!((0..).take_while(|_| crowd.add(inside, Settings::default()).is_ok()).count(), 4_999);
}

#[test]
fn costs_that_are_no_longer_used_do_not_count_toward_the_limit() {
    let mut crowd = Crowd::new(open(300, 1), 1);
    (2..600).for_each(|cost| crowd.set_cost(Pos::new(0, 0), cost.into()).unwrap());
    let mut set = |x: u32| crowd.set_cost(Pos::new(x, 0), f64::from(x) + 0.5).is_ok();
    assert_eq!((0..).take_while(|&x| set(x)).count(), 254);
    assert_eq!([253, 254].map(|x| crowd.cost(Pos::new(x, 0))), [253.5, 1.0]);
}
