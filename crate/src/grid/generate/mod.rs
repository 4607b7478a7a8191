//! Seeded maps: mazes, rooms, caves and scattered obstacles.
//!
//! Each has a border wall and a single open region, so it can always be solved.

mod lattice;
mod organic;

use serde::Deserialize;

use super::ends::far_apart;
use super::{Cells, Grid, Pos};
use crate::rng::Rng;
use crate::{Result, limits};

/// The shortest side that leaves room for a border and a wall inside it.
pub const MIN_SIDE: u32 = 5;

/// A kind of map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Style {
    /// A perfect maze: exactly one way between any two cells.
    Maze,
    /// A maze with some walls knocked through, so that there are several ways.
    Loops,
    /// Rectangular rooms joined by corridors, with some loops.
    Rooms,
    /// Rounded caverns joined by tunnels.
    Caves,
    /// An open field, about a fifth of it small obstacles.
    Scatter,
}

/// A map of exactly this size, with its entrance and exit far apart.
///
/// ```
/// use evopath::grid::generate::{Style, generate};
///
/// let level = generate(Style::Caves, 64, 48, 7)?;
/// assert!(evopath::search::shortest_route(&level).is_some());
/// # Ok::<(), evopath::Error>(())
/// ```
///
/// # Errors
/// If a side is under [`MIN_SIDE`] or over [`limits::MAP_SIDE`].
pub fn generate(style: Style, width: u32, height: u32, seed: u32) -> Result<Grid> {
    limits::check("width", width, MIN_SIDE..=limits::MAP_SIDE)?;
    limits::check("height", height, MIN_SIDE..=limits::MAP_SIDE)?;
    let mut map = MapBuilder { width, height, walls: vec![true; (width * height) as usize] };
    let rng = &mut Rng::new(seed);
    match style {
        Style::Maze => lattice::maze(&mut map, 0.0, rng),
        Style::Loops => lattice::maze(&mut map, 0.15, rng),
        Style::Rooms => lattice::rooms(&mut map, rng),
        Style::Caves => organic::caves(&mut map, rng),
        Style::Scatter => organic::scatter(&mut map, rng),
    }
    let [start, exit] = far_apart(Cells { width, walls: &map.walls }).unwrap_or(map.corners());
    Grid::new(width, height, map.walls, start, &[exit])
}

/// A map in the making. It starts solid.
struct MapBuilder {
    width: u32,
    height: u32,
    walls: Vec<bool>,
}

impl MapBuilder {
    /// Makes wall, or open floor, of the rectangle with two cells at opposite corners.
    fn fill(&mut self, a: Pos, b: Pos, wall: bool) {
        for y in a.y.min(b.y)..=a.y.max(b.y) {
            let [left, right] = [a.x.min(b.x), a.x.max(b.x)].map(|x| (y * self.width + x) as usize);
            self.walls[left..=right].fill(wall);
        }
    }

    /// The top left and bottom right cells inside the border.
    fn corners(&self) -> [Pos; 2] {
        [Pos::new(1, 1), Pos::new(self.width - 2, self.height - 2)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Move;
    use crate::search::{Algorithm, Neighbours, Search, shortest_route};

    const STYLES: [Style; 5] =
        [Style::Maze, Style::Loops, Style::Rooms, Style::Caves, Style::Scatter];

    fn open_cells(grid: &Grid) -> Vec<Pos> {
        (0..grid.walls().len()).map(|i| grid.pos(i)).filter(|&cell| grid.is_open(cell)).collect()
    }

    /// Passages beyond those of a tree, in a map that is all one region.
    fn loops(grid: &Grid) -> usize {
        let cells = open_cells(grid);
        let passages = |way| cells.iter().filter_map(|&cell| grid.try_move(cell, way)).count();
        passages(Move::Right) + passages(Move::Down) + 1 - cells.len()
    }

    #[test]
    fn every_style_at_every_size_is_one_walled_region_with_its_ends_far_apart() {
        let sides = [5, 6, 7, 8, 11, 16, 23, 40];
        let sizes = sides.into_iter().flat_map(|width| sides.map(|height| (width, height)));
        for (seed, (width, height)) in (0..).zip(sizes.chain([(5, 300), (300, 6)])) {
            for style in STYLES {
                let grid = generate(style, width, height, seed).unwrap();
                let case = format!("{style:?} {width}x{height}, seed {seed}");
                assert_eq!((grid.width(), grid.height()), (width, height));
                let mut search = Search::new(&grid, Algorithm::Greedy, Neighbours::Four);
                for cell in open_cells(&grid) {
                    assert!(cell.x % (width - 1) > 0 && cell.y % (height - 1) > 0, "{case}");
                    assert!(search.route(grid.start(), cell).is_some(), "{case}");
                }
                let steps = shortest_route(&grid).unwrap().len() as u32 - 1;
                assert!(steps >= (width + height - 6) / 2, "{case}: {steps}");
            }
        }
    }

    #[test]
    fn a_perfect_maze_has_no_loop_and_a_maze_with_loops_always_has() {
        for side in 5..30 {
            assert_eq!(loops(&generate(Style::Maze, side, 34 - side, side).unwrap()), 0);
            assert!(loops(&generate(Style::Loops, side, side, side).unwrap()) > 0);
        }
    }

    #[test]
    fn the_seed_decides_the_map() {
        for style in STYLES {
            let map = |seed| generate(style, 30, 20, seed).unwrap();
            assert!(map(1) == map(1) && map(1) != map(2));
        }
    }

    #[test]
    fn the_largest_size_is_solvable() {
        for style in STYLES {
            let grid = generate(style, limits::MAP_SIDE, limits::MAP_SIDE, 1).unwrap();
            assert!(shortest_route(&grid).unwrap().len() > 4_000);
        }
    }

    #[test]
    fn a_side_out_of_range_is_refused_by_name() {
        let refusal = |width, height| generate(Style::Maze, width, height, 1).unwrap_err();
        assert_eq!(refusal(4, 9).to_string(), "width must be from 5 to 2048, not 4");
        assert_eq!(refusal(9, u32::MAX).value("setting"), Some("height"));
    }
}
