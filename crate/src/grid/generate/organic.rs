//! Caves and scattered obstacles: noise, then tunnels until it is all one region.

use std::collections::VecDeque;

use super::MapBuilder;
use crate::Pos;
use crate::rng::Rng;

/// Smooths noise with a cellular automaton, in which a cell follows the majority of its 3 x 3.
pub(super) fn caves(map: &mut MapBuilder, rng: &mut Rng) {
    for index in inside(map) {
        map.walls[index] = rng.chance(0.46);
    }
    let width = map.width as usize;
    for _ in 0..3 {
        let before = map.walls.clone();
        let three = |i: usize| before[i - 1..=i + 1].iter().map(|&wall| u8::from(wall)).sum::<u8>();
        for index in inside(map) {
            map.walls[index] = three(index - width) + three(index) + three(index + width) >= 5;
        }
    }
    connect(map);
}

/// Drops blocks of up to 2 x 2 on an open field.
pub(super) fn scatter(map: &mut MapBuilder, rng: &mut Rng) {
    let [first, last] = map.corners();
    map.fill(first, last, false);
    for _ in 0..(last.x * last.y).div_ceil(10) {
        let corner = Pos::new(1 + rng.below(last.x), 1 + rng.below(last.y));
        map.fill(corner, Pos::new(corner.x + rng.below(2), corner.y + rng.below(2)), true);
    }
    connect(map);
}

/// The indices of the cells inside the border.
fn inside(map: &MapBuilder) -> impl Iterator<Item = usize> + use<> {
    let width = map.width as usize;
    (1..map.height as usize - 1).flat_map(move |y| y * width + 1..(y + 1) * width - 1)
}

/// Opens two opposite corners, and digs short tunnels that join every region to them.
///
/// A flood takes open cells before walls, so it seeps through walls only when it has to. On
/// breaking into a new region, it digs out the way that it came.
fn connect(map: &mut MapBuilder) {
    const UNSEEN: u32 = u32::MAX;
    for corner in map.corners() {
        map.fill(corner, corner, false);
    }
    let mut came_from = vec![0; map.walls.len()];
    inside(map).for_each(|index| came_from[index] = UNSEEN);
    let (width, first) = (map.width, map.width + 1);
    came_from[first as usize] = first;
    let mut flood = VecDeque::from([first]);
    while let Some(cell) = flood.pop_front() {
        if !map.walls[cell as usize] {
            let mut back = came_from[cell as usize] as usize;
            while std::mem::take(&mut map.walls[back]) {
                back = came_from[back] as usize;
            }
        }
        for next in [cell - width, cell + width, cell - 1, cell + 1] {
            if came_from[next as usize] == UNSEEN {
                came_from[next as usize] = cell;
                if map.walls[next as usize] {
                    flood.push_back(next)
                } else {
                    flood.push_front(next)
                }
            }
        }
    }
}
