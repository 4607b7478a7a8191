//! Named variants against each other: how soon each arrives, and whether the differences are real.
//!
//! Every run has the same limit, in generations or in moves, so that no variant is given longer.

use serde::{Deserialize, Serialize};

use super::arm::{Arm, Entry, Role};
use super::significance::{LEVEL, holm, mann_whitney};
use super::{Estimate, TuneSpec, Variant};
use crate::limits;

/// The most points on a curve, after the first.
const POINTS: u32 = 400;
/// The time of a run that does not arrive.
const NEVER: u32 = u32::MAX;

/// What "sooner" is counted in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Clock {
    #[default]
    Generations,
    /// The fair one where generations differ in size.
    Moves,
}

impl Clock {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Generations => "generations",
            Self::Moves => "moves",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Comparison {
    pub against: Clock,
    /// A run that has not arrived by then has failed.
    pub limit: u32,
    /// The times at which the curves are read: evenly spaced, or for moves, in even ratios.
    pub times: Vec<u32>,
    /// In the order of the report's arms.
    pub variants: Vec<VariantResult>,
    /// Every two variants, once all the runs are in.
    pub pairs: Vec<Pair>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct VariantResult {
    pub name: String,
    /// The mean time of arrival. A run that fails counts as the limit, which makes this too low.
    pub arrival: Estimate,
    /// The mean moves of one of its generations.
    pub generation_moves: f64,
    /// The share of runs that had arrived by each of the times.
    pub success: Vec<Estimate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Pair {
    /// The index of the variant whose runs more often came first, and of the other.
    pub ahead: usize,
    pub behind: usize,
    /// Of all pairs of their runs, the share in which it did. A tie counts half.
    pub wins: f64,
    /// By Mann and Whitney's test, with Holm's correction for the number of pairs.
    pub p: f64,
    pub real: bool,
}

pub(super) fn entries(spec: &TuneSpec) -> Vec<Entry> {
    spec.variants.iter().map(|variant| (Role::Variant, variant.settings.clone())).collect()
}

/// Gives all arms one limit: the fewest generations that the budget left any, or else the most
/// genes that any would walk in its generations.
pub(super) fn level_limits(against: Clock, arms: &mut [Arm]) {
    let generations = arms.iter().map(|arm| arm.generations).min().unwrap_or(0);
    let moves = arms.iter().map(|arm| arm.failure).max().unwrap_or(0);
    for arm in arms {
        (arm.generations, arm.failure, arm.moves) = match against {
            Clock::Generations => (generations, (generations + 1) * arm.run.genes(), None),
            Clock::Moves => (limits::GENERATIONS, moves, Some(moves)),
        };
    }
}

impl Comparison {
    pub(super) fn of(spec: &TuneSpec, arms: &[Arm], done: bool) -> Option<Self> {
        let against = spec.against;
        let limit = arms.first().map(Arm::limit)?;
        let samples: Vec<Vec<u32>> = arms.iter().map(|arm| sample(arm, against)).collect();
        let times = times(against, &samples, limit);
        let result = |((variant, arm), sample): ((&Variant, &Arm), &Vec<u32>)| {
            let share = |&time: &u32| {
                let arrivals = sample.partition_point(|&arrival| arrival <= time);
                Estimate::share(arrivals as u32, sample.len() as u32)
            };
            VariantResult {
                name: variant.name.clone(),
                arrival: Estimate::mean_up_to(limit, sample),
                generation_moves: arm.generation_moves() as f64,
                success: times.iter().map(share).collect(),
            }
        };
        let variants = spec.variants.iter().zip(arms).zip(&samples).map(result).collect();
        let pairs = if done { pairs(&samples) } else { Vec::new() };
        Some(Self { against, limit, times, variants, pairs })
    }
}

/// When each run arrived, soonest first.
fn sample(arm: &Arm, against: Clock) -> Vec<u32> {
    let times = arm.trials.iter().map(|trial| match against {
        _ if !trial.arrived() => NEVER,
        Clock::Generations => trial.generation,
        Clock::Moves => trial.moves,
    });
    let mut times: Vec<u32> = times.collect();
    times.sort_unstable();
    times
}

/// To a little past the last arrival, since the curves are level from there to the limit.
fn times(against: Clock, samples: &[Vec<u32>], limit: u32) -> Vec<u32> {
    let arrivals = || samples.iter().flatten().copied().filter(|&time| time != NEVER);
    let last = arrivals().max().map_or(limit, |last| last.saturating_add(last / 4 + 10).min(limit));
    let first = arrivals().min().unwrap_or(last / 10);
    let (from, to) = (f64::from(10u32.pow((first.max(2) - 1).ilog10())), f64::from(last.max(1)));
    let time = |point: u32| match against {
        Clock::Generations => last * point / POINTS,
        Clock::Moves => {
            (from * libm::pow(to / from, f64::from(point) / f64::from(POINTS))).round() as u32
        }
    };
    let mut times: Vec<u32> = (0..=POINTS).map(time).collect();
    times.dedup();
    times
}

pub(super) fn pairs(samples: &[Vec<u32>]) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for first in 0..samples.len() {
        for second in first + 1..samples.len() {
            let test = mann_whitney(&samples[first], &samples[second]);
            let (ahead, behind) = if test.wins < 0.5 { (second, first) } else { (first, second) };
            let wins = test.wins.max(1.0 - test.wins);
            pairs.push(Pair { ahead, behind, wins, p: test.p, real: false });
        }
    }
    let corrected = holm(&pairs.iter().map(|pair| pair.p).collect::<Vec<_>>());
    pairs.into_iter().zip(corrected).map(|(pair, p)| Pair { p, real: p < LEVEL, ..pair }).collect()
}
