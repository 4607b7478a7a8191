//! Walks advance eight at a time, so that the processor overlaps their look-ups.

use super::genes::Chromosomes;

pub(super) const LANES: usize = 8;

/// The chromosomes that are being walked together.
pub(super) type Lanes<'a> = [&'a [u64]; LANES];

/// An array of an expression's value for each lane.
///
/// It is spelled out because a build that favours size, as the page's does, unrolls no loop.
macro_rules! each_lane {
    ($lane:ident => $value:expr) => {
        each_lane!($lane => $value; 0 1 2 3 4 5 6 7)
    };
    ($lane:ident => $value:expr; $($number:literal)*) => {
        [$({
            let $lane: usize = $number;
            $value
        }),*]
    };
}

pub(super) use each_lane;

/// The chromosomes of a group of `count`. A last, short group fills its spare lanes with its last.
#[inline(always)]
pub(super) fn lanes(chromosomes: &Chromosomes, group: usize, count: usize) -> Lanes<'_> {
    each_lane!(lane => chromosomes.get(group * LANES + lane.min(count - 1)))
}

/// The same word of each chromosome.
#[inline(always)]
pub(super) fn words_at(lanes: &Lanes<'_>, word: usize) -> [u64; LANES] {
    each_lane!(lane => lanes[lane][word])
}
