use std::f64::consts::SQRT_2;
use std::sync::Arc;

use super::SearchMethod::*;
use super::*;
use crate::Grid;
use crate::grid::Directions::{self, Any, Eight, Four};
use crate::grid::{Movement, sketch};
use crate::rng::Rng;
use crate::search::Pathfinder;

const HEURISTICS: [Heuristic; 4] =
    [Heuristic::Manhattan, Heuristic::Octile, Heuristic::Euclidean, Heuristic::Chebyshev];

fn stepper(map: &Grid, size: u32, settings: SearchSettings) -> Stepper {
    Stepper::new(Arc::new(Graph::new(map.clone().into(), size)), settings)
}

fn plain(algorithm: SearchMethod, directions: Directions) -> SearchSettings {
    SearchSettings { algorithm, ..SearchSettings::astar(directions) }
}

fn cost(map: &Grid, size: u32, settings: SearchSettings) -> Option<f64> {
    stepper(map, size, settings).finished().route().map(|(_, cost)| cost)
}

/// Up to `side` cells each way, with up to three exits, and half of the time with terrain.
fn random_map(rng: &mut Rng, side: u32) -> Grid {
    let (width, height) = (2 + rng.below(side - 1), 2 + rng.below(side - 1));
    let density = [0.0, 0.03, 0.1, 0.3][rng.index(4)];
    let mut walls: Vec<bool> = (0..width * height).map(|_| rng.chance(density)).collect();
    let ends: Vec<Pos> =
        (0..2 + rng.below(3)).map(|_| Pos::new(rng.below(width), rng.below(height))).collect();
    ends.iter().for_each(|end| walls[(end.y * width + end.x) as usize] = false);
    let kinds = [1, 5][rng.index(2)];
    let costs: Vec<f64> =
        walls.iter().map(|_| [1.0, 1.0, 0.25, 3.0, 40.0][rng.index(kinds)]).collect();
    Grid::new(width, height, walls, ends[0], &ends[1..]).unwrap().with_costs(&costs).unwrap()
}

fn fits(map: &Grid, size: u32, x: i32, y: i32) -> bool {
    let covered = (0..size * size).map(|at| (x + (at % size) as i32, y + (at / size) as i32));
    covered.into_iter().all(|(x, y)| x >= 0 && y >= 0 && map.is_open(Pos::new(x as u32, y as u32)))
}

fn can_step(map: &Grid, size: u32, from: Pos, to: Pos) -> bool {
    let corners = [(from.x, from.y), (to.x, from.y), (from.x, to.y), (to.x, to.y)];
    corners.into_iter().all(|(x, y)| fits(map, size, x as i32, y as i32))
}

/// Dijkstra's algorithm with no heap, which shares no code with the searches.
fn plain_dijkstra(map: &Grid, size: u32, directions: Directions) -> Option<f64> {
    let start = map.start();
    let mut open = Vec::from_iter(can_step(map, size, start, start).then_some((0.0_f64, start)));
    let mut closed = vec![false; map.walls().len()];
    while let Some(best) = (0..open.len()).min_by(|&a, &b| open[a].0.total_cmp(&open[b].0)) {
        let (paid, from) = open.swap_remove(best);
        if map.is_exit(from) {
            return Some(paid);
        }
        if std::mem::replace(&mut closed[map.index(from)], true) {
            continue;
        }
        for at in 0..9 {
            let to = Pos::new((from.x + at % 3).wrapping_sub(1), (from.y + at / 3).wrapping_sub(1));
            let is_diagonal = from.x != to.x && from.y != to.y;
            if (directions == Eight || !is_diagonal) && can_step(map, size, from, to) {
                open.push((paid + map.cost(to) * if is_diagonal { SQRT_2 } else { 1.0 }, to));
            }
        }
    }
    None
}

#[test]
fn a_search_with_no_caveat_equals_dijkstra_and_an_overestimate_keeps_its_bound() {
    let (mut rng, mut misses) = (Rng::new(1), Vec::new());
    for _ in 0..1_500 {
        let (map, size) = (random_map(&mut rng, 16), [1, 1, 2, 3][rng.index(4)]);
        let directions = [Four, Eight][rng.index(2)];
        let cheapest = plain_dijkstra(&map, size, directions);
        for algorithm in [BreadthFirst, Dijkstra, Greedy, Astar, JumpPoints] {
            let heuristic = HEURISTICS.get(rng.index(5)).copied();
            let weight = [0.0, 0.7, 1.0, 1.0, 1.5, 5.0][rng.index(6)];
            let ties = [Ties::Nearest, Ties::Oldest][rng.index(2)];
            let settings = SearchSettings { algorithm, directions, heuristic, weight, ties };
            let search = stepper(&map, size, settings).finished();
            let place = format!("{settings:?}, size {size}, {map:?}");
            assert_eq!(search.route().is_some(), cheapest.is_some(), "{place}");
            let Some(((route, cost), cheapest)) = search.route().zip(cheapest) else { continue };

            assert!(route[0] == map.start() && map.is_exit(route[route.len() - 1]), "{place}");
            let reach = if directions == Four { 1.0 } else { 1.5 };
            let is_step = |a: Pos, b| a.distance(b) <= reach && can_step(&map, size, a, b);
            assert!(route.windows(2).all(|step| is_step(step[0], step[1])), "{place}");
            let caveats = search.settings().caveats(search.graph().costs_differ);
            if cost > cheapest + 1e-6 {
                assert!(!caveats.is_empty(), "{place}");
                let bound = cheapest * search.settings().overestimate() + 1e-6;
                assert!(algorithm != Astar || cost <= bound, "{place}");
                misses.extend(caveats.first().filter(|_| caveats.len() == 1).copied());
            }
        }
    }
    // No caveat is idle: each alone has cost some route.
    use Caveat as C;
    for caveat in [C::Terrain, C::Diagonals, C::Greedy, C::Heuristic, C::Weight] {
        assert!(misses.contains(&caveat), "{caveat:?}");
    }
}

#[test]
fn jump_points_equal_a_star_on_larger_maps() {
    let mut rng = Rng::new(2);
    for directions in [Four, Eight].repeat(400) {
        let floor = random_map(&mut rng, 48).without_costs();
        let [jumped, walked] = [JumpPoints, Astar].map(|it| cost(&floor, 1, plain(it, directions)));
        assert_eq!(jumped, walked, "{directions} {floor:?}");
    }
}

#[test]
fn the_search_back_from_the_exits_leaves_the_flow_field_of_a_pathfinder() {
    let mut rng = Rng::new(5);
    for directions in [Four, Eight, Any].repeat(60) {
        let (map, size) = (random_map(&mut rng, 16), [1, 1, 2, 3][rng.index(4)]);
        let finder = Pathfinder::new(&map, Movement::new(directions, size)).unwrap();
        let field = finder.flow(map.exits());
        let graph = Graph::new(map.clone().into(), size);
        let search = Stepper::backward(graph.into(), directions).finished();
        for cell in (0..map.walls().len()).map(|index| map.pos(index)) {
            assert_eq!(search.cell(cell).is_some(), field.cost(cell).is_some(), "{map:?}");
            let Some((known, cost)) = search.cell(cell).zip(field.cost(cell)) else { continue };
            let mut way = search.way_to(cell).unwrap();
            way.reverse();
            assert!(map.is_exit(way[way.len() - 1]), "{map:?}");
            assert!((known.g - cost).abs() + (map.route_cost(&way) - cost).abs() < 1e-4, "{map:?}");
        }
    }
}

/// Whether the line between two centres meets a cell's square, edges and corners included.
fn touches(a: Pos, b: Pos, cell: Pos) -> bool {
    let [a, b, cell] = [a, b, cell].map(|it| (it.x as i32, it.y as i32));
    let (dx, dy) = (b.0 - a.0, b.1 - a.1);
    let between = |a: i32, b: i32, it: i32| (a.min(b)..=a.max(b)).contains(&it);
    let aside = 2 * (dx * (cell.1 - a.1) - dy * (cell.0 - a.0)).abs();
    between(a.0, b.0, cell.0) && between(a.1, b.1, cell.1) && aside <= dx.abs() + dy.abs()
}

#[test]
fn an_any_angle_route_touches_no_wall_and_is_no_longer_than_the_eight_way_one() {
    let (mut rng, mut shorter) = (Rng::new(3), 0);
    for _ in 0..1_000 {
        let (map, size) = (random_map(&mut rng, 24), [1, 1, 2, 3][rng.index(4)]);
        let [any, eight] = [Any, Eight].map(|it| stepper(&map, size, plain(Astar, it)).finished());
        assert_eq!(any.route().is_some(), eight.route().is_some());
        let Some(((turns, cost), (steps, _))) = any.route().zip(eight.route()) else { continue };
        let cells = (0..map.walls().len()).map(|index| map.pos(index));
        for wall in cells.filter(|cell| !fits(&map, size, cell.x as i32, cell.y as i32)) {
            assert!(!turns.windows(2).any(|line| touches(line[0], line[1], wall)), "{map:?}");
        }
        // As a line, a step lies half in each of its cells.
        let as_line = |it: &[Pos]| it[0].distance(it[1]) * (map.cost(it[0]) + map.cost(it[1])) / 2.;
        let stepped: f64 = steps.windows(2).map(as_line).sum();
        assert!(cost <= stepped + 1e-6, "{map:?}");
        shorter += u32::from(cost < stepped - 0.01);
    }
    assert!(shorter > 100);
    let open = stepper(&sketch("800000/000000/000009"), 1, plain(Theta, Four)).finished();
    assert_eq!(open.route(), Some((vec![Pos::new(0, 0), Pos::new(5, 2)], 29f64.sqrt())));
}

#[test]
fn a_cost_below_one_does_not_make_the_heuristic_overestimate() {
    let map = sketch("80009/00000").with_costs(&[[1.0; 5], [0.25; 5]].concat()).unwrap();
    assert_eq!(cost(&map, 1, plain(Astar, Four)), Some(2.25));
}

#[test]
fn a_wide_body_goes_round_a_narrow_gap_or_has_no_route() {
    let map = sketch("8000090/0010000/0010000/0000000/0000000");
    for algorithm in [BreadthFirst, Dijkstra, Astar, JumpPoints] {
        let costs = [1, 2, 3].map(|size| cost(&map, size, plain(algorithm, Four)));
        assert_eq!(costs, [Some(5.0), Some(11.0), None]);
    }
}

#[test]
fn jump_points_cut_no_corner() {
    assert_eq!(cost(&sketch("8000/0100/0009"), 1, plain(JumpPoints, Eight)), Some(3.0 + SQRT_2));
}

#[test]
fn a_step_reads_the_same_however_it_is_reached_and_expands_the_head_of_the_open_list() {
    let mut rng = Rng::new(4);
    let walls = (0..3_600).map(|at| at % 60 == 50 && at > 60 || at % 7 == 3 && rng.chance(0.5));
    let map = Grid::new(60, 60, walls.collect(), Pos::new(0, 30), &[Pos::new(59, 59)]).unwrap();
    for algorithm in [BreadthFirst, Dijkstra, Greedy, Astar, JumpPoints, Theta] {
        let read = |search: &Stepper| {
            let cells = (0..3_600).map(|at| (search.cell(map.pos(at)), search.was_scanned(at)));
            let cells: Vec<_> = cells.collect();
            (search.counts(), search.changed().to_vec(), search.open_list(20), cells)
        };
        let fresh = || stepper(&map, 1, plain(algorithm, Eight));
        let mut wanderer = fresh();
        let last = fresh().finished().furthest();
        for step in
            [last / 2, last + 9, 0, last].into_iter().chain([(); 9].map(|_| rng.below(last)))
        {
            while !wanderer.seek(step, &mut || false) {}
            let mut direct = fresh();
            direct.seek(step, &mut || true);
            assert!(read(&wanderer) == read(&direct), "{algorithm:?} at {step}");
            if !direct.is_done() {
                let list = direct.open_list(20);
                assert!(list.is_sorted_by(|a, b| a.f <= b.f));
                direct.seek(step + 1, &mut || true);
                assert_eq!(direct.last_expanded(), Some(list[0].cell));
            }
        }
    }
}
