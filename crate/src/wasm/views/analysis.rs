//! Terrain analysis, as plain data that a worker can hand back.

use wasm_bindgen::prelude::*;

use super::unpack;
use crate::lab::analysis::{self, Access, shades};
use crate::search::{Analysis, Choke};
use crate::wasm::edge::pairs;
use crate::{Pos, Result};

/// What a cell is, in [`Analysed::marks`]. A region's shades follow the last.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum AnalysisMark {
    Wall,
    Unreachable,
    TooNarrow,
    Choke,
    Vital,
    Region,
}

/// A map's analysis, in arrays.
#[wasm_bindgen(getter_with_clone)]
pub struct Analysed {
    /// An `AnalysisMark` for each cell.
    #[wasm_bindgen(readonly)]
    pub marks: Vec<u8>,
    /// For each open cell, the width of its choke point, or else the area of its region.
    #[wasm_bindgen(readonly)]
    pub sizes: Vec<u32>,
    /// The middle of each choke point as x, y pairs, the vital ones first.
    #[wasm_bindgen(readonly)]
    pub chokes: Vec<u16>,
    /// Regions, vital choke points, unreachable cells, and cells too narrow for the body.
    #[wasm_bindgen(readonly)]
    pub counts: Vec<u32>,
}

/// Analyses a map for a body of a size. Regions take the first `shade_count` shades.
#[wasm_bindgen]
pub fn analyse(map: &[u8], size: u32, shade_count: u8) -> Result<Analysed> {
    let grid = unpack(map)?;
    let (access, mut found) = (analysis::access(&grid, size)?, Analysis::of(&grid));
    let shades = shades(&found, shade_count);
    let cell = |(&access, &region): (&Access, &u32)| match access {
        Access::Wall => (AnalysisMark::Wall as u8, 0),
        Access::Unreachable => (AnalysisMark::Unreachable as u8, 0),
        Access::TooNarrow => (AnalysisMark::TooNarrow as u8, 0),
        Access::Free => {
            let region = region as usize;
            (AnalysisMark::Region as u8 + shades[region], found.regions[region].area)
        }
    };
    let (mut marks, mut sizes): (Vec<u8>, Vec<u32>) =
        access.iter().zip(&found.labels).map(cell).unzip();
    found.chokes.sort_by_key(|choke| !choke.vital);
    for choke in found.chokes.iter().rev() {
        let mark = if choke.vital { AnalysisMark::Vital } else { AnalysisMark::Choke };
        for index in choke.cells.iter().map(|&cell| grid.index(cell)) {
            (marks[index], sizes[index]) = (mark as u8, choke.width);
        }
    }
    let vital = found.chokes.iter().filter(|choke| choke.vital).count();
    let too_narrow = access.iter().filter(|&&cell| cell == Access::TooNarrow).count();
    let counts = [found.regions.len(), vital, found.unreachable as usize, too_narrow];
    let counts = counts.map(|count| count as u32).into();
    Ok(Analysed { marks, sizes, chokes: middles(&found.chokes), counts })
}

/// The middles of the fewest choke points of which every route within a stretch must pass one, as
/// x, y pairs. There are none if that takes more than `most`.
#[wasm_bindgen]
pub fn bottleneck(map: &[u8], stretch: f64, most: usize) -> Result<Vec<u16>> {
    Ok(middles(&analysis::bottleneck(&*unpack(map)?, stretch, most)))
}

fn middles(chokes: &[Choke]) -> Vec<u16> {
    pairs(&chokes.iter().map(Choke::middle).collect::<Vec<Pos>>())
}
