//! Walking distances to one cell, worked out only as far as someone asks.
//!
//! Every answer depends on the map and the source alone, never on what was asked before, so a
//! flood can be thrown away at any time without changing a run.

use crate::{Grid, Pos};

/// A breadth-first search that can be resumed.
pub(super) struct Flood {
    /// The most steps that it spreads.
    depth: u32,
    /// One more than the steps to each cell, or 0 if it has not been reached.
    marks: Vec<u32>,
    /// The cells reached, by index, nearest first. Those before `spread` have been spread from.
    reached: Vec<u32>,
    spread: usize,
}

impl Flood {
    pub fn new(depth: u32) -> Self {
        Self { depth, marks: Vec::new(), reached: Vec::new(), spread: 0 }
    }

    /// Floods from this open cell from now on.
    pub fn from(&mut self, map: &Grid, source: Pos) -> &mut Self {
        let source = map.index(source);
        if self.reached.first() != Some(&(source as u32)) {
            if self.marks.is_empty() {
                self.marks = vec![0; map.walls().len()];
            }
            self.reached.drain(..).for_each(|index| self.marks[index as usize] = 0);
            self.reached.push(source as u32);
            (self.marks[source], self.spread) = (1, 0);
        }
        self
    }

    /// The 4-way steps between a cell and the source, if they are within the depth.
    pub fn steps(&mut self, map: &Grid, cell: Pos) -> Option<u32> {
        let index = map.index(cell);
        while self.marks[index] == 0 && self.spread_once(map) {}
        self.marks[index].checked_sub(1)
    }

    /// The neighbour of a cell that is nearest the source. It cuts no corner.
    pub fn next(&mut self, map: &Grid, cell: Pos) -> Option<Pos> {
        let steps = self.steps(map, cell)?;
        let (x, y) = (cell.x, cell.y);
        let has_steps = |x, y, wanted: Option<u32>| {
            x < map.width()
                && y < map.height()
                && wanted
                    .is_some_and(|steps| self.marks[(y * map.width() + x) as usize] == steps + 1)
        };
        let (left, up, nearer) = (x.wrapping_sub(1), y.wrapping_sub(1), steps.checked_sub(1));
        let next_x = if has_steps(left, y, nearer) {
            left
        } else {
            x + u32::from(has_steps(x + 1, y, nearer))
        };
        let next_y =
            if has_steps(x, up, nearer) { up } else { y + u32::from(has_steps(x, y + 1, nearer)) };
        let straight = next_x != x && !has_steps(next_x, next_y, steps.checked_sub(2));
        (steps > 0).then(|| Pos::new(next_x, if straight { y } else { next_y }))
    }

    /// The `count` cells nearest the source, by index, or all that can be reached if they are fewer.
    pub fn nearest(&mut self, map: &Grid, count: usize) -> &[u32] {
        while self.reached.len() < count && self.spread_once(map) {}
        &self.reached[..count.min(self.reached.len())]
    }

    fn spread_once(&mut self, map: &Grid) -> bool {
        let Some(&index) = self.reached.get(self.spread) else { return false };
        let (walls, width, mark) = (map.walls(), map.width(), self.marks[index as usize]);
        if mark > self.depth {
            return false;
        }
        self.spread += 1;
        // A neighbour that is off the map gets an index past the end.
        let column = index % width;
        let left = if column > 0 { index - 1 } else { u32::MAX };
        let right = if column + 1 < width { index + 1 } else { u32::MAX };
        for &next in &[index.wrapping_sub(width), index + width, left, right] {
            if matches!(walls.get(next as usize), Some(false)) && self.marks[next as usize] == 0 {
                self.marks[next as usize] = mark + 1;
                self.reached.push(next);
            }
        }
        true
    }
}
