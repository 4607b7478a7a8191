//! Jump point search on a map with no costs, scanning 64 cells at a time (Harabor and Grastien, 2014).
//!
//! Of all the equally short routes it follows only those that take one kind of step as early as
//! they can: diagonals with 8 directions, and steps along a row with 4. A *run* of such steps sends
//! out a straight *scan* to each side, which ends at a wall or at a jump point: a cell just past a
//! wall's corner. So a leg between two nodes is a run and then a scan.

use super::a_star::{AStar, Node};
use super::palette::{FLOOR_STEPS, Units};
use super::space::{STEPS, Space, Step, stepped};
use crate::Pos;

/// A run this long goes on the open list, so that one that leads away from the goal is left there.
const LONGEST_RUN: u32 = 8;

/// The open cells as bits, once for each straight direction, and turned so that it runs up the bits.
#[derive(Clone, Debug)]
pub(super) struct Jumps([Bitmap; 4]);

#[derive(Clone, Debug)]
struct Bitmap {
    words: Vec<u64>,
    /// Words in a line. There is a closed line on each side, and a closed bit at the end.
    stride: usize,
    /// The last cell of a line.
    last: u32,
}

impl Jumps {
    pub fn new(space: &Space) -> Self {
        let (width, height) = (space.width, space.height);
        let sides = [(height, width), (height, width), (width, height), (width, height)];
        let mut jumps = Self(sides.map(|(length, lines)| {
            let stride = length as usize / 64 + 1;
            Bitmap { words: vec![0; stride * (lines as usize + 2)], stride, last: length - 1 }
        }));
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| Pos::new(x, y)));
        cells.filter(|&cell| space.fits(cell)).for_each(|cell| jumps.toggle(cell));
        jumps
    }

    /// Opens a closed cell, or closes an open one.
    #[inline(always)]
    pub fn toggle(&mut self, cell: Pos) {
        for &step in &STEPS[..4] {
            let (direction, word, bit) = self.locate(cell, step);
            self.0[direction].words[word] ^= 1 << bit;
        }
    }

    /// Opens the jump points that follow a node.
    #[inline(always)]
    pub fn expand(&self, search: &mut AStar, Node { cell, paid, heading, .. }: Node) {
        let space = search.space;
        let (dx, dy) = heading;
        if heading == (0, 0) {
            let (scans, runs) = if space.has_diagonals() { (0..4, 4..8) } else { (0..2, 2..4) };
            STEPS[scans].iter().for_each(|&step| self.scan(search, cell, paid, step));
            STEPS[runs].iter().for_each(|&step| self.run(search, cell, paid, step));
        } else if dx != 0 && (dy != 0 || !space.has_diagonals()) {
            self.scan_aside(search, cell, paid, heading);
            self.run(search, cell, paid, heading);
        } else {
            self.scan(search, cell, paid, heading);
            for side in [(dy, dx), (-dy, -dx)] {
                let beside = stepped(cell, side, 1);
                if !space.fits(beside) || space.fits(stepped(beside, (-dx, -dy), 1)) {
                    continue;
                }
                if space.has_diagonals() {
                    self.scan(search, cell, paid, side);
                    self.run(search, cell, paid, (dx + side.0, dy + side.1));
                } else {
                    self.run(search, cell, paid, side);
                }
            }
        }
    }

    fn run(&self, search: &mut AStar, mut cell: Pos, mut paid: Units, step @ (dx, dy): Step) {
        let space = search.space;
        let fits = |cell, step| space.fits(stepped(cell, step, 1));
        for length in 1.. {
            if !fits(cell, step) || dy != 0 && !(fits(cell, (dx, 0)) && fits(cell, (0, dy))) {
                return;
            }
            (cell, paid) = (stepped(cell, step, 1), paid + FLOOR_STEPS[usize::from(dy != 0)]);
            if length == LONGEST_RUN || cell == search.goal {
                return search.open(cell, paid, step);
            }
            self.scan_aside(search, cell, paid, step);
        }
    }

    #[inline(always)]
    fn scan_aside(&self, search: &mut AStar, cell: Pos, paid: Units, (dx, dy): Step) {
        if dy == 0 {
            self.scan(search, cell, paid, (0, -1));
            self.scan(search, cell, paid, (0, 1));
        } else {
            self.scan(search, cell, paid, (dx, 0));
            self.scan(search, cell, paid, (0, dy));
        }
    }

    #[inline(always)]
    fn scan(&self, search: &mut AStar, cell: Pos, paid: Units, step: Step) {
        let (direction, word, bit) = self.locate(cell, step);
        let (mut length, mut is_jump_point) = self.0[direction].next_stop(word, bit);
        let to_goal = cell.x.abs_diff(search.goal.x) + cell.y.abs_diff(search.goal.y);
        if to_goal < length && stepped(cell, step, to_goal) == search.goal {
            (length, is_jump_point) = (to_goal, true);
        }
        if is_jump_point {
            let paid = paid + Units::from(length) * FLOOR_STEPS[0];
            search.open(stepped(cell, step, length), paid, step);
        }
    }

    /// The bitmap for a straight step, and a cell's word and bit in it.
    #[inline(always)]
    fn locate(&self, cell: Pos, (dx, dy): Step) -> (usize, usize, u32) {
        let is_forward = dx + dy > 0;
        let (axis, line, along) = if dx == 0 { (0, cell.x, cell.y) } else { (2, cell.y, cell.x) };
        let direction = axis + usize::from(is_forward);
        let Bitmap { stride, last, .. } = self.0[direction];
        let along = if is_forward { along } else { last - along };
        (direction, (line as usize + 1) * stride + along as usize / 64, along % 64)
    }
}

impl Bitmap {
    /// How far on the next closed cell or jump point is, and whether it is the latter.
    #[inline(always)]
    fn next_stop(&self, first: usize, bit: u32) -> (u32, bool) {
        let (mut word, mut ahead, mut behind) = (first, !1 << bit, [0; 2]);
        loop {
            let line = self.words[word];
            let sides = [self.words[word - self.stride], self.words[word + self.stride]];
            let opens = |side: usize| sides[side] & !(sides[side] << 1 | behind[side] >> 63);
            let stops = (!line | opens(0) | opens(1)) & ahead;
            if stops != 0 {
                let stop = stops.trailing_zeros();
                return ((word - first) as u32 * 64 + stop - bit, line >> stop & 1 == 1);
            }
            (word, ahead, behind) = (word + 1, !0, sides);
        }
    }
}
