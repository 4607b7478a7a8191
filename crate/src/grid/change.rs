//! Changes to a map. Whatever a change does not name stays as it was, so nothing outside this
//! module makes a new map out of the parts of an old one.

use std::ops::Range;

use super::{Costs, Grid, Pos, check_ends};
use crate::{Result, limits};

impl Grid {
    /// Makes `cells` wall or open, but for the ends and what is off the map. A wall loses its cost.
    pub(crate) fn set_walls(&mut self, cells: impl IntoIterator<Item = Pos>, wall: bool) {
        for cell in cells {
            if self.contains(cell) {
                let index = self.index(cell);
                self.walls[index] = wall;
            }
        }
        self.open_ends();
        self.clear_costs_of_walls();
    }

    /// Makes one cell wall or open in constant time, for a copy whose ends no longer matter: it may
    /// be one of them. The cell keeps its cost.
    pub(crate) fn put_wall(&mut self, cell: Pos, wall: bool) {
        let index = self.index(cell);
        self.walls[index] = wall;
    }

    /// Such a copy, with the [walls that a large body meets](Self::walls_for) and no costs.
    pub(crate) fn thickened(&self, size: u32) -> Self {
        let (walls, exits) = (self.walls_for(size), self.exits.clone());
        Self { walls, exits, costs: Costs::default(), ..*self }
    }

    /// Moves the entrance and the exits, opening any wall that one lands on.
    ///
    /// # Errors
    /// If there is no exit, or an end is off the map. The map is then unchanged.
    pub(crate) fn move_ends(&mut self, start: Pos, exits: &[Pos]) -> Result<()> {
        check_ends((self.width, self.height), start, exits)?;
        self.set_ends(start, exits);
        self.open_ends();
        Ok(())
    }

    /// Keeps the cells at the top left, and adds open ones. Ends that would be cut off move in, and
    /// an exit gives way to the entrance.
    ///
    /// # Errors
    /// If the size is past the limit, or a single cell. The map is then unchanged.
    pub(crate) fn resize(&mut self, width: u32, height: u32) -> Result<()> {
        if limits::map_area(width.into(), height.into())? < 2 {
            return Err(message!("no-room", "a map needs two cells, for an entrance and an exit"));
        }
        self.walls = resized(&self.walls, self.width, [width, height], false);
        self.costs.resize(self.width, [width, height]);
        (self.width, self.height) = (width, height);

        let moved_in = |cell: Pos| Pos::new(cell.x.min(width - 1), cell.y.min(height - 1));
        let start = moved_in(self.start);
        let mut exits: Vec<Pos> = self.exits.iter().map(|&exit| moved_in(exit)).collect();
        exits.retain(|&exit| exit != start);
        if exits.is_empty() {
            let mut cells = (0..self.walls.len()).map(|index| self.pos(index));
            exits.extend(cells.find(|cell| cell.manhattan(start) == 1));
        }
        self.move_ends(start, &exits)
    }

    /// The map with wall and open floor swapped in each run of cells, and with these ends. `None`
    /// if a run goes past the last cell, or an end is then off the map or on a wall.
    pub(crate) fn with_flipped(
        mut self,
        runs: impl IntoIterator<Item = Range<usize>>,
        start: Pos,
        exits: &[Pos],
    ) -> Option<Self> {
        for run in runs {
            self.walls.get_mut(run)?.iter_mut().for_each(|wall| *wall = !*wall);
        }
        self.clear_costs_of_walls();
        self.with_ends(start, exits).ok()
    }

    pub(super) fn set_ends(&mut self, start: Pos, exits: &[Pos]) {
        self.start = start;
        self.exits = exits.to_vec();
        self.exits.sort_by_key(|exit| (exit.y, exit.x));
        self.exits.dedup();
    }

    fn clear_costs_of_walls(&mut self) {
        self.costs.clear(&mut (0..self.walls.len()).filter(|&index| self.walls[index]));
    }

    fn open_ends(&mut self) {
        for &end in self.exits.iter().chain([&self.start]) {
            let index = self.index(end);
            self.walls[index] = false;
        }
    }
}

/// One value a cell, cut or padded with `blank` at the right and the bottom.
pub(super) fn resized<T: Copy>(
    cells: &[T],
    old_width: u32,
    [width, height]: [u32; 2],
    blank: T,
) -> Vec<T> {
    let mut resized = vec![blank; (width * height) as usize];
    let kept = width.min(old_width) as usize;
    for (row, old) in resized.chunks_mut(width as usize).zip(cells.chunks(old_width as usize)) {
        row[..kept].copy_from_slice(&old[..kept]);
    }
    resized
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Placement, sketch};

    fn placed(digits: &str) -> Grid {
        sketch(digits).with_placement(Some(Placement::new([16.0, 8.0], [-32.0, 0.0])))
    }

    #[test]
    fn every_change_keeps_the_placement_and_leaves_the_ends_open() {
        let mut map = placed("801/009");
        map.set_walls([(0, 0), (1, 0), (3, 0)].map(Pos::from), true);
        assert_eq!(map, placed("811/009"));
        map.move_ends(Pos::new(1, 0), &[Pos::new(2, 1), Pos::new(2, 0)]).unwrap();
        assert_eq!(map, placed("089/009"));
        map = map.with_flipped([0..1, 3..5], Pos::new(2, 0), &[Pos::new(2, 1)]).unwrap();
        assert_eq!(map, placed("108/119"));
        map.resize(2, 3).unwrap();
        assert_eq!(map, placed("18/19/00"));
    }

    #[test]
    fn every_change_keeps_the_costs_of_the_cells_that_it_leaves_open() {
        let mut map = sketch("8=%/~,9");
        map.set_walls([(1, 0)].map(Pos::from), true);
        map.set_walls([(2, 0)].map(Pos::from), false);
        assert_eq!(map, sketch("81%/~,9"));
        map.set_costs(&[(1, 0), (0, 1), (7, 7)].map(Pos::from), 0.5).unwrap();
        assert_eq!(map, sketch("8=%/=,9"));
        map.resize(4, 2).unwrap();
        assert_eq!(map, sketch("8=%0/=,90"));
        map = map.with_flipped([1..3, 4..6], Pos::new(0, 0), &[Pos::new(2, 1)]).unwrap();
        assert_eq!(map, sketch("8110/1190"));
    }

    #[test]
    fn a_change_that_is_refused_leaves_the_map_alone() {
        let mut map = placed("801/009");
        let refusal = map.move_ends(Pos::new(2, 0), &[Pos::new(3, 0)]).unwrap_err();
        assert_eq!(refusal.code(), "marker-off-map");
        assert_eq!(map.resize(1, 1).unwrap_err().code(), "no-room");
        assert_eq!(map, placed("801/009"));
    }
}
