//! A transition table that reads a byte of four genes a look-up, for maps small enough that it
//! stays in the cache.

use super::gene_table::GeneTable;
use super::lanes::{LANES, Lanes, each_lane, words_at};
use super::walk::Walk;
use crate::Move;

// A tally is a walk in one word: from the bottom, its steps, the row of its cell, and its moves.
// The table holds differences of tallies, so one addition moves a walk and keeps both its counts.
const STEP_BITS: u32 = 14;
const ROW_BITS: u32 = 12;
const _: () = assert!(crate::limits::LENGTH < 1 << STEP_BITS);

const GENES_PER_BYTE: usize = 4;

/// For each cell that a walk can stand on, the result of each byte of genes.
#[derive(Debug)]
pub(super) struct ByteTable {
    /// Its length is a power of two, so that a mask can stand in for a check of the row.
    rows: Vec<[i32; 256]>,
    /// The cell of each row. Row 0 is the entrance.
    cells: Vec<u32>,
}

impl ByteTable {
    /// `None` if the map has too many cells.
    pub fn new(by_gene: &GeneTable) -> Option<Self> {
        let (cells, singles) = number_cells(by_gene)?;
        let doubles: Vec<[i32; 16]> = twice(&singles);
        let mut rows = twice(&doubles);
        rows.resize(rows.len().next_power_of_two(), [0; 256]);
        Some(Self { rows, cells })
    }

    /// Walks as many of `length` genes as make whole bytes, and says how many that was.
    pub fn walk(&self, lanes: &Lanes<'_>, length: usize) -> ([Walk; LANES], usize) {
        let count = length / GENES_PER_BYTE;
        let rows = self.rows.as_slice();
        let mask = rows.len().checked_sub(1).expect("the entrance has a row");
        let mut tallies = [0i64; LANES];
        for word in 0..count.div_ceil(8) {
            let words = words_at(lanes, word);
            let bytes = each_lane!(lane => words[lane].to_le_bytes());
            for byte in 0..(count - word * 8).min(8) {
                tallies = each_lane!(lane => {
                    let row = &rows[(tallies[lane] as usize >> STEP_BITS) & mask];
                    tallies[lane] + i64::from(row[usize::from(bytes[lane][byte])])
                });
            }
        }
        let walks = each_lane!(lane => self.unpack(tallies[lane]));
        (walks, count * GENES_PER_BYTE)
    }

    #[inline(always)]
    fn unpack(&self, tally: i64) -> Walk {
        Walk {
            cell: self.cells[row_of(tally as i32)],
            steps: tally as u16 % (1 << STEP_BITS),
            moves: (tally >> (STEP_BITS + ROW_BITS)) as u16,
        }
    }
}

#[inline(always)]
fn row_of(tally: i32) -> usize {
    (tally as usize >> STEP_BITS) % (1 << ROW_BITS)
}

/// Gives a row to the entrance and to each cell that a row leads to, and tabulates single moves.
fn number_cells(by_gene: &GeneTable) -> Option<(Vec<u32>, Vec<[i32; 4]>)> {
    let mut cells = vec![by_gene.start.cell];
    // Each cell's row plus one, so that zeroed memory means none.
    let mut rows = vec![0u16; by_gene.area()];
    rows[by_gene.start.cell as usize] = 1;
    let mut singles = Vec::new();
    while let Some(&cell) = cells.get(singles.len()) {
        let from = singles.len() as i32;
        singles.push(Move::ALL.map(|direction| {
            let walk = by_gene.advance(Walk { cell, ..Walk::default() }, direction);
            let row = &mut rows[walk.cell as usize];
            if *row == 0 {
                cells.push(walk.cell);
                *row = cells.len() as u16;
            }
            let rows_on = i32::from(*row - 1) - from;
            (((i32::from(walk.moves) << ROW_BITS) + rows_on) << STEP_BITS) + i32::from(walk.steps)
        }));
        if cells.len() > 1 << ROW_BITS {
            return None;
        }
    }
    Some((cells, singles))
}

/// From a table of `N` sequences of genes, the table of all `N * N` pairs of them.
fn twice<const N: usize, const SQUARE: usize>(table: &[[i32; N]]) -> Vec<[i32; SQUARE]> {
    let mut pairs = vec![[0; SQUARE]; table.len()];
    for (from, (pairs, firsts)) in pairs.iter_mut().zip(table).enumerate() {
        for (genes, &first) in firsts.iter().enumerate() {
            let seconds = &table[row_of(((from as i32) << STEP_BITS) + first)];
            for (more, &second) in seconds.iter().enumerate() {
                pairs[more * N + genes] = first + second;
            }
        }
    }
    pairs
}
