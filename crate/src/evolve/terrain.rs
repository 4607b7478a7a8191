//! All that an engine may know of a map.

use crate::{Grid, Move, Pos};

/// A map as evolution meets it: its size, its ends, and one move at a time.
pub trait Terrain {
    /// Cells across and down.
    fn size(&self) -> (u32, u32);
    /// The entrance.
    fn start(&self) -> Pos;
    /// The exits.
    fn exits(&self) -> &[Pos];
    /// Whether a move from a cell succeeds, leading to the next cell in that direction.
    fn can_move(&self, from: Pos, direction: Move) -> bool;
}

impl Terrain for Grid {
    fn size(&self) -> (u32, u32) {
        (self.width(), self.height())
    }

    fn start(&self) -> Pos {
        self.start()
    }

    fn exits(&self) -> &[Pos] {
        self.exits()
    }

    #[inline]
    fn can_move(&self, from: Pos, direction: Move) -> bool {
        self.try_move(from, direction).is_some()
    }
}
