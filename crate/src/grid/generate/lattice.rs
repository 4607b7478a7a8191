//! Mazes and rooms: places on a lattice, joined along a random spanning tree.

use super::MapBuilder;
use crate::rng::Rng;
use crate::{Move, Pos};

/// The side of the plot in which a room stands, give or take.
const PLOT: u32 = 9;

/// Carves a maze, then knocks through a share of the walls left between its corridors.
pub(super) fn maze(map: &mut MapBuilder, loops: f64, rng: &mut Rng) {
    // A maze needs odd sides. An even one gets a wall of double thickness across its middle.
    let place =
        |node: u32, side: u32| 1 + 2 * node + u32::from(side.is_multiple_of(2) && node >= side / 4);
    let (width, height) = (map.width, map.height);
    for link in links((width - 1) / 2, (height - 1) / 2, loops, rng) {
        let [a, b] = link.map(|node| Pos::new(place(node.x, width), place(node.y, height)));
        map.fill(a, b, false);
    }
}

/// Carves a room in each plot, and corridors with one bend between neighbouring rooms.
pub(super) fn rooms(map: &mut MapBuilder, rng: &mut Rng) {
    let [columns, rows] = [map.width, map.height].map(|side| ((side + PLOT / 3) / PLOT).max(1));
    let mut hubs = Vec::new();
    for plot in 0..columns * rows {
        let [left, hub_x, right] = room_span(plot % columns, columns, map.width, rng);
        let [top, hub_y, bottom] = room_span(plot / columns, rows, map.height, rng);
        map.fill(Pos::new(left, top), Pos::new(right, bottom), false);
        hubs.push(Pos::new(hub_x, hub_y));
    }
    for link in links(columns, rows, 0.35, rng) {
        let [a, b] = link.map(|plot| hubs[(plot.y * columns + plot.x) as usize]);
        let bend = if rng.chance(0.5) { Pos::new(a.x, b.y) } else { Pos::new(b.x, a.y) };
        map.fill(a, bend, false);
        map.fill(bend, b, false);
    }
}

/// Along one axis: a room's first cell, the one where its corridors meet, and its last.
fn room_span(plot: u32, plots: u32, side: u32, rng: &mut Rng) -> [u32; 3] {
    let [wall, next_wall] = [plot, plot + 1].map(|plot| plot * (side - 1) / plots);
    let space = next_wall - wall - 1;
    let slack = rng.below(space / 2 + 1).min(space - 3);
    let first = wall + 1 + rng.below(slack + 1);
    let size = space - slack;
    [first, first + 1 + rng.below(size - 2), first + size - 1]
}

/// Pairs of neighbouring nodes that join the whole lattice: a depth-first spanning tree, which
/// makes for long winding corridors, and then a share `loops` of the pairs that it left out.
fn links(columns: u32, rows: u32, loops: f64, rng: &mut Rng) -> Vec<[Pos; 2]> {
    let index = |node: Pos| (node.y * columns + node.x) as usize;
    let around = |node: Pos| {
        let nodes = Move::ALL.into_iter().map(move |way| node.moved(way));
        nodes.filter(move |next| next.x < columns && next.y < rows)
    };
    let mut seen = vec![false; (columns * rows) as usize];
    let (mut tree, mut spare) = (Vec::new(), Vec::new());
    let mut trail = vec![Pos::new(rng.below(columns), rng.below(rows))];
    seen[index(trail[0])] = true;
    while let Some(&node) = trail.last() {
        let mut fresh = around(node).filter(|&next| !seen[index(next)]);
        let Some(next) = fresh.nth(rng.index(fresh.clone().count())) else {
            trail.pop();
            continue;
        };
        seen[index(next)] = true;
        trail.push(next);
        tree.push([node, next]);
        let others = around(next).filter(|&other| other != node && seen[index(other)]);
        spare.extend(others.map(|other| [next, other]));
    }
    rng.shuffle(&mut spare);
    tree.extend(&spare[..(spare.len() as f64 * loops).ceil() as usize]);
    tree
}
