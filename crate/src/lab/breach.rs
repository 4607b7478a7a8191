//! The cure for a map with no route: the fewest walls to take away.

use std::collections::VecDeque;

use crate::{Grid, Move};

/// The map with a way from its entrance to an exit, through as few of its walls as can be.
pub fn breach(grid: &Grid) -> Grid {
    // A breadth-first search in which an open cell costs nothing and a wall costs one.
    let mut came_from = vec![None; grid.walls().len()];
    let (mut queue, mut end) = (VecDeque::from([(grid.start(), grid.start())]), grid.start());
    while let Some((cell, from)) = queue.pop_front() {
        if came_from[grid.index(cell)].is_some() {
            continue;
        }
        (came_from[grid.index(cell)], end) = (Some(from), cell);
        if grid.is_exit(cell) {
            break;
        }
        for next in Move::ALL.map(|way| cell.moved(way)) {
            if grid.is_open(next) {
                queue.push_front((next, cell));
            } else if grid.contains(next) {
                queue.push_back((next, cell));
            }
        }
    }
    let back = |&cell: &_| came_from[grid.index(cell)].filter(|&from| from != cell);
    let mut breached = grid.clone();
    breached.set_walls(std::iter::successors(Some(end), back), false);
    breached
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::sketch;

    #[test]
    fn it_goes_round_to_where_the_wall_is_thinnest_and_leaves_an_open_map_alone() {
        let open = sketch("8119/0110/0000");
        assert_eq!(breach(&sketch("8119/0110/0010")), open);
        assert_eq!(breach(&open), open);
    }
}
