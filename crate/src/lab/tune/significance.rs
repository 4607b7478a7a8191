//! Whether one sample of arrivals is sooner than another by more than chance.
//!
//! The test is Mann and Whitney's, which reads only the order of the runs. So it holds however
//! skewed they are, and a run that never arrives needs no time made up for it: it ties for last.

/// A difference is called real if chance would make one as large less often than this.
pub(super) const LEVEL: f64 = 0.05;

#[derive(Clone, Copy, Debug)]
pub(super) struct RankTest {
    /// The share of all pairs of runs in which the first sample's is sooner. A tie counts half.
    pub wins: f64,
    /// Two-sided.
    pub p: f64,
}

/// By the normal approximation, corrected for ties and for continuity. Both samples are sorted.
pub(super) fn mann_whitney(first: &[u32], second: &[u32]) -> RankTest {
    let (m, n) = (first.len() as f64, second.len() as f64);
    let (mut u, mut ties) = (0.0, 0.0);
    let (mut first, mut second) = (first, second);
    while let Some(&least) = first.first().into_iter().chain(second.first()).min() {
        let [ours, theirs] = [&mut first, &mut second].map(|sample| {
            let count = sample.partition_point(|&time| time == least);
            *sample = &sample[count..];
            count as f64
        });
        u += ours * (second.len() as f64 + theirs / 2.0);
        let tied = ours + theirs;
        ties += tied * tied * tied - tied;
    }
    let variance = m * n / 12.0 * (m + n + 1.0 - ties / ((m + n) * (m + n - 1.0)));
    let excess = (u - m * n / 2.0).abs() - 0.5;
    let p = if excess > 0.0 { libm::erfc(excess / (2.0 * variance).sqrt()) } else { 1.0 };
    RankTest { wins: u / (m * n), p }
}

/// Holm's correction: of all these tests together, any is wrongly under [`LEVEL`] only that often.
pub(super) fn holm(values: &[f64]) -> Vec<f64> {
    let scaled = |p: f64| p * values.iter().filter(|&&other| other >= p).count() as f64;
    let corrected = |&p: &f64| {
        values.iter().filter(|&&other| other <= p).map(|&other| scaled(other)).fold(0.0, f64::max)
    };
    values.iter().map(corrected).map(|p| p.min(1.0)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEVER: u32 = u32::MAX;

    #[test]
    fn the_test_agrees_with_scipy() {
        // scipy.stats.mannwhitneyu(second, first, method="asymptotic"), in SciPy 1.17.
        let rare = |arrivals: &[u32]| [arrivals, &vec![NEVER; 10 - arrivals.len()]].concat();
        for (first, second, wins, p) in [
            (vec![1, 2, 4, 7, 9, 12], vec![3, 8, 10, 15, 16, 20, 21], 5.0 / 6.0, 0.053_784_088_86),
            (
                vec![0, 0, 1, 1, 1, 2, 2, 3],
                vec![1, 2, 2, 3, 3, 3, 5, NEVER],
                0.843_75,
                0.020_819_103_2,
            ),
            (rare(&[5, 9, 14, 30]), rare(&[40]), 0.67, 0.101_161_058_8),
            ((0..40).collect(), (25..65).collect(), 0.929_687_5, 3.811_094_76e-11),
            (vec![3], vec![4], 1.0, 1.0),
        ] {
            let (test, reverse) = (mann_whitney(&first, &second), mann_whitney(&second, &first));
            assert!(
                (test.wins - wins).abs() < 1e-12 && (test.p / p - 1.0).abs() < 1e-8,
                "{test:?}"
            );
            assert!((reverse.wins + wins - 1.0).abs() < 1e-12 && reverse.p == test.p);
        }
    }

    #[test]
    fn runs_that_all_tie_show_no_difference() {
        let test = mann_whitney(&[NEVER; 5], &[NEVER; 5]);
        assert_eq!((test.wins, test.p), (0.5, 1.0));
    }

    #[test]
    fn the_correction_agrees_with_statsmodels() {
        let corrected = holm(&[0.04, 0.001, 0.03, 0.6, 0.03, 0.011]);
        for (ours, theirs) in corrected.iter().zip([0.12, 0.006, 0.12, 0.6, 0.12, 0.055]) {
            assert!((ours - theirs).abs() < 1e-12, "{corrected:?}");
        }
    }
}
