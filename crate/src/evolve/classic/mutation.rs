//! Mutation: each gene, with a fixed probability, becomes one of its other values.
//!
//! Tossing a coin for every gene would cost more than the rest of a generation. Instead one draw
//! gives both the gap to the next mutated gene and its change, by Walker's alias method. The odds
//! are exact to one part in 2^32.

use super::encoding::Encoding;
use crate::rng::Rng;

/// Gaps of 0 to 84 moves, times three changes, make 255 outcomes, as do gaps of 0 to 254 bits. The
/// last outcome passes all those genes by.
const OUTCOMES: usize = 256;
/// Each outcome owns a column of the 32-bit numbers.
const COLUMN_BITS: u32 = 24;
const COLUMN: u64 = 1 << COLUMN_BITS;

#[derive(Clone, Copy, Debug, Default)]
struct Outcome {
    /// From the last gene drawn to this one, in bits.
    advance: u8,
    /// What to XOR into the gene.
    change: u8,
}

#[derive(Clone, Copy, Debug, Default)]
struct Column {
    /// Numbers below this give the first outcome, and the rest the second.
    split: u32,
    outcomes: [Outcome; 2],
}

/// Mutates genes at one rate.
#[derive(Clone, Debug)]
pub(super) struct Mutator {
    columns: [Column; OUTCOMES],
    gene_bits: u32,
}

impl Mutator {
    pub fn new(rate: f64, encoding: Encoding) -> Self {
        let gene_bits = encoding.gene_bits();
        let outcome = |index| outcome(index, gene_bits);
        let mut weights = weights(rate, changes(gene_bits));
        let mut columns: [Column; OUTCOMES] =
            std::array::from_fn(|index| Column { split: 0, outcomes: [outcome(index); 2] });
        let (mut light, mut heavy): (Vec<usize>, Vec<usize>) =
            (0..OUTCOMES).partition(|&index| weights[index] < COLUMN);
        while let (Some(short), Some(&donor)) = (light.pop(), heavy.last()) {
            columns[short].split = (short as u32) << COLUMN_BITS | weights[short] as u32;
            columns[short].outcomes[1] = outcome(donor);
            weights[donor] -= COLUMN - weights[short];
            if weights[donor] < COLUMN {
                light.extend(heavy.pop());
            }
        }
        Self { columns, gene_bits }
    }

    /// Mutates every gene in `words`.
    #[inline(never)]
    pub fn mutate(&self, words: &mut [u64], rng: &mut Rng) {
        self.mutate_if(words, rng, |_| true);
    }

    /// Mutates at `share` of the rate, by letting only that share of the mutations happen.
    pub fn mutate_less(&self, share: f64, words: &mut [u64], rng: &mut Rng) {
        self.mutate_if(words, rng, |rng| rng.chance(share));
    }

    #[inline(always)]
    fn mutate_if(&self, words: &mut [u64], rng: &mut Rng, happens: impl Fn(&mut Rng) -> bool) {
        // With a copy, the generator's state can stay in registers.
        let mut local = rng.clone();
        let mut bit = (self.gene_bits as usize).wrapping_neg();
        loop {
            let bits = local.bits();
            if !self.mutate_next(bits as u32, &mut bit, words, || happens(&mut local))
                || !self.mutate_next((bits >> 32) as u32, &mut bit, words, || happens(&mut local))
            {
                return *rng = local;
            }
        }
    }

    /// Moves `bit` on to the gene that a random number gives, and changes that if it `happens`.
    /// False once there are no more genes.
    #[inline(always)]
    fn mutate_next(
        &self,
        number: u32,
        bit: &mut usize,
        words: &mut [u64],
        happens: impl FnOnce() -> bool,
    ) -> bool {
        let Outcome { advance, change } = self.draw(number);
        *bit = bit.wrapping_add(advance.into());
        let Some(word) = words.get_mut(*bit / 64) else { return false };
        *word ^= (u64::from(change) * u64::from(happens())) << (*bit % 64);
        true
    }

    #[inline(always)]
    fn draw(&self, number: u32) -> Outcome {
        let column = &self.columns[(number >> COLUMN_BITS) as usize];
        column.outcomes[usize::from(number >= column.split)]
    }
}

/// The ways in which a gene can change.
fn changes(gene_bits: u32) -> usize {
    (1 << gene_bits) - 1
}

fn outcome(index: usize, gene_bits: u32) -> Outcome {
    let (gap, change) = (index / changes(gene_bits), index % changes(gene_bits) + 1);
    let (genes, change) = if index < OUTCOMES - 1 { (gap + 1, change) } else { (gap, 0) };
    Outcome { advance: genes as u8 * gene_bits as u8, change: change as u8 }
}

/// The odds of each outcome, in whole numbers that add up to 2^32.
fn weights(rate: f64, changes: usize) -> [u64; OUTCOMES] {
    const ALL: u64 = COLUMN * OUTCOMES as u64;
    let mut weights = [0; OUTCOMES];
    let (mut untouched, mut left) = (1.0, ALL);
    for gap in weights[..OUTCOMES - 1].chunks_exact_mut(changes) {
        for (weight, change) in gap.iter_mut().zip(1..) {
            let share = f64::from(change) / changes as f64;
            let after = (untouched * (1.0 - rate * share) * ALL as f64) as u64;
            (*weight, left) = (left - after, after);
        }
        untouched *= 1.0 - rate;
    }
    weights[OUTCOMES - 1] = left;
    weights
}
