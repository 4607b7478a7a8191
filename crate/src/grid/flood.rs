//! Flood fill: a breadth-first search from one cell, which spreads only as far as someone asks.
//!
//! A cell reaches its neighbours in the order up, down, left, right, and recorded games replay that
//! order. Every answer depends on the map and the source alone, never on what was asked before, so
//! a flood can be thrown away at any time without changing a run.

use super::{Grid, Pos};

/// The walls of a map, in reading order, whether or not it has its ends yet.
#[derive(Clone, Copy)]
pub(crate) struct Cells<'a> {
    pub width: u32,
    pub walls: &'a [bool],
}

impl Cells<'_> {
    pub fn height(self) -> u32 {
        self.walls.len() as u32 / self.width
    }

    pub fn is_open(self, cell: Pos) -> bool {
        cell.x < self.width && cell.y < self.height() && !self.walls[self.index(cell)]
    }

    #[inline]
    pub fn index(self, cell: Pos) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    #[inline]
    pub fn pos(self, index: u32) -> Pos {
        Pos::new(index % self.width, index / self.width)
    }
}

impl<'a> From<&'a Grid> for Cells<'a> {
    #[inline]
    fn from(grid: &'a Grid) -> Self {
        Self { width: grid.width(), walls: grid.walls() }
    }
}

/// A breadth-first search that can be resumed. Each may be used with one map only.
pub(crate) struct Flood {
    /// The most steps that it spreads.
    depth: u32,
    /// One more than the steps to each cell, or 0 if it has not been reached.
    marks: Vec<u32>,
    /// The cells reached, by index, nearest first. Those before `spread` have been spread from.
    reached: Vec<u32>,
    spread: usize,
}

impl Flood {
    /// A flood of open cells, up to `depth` steps from its source.
    pub fn new(depth: u32) -> Self {
        Self { depth, marks: Vec::new(), reached: Vec::new(), spread: 0 }
    }

    /// The open cells joined to `source`.
    pub fn region<'a>(map: impl Into<Cells<'a>>, source: Pos) -> Vec<Pos> {
        let map = map.into();
        Self::new(u32::MAX).from(map, source).all(map).iter().map(|&index| map.pos(index)).collect()
    }

    /// The cells joined to `source` that are wall if it is, or else open and of its cost.
    pub fn patch(map: &Grid, source: Pos) -> Vec<Pos> {
        let (is_open, cost) = (map.is_open(source), map.cost(source));
        let differs =
            |(index, &wall): (usize, &bool)| wall == is_open || map.costs().at(index) != cost;
        let walls: Vec<bool> = map.walls().iter().enumerate().map(differs).collect();
        Self::region(Cells { width: map.width(), walls: &walls }, source)
    }

    /// Floods from this cell from now on.
    pub fn from<'a>(&mut self, map: impl Into<Cells<'a>>, source: Pos) -> &mut Self {
        let map = map.into();
        let source = map.index(source);
        if self.reached.first() != Some(&(source as u32)) {
            if self.marks.is_empty() {
                self.marks = vec![0; map.walls.len()];
            }
            self.reached.drain(..).for_each(|index| self.marks[index as usize] = 0);
            self.reached.push(source as u32);
            (self.marks[source], self.spread) = (1, 0);
        }
        self
    }

    /// The 4-way steps between a cell and the source, if they are within the depth.
    pub fn steps<'a>(&mut self, map: impl Into<Cells<'a>>, cell: Pos) -> Option<u32> {
        let map = map.into();
        let index = map.index(cell);
        while self.marks[index] == 0 && self.spread_once(map) {}
        self.marks[index].checked_sub(1)
    }

    /// Spreads toward a cell, and takes the cells spread from out of `work`. Says whether
    /// [`steps`](Self::steps) can now answer at once.
    pub fn spread_toward(&mut self, map: &Grid, cell: Pos, work: &mut u32) -> bool {
        while self.marks[map.index(cell)] == 0 && self.spread_once(map.into()) {
            let Some(left) = work.checked_sub(1) else { return false };
            *work = left;
        }
        true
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
    pub fn nearest<'a>(&mut self, map: impl Into<Cells<'a>>, count: usize) -> &[u32] {
        let map = map.into();
        while self.reached.len() < count && self.spread_once(map) {}
        &self.reached[..count.min(self.reached.len())]
    }

    /// Every cell that can be reached, by index, nearest first.
    pub fn all<'a>(&mut self, map: impl Into<Cells<'a>>) -> &[u32] {
        self.nearest(map, usize::MAX)
    }

    /// The cells that are so many steps away, by index, or the farthest if none is that far.
    pub fn rim(&mut self, map: &Grid, steps: u32) -> &[u32] {
        let last_mark =
            |flood: &Self| flood.reached.last().map_or(0, |&at| flood.marks[at as usize]);
        while last_mark(self) <= steps + 1 && self.spread_once(map.into()) {}
        let mark = last_mark(self).min(steps + 1);
        let before = |mark| self.reached.partition_point(|&at| self.marks[at as usize] < mark);
        &self.reached[before(mark)..before(mark + 1)]
    }

    /// The cell that takes the most steps to reach. Ties go to the earlier in reading order.
    pub fn farthest(&mut self, map: Cells) -> Pos {
        let last = self.all(map).last().copied().unwrap_or_default();
        let is_as_far = |&index: &u32| self.marks[index as usize] == self.marks[last as usize];
        map.pos(self.reached.iter().copied().rev().take_while(is_as_far).fold(last, u32::min))
    }

    fn spread_once(&mut self, Cells { width, walls }: Cells) -> bool {
        let Some(&index) = self.reached.get(self.spread) else { return false };
        let mark = self.marks[index as usize];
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::sketch;

    #[test]
    fn cells_come_nearest_first_and_then_up_down_left_right() {
        let map = sketch("000/080/009");
        let mut flood = Flood::new(u32::MAX);
        flood.from(&map, map.start());
        assert_eq!(flood.nearest(&map, 3), [4, 1, 7]);
        assert_eq!(flood.all(&map), [4, 1, 7, 3, 5, 0, 2, 6, 8]);
        assert_eq!(flood.farthest((&map).into()), Pos::new(0, 0));
    }

    #[test]
    fn a_flood_stops_at_its_depth_and_can_start_again_elsewhere() {
        let map = sketch("8109/0000");
        let (exit, mut flood) = (map.exits()[0], Flood::new(4));
        assert_eq!(flood.from(&map, map.start()).steps(&map, exit), None);
        assert_eq!(flood.from(&map, Pos::new(0, 1)).steps(&map, exit), Some(4));
        assert_eq!(flood.next(&map, exit), Some(Pos::new(2, 1)));
    }

    #[test]
    fn a_patch_is_of_walls_or_of_one_cost_and_does_not_wrap_round_the_edge() {
        let map = sketch("8011/1%09");
        let region = |x, y| Flood::patch(&map, Pos::new(x, y));
        assert_eq!(region(0, 0), [Pos::new(0, 0), Pos::new(1, 0)]);
        assert_eq!(region(3, 0), [Pos::new(3, 0), Pos::new(2, 0)]);
    }
}
