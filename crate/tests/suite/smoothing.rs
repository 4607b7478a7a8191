//! Smoothed routes, judged by sliding a body along them in small steps.

use evopath::evolve::routes::{Route, Settings, evolve};
use evopath::{Grid, Pos};

use crate::terrains::{cells, scattered};

fn shortest(grid: &Grid) -> Option<Route> {
    evolve(grid, Settings::new(1), 1).unwrap().routes().first().cloned()
}

/// The least distance from a wall of a point that goes from one cell's centre to another's.
fn clearance(grid: &Grid, from: Pos, to: Pos) -> f64 {
    let gap = |along: f64, wall: Pos| {
        let axis = |from: u32, to: u32, wall: u32| {
            let at = f64::from(from) + along * (f64::from(to) - f64::from(from));
            ((at - f64::from(wall)).abs() - 0.5).max(0.0)
        };
        axis(from.x, to.x, wall.x).hypot(axis(from.y, to.y, wall.y))
    };
    let walls = cells(grid.width(), grid.height()).filter(|&cell| !grid.is_open(cell));
    let gaps = walls.flat_map(|wall| (0..=240).map(move |step| gap(f64::from(step) / 240.0, wall)));
    gaps.fold(f64::INFINITY, f64::min)
}

#[test]
fn a_body_on_a_smoothed_route_never_touches_a_wall() {
    let mut saved = 0;
    for seed in 0..150 {
        let grid = scattered(seed, 24);
        let Some(route) = shortest(&grid) else { continue };
        let radius = [0.0, 0.2, 0.35, 0.5][seed as usize % 4];
        let smooth = route.smoothed(&grid, radius, f64::INFINITY).unwrap();
        assert_eq!([smooth.first(), smooth.last()], [route.cells().first(), route.cells().last()]);
        for line in smooth.windows(2) {
            let gap = clearance(&grid, line[0], line[1]);
            assert!(gap > 0.0 && gap >= radius - 1e-9, "seed {seed}: {gap} from a wall");
        }
        saved += route.corners().len() as i32 - smooth.len() as i32;
    }
    assert!(saved > 30, "only {saved} corners were cut");
}

#[test]
fn a_thin_body_cuts_a_corner_that_a_wide_one_cannot() {
    // The wall's nearest corner is 1.5 / sqrt(17), or 0.364, from the straight line.
    let grid: Grid = "80001/00009".parse().unwrap();
    let points = |radius| shortest(&grid).unwrap().smoothed(&grid, radius, 9.0).unwrap().len();
    assert_eq!([points(0.36), points(0.37)], [2, 3]);
}

#[test]
fn a_corner_with_room_inside_it_is_cut() {
    let grid: Grid = "8000000/1110000/1111000/1111100/1111110/1111119".parse().unwrap();
    let smooth = shortest(&grid).unwrap().smoothed(&grid, 0.3, 9.0).unwrap();
    assert!(!smooth.contains(&Pos::new(6, 0)), "{smooth:?}");
}

#[test]
fn leeway_keeps_routes_across_one_open_space_apart() {
    let grid = Grid::new(40, 30, vec![false; 1200], Pos::new(0, 0), &[Pos::new(39, 29)]).unwrap();
    let set = evolve(&grid, Settings::new(2), 1).unwrap();
    let smooth = |route: usize, leeway| set.routes()[route].smoothed(&grid, 0.3, leeway).unwrap();
    assert_eq!(smooth(0, f64::INFINITY), smooth(1, f64::INFINITY));
    assert_ne!(smooth(0, 4.0), smooth(1, 4.0));
    assert_eq!(smooth(0, 0.0), set.routes()[0].corners());
}
