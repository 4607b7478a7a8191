//! Walking distances to one cell, worked out only as far as someone asks.
//!
//! Every answer depends on the map and the source alone, never on what was asked before, so a
//! flood can be thrown away at any time without changing a run.

use crate::{Grid, Move, Pos};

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
        let nearer = |cell: Pos, by: u32| {
            map.contains(cell) && steps >= by && self.marks[map.index(cell)] == steps + 1 - by
        };
        let step = |moves: [Move; 2]| {
            moves.into_iter().map(|way| cell.moved(way)).find(|&next| nearer(next, 1))
        };
        match (step([Move::Left, Move::Right]), step([Move::Up, Move::Down])) {
            (Some(across), Some(down)) if nearer(Pos::new(across.x, down.y), 2) => {
                Some(Pos::new(across.x, down.y))
            }
            (across, down) => across.or(down),
        }
    }

    /// The `count` cells nearest the source, by index, or all that can be reached if they are fewer.
    pub fn nearest(&mut self, map: &Grid, count: usize) -> &[u32] {
        while self.reached.len() < count && self.spread_once(map) {}
        &self.reached[..count.min(self.reached.len())]
    }

    fn spread_once(&mut self, map: &Grid) -> bool {
        let Some(&index) = self.reached.get(self.spread) else { return false };
        let (cell, mark) = (map.pos(index as usize), self.marks[index as usize]);
        if mark > self.depth {
            return false;
        }
        self.spread += 1;
        for next in Move::ALL.into_iter().filter_map(|way| map.try_move(cell, way)) {
            let index = map.index(next);
            if self.marks[index] == 0 {
                self.marks[index] = mark + 1;
                self.reached.push(index as u32);
            }
        }
        true
    }
}
