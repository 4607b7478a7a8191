//! Gene diversity: the mean share of places at which two chromosomes differ.
//!
//! It is exact, and yet compares no pairs: how many pairs agree at a place follows from how many
//! chromosomes have each move there. Those are counted for a word of places at a time.

use super::encoding::Encoding;
use super::genes::{Chromosomes, GENES_PER_WORD};

const LOW_BIT_OF_EACH_NIBBLE: u64 = u64::MAX / 15;
const LOW_NIBBLE_OF_EACH_BYTE: u64 = u64::MAX / 17;
/// So many ones fit in a nibble, and so many nibbles in a byte.
const PER_NIBBLE: usize = 15;
const PER_BYTE: usize = 17;

/// Over the first `length` moves of two or more chromosomes.
pub(super) fn gene_diversity(chromosomes: &Chromosomes, length: usize, encoding: Encoding) -> f64 {
    let Chromosomes { words, stride } = chromosomes;
    let count = (words.len() / stride) as u64;
    let mut squares = 0;
    for word in 0..*stride {
        let places = (length - word * GENES_PER_WORD).min(GENES_PER_WORD);
        for [low, high, both] in &count_bits(&words[word..], *stride)[..places] {
            let values = match encoding {
                Encoding::Bits => [*low, count - low, *high, count - high],
                _ => [count + both - low - high, low - both, high - both, *both],
            };
            squares += values.iter().map(|carriers| carriers * carriers).sum::<u64>();
        }
    }
    let places = length as u64 * u64::from(encoding.genes_per_move());
    1.0 - (squares - count * places) as f64 / (count * (count - 1) * places) as f64
}

/// For each place in every `stride`th word, how many genes have the low bit, the high, and both.
fn count_bits(words: &[u64], stride: usize) -> [[u64; 3]; GENES_PER_WORD] {
    let mut counts = [[0; 3]; GENES_PER_WORD];
    for batch in words.chunks(stride * PER_NIBBLE * PER_BYTE) {
        // A byte spans four places, so each of those has its own sums.
        let mut bytes = [[0u64; 3]; 4];
        for group in batch.chunks(stride * PER_NIBBLE) {
            let (mut even, mut odd) = ([0u64; 3], [0u64; 3]);
            for &word in group.iter().step_by(stride) {
                (even, odd) = (add_bits(even, word), add_bits(odd, word >> 2));
            }
            for (place, sums) in bytes.iter_mut().enumerate() {
                for (sum, nibbles) in sums.iter_mut().zip([even, odd][place % 2]) {
                    *sum += nibbles >> (place / 2 * 4) & LOW_NIBBLE_OF_EACH_BYTE;
                }
            }
        }
        for (place, counts) in counts.iter_mut().enumerate() {
            for (count, sum) in counts.iter_mut().zip(bytes[place % 4]) {
                *count += sum >> (place / 4 * 8) & 0xff;
            }
        }
    }
    counts
}

/// Counts the gene at the bottom of each nibble.
#[inline(always)]
fn add_bits([lows, highs, boths]: [u64; 3], word: u64) -> [u64; 3] {
    let (low, high) = (word & LOW_BIT_OF_EACH_NIBBLE, word >> 1 & LOW_BIT_OF_EACH_NIBBLE);
    [lows + low, highs + high, boths + (low & high)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn it_equals_a_comparison_of_every_pair() {
        let mut rng = Rng::new(1);
        for (count, length) in [(2, 1), (3, 32), (16, 33), (200, 100), (600, 5)] {
            let mut all = Chromosomes::new(count as u32, length as u32);
            // Lopsided, so that some sums are as large as they can be.
            all.words.fill_with(|| rng.bits() | 0xf30f);
            for encoding in [Encoding::Moves, Encoding::Bits] {
                let genes: Vec<_> = (0..count)
                    .map(|index| encoding.unpack(all.get(index), length as u32))
                    .collect();
                let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
                let differing = pairs
                    .map(|(a, b)| genes[a].iter().zip(&genes[b]).filter(|(a, b)| a != b).count());
                let places = count * (count - 1) / 2 * genes[0].len();
                let share = differing.sum::<usize>() as f64 / places as f64;
                let error = gene_diversity(&all, length, encoding) - share;
                assert!(error.abs() < 1e-12, "{count} x {length} {encoding}");
            }
        }
    }
}
