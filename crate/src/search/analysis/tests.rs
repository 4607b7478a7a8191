use super::*;
use crate::grid::generate::{Style, generate};
use crate::grid::sketch;
use crate::rng::Rng;
use crate::search::shortest_route;

/// Walls at random, with the entrance and two exits anywhere.
fn noise(seed: u32) -> Grid {
    let rng = &mut Rng::new(seed);
    let (width, height) = (1 + rng.below(24), 1 + rng.below(24));
    let ends = [(); 3].map(|()| Pos::new(rng.below(width), rng.below(height)));
    let density = [0.05, 0.2, 0.3, 0.4][rng.index(4)];
    let is_wall = |at| rng.chance(density) && !ends.contains(&Pos::new(at % width, at / width));
    Grid::new(width, height, (0..width * height).map(is_wall).collect(), ends[0], &ends[1..])
        .unwrap()
}

fn maps() -> impl Iterator<Item = Grid> {
    let style = |seed: u32| [Style::Rooms, Style::Caves][seed as usize % 2];
    (0..150).map(noise).chain((0..20).map(move |seed| generate(style(seed), 48, 40, seed).unwrap()))
}

/// Whether there is a route that keeps off some cells.
fn is_passable(grid: &Grid, closed: &[Pos]) -> bool {
    let mut walls = grid.walls().to_vec();
    closed.iter().for_each(|&cell| walls[grid.index(cell)] = true);
    let exits: Vec<Pos> = grid.exits().iter().copied().filter(|it| !closed.contains(it)).collect();
    let map = Grid::new(grid.width(), grid.height(), walls, grid.start(), &exits);
    map.is_ok_and(|map| shortest_route(&map).is_some())
}

#[test]
fn clearance_is_the_most_that_any_point_of_a_cell_has() {
    for grid in (0..40).map(noise) {
        let (width, height) = (grid.width() as i32, grid.height() as i32);
        let around = (-1..=height).flat_map(|y| (-1..=width).map(move |x| (x, y)));
        let walls: Vec<_> =
            around.filter(|&(x, y)| !grid.is_open(Pos::new(x as u32, y as u32))).collect();
        let gap = |half: i32, wall: i32| ((half - 2 * wall - 1).abs() - 1).max(0).pow(2) as u32;
        let at = |x, y| walls.iter().map(|wall| gap(x, wall.0) + gap(y, wall.1)).min().unwrap();
        for (cell, found) in (0..).zip(clearance::clearance(&grid)) {
            let points = (0..9).map(|n| at(2 * (cell % width) + n % 3, 2 * (cell / width) + n / 3));
            assert_eq!(Some(found), points.max());
        }
    }
}

#[test]
fn regions_share_out_the_floor_and_meet_only_at_choke_points() {
    for grid in maps() {
        let analysis = Analysis::of(&grid);
        for (number, region) in (0..).zip(&analysis.regions) {
            let walls: Vec<bool> = analysis.labels.iter().map(|&label| label != number).collect();
            let cells = crate::grid::Cells { width: grid.width(), walls: &walls };
            assert_eq!(analysis.region_at(region.centre), Some(number));
            assert_eq!(Flood::region(cells, region.centre).len() as u32, region.area);
        }
        let is_choked = |cell| analysis.chokes.iter().any(|it| it.cells.contains(&grid.pos(cell)));
        for (cell, &region) in analysis.labels.iter().enumerate() {
            assert_eq!(region == NO_REGION, grid.walls()[cell]);
            for next in neighbours(&grid, cell as u32).map(|next| next as usize) {
                let is_border = region < analysis.labels[next] && !grid.walls()[next];
                assert!(!is_border || is_choked(cell) || is_choked(next));
            }
        }
    }
}

#[test]
fn a_choke_point_is_vital_just_when_closing_it_leaves_no_route() {
    let mut vital = 0;
    for grid in maps() {
        for choke in Analysis::of(&grid).chokes {
            assert_eq!(choke.vital, is_passable(&grid, &[]) && !is_passable(&grid, &choke.cells));
            vital += u32::from(choke.vital);
        }
    }
    assert!(vital > 30);
}

#[test]
fn closing_a_bottleneck_leaves_no_route() {
    let mut found = 0;
    for grid in maps() {
        let analysis = Analysis::of(&grid);
        if let Some(chokes) = analysis.bottleneck(&grid, 5, |_| true) {
            let cells: Vec<Pos> = chokes.iter().flat_map(|it| it.cells.clone()).collect();
            assert!(!is_passable(&grid, &cells));
            found += 1;
        }
    }
    assert!(found > 50);
}

/// Rooms of 5 to 9 cells a side on a lattice, with the cells of each door.
fn rooms(seed: u32) -> (Grid, Vec<Vec<Pos>>) {
    let rng = &mut Rng::new(seed);
    let mut lines = || {
        (0..4).fold(vec![0], |all, _| [&all[..], &[all[all.len() - 1] + 6 + rng.below(5)]].concat())
    };
    let (columns, rows): (Vec<u32>, Vec<u32>) = (lines(), lines());
    let mut doors: Vec<Vec<Pos>> = Vec::new();
    for (walls, spans, is_upright) in [(&columns, &rows, true), (&rows, &columns, false)] {
        for (&wall, span) in
            walls[1..4].iter().flat_map(|it| spans.windows(2).map(move |span| (it, span)))
        {
            let width = 1 + rng.below(3);
            let first = span[0] + 1 + rng.below(span[1] - span[0] - width);
            let cell = |at| if is_upright { Pos::new(wall, at) } else { Pos::new(at, wall) };
            doors.push((first..first + width).map(cell).collect());
        }
    }
    let (width, height) = (columns[4] + 1, rows[4] + 1);
    let walls = (0..width * height).map(|at| Pos::new(at % width, at / width)).map(|cell| {
        (columns.contains(&cell.x) || rows.contains(&cell.y)) && !doors.concat().contains(&cell)
    });
    (Grid::new(width, height, walls.collect(), Pos::new(1, 1), &[Pos::new(2, 2)]).unwrap(), doors)
}

#[test]
fn the_choke_points_of_rooms_are_their_doors() {
    let (mut all_doors, mut all_chokes, mut matched) = (0, 0, 0);
    for (grid, doors) in (0..60).map(rooms) {
        let chokes = Analysis::of(&grid).chokes;
        matched += chokes.iter().filter(|choke| doors.contains(&choke.cells)).count();
        (all_doors, all_chokes) = (all_doors + doors.len(), all_chokes + chokes.len());
    }
    assert!(
        100 * matched >= 95 * all_doors.max(all_chokes),
        "{matched} of {all_doors}, {all_chokes}"
    );
}

#[test]
fn a_hall_has_no_choke_point_and_nor_has_a_maze() {
    let hall = |(width, height)| {
        let corner = Pos::new(0, 0);
        Grid::new(width, height, vec![false; (width * height) as usize], corner, &[corner]).unwrap()
    };
    let maze = generate(Style::Loops, 41, 41, 1).unwrap();
    for grid in [(1, 1), (30, 2), (9, 40), (64, 64)].map(hall).into_iter().chain([maze]) {
        let Analysis { regions, chokes, unreachable, .. } = Analysis::of(&grid);
        assert_eq!((regions.len(), chokes, unreachable), (1, vec![], 0));
    }
    assert_eq!(Analysis::of(&sketch("8910/0010")).unreachable, 2);
}

#[test]
fn a_door_onto_a_corridor_two_wide_is_a_choke_point() {
    let analysis = Analysis::of(&sketch("8000000/0000000/1110111/1000001/1000001/1000091"));
    assert_eq!(analysis.chokes.len(), 1);
    assert_eq!(analysis.chokes[0].cells, [Pos::new(3, 2)]);
}
