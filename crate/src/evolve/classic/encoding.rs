//! What a gene is. Every encoding keeps two bits for each move; they differ in where the operators
//! may cut and change those, and in how far a move goes.

use std::fmt;
use std::str::FromStr;

use super::genes::{GENES_PER_WORD, gene};
use crate::{Error, Result};

/// What a gene is. As text it is `moves`, `bits` or `corridors`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// A gene is a move.
    Moves,
    /// A gene is a bit, and two make a move: 00 up, 01 down, 10 left, 11 right. Crossover may cut
    /// between the two, and mutation flips one.
    Bits,
    /// A gene is a move that then follows bends, as far as the next fork, dead end or exit.
    Corridors,
}

impl Encoding {
    /// The bits in a gene.
    #[inline(always)]
    pub(super) fn gene_bits(self) -> u32 {
        if self == Self::Bits { 1 } else { 2 }
    }

    /// The genes that make a move.
    #[inline(always)]
    pub(crate) fn genes_per_move(self) -> u32 {
        2 / self.gene_bits()
    }

    /// The genes of the first `length` moves of a chromosome, a byte each.
    pub(crate) fn unpack(self, chromosome: &[u64], length: u32) -> Vec<u8> {
        let moves = (0..length as usize).map(|at| gene(chromosome, at) as u8);
        match self {
            Self::Bits => moves.flat_map(|bits| [bits >> 1, bits & 1]).collect(),
            Self::Moves | Self::Corridors => moves.collect(),
        }
    }

    /// The chromosome of such genes.
    pub(crate) fn pack(self, genes: &[u8]) -> Vec<u64> {
        let moves = genes.chunks_exact(self.genes_per_move() as usize);
        let mut chromosome = vec![0; moves.len().div_ceil(GENES_PER_WORD)];
        for (at, genes) in moves.enumerate() {
            let bits = genes.iter().fold(0, |bits, &gene| bits << 1 | u64::from(gene));
            chromosome[at / GENES_PER_WORD] |= (bits & 3) << (at % GENES_PER_WORD * 2);
        }
        chromosome
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Moves => "moves",
            Self::Bits => "bits",
            Self::Corridors => "corridors",
        })
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(found: &str) -> Result<Self> {
        match found {
            "moves" => Ok(Self::Moves),
            "bits" => Ok(Self::Bits),
            "corridors" => Ok(Self::Corridors),
            _ => Err(message!(
                "unknown-encoding",
                "the encoding must be moves, bits or corridors, not \"{found}\"",
                found,
            )),
        }
    }
}
