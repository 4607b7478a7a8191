//! The order of merit, which is the same for every engine.

/// From each individual's fitness and steps, the indices of the `count` best: the fittest first,
/// then the one with fewer steps, then the first born.
pub(crate) fn ranking(merits: impl Iterator<Item = (f64, u32)>, count: usize) -> Vec<usize> {
    let key = |((fitness, steps), index): ((f64, u32), u64)| {
        (descending(fitness), u64::from(steps) << 32 | index)
    };
    let mut keys: Vec<(u64, u64)> = merits.zip(0..).map(key).collect();
    // The keys are all different, so an unstable sort has only one result.
    keys.sort_unstable();
    keys.iter().take(count).map(|key| key.1 as u32 as usize).collect()
}

/// A whole number that falls as a score rises. NaN is the lowest score.
fn descending(score: f64) -> u64 {
    if score.is_nan() {
        return u64::MAX;
    }
    // Adding 0 turns -0 into 0, which it equals.
    let bits = (score + 0.0).to_bits();
    if score < 0.0 { bits } else { i64::MAX as u64 - bits }
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_scores_are_ranked_and_ties_go_to_fewer_steps_then_to_the_first() {
        let merits = [(-2.0, 0), (0.0, 5), (7.5, 9), (-0.0, 4), (-0.5, 0), (7.5, 9), (0.1, 0)];
        assert_eq!(super::ranking(merits.into_iter(), 9), [2, 5, 6, 3, 1, 4, 0]);
        let odd = [(f64::NAN, 2), (-f64::NAN, 1), (f64::NEG_INFINITY, 3), (f64::INFINITY, 4)];
        assert_eq!(super::ranking(odd.into_iter(), 9), [3, 2, 1, 0]);
    }
}
