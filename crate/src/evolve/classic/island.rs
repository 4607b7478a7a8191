//! A part of the population that breeds by itself. A population that is not divided is one island.

use std::borrow::Cow;

use super::walk::Walk;
use crate::evolve::ranking;

/// An island's members, whose places count from its first.
#[derive(Clone, Copy)]
pub(super) struct Island<'a> {
    /// The place of its first member in the whole generation.
    pub first: usize,
    pub fitness: &'a [f64],
    pub walks: &'a [Walk],
    pub totals: Totals,
}

/// What is noted of an island as it is scored.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Totals {
    pub fitness: f64,
    /// The fittest; among equals the one with fewest steps, then the first.
    pub best: usize,
    pub has_negative: bool,
}

/// Shares of a roulette wheel: none negative, in the order of the scores, with a sum to divide by.
pub(super) struct Weights<'a> {
    pub each: Cow<'a, [f64]>,
    pub total: f64,
}

impl<'a> Island<'a> {
    pub fn len(&self) -> usize {
        self.walks.len()
    }

    /// The `count` best members, best first, with ties broken as for [`Totals::best`].
    pub fn ranking(&self, count: usize) -> Vec<usize> {
        if count == 1 {
            return vec![self.totals.best];
        }
        ranking(
            self.fitness.iter().zip(self.walks).map(|(&it, walk)| (it, walk.steps.into())),
            count,
        )
    }

    /// The scores themselves, wherever they will do.
    pub fn weights(&self) -> Weights<'a> {
        /// A wheel can be scaled to any total in here.
        const TOTALS: std::ops::Range<f64> = 1e-290..1e290;
        if !self.totals.has_negative && TOTALS.contains(&self.totals.fitness) {
            return Weights { each: self.fitness.into(), total: self.totals.fitness };
        }
        let each = weights_of(self.fitness, self.fitness[self.totals.best]);
        Weights { total: each.iter().sum(), each: each.into() }
    }
}

/// Weights from 0 to 1 for any scores.
///
/// If a finite score is negative, the lowest such is subtracted from all. Minus infinity and NaN
/// weigh nothing. If the best is infinite, or that leaves no weight at all, the best share the wheel.
fn weights_of(scores: &[f64], best: f64) -> Vec<f64> {
    let finite = scores.iter().copied().filter(|score| score.is_finite());
    let lowest = finite.fold(0.0, |lowest, score| if score < lowest { score } else { lowest });
    // The gap between two large numbers may be too large a number, but half of it never is.
    let scale = if (best - lowest).is_finite() { 1.0 } else { 0.5 };
    let height = |score: f64| score * scale - lowest * scale;
    let weight = |&score: &f64| match score {
        _ if score == best || best.is_nan() => 1.0,
        _ if score.is_finite() && best.is_finite() => height(score) / height(best),
        _ => 0.0,
    };
    scores.iter().map(weight).collect()
}
