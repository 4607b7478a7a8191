use super::Algorithm::{AStar, Dijkstra, Greedy};
use super::Neighbours::{Eight, Four};
use super::*;
use crate::grid::sketch;
use crate::rng::Rng;

fn every_search(grid: &Grid) -> impl Iterator<Item = Search> {
    let kinds =
        [AStar, Dijkstra, Greedy].into_iter().flat_map(|kind| [(kind, Four), (kind, Eight)]);
    kinds.map(|(algorithm, neighbours)| Search::new(grid, algorithm, neighbours))
}

fn noisy_map(rng: &mut Rng) -> Grid {
    let (width, height) = (1 + rng.below(16), 1 + rng.below(16));
    let density = rng.unit() * 0.45;
    let mut walls: Vec<bool> = (0..width * height).map(|_| rng.chance(density)).collect();
    let ends: Vec<Pos> =
        (0..2 + rng.below(3)).map(|_| Pos::new(rng.below(width), rng.below(height))).collect();
    for end in &ends {
        walls[(end.y * width + end.x) as usize] = false;
    }
    Grid::new(width, height, walls, ends[0], &ends[1..]).unwrap()
}

fn is_step(grid: &Grid, neighbours: Neighbours, a: Pos, b: Pos) -> bool {
    let near = match neighbours {
        Four => a.manhattan(b) == 1,
        Eight => a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) == 1,
    };
    near && [a, b, Pos::new(a.x, b.y), Pos::new(b.x, a.y)].iter().all(|&cell| grid.is_open(cell))
}

/// Bellman-Ford, in real numbers.
fn true_distance(grid: &Grid, neighbours: Neighbours) -> f64 {
    let cells = 0..grid.walls().len();
    let mut steps: Vec<_> =
        cells.clone().flat_map(|a| cells.clone().map(move |b| (a, b))).collect();
    steps.retain(|&(a, b)| is_step(grid, neighbours, grid.pos(a), grid.pos(b)));
    let mut distances = vec![f64::INFINITY; cells.len()];
    distances[grid.index(grid.start())] = 0.0;
    for _ in cells {
        for &(a, b) in &steps {
            let step = f64::from(grid.pos(a).manhattan(grid.pos(b))).sqrt();
            distances[b] = distances[b].min(distances[a] + step);
        }
    }
    grid.exits().iter().map(|&exit| distances[grid.index(exit)]).fold(f64::INFINITY, f64::min)
}

#[test]
fn routes_are_walkable_and_all_but_greedy_ones_are_shortest() {
    let mut rng = Rng::new(3);
    for neighbours in [Four, Eight].repeat(150) {
        let grid = noisy_map(&mut rng);
        let shortest = true_distance(&grid, neighbours);
        for algorithm in [AStar, Dijkstra, Greedy] {
            let route = Search::new(&grid, algorithm, neighbours).finish();
            assert_eq!(route.is_some(), shortest.is_finite());
            let Some(route) = route else { continue };
            assert!(route[0] == grid.start() && grid.is_exit(route[route.len() - 1]));
            assert!(route.windows(2).all(|step| is_step(&grid, neighbours, step[0], step[1])));
            assert!(algorithm == Greedy || (route_length(&route) - shortest).abs() < 1e-9);
        }
    }
}

#[test]
fn a_start_on_the_goal_is_found_in_no_moves() {
    let grid = sketch("809").with_ends(Pos::new(1, 0), &[Pos::new(1, 0)]).unwrap();
    for mut search in every_search(&grid) {
        assert_eq!(search.finish(), Some(vec![Pos::new(1, 0)]));
    }
}

#[test]
fn no_route_slips_through_a_diagonal_gap_or_cuts_a_corner() {
    for gap in ["81/19", "18/91", "19/81", "91/18"] {
        assert!(every_search(&sketch(gap)).all(|mut search| search.finish().is_none()));
    }
    for mut search in every_search(&sketch("80/19")) {
        assert_eq!(search.finish().unwrap(), [(0, 0), (1, 0), (1, 1)].map(Pos::from));
    }
}

#[test]
fn a_partial_route_is_no_route() {
    for mut search in every_search(&sketch("80109")) {
        assert_eq!((search.finish(), search.expanded(), search.is_done()), (None, 2, true));
    }
}

#[test]
fn a_search_leaves_no_marks_behind_however_far_it_got() {
    let mut rng = Rng::new(4);
    for _ in 0..50 {
        let grid = noisy_map(&mut rng);
        for mut fresh in every_search(&grid) {
            let mut used = fresh.clone();
            used.restart(grid.exits()[0], &[grid.start()]);
            for _ in 0..rng.below(40) {
                used.step();
            }
            used.restart(grid.start(), grid.exits());
            assert_eq!((used.finish(), used.expanded()), (fresh.finish(), fresh.expanded()));
            assert!(used.marks().eq(fresh.marks()));
        }
    }
}

#[test]
fn walls_and_cells_off_the_map_have_no_route() {
    let mut search = Search::new(&sketch("801/009"), AStar, Eight);
    let open = Pos::new(0, 0);
    for bad in [(2, 0), (3, 0), (0, 2), (u32::MAX, u32::MAX)].map(Pos::from) {
        assert_eq!((search.route(open, bad), search.route(bad, open)), (None, None));
    }
    search.restart(open, &[]);
    assert_eq!(search.finish(), None);
}

#[test]
fn each_step_closes_one_cell_and_opens_those_around_it() {
    let mut search = Search::new(&sketch("010/080/009"), AStar, Four);
    let marks = |search: &Search| search.marks().map(|mark| mark as u8).collect::<Vec<_>>();
    assert_eq!(marks(&search), [0, 0, 0, 0, 1, 0, 0, 0, 0]);
    assert_eq!(search.step(), Some(Pos::new(1, 1)));
    assert_eq!(marks(&search), [0, 0, 0, 1, 2, 1, 0, 1, 0]);
    assert_eq!((search.path(), search.is_done()), (None, false));
}

#[test]
fn ties_go_to_the_newest_cell_so_an_open_field_is_crossed_without_spreading() {
    let grid = sketch("8000/0000/0009");
    let mut search = Search::new(&grid, AStar, Four);
    let route = [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2)].map(Pos::from);
    assert_eq!((search.finish().unwrap(), search.expanded()), (route.to_vec(), 6));
    let mut dijkstra = Search::new(&grid, Dijkstra, Four);
    dijkstra.finish();
    assert_eq!(dijkstra.expanded(), 12);
}

#[test]
fn greedy_search_is_lured_into_a_longer_route() {
    let grid = sketch("00000000000/01111111110/80010001009/11010101011/11000100011");
    let steps = |algorithm| Search::new(&grid, algorithm, Four).finish().unwrap().len() - 1;
    assert_eq!((steps(AStar), steps(Greedy)), (14, 18));
}

#[test]
fn the_longest_corridor_of_the_largest_map_is_walked_to_its_end() {
    let side = crate::limits::MAP_SIDE;
    let gap = |y: u32| if y % 4 == 1 { side - 1 } else { 0 };
    let walls = (0..side * side).map(|i| i / side % 2 == 1 && i % side != gap(i / side)).collect();
    let grid = Grid::new(side, side, walls, Pos::new(0, 0), &[Pos::new(0, side - 1)]).unwrap();
    assert_eq!(shortest_route(&grid).unwrap().len() as u32, side / 2 * (side + 1));
}

#[test]
fn one_search_gives_the_length_to_each_exit_that_a_search_for_each_would() {
    let mut rng = Rng::new(9);
    for neighbours in [Neighbours::Four, Neighbours::Eight].repeat(40) {
        let (width, height) = (1 + rng.below(24), 1 + rng.below(24));
        let walls = (0..width * height).map(|cell| cell > 0 && rng.chance(0.3)).collect();
        let mut grid = Grid::new(width, height, walls, Pos::new(0, 0), &[Pos::new(0, 0)]).unwrap();
        let ends = [(); 12].map(|()| Pos::new(rng.below(width), rng.below(height)));
        grid.move_ends(ends[0], &ends).unwrap();
        let mut search = Search::new(&grid, Algorithm::AStar, neighbours);
        let each = grid.exits().iter().map(|&exit| search.route(grid.start(), exit));
        let each: Vec<_> = each.map(|route| route.map(|route| route_length(&route))).collect();
        assert_eq!(Search::exit_lengths(&grid, neighbours), each);
    }
}
