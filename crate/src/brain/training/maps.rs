//! The generated maps that brains train on: kinds of place that games have, in varied proportions.
//!
//! They need not be one region, since a trip is chosen among the cells that its start can reach.

use crate::grid::generate::{Style, generate};
use crate::rng::Rng;
use crate::{Grid, Pos};

const SIDE: u32 = 40;

/// Whether each cell is a wall, in reading order.
type Walls = Vec<bool>;

pub(super) const KINDS: [fn(&mut Rng) -> Walls; 8] =
    [maze, offices, caves, scatter, shelves, streets, dungeon, fences];

/// A map of one of the [`KINDS`]. Its ends mean nothing.
pub(super) fn make(kind: usize, rng: &mut Rng) -> Grid {
    let mut walls = KINDS[kind](rng);
    let open = walls.iter().position(|wall| !wall).unwrap_or_default();
    walls[open] = false;
    let cell = Pos::new(open as u32 % SIDE, open as u32 / SIDE);
    Grid::new(SIDE, SIDE, walls, cell, &[cell]).expect("the cell is open")
}

fn between(least: u32, most: u32, rng: &mut Rng) -> u32 {
    least + rng.below(most - least + 1)
}

fn paint(mut is_wall: impl FnMut(u32, u32) -> bool) -> Walls {
    (0..SIDE * SIDE).map(|index| is_wall(index % SIDE, index / SIDE)).collect()
}

fn generated(style: Style, side: u32, rng: &mut Rng) -> Grid {
    generate(style, side, side, rng.bits() as u32).expect("the side is in range")
}

/// A generated map, with each cell made into a square of so many.
fn enlarged(style: Style, scale: u32, rng: &mut Rng) -> Walls {
    let map = generated(style, SIDE.div_ceil(scale), rng);
    paint(|x, y| !map.is_open(Pos::new(x / scale, y / scale)))
}

/// Corridors from one to four cells wide, between thin walls.
fn maze(rng: &mut Rng) -> Walls {
    let (period, style) = (between(2, 5, rng), [Style::Maze, Style::Loops][rng.index(2)]);
    let map = generated(style, (SIDE - 1) / period * 2 + 1, rng);
    let place = |at: u32| at / period * 2 + u32::from(!at.is_multiple_of(period));
    paint(|x, y| !map.is_open(Pos::new(place(x), place(y))))
}

/// Square rooms side by side. Most of their walls have a door, one cell wide.
fn offices(rng: &mut Rng) -> Walls {
    let (period, doors) = (between(4, 8, rng), 0.6 + 0.35 * rng.unit());
    let mut walls = paint(|x, y| x.is_multiple_of(period) || y.is_multiple_of(period));
    for top in (0..SIDE).step_by(period as usize) {
        for left in (0..SIDE).step_by(period as usize) {
            let [across, down] = [(); 2].map(|()| between(1, period - 1, rng));
            for (x, y) in [(left + across, top), (left, top + down)] {
                if rng.chance(doors) && x.max(y) < SIDE {
                    walls[(y * SIDE + x) as usize] = false;
                }
            }
        }
    }
    walls
}

fn caves(rng: &mut Rng) -> Walls {
    enlarged(Style::Caves, between(1, 2, rng), rng)
}

/// Rooms joined by corridors.
fn dungeon(rng: &mut Rng) -> Walls {
    enlarged(Style::Rooms, between(1, 2, rng), rng)
}

/// From a tenth to a third of the cells, at random.
fn scatter(rng: &mut Rng) -> Walls {
    let density = 0.1 + 0.23 * rng.unit();
    paint(|_, _| rng.chance(density))
}

/// Long blocks in rows, with narrow aisles.
fn shelves(rng: &mut Rng) -> Walls {
    let (length, depth, aisle) = (between(4, 14, rng), between(1, 3, rng), between(1, 2, rng));
    let upright = rng.chance(0.5);
    paint(|x, y| {
        let (along, across) = if upright { (y, x) } else { (x, y) };
        along % (length + aisle) >= aisle && across % (depth + aisle) >= aisle
    })
}

/// Buildings at any angle, which may run together into yards and blind alleys.
fn streets(rng: &mut Rng) -> Walls {
    let mut walls = paint(|_, _| false);
    for _ in 0..between(9, 16, rng) {
        let half_size = [(); 2].map(|()| 1.5 + 4.5 * rng.unit());
        block(&mut walls, half_size, rng.unit(), rng);
    }
    walls
}

/// Thin straight walls in the open, which cross to make pockets.
fn fences(rng: &mut Rng) -> Walls {
    let mut walls = paint(|_, _| false);
    for _ in 0..between(14, 28, rng) {
        let half_size = [2.0 + 6.0 * rng.unit(), 0.5];
        block(&mut walls, half_size, f64::from(rng.below(2)), rng);
    }
    walls
}

/// Puts a rectangle somewhere, turned by a `tilt` from 0 for not at all to 1 for a right angle.
fn block(walls: &mut Walls, [half_length, half_depth]: [f64; 2], tilt: f64, rng: &mut Rng) {
    let centre = [(); 2].map(|()| f64::from(rng.below(SIDE)));
    let [cos, sin] = [1.0 - tilt * tilt, 2.0 * tilt].map(|part| part / (1.0 + tilt * tilt));
    for (index, wall) in (0..).zip(walls) {
        let (x, y) = (f64::from(index % SIDE) - centre[0], f64::from(index / SIDE) - centre[1]);
        *wall |=
            (x * cos + y * sin).abs() <= half_length && (y * cos - x * sin).abs() <= half_depth;
    }
}
