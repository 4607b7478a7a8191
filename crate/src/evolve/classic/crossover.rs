//! Crossover, as a mask of the genes that two parents swap.

use super::encoding::Encoding;
use super::genes::tail_mask;
use super::settings::{Cut, Settings};
use crate::rng::Rng;

/// Fills `mask` for one pair of parents, who are crossed with probability `rate`.
///
/// A cut lies between two genes, so a chromosome of one gene is never cut.
#[inline(always)]
pub(super) fn draw_mask(settings: &Settings, rate: f64, rng: &mut Rng, mask: &mut [u64]) {
    let Settings { cut, encoding, .. } = *settings;
    let (genes, width) = (settings.length * encoding.genes_per_move(), encoding.gene_bits());
    let bits = rng.bits();
    let crossed = f64::from(bits as u32) < rate * (1u64 << 32) as f64;
    let first = 1 + (((bits >> 32) * u64::from(genes - 1)) >> 32) as u32;
    match cut {
        Cut::OnePoint => swap_from(if crossed { first * width } else { NO_BIT }, mask),
        _ if !crossed => mask.fill(0),
        Cut::TwoPoint if genes < 3 => swap_from(first * width, mask),
        Cut::TwoPoint => {
            let other = 1 + rng.below(genes - 2);
            swap_between(first * width, (other + u32::from(other >= first)) * width, mask);
        }
        Cut::Uniform if encoding == Encoding::Bits => mask.fill_with(|| rng.bits()),
        Cut::Uniform => mask.fill_with(|| (rng.bits() & LOW_BIT_OF_EACH_MOVE) * 3),
    }
    if encoding == Encoding::Bits {
        // A move's first bit is its high one.
        for word in mask {
            *word = (*word & LOW_BIT_OF_EACH_MOVE) << 1 | *word >> 1 & LOW_BIT_OF_EACH_MOVE;
        }
    }
}

/// A place past the end of any chromosome.
const NO_BIT: u32 = 1 << 30;
const LOW_BIT_OF_EACH_MOVE: u64 = u64::MAX / 3;

#[inline(always)]
fn swap_from(first: u32, mask: &mut [u64]) {
    for (word, bits) in mask.iter_mut().enumerate() {
        *bits = tail_mask(first as usize, word);
    }
}

#[inline(always)]
fn swap_between(one: u32, other: u32, mask: &mut [u64]) {
    for (word, bits) in mask.iter_mut().enumerate() {
        *bits = tail_mask(one as usize, word) ^ tail_mask(other as usize, word);
    }
}

/// Makes a child of each parent, with the masked genes from the other.
#[inline(always)]
pub(super) fn cross([first, second]: [&[u64]; 2], mask: &[u64], children: &mut [u64]) {
    let words = mask.len();
    let (first, second) = (&first[..words], &second[..words]);
    let (elder, younger) = children.split_at_mut(words);
    let younger = &mut younger[..words];
    for word in 0..words {
        let swapped = (first[word] ^ second[word]) & mask[word];
        (elder[word], younger[word]) = (first[word] ^ swapped, second[word] ^ swapped);
    }
}
