//! A transition table that reads a byte of four genes a look-up, for maps small enough that it
//! stays in the cache.

use super::gene_table::GeneTable;
use super::lanes::{LANES, Lanes, each_lane, words_at};
use super::walk::Walk;
use crate::Move;

// A state is a walk in 32 bits. From the bottom: 8 that are clear, for the next byte of genes to
// make it an index; the row of its cell; and its steps and its moves within one word of genes. The
// table holds differences of states, so one addition moves a walk and keeps both its counts.
const BYTE_BITS: u32 = 8;
const ROW_BITS: u32 = 12;
const COUNT_BITS: u32 = 6;
const PLACE_BITS: u32 = BYTE_BITS + ROW_BITS;

const GENES_PER_BYTE: usize = 4;

/// For each cell that a walk can stand on, the result of each byte of genes.
#[derive(Debug)]
pub(super) struct ByteTable {
    /// Row after row. Its length is a power of two, so that a mask can stand in for a check.
    changes: Vec<u32>,
    /// The cell of each row. Row 0 is the entrance.
    cells: Vec<u32>,
}

impl ByteTable {
    /// `None` if the map has too many cells.
    pub fn new(by_gene: &GeneTable) -> Option<Self> {
        let (cells, singles) = number_cells(by_gene)?;
        let doubles: Vec<[u32; 16]> = twice(&singles);
        let mut changes = twice::<16, 256>(&doubles).into_flattened();
        changes.resize(changes.len().next_power_of_two(), 0);
        Some(Self { changes, cells })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.changes[..]) + size_of_val(&self.cells[..])
    }

    /// Walks as many of `length` genes as make whole bytes, and says how many that was.
    #[inline(never)]
    pub fn walk(&self, lanes: &Lanes<'_>, length: usize) -> ([Walk; LANES], usize) {
        let count = length / GENES_PER_BYTE;
        let changes = self.changes.as_slice();
        let mask = changes.len().checked_sub(1).expect("the entrance has a row");
        let (mut states, mut counts) = ([0u32; LANES], [0u32; LANES]);
        for word in 0..count.div_ceil(8) {
            let words = words_at(lanes, word);
            let bytes = each_lane!(lane => words[lane].to_le_bytes());
            for byte in 0..(count - word * 8).min(8) {
                // Fixed offsets from one address: an address for each lane would spill registers.
                let bytes = &bytes.as_flattened()[byte..][..=8 * (LANES - 1)];
                states = each_lane!(lane => {
                    let index = (states[lane] as usize | usize::from(bytes[8 * lane])) & mask;
                    states[lane].wrapping_add(changes[index])
                });
            }
            counts = each_lane!(lane => counts[lane] + spread(states[lane] >> PLACE_BITS));
            states = each_lane!(lane => states[lane] % (1 << PLACE_BITS));
        }
        let walks = each_lane!(lane => Walk {
            cell: self.cells[row_of(states[lane])],
            steps: counts[lane] as u16,
            moves: (counts[lane] >> 16) as u16,
        });
        (walks, count * GENES_PER_BYTE)
    }
}

/// A state's two counts, with 16 bits for each.
#[inline(always)]
fn spread(counts: u32) -> u32 {
    (counts % (1 << COUNT_BITS)) | (counts >> COUNT_BITS << 16)
}

#[inline(always)]
fn row_of(state: u32) -> usize {
    (state as usize >> BYTE_BITS) % (1 << ROW_BITS)
}

/// Gives a row to the entrance and to each cell that a row leads to, and tabulates single moves.
fn number_cells(by_gene: &GeneTable) -> Option<(Vec<u32>, Vec<[u32; 4]>)> {
    let mut cells = vec![by_gene.start.cell];
    // Each cell's row plus one, so that zeroed memory means none.
    let mut rows = vec![0u16; by_gene.area()];
    rows[by_gene.start.cell as usize] = 1;
    let mut singles = Vec::new();
    while let Some(&cell) = cells.get(singles.len()) {
        let from = singles.len() as u32;
        singles.push(Move::ALL.map(|direction| {
            let walk = by_gene.advance(Walk { cell, ..Walk::default() }, direction);
            let row = &mut rows[walk.cell as usize];
            if *row == 0 {
                cells.push(walk.cell);
                *row = cells.len() as u16;
            }
            let counts = u32::from(walk.moves << COUNT_BITS | walk.steps);
            (counts << PLACE_BITS).wrapping_add(u32::from(*row - 1).wrapping_sub(from) << BYTE_BITS)
        }));
        if cells.len() > 1 << ROW_BITS {
            return None;
        }
    }
    Some((cells, singles))
}

/// From a table of `N` sequences of genes, the table of all `N * N` pairs of them.
fn twice<const N: usize, const SQUARE: usize>(table: &[[u32; N]]) -> Vec<[u32; SQUARE]> {
    let mut pairs = vec![[0; SQUARE]; table.len()];
    for (from, (pairs, firsts)) in pairs.iter_mut().zip(table).enumerate() {
        for (genes, &first) in firsts.iter().enumerate() {
            let seconds = &table[row_of(first.wrapping_add((from as u32) << BYTE_BITS))];
            for (more, &second) in seconds.iter().enumerate() {
                pairs[more * N + genes] = first.wrapping_add(second);
            }
        }
    }
    pairs
}
