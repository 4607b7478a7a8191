//! The search for good settings: successive halving, with one wave of variants of the leaders.
//!
//! Every heat costs the same and has fewer runners than the last, so a poor candidate is dropped
//! after a few runs and the best are told apart on thousands.

use super::arm::{Arm, Entry, Role};
use super::sampling::{Sampling, Sharing};
use super::statistics::Tally;
use super::{Knob, TuneSpec};
use crate::lab::run::{Engine, RunSpec};
use crate::rng::Rng;
use crate::{Result, limits};

/// For each heat: the runners kept from the one before, and the size of the field. The rest of it
/// is drawn at random at first, and later made of variants of those kept.
const HEATS: [(usize, usize); 6] = [(0, 240), (60, 60), (12, 72), (20, 20), (6, 6), (3, 3)];
/// The runs in a heat, where they are cheap enough that the budget is no limit.
const RUNS: u32 = 6_000;
/// The final check has the budget of this many heats.
const CHECK: usize = 3;
const SHARES: usize = HEATS.len() + CHECK;

#[derive(Debug)]
pub(super) struct Race {
    /// The knobs that may turn, each with its values in order.
    ladders: Vec<(Knob, Vec<String>)>,
    /// The settings that no knob turns.
    fixed: RunSpec,
    runners: Vec<Runner>,
    heat: usize,
    rng: Rng,
}

#[derive(Clone, Debug)]
struct Runner {
    /// A place on each ladder.
    rungs: Vec<usize>,
    run: RunSpec,
    /// Over all its heats.
    tally: Tally,
}

impl Race {
    /// If the length is free, only lengths that can hold the `shortest` route are tried.
    pub fn new(spec: &TuneSpec, shortest: u32) -> Self {
        let knobs =
            [Knob::Population, Knob::Selection, Knob::Elites, Knob::Crossover, Knob::Mutation];
        let mut ladders = knobs.map(|knob| (knob, knob.ladder(spec.length()))).to_vec();
        if spec.free_length {
            let middle = spec.length().max(2 * shortest).min(2 * limits::LENGTH);
            ladders.push((Knob::Length, Knob::Length.ladder(middle)));
        }
        let fixed = spec.preset(Engine::Paper);
        let rng = Rng::stream(spec.base.seed, 1);
        let mut race = Self { ladders, fixed, runners: Vec::new(), heat: 0, rng };
        race.fill_field();
        race
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.runners.iter().map(|runner| (Role::Candidate, runner.run)).collect()
    }

    /// How the current heat is measured.
    pub fn sampling(&self, spec: &TuneSpec) -> Sampling {
        let (runs, budget) = (RUNS / self.runners.len() as u32, spec.moves() / SHARES as u64);
        Sampling::new(self.heat as u32, runs, budget, Sharing::EqualMoves)
    }

    /// Takes in a heat's results and sets up the next. After the last, gives the winner.
    pub fn advance(&mut self, arms: &[Arm]) -> Option<RunSpec> {
        for (runner, arm) in self.runners.iter_mut().zip(arms) {
            arm.trials.iter().for_each(|trial| runner.tally.add(trial));
        }
        // The index in the low bits settles ties.
        let key = |(runner, index): (&Runner, u64)| handicap(&runner.tally) << 8 | index;
        let mut ranking: Vec<u64> = self.runners.iter().zip(0..).map(key).collect();
        ranking.sort_unstable();
        let ranked = ranking.iter().map(|&key| &self.runners[usize::from(key as u8)]);

        self.heat += 1;
        let Some(&(kept, _)) = HEATS.get(self.heat) else {
            return ranked.map(|runner| runner.run).next();
        };
        self.runners = ranked.take(kept).cloned().collect();
        self.fill_field();
        None
    }

    fn fill_field(&mut self) {
        let (kept, size) = HEATS[self.heat];
        while self.runners.len() < size {
            let rungs = if kept == 0 { self.random_rungs() } else { self.variant(kept) };
            if self.runners.iter().all(|runner| runner.rungs != rungs)
                && let Ok(run) = self.settings(&rungs)
            {
                self.runners.push(Runner { rungs, run, tally: Tally::default() });
            }
        }
    }

    fn random_rungs(&mut self) -> Vec<usize> {
        self.ladders.iter().map(|(_, values)| self.rng.index(values.len())).collect()
    }

    /// One of the first `leaders`, more likely an early one, with each knob turned a little or not.
    fn variant(&mut self, leaders: usize) -> Vec<usize> {
        let leader = &self.runners[self.rng.index(leaders).min(self.rng.index(leaders))];
        let turn = |(&rung, (_, values)): (&usize, &(Knob, Vec<String>))| {
            let turn = [-2, -1, -1, 0, 0, 0, 1, 1, 2][self.rng.index(9)];
            rung.saturating_add_signed(turn).min(values.len() - 1)
        };
        leader.rungs.iter().zip(&self.ladders).map(turn).collect()
    }

    fn settings(&self, rungs: &[usize]) -> Result<RunSpec> {
        let mut run = self.fixed;
        for ((knob, values), &rung) in self.ladders.iter().zip(rungs) {
            knob.set(&mut run, &values[rung])?;
        }
        run.check().map(|()| run)
    }
}

/// Lower is better: moves per arrival, and behind all that have arrived, how near the rest came.
fn handicap(tally: &Tally) -> u64 {
    const NEVER: u64 = 1 << 50;
    let nearness = || NEVER + 1_000 * tally.distance / u64::from(tally.runs.max(1));
    tally.moves.checked_div(tally.arrivals.into()).unwrap_or_else(nearness)
}

/// How the winner is measured against the paper's settings: on seeds that no heat used.
pub(super) fn check(spec: &TuneSpec) -> Sampling {
    let budget = spec.moves() * CHECK as u64 / SHARES as u64;
    Sampling::new(HEATS.len() as u32, spec.runs(), budget, Sharing::EqualMoves)
}

/// The share of the whole search that is done, given that of its heat or, after them, its check.
pub(super) fn progress(race: Option<&Race>, stage: f64) -> f64 {
    let (before, shares) = race.map_or((HEATS.len(), CHECK), |race| (race.heat, 1));
    (before as f64 + stage * shares as f64) / SHARES as f64
}
