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
