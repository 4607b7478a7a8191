//! Gene diversity: the mean share of places at which two chromosomes differ.
//!
//! It is exact, and yet compares no pairs: how many pairs agree at a place follows from how many
//! chromosomes have each value there. Those are counted for two words of places at a time, by the
//! carry-save adders of Harley and Seal.

use super::encoding::Encoding;
use super::genes::{Chromosomes, GENES_PER_WORD};
use super::lanes::each_lane;

/// Two words of a chromosome, and then whether both of a move's bits are set: in the low bit of
/// each place for the first word's moves, and in the high bit for the second's.
type Bits = [u64; 3];

/// Enough to count any population in binary.
const DIGITS: usize = 16;
const LOW_BIT_OF_EACH_MOVE: u64 = u64::MAX / 3;
const LOW_BIT_OF_EACH_BYTE: u64 = u64::MAX / 0xff;

/// An array of an expression's value for each word of [`Bits`], which no build leaves as a loop.
macro_rules! each_word {
    ($word:ident => $value:expr) => {
        each_lane!($word => $value; 0 1 2)
    };
}

/// Over the first `length` moves of two or more chromosomes.
pub(super) fn gene_diversity(chromosomes: &Chromosomes, length: usize, encoding: Encoding) -> f64 {
    let Chromosomes { words, stride } = chromosomes;
    let count = (words.len() / stride) as u64;
    let mut squares = 0;
    for first in (0..*stride).step_by(2) {
        let digits = count_bits(words, *stride, [first, (first + 1).min(stride - 1)]);
        let counts = as_numbers(&digits[..=count.ilog2() as usize]);
        for place in 0..(length - first * GENES_PER_WORD).min(2 * GENES_PER_WORD) {
            let (word, bit) = (place / GENES_PER_WORD % 2, place % GENES_PER_WORD * 2);
            let (low, high) = (u64::from(counts[word][bit]), u64::from(counts[word][bit + 1]));
            let both = u64::from(counts[2][bit + word]);
            let [a, b, c, d] = match encoding {
                Encoding::Bits => [low, count - low, high, count - high],
                _ => [count + both - low - high, low - both, high - both, both],
            };
            squares += a * a + b * b + c * c + d * d;
        }
    }
    let places = length as u64 * u64::from(encoding.genes_per_move());
    1.0 - (squares - count * places) as f64 / (count * (count - 1) * places) as f64
}

/// How many chromosomes have each of the [`Bits`] of two words set, as the counts' binary digits.
#[inline(never)]
fn count_bits(words: &[u64], stride: usize, [first, second]: [usize; 2]) -> [Bits; DIGITS] {
    let mut digits = [[0; 3]; DIGITS];
    let [mut ones, mut twos, mut fours] = [[0; 3]; 3];
    let mut blocks = words.chunks_exact(8 * stride);
    for block in &mut blocks {
        macro_rules! row {
            ($row:expr) => {
                bits(block[$row * stride + first], block[$row * stride + second])
            };
        }
        let low =
            add(&mut twos, add(&mut ones, row!(0), row!(1)), add(&mut ones, row!(2), row!(3)));
        let high =
            add(&mut twos, add(&mut ones, row!(4), row!(5)), add(&mut ones, row!(6), row!(7)));
        carry_into(&mut digits[3..], add(&mut fours, low, high));
    }
    [digits[0], digits[1], digits[2]] = [ones, twos, fours];
    for row in blocks.remainder().chunks_exact(stride) {
        carry_into(&mut digits, bits(row[first], row[second]));
    }
    digits
}

#[inline(always)]
fn bits(a: u64, b: u64) -> Bits {
    [a, b, a & a >> 1 & LOW_BIT_OF_EACH_MOVE | b & b << 1 & !LOW_BIT_OF_EACH_MOVE]
}

/// Adds two bits to each of a digit's, and gives what carries to the next digit.
#[inline(always)]
fn add(digit: &mut Bits, a: Bits, b: Bits) -> Bits {
    let carry = each_word!(it => a[it] & b[it] | (a[it] ^ b[it]) & digit[it]);
    *digit = each_word!(it => a[it] ^ b[it] ^ digit[it]);
    carry
}

#[inline(always)]
fn carry_into(digits: &mut [Bits], mut carry: Bits) {
    for digit in digits {
        carry = add(digit, carry, [0; 3]);
        if carry[0] | carry[1] | carry[2] == 0 {
            break;
        }
    }
}

/// The count for each bit of each word. Eight digits at a time are gathered in bytes.
#[inline(never)]
fn as_numbers(digits: &[Bits]) -> [[u16; 64]; 3] {
    let mut counts = [[0; 64]; 3];
    for (digits, weight) in digits.chunks(8).zip([0, 8]) {
        for (word, counts) in counts.iter_mut().enumerate() {
            let mut bytes = [0; 8];
            for digit in digits.iter().rev() {
                bytes =
                    each_lane!(bit => bytes[bit] << 1 | digit[word] >> bit & LOW_BIT_OF_EACH_BYTE);
            }
            for (byte, counts) in counts.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                *counts = each_lane!(bit => counts[bit] | u16::from((bytes[bit] >> (8 * byte)) as u8) << weight);
            }
        }
    }
    counts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn it_equals_a_comparison_of_every_pair() {
        let mut rng = Rng::new(1);
        for (count, length) in [(2, 1), (3, 32), (16, 33), (200, 100), (256, 40), (601, 5)] {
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
