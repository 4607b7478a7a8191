//! Which seeds each arm is run on, and how many runs the budget pays for.

use super::arm::{Arm, Entry};
use super::{Job, TuneSpec};
use crate::evolve::engine::RunSpec;
use crate::rng::Rng;

/// A run is cut short rather than leave its arm with fewer runs than this.
const FEWEST_RUNS: u32 = 4;
/// A round is split into about this many jobs or more, to keep every worker busy.
const JOBS: u32 = 48;
/// Seeds set aside for each arm of each stage, which is more than it can use.
const BLOCK: u32 = 1 << 14;

/// One stage of an experiment: a list of arms, measured in rounds of doubling size.
#[derive(Debug)]
pub(super) struct Sampling {
    /// No two stages share a seed.
    stage: u32,
    /// The runs wanted of each arm.
    runs: u32,
    /// The moves that all arms together may take.
    budget: u64,
    sharing: Sharing,
    /// The seeds given out to each arm before the current round, and with it.
    issued: [u32; 2],
    /// The share of the budget spent before the current round, and expected after it.
    spent: [f64; 2],
}

/// How arms share the budget.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sharing {
    /// All get the same number of runs, as a fair picture needs.
    EqualRuns,
    /// All get the same moves, so that little is spent on settings that fail. It takes one round.
    EqualMoves,
}

impl Sampling {
    pub fn new(stage: u32, runs: u32, budget: u64, sharing: Sharing) -> Self {
        Self { stage, runs, budget, sharing, issued: [0; 2], spent: [0.0; 2] }
    }

    /// The only stage of any experiment but the search.
    pub fn even(spec: &TuneSpec) -> Self {
        Self::new(0, spec.runs(), spec.moves(), Sharing::EqualRuns)
    }

    /// Arms with seeds of their own, so that their results are independent.
    pub fn arms(&self, spec: &TuneSpec, entries: &[Entry]) -> Vec<Arm> {
        let most_moves = self.allowance(entries.len(), FEWEST_RUNS.min(self.runs));
        let first_seed = Rng::new(spec.base.seed).bits() as u32;
        let arm = |(entry, index): (&Entry, u32)| {
            let seed = first_seed.wrapping_add((self.stage << 10 | index) * BLOCK);
            Arm::new(entry.clone(), seed, spec.generations(), most_moves)
        };
        entries.iter().zip(0..).map(arm).collect()
    }

    /// The next jobs, each with the index of its arm. There are none when the stage is over.
    pub fn next_round(&mut self, arms: &[Arm]) -> Vec<(usize, Job)> {
        let first = self.issued[1];
        let runs = self.round_size(arms);
        self.issued = [first, first + runs];
        let mut pieces = JOBS.div_ceil(arms.len().max(1) as u32).min(runs);
        let mut allowance = None;
        if self.sharing == Sharing::EqualMoves {
            // Each job makes at least one run, so more jobs than an arm can afford would overspend.
            let dearest = arms.iter().map(|arm| arm.failure).max().unwrap_or(1);
            pieces = pieces.min((self.allowance(arms.len(), 1) / dearest).max(1));
            allowance = Some(self.allowance(arms.len(), pieces));
        }
        let mut jobs = Vec::new();
        for piece in 0..pieces {
            let [from, to] = [piece, piece + 1].map(|piece| first + runs * piece / pieces);
            for (index, &Arm { ref run, generations, moves, .. }) in arms.iter().enumerate() {
                let run = RunSpec { seed: run.seed.wrapping_add(from), ..run.clone() };
                jobs.push((index, Job { run, runs: to - from, generations, moves, allowance }));
            }
        }
        jobs
    }

    /// The share of the stage that is done when this share of the current round is.
    pub fn progress(&self, round: f64) -> f64 {
        let between = |[before, after]: [f64; 2]| before + (after - before) * round;
        let by_runs = between(self.issued.map(f64::from)) / f64::from(self.runs);
        by_runs.max(between(self.spent)).min(1.0)
    }

    /// As many runs again as so far, if that many are wanted and the budget looks like lasting.
    fn round_size(&mut self, arms: &[Arm]) -> u32 {
        let (issued, wanted) = (self.issued[1], self.runs - self.issued[1]);
        if self.sharing == Sharing::EqualMoves {
            return wanted;
        }
        if issued == 0 {
            return wanted.min(FEWEST_RUNS);
        }
        let spent =
            arms.iter().map(|arm| arm.tally().moves).sum::<u64>() as f64 / self.budget as f64;
        let each = spent / f64::from(issued);
        let runs = wanted.min(issued).min(((1.0 - spent) / each) as u32);
        self.spent = [spent, spent + each * f64::from(runs)];
        runs
    }

    /// The budget split among arms, and each arm's into parts.
    fn allowance(&self, arms: usize, parts: u32) -> u32 {
        let parts = (arms as u64 * u64::from(parts)).max(1);
        (self.budget / parts).min(u32::MAX.into()) as u32
    }
}
