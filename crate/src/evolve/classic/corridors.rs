//! The walk of genes that follow corridors.
//!
//! It is as blind as any other. In each cell that it enters it tries the three ways that do not
//! lead back, and goes on if just one is open. Those tries count as moves simulated.

use super::gene_table::GeneTable;
use super::genes::gene;
use super::walk::Walk;
use crate::{Move, limits};

/// Walks the first `length` genes, and gives the end and the number of moves that were tried.
///
/// `visit` hears of each move that is made or blocked: the gene behind it, and where it led.
#[inline(always)]
pub(super) fn follow(
    table: &GeneTable,
    chromosome: &[u64],
    length: usize,
    mut visit: impl FnMut(usize, Move, Walk),
) -> (Walk, u32) {
    let (mut walk, mut tries) = (table.start, 0);
    let is_over = |walk: Walk| table.is_exit(walk) || u32::from(walk.moves) == limits::WALK;
    for place in 0..length {
        if is_over(walk) {
            break;
        }
        let (began, mut direction) = (walk.cell, gene(chromosome, place));
        tries += 1;
        loop {
            walk = table.advance(walk, direction);
            visit(place, direction, walk);
            // Where it began, it has either been blocked or gone round a ring.
            if walk.cell == began || is_over(walk) {
                break;
            }
            tries += 3;
            let onward = table.ways(walk) & !(1 << direction.opposite() as u8);
            if !onward.is_power_of_two() {
                break;
            }
            direction = Move::ALL[onward.trailing_zeros() as usize & 3];
        }
    }
    (walk, tries)
}
