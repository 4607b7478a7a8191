//! What holds on any map, for any bodies and whatever they are told.

use evopath::grid::generate::{Style, generate};
use evopath::grid::{Directions, Movement};
use evopath::search::Pathfinder;
use evopath::steer::Agent;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};

use super::*;

const SPEEDS: [f64; 7] = [2.0, 4.0, 9.0, 15.0, 40.0, 100.0, 240.0];
const RADII: [f64; 10] = [0.0, 0.05, 0.3, 0.3, 0.45, 0.5, 0.51, 0.9, 1.3, 2.0];

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.random_range(0..choices.len())]
}

/// A generated map or plain noise, which has sealed rooms. One in three has terrain.
fn any_map(rng: &mut Rng) -> Grid {
    let (width, height) = (rng.random_range(8..32), rng.random_range(8..32));
    let cells = 0..width * height;
    let map = if rng.random() {
        let style = pick(rng, &[Style::Maze, Style::Loops, Style::Rooms, Style::Caves]);
        generate(style, width, height, rng.random()).unwrap()
    } else {
        let density = pick(rng, &[0.02, 0.06, 0.2, 0.35]);
        let walls = cells.clone().map(|cell| cell > 1 && rng.random_bool(density)).collect();
        Grid::new(width, height, walls, Pos::new(0, 0), &[Pos::new(1, 0)]).unwrap()
    };
    if rng.random_bool(2.0 / 3.0) {
        return map;
    }
    let costs: Vec<f64> = cells.map(|_| pick(rng, &[1.0, 1.0, 1.0, 0.2, 3.0, 8.0])).collect();
    map.with_costs(&costs).unwrap()
}

fn any_point(rng: &mut Rng, map: &Grid) -> [f64; 2] {
    let point = [map.width(), map.height()].map(|side| rng.random_range(0.0..side.into()));
    // Games often give whole numbers, which lie on the corners of cells.
    if rng.random_bool(0.2) { point.map(f64::floor) } else { point }
}

fn any_body(rng: &mut Rng) -> Settings {
    let settings = Settings::new(pick(rng, &SPEEDS), pick(rng, &RADII));
    if rng.random_bool(0.1) { settings.varied() } else { settings }
}

fn cell_under(point: [f64; 2]) -> Pos {
    Pos::new(point[0].floor() as i32 as u32, point[1].floor() as i32 as u32)
}

fn overlaps_a_wall(crowd: &Crowd, agent: &Agent) -> bool {
    let [x, y] = agent.position();
    let near = (-3..=3).flat_map(|dx| (-3..=3).map(move |dy| [dx, dy].map(f64::from)));
    near.map(|[dx, dy]| [x.floor() + dx, y.floor() + dy]).any(|[left, top]| {
        let nearest = [x.clamp(left, left + 1.0), y.clamp(top, top + 1.0)];
        distance(nearest, [x, y]) < agent.radius().max(0.01) - 1e-7
            && !crowd.is_open(cell_under([left, top]))
    })
}

/// Whether a pathfinder has a route for the square round a body, if that square fits at the goal.
fn is_reachable(map: &Grid, agent: &Agent, goal: [f64; 2]) -> Option<bool> {
    let size = (2.0 * agent.radius()).ceil().max(1.0);
    let corner = |point: [f64; 2]| cell_under(point.map(|at| at - (size - 1.0) / 2.0));
    let mut finder = Pathfinder::new(map, Movement::new(Directions::Four, size as u32)).unwrap();
    let fits = size == 1.0 || finder.route(corner(goal), corner(goal)).is_some();
    fits.then(|| finder.route(corner(agent.position()), corner(goal)).is_some())
}

#[test]
fn each_order_ends_once_and_as_a_pathfinder_says_at_any_speed_and_radius() {
    let mut tally = [0; 2];
    for seed in 0..400 {
        let rng = &mut Rng::seed_from_u64(seed);
        let map = any_map(rng);
        let mut crowd = Crowd::new(map.clone(), 1);
        let (count, shared) = (pick(rng, &[1, 1, 1, 6, 25]), [0; 2].map(|_| any_point(rng, &map)));
        let mut orders = Vec::new();
        for _ in 0..count {
            let from = if rng.random() { shared[0] } else { any_point(rng, &map) };
            let goal = if rng.random() { shared[1] } else { any_point(rng, &map) };
            let Ok(id) = crowd.add(from, any_body(rng)) else { continue };
            crowd.send(id, goal).unwrap();
            orders.push((id, goal, is_reachable(&map, crowd.agent(id).unwrap(), goal)));
        }
        while !orders.is_empty() {
            assert!(crowd.ticks() < 40_000, "seed {seed}: {:?} is stuck", crowd.agent(orders[0].0));
            for event in crowd.tick() {
                let place = orders.iter().position(|order| order.0 == event.id);
                let (id, goal, expected) = orders.remove(place.expect("one event for each order"));
                let (agent, arrived) = (crowd.agent(id).unwrap(), event.kind == EventKind::Arrived);
                assert_eq!(arrived, expected.unwrap_or(arrived), "seed {seed}: {goal:?} {agent:?}");
                if arrived && count == 1 {
                    let reach = f64::max(1.0, agent.radius() + 0.25);
                    assert!(distance(agent.position(), goal) <= reach, "seed {seed}");
                }
                tally[usize::from(arrived)] += 1;
            }
        }
        assert_eq!(run(&mut crowd, 30), [], "seed {seed}");
    }
    assert!(tally.iter().all(|&count| count > 300), "{tally:?}");
}

/// Gives some random order, or changes a cell. Some are refused, which is all the same here.
fn meddle(crowd: &mut Crowd, map: &Grid, rng: &mut Rng) {
    let (point, other) = (any_point(rng, map), any_point(rng, map));
    let id = AgentId(rng.random_range(0..12));
    let _ = match rng.random_range(0..14) {
        0..3 => crowd.add(point, any_body(rng)).map(drop),
        3..6 => crowd.send(id, point),
        6 => crowd.hunt(&[id, AgentId(0), AgentId(1)], point),
        7 => crowd.patrol(id, &[point, other], pick(rng, &[0.0, 0.1])),
        8 => crowd.place(id, point),
        9 => crowd.set_cost(cell_under(point), pick(rng, &[0.01, 1.0, 4.0, 1_000.0])),
        10 => crowd.set_speed(id, pick(rng, &[0.0, 4.0, 240.0])),
        // A wall falls on a body.
        11 => crowd.set_wall(cell_under(crowd.agent(id).map_or(point, Agent::position)), true),
        _ => crowd.set_wall(cell_under(point), rng.random_bool(0.3)),
    };
}

#[test]
fn no_body_is_ever_in_a_wall_or_faster_than_its_speed() {
    for seed in 0..40 {
        let rng = &mut Rng::seed_from_u64(seed);
        let map = any_map(rng);
        let mut crowd = Crowd::new(map.clone(), 1);
        for _ in 0..500 {
            if rng.random_bool(0.2) {
                meddle(&mut crowd, &map, rng);
            }
            let before: Vec<_> = crowd.agents().iter().map(Agent::position).collect();
            crowd.tick();
            for (agent, from) in crowd.agents().iter().zip(before) {
                let has_room = || crowd.clone().place(agent.id(), from).is_ok();
                assert!(!overlaps_a_wall(&crowd, agent) || !has_room(), "seed {seed}: {agent:?}");
                let moved = distance(from, agent.position());
                let mut cells =
                    (0..map.width()).flat_map(|x| (0..map.height()).map(move |y| (x, y)));
                assert!(
                    moved <= agent.speed() / 60.0 + 1e-7
                        || moved <= agent.speed() / 30.0 + 1e-7
                            && cells.any(|cell| crowd.cost(cell.into()) < 1.0),
                    "seed {seed}: {moved} by {agent:?}"
                );
            }
        }
    }
}

#[test]
fn the_result_is_the_same_however_time_is_sliced_and_for_a_clone() {
    let slicings: [&[f64]; 4] =
        [&[0.25], &[1.0 / 60.0; 15], &[1.0 / 144.0; 36], &[0.1, 0.0, 0.003, 0.147]];
    for seed in 0..12 {
        let results = slicings.map(|slices| {
            let rng = &mut Rng::seed_from_u64(seed);
            let map = any_map(rng);
            let (mut crowd, mut events) = (Crowd::new(map.clone(), 7), Vec::new());
            for _ in 0..16 {
                (0..6).for_each(|_| meddle(&mut crowd, &map, rng));
                for &seconds in slices {
                    events.extend(crowd.step(seconds).unwrap());
                    if slices.len() == 4 {
                        crowd = crowd.clone();
                    }
                }
            }
            (crowd.ticks(), crowd.digest(), events)
        });
        assert_eq!(results[0].0, 240);
        assert!(results.iter().all(|result| *result == results[0]), "seed {seed}");
    }
}
