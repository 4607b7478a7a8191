//! The search for good settings: successive halving, with one wave of variants of the leaders.
//!
//! Every rung costs the same and has fewer candidates than the last, so a poor candidate is dropped
//! after a few runs and the best are told apart on thousands.

use super::TuneSpec;
use super::arm::{Arm, Entry, Role};
use super::sampling::{Sampling, Sharing};
use super::statistics::Tally;
use crate::evolve::engine::{
    CROSSOVER, ELITES, LENGTH, MUTATION, POPULATION, RunSpec, SELECTION, Setting,
};
use crate::rng::Rng;
use crate::{Result, limits};

/// For each rung: the candidates kept from the one before, and how many it has in all. The rest
/// are drawn at random at first, and later made of variants of those kept.
const RUNGS: [(usize, usize); 6] = [(0, 240), (60, 60), (12, 72), (20, 20), (6, 6), (3, 3)];
/// The runs in a rung, where they are cheap enough that the budget is no limit.
const RUNS: u32 = 6_000;
/// The final check has the budget of this many rungs.
const CHECK: usize = 3;
const SHARES: usize = RUNGS.len() + CHECK;

/// Links replay this search, so a new setting does not join these.
const SEARCHED: [&Setting; 5] = [POPULATION, SELECTION, ELITES, CROSSOVER, MUTATION];

/// A setting that is varied, with its levels in order.
type Factor = (&'static Setting, Vec<String>);

#[derive(Debug)]
pub(super) struct Halving {
    factors: Vec<Factor>,
    /// The settings that are not varied.
    fixed: RunSpec,
    candidates: Vec<Candidate>,
    rung: usize,
    rng: Rng,
}

#[derive(Clone, Debug)]
struct Candidate {
    /// A level of each factor.
    levels: Vec<usize>,
    run: RunSpec,
    /// Over all its rungs.
    tally: Tally,
}

impl Halving {
    /// If the length is free, only lengths that can hold the `shortest` route are tried.
    pub fn new(spec: &TuneSpec, shortest: u32) -> Self {
        let mut factors = SEARCHED.map(|setting| (setting, setting.levels(spec.length()))).to_vec();
        if spec.free_length {
            let middle = spec.length().max(2 * shortest).min(2 * limits::LENGTH);
            factors.push((LENGTH, LENGTH.levels(middle)));
        }
        let fixed = spec.search_base();
        let rng = Rng::stream(spec.base.seed, 1);
        let mut halving = Self { factors, fixed, candidates: Vec::new(), rung: 0, rng };
        halving.fill_rung();
        halving
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.candidates.iter().map(|candidate| (Role::Candidate, candidate.run.clone())).collect()
    }

    /// How the current rung is measured.
    pub fn sampling(&self, spec: &TuneSpec) -> Sampling {
        let (runs, budget) = (RUNS / self.candidates.len() as u32, spec.moves() / SHARES as u64);
        Sampling::new(self.rung as u32, runs, budget, Sharing::EqualMoves)
    }

    /// Takes in a rung's results and sets up the next. After the last, gives the winner.
    pub fn advance(&mut self, arms: &[Arm]) -> Option<RunSpec> {
        for (candidate, arm) in self.candidates.iter_mut().zip(arms) {
            arm.trials.iter().for_each(|trial| candidate.tally.add(trial));
        }
        // The index in the low bits settles ties.
        let key = |(candidate, index): (&Candidate, u64)| loss(&candidate.tally) << 8 | index;
        let mut ranking: Vec<u64> = self.candidates.iter().zip(0..).map(key).collect();
        ranking.sort_unstable();
        let ranked = ranking.iter().map(|&key| &self.candidates[usize::from(key as u8)]);

        self.rung += 1;
        let Some(&(kept, _)) = RUNGS.get(self.rung) else {
            return ranked.map(|candidate| candidate.run.clone()).next();
        };
        self.candidates = ranked.take(kept).cloned().collect();
        self.fill_rung();
        None
    }

    fn fill_rung(&mut self) {
        let (kept, size) = RUNGS[self.rung];
        while self.candidates.len() < size {
            let levels = if kept == 0 { self.random_levels() } else { self.variant(kept) };
            if self.candidates.iter().all(|candidate| candidate.levels != levels)
                && let Ok(run) = self.settings(&levels)
            {
                self.candidates.push(Candidate { levels, run, tally: Tally::default() });
            }
        }
    }

    fn random_levels(&mut self) -> Vec<usize> {
        self.factors.iter().map(|(_, values)| self.rng.index(values.len())).collect()
    }

    /// One of the first `leaders`, more likely an early one, with each setting moved a little or not.
    fn variant(&mut self, leaders: usize) -> Vec<usize> {
        let leader = &self.candidates[self.rng.index(leaders).min(self.rng.index(leaders))];
        let turn = |(&level, (_, values)): (&usize, &Factor)| {
            let turn = [-2, -1, -1, 0, 0, 0, 1, 1, 2][self.rng.index(9)];
            level.saturating_add_signed(turn).min(values.len() - 1)
        };
        leader.levels.iter().zip(&self.factors).map(turn).collect()
    }

    fn settings(&self, levels: &[usize]) -> Result<RunSpec> {
        let mut run = self.fixed.clone();
        for ((setting, values), &level) in self.factors.iter().zip(levels) {
            setting.set(&mut run, &values[level])?;
        }
        run.check().map(|()| run)
    }
}

/// Lower is better: moves per arrival, and behind all that have arrived, how near the rest came.
fn loss(tally: &Tally) -> u64 {
    const NEVER: u64 = 1 << 50;
    let nearness = || NEVER + 1_000 * tally.distance / u64::from(tally.runs.max(1));
    tally.moves.checked_div(tally.arrivals.into()).unwrap_or_else(nearness)
}

/// How the winner is measured against the paper's settings: on seeds that no rung used.
pub(super) fn check(spec: &TuneSpec) -> Sampling {
    let budget = spec.moves() * CHECK as u64 / SHARES as u64;
    Sampling::new(RUNGS.len() as u32, spec.runs(), budget, Sharing::EqualMoves)
}

/// The share of the whole search that is done, given that of its rung or, after them, its check.
pub(super) fn progress(halving: Option<&Halving>, stage: f64) -> f64 {
    let (before, shares) = halving.map_or((RUNGS.len(), CHECK), |halving| (halving.rung, 1));
    (before as f64 + stage * shares as f64) / SHARES as f64
}
