//! Chromosomes packed two bits to a gene, the first gene in the lowest bits.
//!
//! Each chromosome is a whole number of words. The spare genes in its last word are bred and
//! mutated like the rest, which is quicker than sparing them, but they are never walked.

use crate::Move;

pub(super) const GENES_PER_WORD: usize = 32;

/// The gene at `index` of a chromosome.
#[inline(always)]
pub(super) fn gene(chromosome: &[u64], index: usize) -> Move {
    let bits = chromosome[index / GENES_PER_WORD] >> (index % GENES_PER_WORD * 2);
    Move::ALL[bits as usize & 3]
}

/// Those of a chromosome's bits from `first` on that are in its word `word`.
#[inline(always)]
pub(super) fn tail_mask(first: usize, word: usize) -> u64 {
    u64::MAX.checked_shl(first.saturating_sub(word * 64) as u32).unwrap_or(0)
}

/// The chromosomes of one generation, end to end.
#[derive(Clone, Debug)]
pub(super) struct Chromosomes {
    pub words: Vec<u64>,
    /// Words in each chromosome.
    pub stride: usize,
}

impl Chromosomes {
    pub fn new(count: u32, length: u32) -> Self {
        let stride = (length as usize).div_ceil(GENES_PER_WORD);
        Self { words: vec![0; count as usize * stride], stride }
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> &[u64] {
        &self.words[index * self.stride..][..self.stride]
    }

    pub fn get_mut(&mut self, index: usize) -> &mut [u64] {
        &mut self.words[index * self.stride..][..self.stride]
    }
}
