//! Crossover, as a mask of the genes that two parents swap.

use super::genes::tail_mask;
use super::settings::Cut;
use crate::rng::Rng;

/// Fills `mask` for one pair of parents, who are crossed with probability `rate`.
///
/// A cut lies between two genes, so a chromosome of one gene is never cut.
#[inline(always)]
pub(super) fn draw_mask(cut: Cut, rate: f64, length: u32, rng: &mut Rng, mask: &mut [u64]) {
    let bits = rng.bits();
    let crossed = f64::from(bits as u32) < rate * (1u64 << 32) as f64;
    let first = 1 + (((bits >> 32) * u64::from(length - 1)) >> 32) as u32;
    match cut {
        Cut::OnePoint => swap_from(if crossed { first } else { NO_GENE }, mask),
        _ if !crossed => mask.fill(0),
        Cut::TwoPoint if length < 3 => swap_from(first, mask),
        Cut::TwoPoint => {
            let other = 1 + rng.below(length - 2);
            swap_between(first, other + u32::from(other >= first), mask);
        }
        Cut::Uniform => mask.fill_with(|| (rng.bits() & LOW_BIT_OF_EACH_GENE) * 3),
    }
}

/// A place past the end of any chromosome.
const NO_GENE: u32 = 1 << 30;
const LOW_BIT_OF_EACH_GENE: u64 = u64::MAX / 3;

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
