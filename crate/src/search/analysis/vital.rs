//! Which choke points every route must pass.
//!
//! A flood for each would cost the map's area times their number. Instead all are closed at once.
//! Then one half is opened while the other is judged, and so on down to each alone.

use super::sets::Sets;
use super::{Choke, neighbours};
use crate::Grid;

/// None is vital on a map that has no route even with all open.
pub(super) fn mark_vital(grid: &Grid, chokes: &mut [Choke]) {
    let area = grid.walls().len();
    let closers = grid.walls().iter().map(|&wall| u8::from(wall)).collect();
    let mut ground = Ground { grid, closers, sets: Sets::new(area + 1), exit: area as u32 };
    ground.close(chokes, 0);
    for cell in (0..area).filter(|&cell| !grid.walls()[cell]) {
        ground.connect(cell);
    }
    let joins = ground.open(chokes);
    if ground.has_route() {
        ground.close(chokes, joins);
        ground.judge(chokes);
    }
}

struct Ground<'a> {
    grid: &'a Grid,
    /// How many walls and closed choke points are on each cell.
    closers: Vec<u8>,
    /// The open cells that are connected.
    sets: Sets,
    /// One more member of `sets`, to which every open exit is joined.
    exit: u32,
}

impl Ground<'_> {
    /// These are closed, and all others are open.
    fn judge(&mut self, chokes: &mut [Choke]) {
        match chokes {
            _ if self.has_route() => {}
            [choke] => choke.vital = true,
            _ => {
                let (first, second) = chokes.split_at_mut(chokes.len() / 2);
                self.judge_beside(first, second);
                self.judge_beside(second, first);
            }
        }
    }

    fn judge_beside(&mut self, closed: &mut [Choke], opened: &[Choke]) {
        let joins = self.open(opened);
        self.judge(closed);
        self.close(opened, joins);
    }

    /// Returns what `close` needs to undo it.
    fn open(&mut self, chokes: &[Choke]) -> usize {
        let joins = self.sets.joins();
        for &cell in chokes.iter().flat_map(|choke| &choke.cells) {
            self.closers[self.grid.index(cell)] -= 1;
            self.connect(self.grid.index(cell));
        }
        joins
    }

    fn close(&mut self, chokes: &[Choke], joins: usize) {
        self.sets.undo_to(joins);
        let cells = chokes.iter().flat_map(|choke| &choke.cells);
        cells.for_each(|&cell| self.closers[self.grid.index(cell)] += 1);
    }

    fn connect(&mut self, cell: usize) {
        if self.closers[cell] > 0 {
            return;
        }
        let open = neighbours(self.grid, cell as u32).filter(|&it| self.closers[it as usize] == 0);
        for next in open.chain(self.grid.is_exit(self.grid.pos(cell)).then_some(self.exit)) {
            self.sets.join(cell as u32, next);
        }
    }

    fn has_route(&self) -> bool {
        self.sets.root(self.grid.index(self.grid.start()) as u32) == self.sets.root(self.exit)
    }
}
