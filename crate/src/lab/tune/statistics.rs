//! Estimates with 95% confidence intervals.
//!
//! Effort is skewed: one failed run can cost as much as a hundred that arrive, and a sample may
//! happen to hold none, so an interval from the sample's own spread would be far too narrow. But a
//! failure's cost is known exactly, and with `p` the share that arrive,
//!
//! ```text
//! effort = mean moves of an arrival + moves of a failure × (1 - p) / p
//! ```
//!
//! The first term gets a t interval and the second a Wilson interval. Their margins are added in
//! quadrature, each side by itself (Zou and Donner's method of variance estimates recovery).

use serde::Serialize;

use super::Trial;

/// The 97.5th percentile of the normal distribution.
const Z: f64 = 1.959_964;

/// A measured value and its 95% interval. What has no bound is infinite, which is `null` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// A share, by Wilson's score interval, which holds up at none and at all.
    pub(super) fn share(hits: u32, tries: u32) -> Self {
        if tries == 0 {
            return Self { value: 0.0, low: 0.0, high: 1.0 };
        }
        let (k, n) = (f64::from(hits), f64::from(tries));
        let margin = Z * (k * (n - k) / n + Z * Z / 4.0).sqrt();
        let bound = |margin: f64| (k + Z * Z / 2.0 + margin) / (n + Z * Z);
        let low = if hits == 0 { 0.0 } else { bound(-margin) };
        Self { value: k / n, low, high: if hits == tries { 1.0 } else { bound(margin) } }
    }

    /// The mean of some times, each counted as `limit` at most, with a t interval.
    pub(super) fn mean_up_to(limit: u32, times: &[u32]) -> Self {
        let (count, most) = (times.len() as f64, f64::from(limit));
        let times = times.iter().map(|&time| f64::from(time).min(most));
        let value = times.clone().sum::<f64>() / count.max(1.0);
        let squares: f64 = times.map(|time| (time - value) * (time - value)).sum();
        Self::mean(value, squares, count, most)
    }

    /// A t interval within 0 to `most`, from the sum of squared differences from the mean.
    fn mean(value: f64, squares: f64, count: f64, most: f64) -> Self {
        let freedom = count - 1.0;
        let margin = if freedom < 1.0 {
            most
        } else {
            student(freedom) * ((squares / freedom).max(0.0) / count).sqrt()
        };
        Self { value, low: (value - margin).max(0.0), high: (value + margin).min(most) }
    }

    /// How many times `other` this is, for independent estimates. `other` must be finite.
    pub(super) fn over(self, other: Self) -> Self {
        let value = self.value / other.value;
        if value.is_infinite() {
            return Self { value, low: self.low / other.high, high: value };
        }
        let margin = |a: f64, b: f64| libm::exp(quadrature(libm::log(a), libm::log(b)));
        let low = value / margin(self.value / self.low, other.high / other.value);
        Self { value, low, high: value * margin(self.high / self.value, other.value / other.low) }
    }
}

/// Sums over trials. They are whole numbers, so that the order of adding does not show.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub runs: u32,
    pub arrivals: u32,
    pub moves: u64,
    pub distance: u64,
    arrival_moves: u64,
    arrival_squares: u128,
}

impl Tally {
    pub fn add(&mut self, trial: &Trial) {
        let moves = u64::from(trial.moves);
        self.runs += 1;
        self.moves += moves;
        self.distance += u64::from(trial.distance);
        if trial.arrived() {
            self.arrivals += 1;
            self.arrival_moves += moves;
            self.arrival_squares += u128::from(moves * moves);
        }
    }

    pub fn success(&self) -> Estimate {
        Estimate::share(self.arrivals, self.runs)
    }

    /// Moves per arrival, when a failed run costs `failure` moves.
    pub fn effort(&self, failure: f64) -> Estimate {
        let wasted = |success: f64| failure * (1.0 - success) / success;
        let success = self.success();
        if self.arrivals == 0 {
            return Estimate {
                value: f64::INFINITY,
                low: wasted(success.high),
                high: f64::INFINITY,
            };
        }
        let arrival = self.arrival_cost(failure);
        let value = self.moves as f64 / f64::from(self.arrivals);
        let waste = wasted(success.value);
        let below = quadrature(arrival.value - arrival.low, waste - wasted(success.high));
        let above = quadrature(arrival.high - arrival.value, wasted(success.low) - waste);
        Estimate { value, low: (value - below).max(0.0), high: value + above }
    }

    /// The mean moves of a run that arrives, which cannot be more than those of one that fails.
    fn arrival_cost(&self, failure: f64) -> Estimate {
        let count = f64::from(self.arrivals);
        let value = self.arrival_moves as f64 / count;
        Estimate::mean(value, self.arrival_squares as f64 - value * value * count, count, failure)
    }
}

/// The 97.5th percentile of Student's t, by a series that is at most 2% over.
fn student(freedom: f64) -> f64 {
    Z + [3.0, 2.556, 2.823, 2.373].iter().fold(0.0, |sum, term| (sum + term) / freedom)
}

fn quadrature(a: f64, b: f64) -> f64 {
    (a * a + b * b).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    const FAILURE: u32 = 1_000_000;

    /// Runs that arrive with some odds, at an exponential cost with a mean of 20,000.
    fn sample(runs: u32, odds: f64, rng: &mut Rng) -> Estimate {
        let mut tally = Tally::default();
        for seed in 0..runs {
            let arrival = (-20_000.0 * libm::log(1.0 - rng.unit())) as u32;
            let (moves, distance) = if rng.chance(odds) { (arrival, 0) } else { (FAILURE, 1) };
            tally.add(&Trial { seed, generation: 0, moves, distance });
        }
        tally.effort(FAILURE.into())
    }

    fn true_effort(odds: f64) -> f64 {
        20_000.0 + f64::from(FAILURE) * (1.0 - odds) / odds
    }

    fn coverage(truth: f64, mut estimate: impl FnMut() -> Estimate) -> f64 {
        let covered = |_: &u32| {
            let Estimate { low, high, .. } = estimate();
            (low..=high).contains(&truth)
        };
        (0..2_000).filter(covered).count() as f64 / 2_000.0
    }

    #[test]
    fn shares_match_the_published_wilson_intervals() {
        // Newcombe (1998), table II.
        for (hits, tries, low, high) in
            [(81, 263, 0.2553, 0.3662), (0, 20, 0.0, 0.1611), (1, 29, 0.0061, 0.1718)]
        {
            let share = Estimate::share(hits, tries);
            assert!((share.low - low).abs() < 1e-4 && (share.high - high).abs() < 1e-4);
        }
    }

    #[test]
    fn a_mean_up_to_a_limit_has_scipys_t_interval() {
        let mean = Estimate::mean_up_to(50, &[5, 8, 9, 11, 14, 17, 22, 30, u32::MAX, u32::MAX]);
        assert_eq!(mean.value, 21.6);
        assert!((mean.low - 9.691).abs() < 0.01 && (mean.high - 33.509).abs() < 0.01, "{mean:?}");
    }

    #[test]
    fn the_series_for_t_is_close_to_the_tables() {
        for (freedom, t) in [(1.0, 12.706), (2.0, 4.303), (5.0, 2.571), (30.0, 2.042)] {
            assert!((1.0..1.02).contains(&(student(freedom) / t)), "{freedom}");
        }
    }

    #[test]
    fn the_effort_interval_covers_the_truth_whether_failures_are_rare_or_the_rule() {
        let rng = &mut Rng::new(1);
        for odds in [0.02, 0.3, 0.9, 0.99, 1.0] {
            for runs in [10, 100] {
                let share = coverage(true_effort(odds), || sample(runs, odds, rng));
                assert!(share > 0.89, "{share} with odds {odds} and {runs} runs");
            }
        }
        let share = coverage(true_effort(0.5), || sample(200, 0.5, rng));
        assert!((0.93..0.97).contains(&share), "{share}");
    }

    #[test]
    fn the_gain_interval_covers_the_true_ratio() {
        let rng = &mut Rng::new(2);
        for (slow, fast) in [(0.5, 0.5), (0.3, 0.98), (0.005, 0.9)] {
            let truth = true_effort(slow) / true_effort(fast);
            let share = coverage(truth, || sample(100, slow, rng).over(sample(100, fast, rng)));
            assert!(share > 0.92, "{share} with odds {slow} and {fast}");
        }
    }

    #[test]
    fn with_no_arrival_effort_has_only_a_lower_bound() {
        let effort = sample(50, 0.0, &mut Rng::new(3));
        assert!(effort.value.is_infinite() && effort.high.is_infinite());
        assert!((12e6..14e6).contains(&effort.low));
    }
}
