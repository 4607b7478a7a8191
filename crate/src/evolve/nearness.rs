//! The paper's dx + dy, from every cell to its nearest exit, and the fitness that it gives.

use super::Terrain;
use crate::Pos;

/// The paper's fitness for a walk that ends `distance` from an exit along the axes.
#[inline(always)]
pub(super) fn fitness(distance: u32) -> f64 {
    1.0 / (f64::from(distance) + 1.0)
}

/// For each cell in reading order, the distance along the axes to the nearest exit.
///
/// Walls play no part, so this says no more than the exits' coordinates do. Two sweeps make its
/// cost linear in the map, however many exits there are.
pub(crate) fn exit_distances(terrain: &impl Terrain) -> Vec<u16> {
    distances_to(terrain.size(), terrain.exits())
}

/// The same, to any cells of a map of this size.
pub(crate) fn distances_to((width, height): (u32, u32), goals: &[Pos]) -> Vec<u16> {
    let width = width as usize;
    let mut distances = vec![u16::MAX; width * height as usize];
    for goal in goals {
        distances[goal.y as usize * width + goal.x as usize] = 0;
    }
    for _ in 0..2 {
        let mut above = vec![u16::MAX; width];
        for row in distances.chunks_exact_mut(width) {
            let mut left = u16::MAX;
            for (distance, above) in row.iter_mut().zip(&mut above) {
                *distance = (*distance).min(left.min(*above).saturating_add(1));
                (left, *above) = (*distance, *distance);
            }
        }
        // Turning the map half round makes the second sweep run up and to the left.
        distances.reverse();
    }
    distances
}

/// From those distances, each cell's dx: the fewest columns between it and an exit that is nearest.
pub(super) fn columns_to_exits(distances: &[u16], width: usize) -> Vec<u16> {
    let mut columns: Vec<u16> = distances.iter().map(|&it| u16::from(it > 0) * u16::MAX).collect();
    let last = distances.len() - 1;
    for is_turned in [false, true] {
        let place = |at: usize| if is_turned { last - at } else { at };
        for at in 0..=last {
            for (back, across, exists) in [(1, 1, at % width > 0), (width, 0, at >= width)] {
                if exists && distances[place(at - back)] < distances[place(at)] {
                    let through = columns[place(at - back)].saturating_add(across);
                    columns[place(at)] = columns[place(at)].min(through);
                }
            }
        }
    }
    columns
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::sketch;

    #[test]
    fn each_cell_gets_the_distance_to_its_nearest_exit_through_walls() {
        let grid = sketch("8000009/0111110/0090100/0000100");
        for (index, distance) in exit_distances(&grid).into_iter().enumerate() {
            let nearest = grid.exits().iter().map(|exit| exit.manhattan(grid.pos(index))).min();
            assert_eq!(Some(distance.into()), nearest);
        }
    }
}
