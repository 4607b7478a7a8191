//! Four moves a look-up, for maps small enough that such a table stays in the cache.

use super::course::{LANES, Walk, Ways};
use crate::Move;

// A tally is a walk in one word: the row of its cell, then its steps, then its moves. A table
// entry has the same form, so one addition moves the walk and counts both.
const ROW_BITS: u32 = 12;
const COUNT_BITS: u32 = 14;
const ROW: u64 = (1 << ROW_BITS) - 1;
const _: () = assert!(crate::limits::LENGTH < 1 << COUNT_BITS);

const GENES_PER_LEAP: usize = 4;

/// For each cell that a walk can stand on, the result of each byte of genes.
#[derive(Debug)]
pub(super) struct Leaps {
    rows: Vec<[u32; 256]>,
    /// The cell of each row. Row 0 is the entrance.
    cells: Vec<u32>,
}

impl Leaps {
    /// `None` if the map has too many cells.
    pub fn new(ways: &Ways) -> Option<Self> {
        let (cells, singles) = number_cells(ways)?;
        let doubles: Vec<[u32; 16]> = twice(&singles);
        Some(Self { rows: twice(&doubles), cells })
    }

    /// Walks as many of `length` genes as make whole leaps, and says how many that was.
    #[inline]
    pub fn walk(&self, lanes: [&[u64]; LANES], length: usize) -> ([Walk; LANES], usize) {
        let leaps = length / GENES_PER_LEAP;
        let mut tallies = [0u64; LANES];
        for word in 0..leaps.div_ceil(8) {
            let bytes = lanes.map(|chromosome| chromosome[word].to_le_bytes());
            for byte in 0..(leaps - word * 8).min(8) {
                for (tally, bytes) in tallies.iter_mut().zip(&bytes) {
                    let row = &self.rows[(*tally & ROW) as usize];
                    *tally = (*tally & !ROW) + u64::from(row[usize::from(bytes[byte])]);
                }
            }
        }
        let walks = tallies.map(|tally| Walk {
            cell: self.cells[(tally & ROW) as usize],
            steps: (tally >> ROW_BITS) as u16 & ((1 << COUNT_BITS) - 1),
            moves: (tally >> (ROW_BITS + COUNT_BITS)) as u16,
        });
        (walks, leaps * GENES_PER_LEAP)
    }
}

/// Gives a row to the entrance and to each cell that a row leads to, and tabulates single moves.
fn number_cells(ways: &Ways) -> Option<(Vec<u32>, Vec<[u32; 4]>)> {
    let mut cells = vec![ways.start.cell];
    // Each cell's row plus one, so that zeroed memory means none.
    let mut rows = vec![0u16; ways.area()];
    rows[ways.start.cell as usize] = 1;
    let mut singles = Vec::new();
    while let Some(&cell) = cells.get(singles.len()) {
        singles.push(Move::ALL.map(|direction| {
            let walk = ways.advance(Walk { cell, ..Walk::default() }, direction);
            let row = &mut rows[walk.cell as usize];
            if *row == 0 {
                cells.push(walk.cell);
                *row = cells.len() as u16;
            }
            let counts = u32::from(walk.moves) << COUNT_BITS | u32::from(walk.steps);
            counts << ROW_BITS | u32::from(*row - 1)
        }));
        if cells.len() > 1 << ROW_BITS {
            return None;
        }
    }
    Some((cells, singles))
}

/// From a table of `N` sequences of genes, the table of all `N * N` pairs of them.
fn twice<const N: usize, const SQUARE: usize>(table: &[[u32; N]]) -> Vec<[u32; SQUARE]> {
    let row_of_pairs = |row: &[u32; N]| {
        std::array::from_fn(|genes| {
            let first = row[genes % N];
            (first & !ROW as u32) + table[(first & ROW as u32) as usize][genes / N]
        })
    };
    table.iter().map(row_of_pairs).collect()
}
