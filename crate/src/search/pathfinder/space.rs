//! The configuration space: the cells at which a body can be placed, and the steps between them.

use super::palette::Palette;
use crate::grid::{Directions, Movement};
use crate::{Grid, Pos};

/// A change in x and y, of at most 1 each.
pub(super) type Step = (i8, i8);

/// The four straight steps, then the four diagonal ones.
pub(super) const STEPS: [Step; 8] =
    [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// Its arrays have a border of closed cells, so that a step never needs a check for the edge.
#[derive(Clone, Debug)]
pub(super) struct Space {
    pub width: u32,
    pub height: u32,
    pub movement: Movement,
    pub costs: Palette,
    walls: Vec<bool>,
    /// Whether the body fits. For a body of one cell, that is where there is no wall.
    open: Vec<bool>,
}

impl Space {
    pub fn new(grid: &Grid, movement: Movement) -> Self {
        let walls = bordered(grid, grid.walls(), true);
        let mut open = bordered(grid, &grid.walls_for(movement.size), true);
        open.iter_mut().for_each(|cell| *cell = !*cell);
        let kinds = bordered(grid, grid.costs().kinds(), 0);
        let costs = Palette::new(kinds, grid.costs().table(), &walls);
        Self { width: grid.width(), height: grid.height(), movement, costs, walls, open }
    }

    /// Whether the body fits at each index.
    #[inline(always)]
    pub fn open(&self) -> &[bool] {
        &self.open
    }

    pub fn contains(&self, cell: Pos) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// For a cell on the map or next to it.
    #[inline(always)]
    pub fn index(&self, cell: Pos) -> usize {
        cell.y.wrapping_add(1) as usize * self.stride() + cell.x.wrapping_add(1) as usize
    }

    /// For a cell on the map or next to it.
    #[inline(always)]
    pub fn fits(&self, cell: Pos) -> bool {
        self.open[self.index(cell)]
    }

    /// What a step onto a cell costs, if the body fits there.
    #[inline(always)]
    pub fn cost(&self, cell: Pos) -> Option<f64> {
        let index = self.index(cell);
        self.open[index].then(|| self.costs.at(index).cost)
    }

    pub fn has_diagonals(&self) -> bool {
        self.movement.directions != Directions::Four
    }

    /// The steps that can be taken from an index: each one's place in [`STEPS`], and where it leads.
    #[inline(always)]
    pub fn steps(&self, from: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (above, below) = (from - self.stride(), from + self.stride());
        let ends = [above, below, from - 1, from + 1, above - 1, above + 1, below - 1, below + 1];
        let open = |step: usize| u8::from(self.open[ends[step]]);
        let (up, down, left, right) = (open(0), open(1), open(2), open(3));
        let mut allowed = up | down << 1 | left << 2 | right << 3;
        if self.has_diagonals() {
            allowed |= (up & left & open(4)) << 4 | (up & right & open(5)) << 5;
            allowed |= (down & left & open(6)) << 6 | (down & right & open(7)) << 7;
        }
        std::iter::from_fn(move || {
            let step = allowed.trailing_zeros() as usize;
            allowed &= allowed.wrapping_sub(1);
            Some((step, *ends.get(step)?))
        })
    }

    pub fn is_wall(&self, cell: Pos) -> bool {
        self.walls[self.index(cell)]
    }

    /// Returns the cells at which the body now fits and did not, or the reverse.
    pub fn set_wall(&mut self, cell: Pos, is_wall: bool) -> Vec<Pos> {
        let index = self.index(cell);
        if std::mem::replace(&mut self.walls[index], is_wall) == is_wall {
            return Vec::new();
        }
        self.costs.wall_changed(index, is_wall);
        let near = |at: u32| at.saturating_sub(self.movement.size - 1)..=at;
        let over = near(cell.y).flat_map(|y| near(cell.x).map(move |x| Pos::new(x, y)));
        let changed: Vec<Pos> = over.filter(|&at| self.fits(at) != self.has_room(at)).collect();
        for &at in &changed {
            let index = self.index(at);
            self.open[index] = !is_wall;
        }
        changed
    }

    /// The border stops each `all` before it can run off the map.
    fn has_room(&self, corner: Pos) -> bool {
        let size = self.movement.size;
        (0..size)
            .all(|dy| (0..size).all(|dx| !self.is_wall(Pos::new(corner.x + dx, corner.y + dy))))
    }

    #[inline(always)]
    fn stride(&self) -> usize {
        self.width as usize + 2
    }
}

/// The cell that is some steps on. Off the top or left edge it wraps, as [`Space::index`] expects.
#[inline(always)]
pub(super) fn stepped(cell: Pos, (dx, dy): Step, count: u32) -> Pos {
    let moved = |at: u32, by: i8| at.wrapping_add_signed(i32::from(by) * count as i32);
    Pos::new(moved(cell.x, dx), moved(cell.y, dy))
}

/// A value for each cell in reading order, or none at all, inside a border.
fn bordered<T: Copy>(grid: &Grid, values: &[T], border: T) -> Vec<T> {
    let width = grid.width() as usize;
    let mut all = vec![border; (width + 2) * (grid.height() as usize + 2)];
    for (row, values) in all.chunks_exact_mut(width + 2).skip(1).zip(values.chunks_exact(width)) {
        row[1..=width].copy_from_slice(values);
    }
    all
}
