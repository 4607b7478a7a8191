//! Where a map's cells lie in the game that it came from.

use serde::{Deserialize, Serialize};

/// The size and origin of a map's cells in the game's own pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Placement {
    /// The width and height of one cell.
    pub tile: [f64; 2],
    /// The top left corner of cell (0, 0).
    pub origin: [f64; 2],
}

impl Placement {
    /// Cells of size `tile`, the first with its top left corner at `origin`.
    pub const fn new(tile: [f64; 2], origin: [f64; 2]) -> Self {
        Self { tile, origin }
    }

    /// Turns a point in cell units, where cell (0, 0) spans 0 to 1, into the game's pixels.
    pub fn to_pixels(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.origin[0] + x * self.tile[0], self.origin[1] + y * self.tile[1]]
    }

    /// Turns a point in the game's pixels into cell units.
    pub fn to_cells(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [(x - self.origin[0]) / self.tile[0], (y - self.origin[1]) / self.tile[1]]
    }
}
