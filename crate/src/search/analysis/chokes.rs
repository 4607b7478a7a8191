//! Choke points: each unbroken stretch of the border between two regions.

use super::sets::Sets;
use super::{Choke, NO_REGION};
use crate::Grid;

/// The edge between two cells of different regions. The lower region comes first.
struct Edge {
    regions: [u32; 2],
    cells: [u32; 2],
}

/// In the order of their regions. None is marked as vital yet.
pub(super) fn chokes(grid: &Grid, labels: &[u32], clearance: &[u32]) -> Vec<Choke> {
    let width = grid.width();
    let mut edges = Vec::new();
    // Both ends of each edge. A corner is named by the cell that it is at the top left of.
    let mut ends = Vec::new();
    for (cell, &region) in (0..).zip(labels).filter(|it| *it.1 != NO_REGION) {
        let (x, y) = (cell % width, cell / width);
        let right = (x + 1 < width).then_some((cell + 1, (x + 1, y)));
        let below = (y + 1 < grid.height()).then_some((cell + width, (x, y + 1)));
        for (next, corner) in right.into_iter().chain(below) {
            let other = labels[next as usize];
            if other != region && other != NO_REGION {
                let regions = [region.min(other), region.max(other)];
                ends.extend([corner, (x + 1, y + 1)].map(|end| (regions, end, edges.len() as u32)));
                edges.push(Edge {
                    regions,
                    cells: if region < other { [cell, next] } else { [next, cell] },
                });
            }
        }
    }
    let mut stretches = Sets::new(edges.len());
    ends.sort_unstable();
    for pair in ends.windows(2).filter(|it| (it[0].0, it[0].1) == (it[1].0, it[1].1)) {
        stretches.join(pair[0].2, pair[1].2);
    }
    let keyed = (0..).zip(&edges).map(|(at, edge)| (stretches.root(at), edge));
    let mut keyed: Vec<_> = keyed.collect();
    keyed.sort_unstable_by_key(|&(stretch, edge)| (edge.regions, stretch));
    let choke = |stretch: &[(u32, &Edge)]| {
        let side = |side: usize| {
            let mut cells: Vec<u32> = stretch.iter().map(|(_, edge)| edge.cells[side]).collect();
            cells.sort_unstable();
            cells.dedup();
            cells
        };
        // Either side would close it. The door itself is the tighter of the two.
        let openness = |cells: &Vec<u32>| {
            (cells.len(), cells.iter().map(|&it| u64::from(clearance[it as usize])).sum::<u64>())
        };
        let cells = std::cmp::min_by_key(side(0), side(1), openness);
        Choke {
            width: cells.len() as u32,
            cells: cells.into_iter().map(|cell| grid.pos(cell as usize)).collect(),
            regions: stretch[0].1.regions,
            vital: false,
        }
    };
    keyed.chunk_by(|a, b| a.0 == b.0).map(choke).collect()
}
