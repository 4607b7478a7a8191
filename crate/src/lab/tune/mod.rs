//! Answers "which parameters?" by experiment: sweeps, a search for good settings, success curves,
//! and a comparison of the user's own variants.
//!
//! An [`Experiment`] plans and judges, and runs nothing itself. It hands out a round of [`Job`]s,
//! takes their trials back in any order, and plans the next round only when all are in. Work is
//! counted in moves, never timed. So the result is the same on any number of workers.

mod arm;
mod comparison;
mod conclusion;
mod csv;
mod curves;
mod halving;
mod job;
mod report;
mod sampling;
mod significance;
mod spec;
mod statistics;
mod sweep;
#[cfg(test)]
mod tests;
mod variant;
mod verdict;

pub use arm::{Role, Summary};
pub use comparison::{Clock, Comparison, Pair, VariantResult};
pub use curves::Curves;
pub use job::{Job, Trial};
pub use report::TuneReport;
pub use spec::{Kind, Measure, SamplingRanges, TuneSpec};
pub use statistics::Estimate;
pub use sweep::{Axis, Cell, Table};
pub use variant::Variant;

use arm::Arm;
use halving::Halving;
use sampling::Sampling;
use verdict::Verdict;

use crate::evolve::engine::RunSpec;
use crate::search::shortest_route;
use crate::{Grid, Result};

/// An experiment under way.
#[derive(Debug)]
pub struct Experiment {
    spec: TuneSpec,
    /// Why no run is worth making, in which case none is made.
    hopeless: Option<Verdict>,
    /// While settings are still being searched for.
    halving: Option<Halving>,
    sampling: Sampling,
    table: Option<Table>,
    /// The settings now being measured.
    arms: Vec<Arm>,
    round: Vec<Slot>,
    /// The number of the first job in `round`. Jobs are numbered through the whole experiment.
    first_job: usize,
    handed_out: usize,
    trials: u32,
    moves: u64,
}

/// A job of the current round.
#[derive(Debug)]
struct Slot {
    arm: usize,
    job: Job,
    done: bool,
}

impl TuneSpec {
    /// Refuses settings that are past the limits, and a sweep that makes no sense.
    pub fn check(&self) -> Result<()> {
        self.check_limits()?;
        variant::check(&self.variants)?;
        match self.kind {
            Kind::Sweep => sweep::plan(self).map(drop),
            Kind::Find => self.search_base().check(),
            Kind::Curves | Kind::Compare => Ok(()),
        }
    }
}

impl Experiment {
    /// # Errors
    /// If a setting is out of range.
    pub fn new(grid: &Grid, spec: &TuneSpec) -> Result<Self> {
        spec.check()?;
        let shortest = shortest_route(grid).map(|route| route.len() as u32 - 1);
        let (mut halving, mut table, mut sampling) = (None, None, Sampling::even(spec));
        let mut entries = match spec.kind {
            Kind::Sweep => {
                let (layout, entries) = sweep::plan(spec)?;
                table = Some(layout);
                entries
            }
            Kind::Curves => curves::entries(spec),
            Kind::Compare => comparison::entries(spec),
            Kind::Find => {
                let halving = halving.insert(Halving::new(spec, shortest.unwrap_or(0)));
                sampling = halving.sampling(spec);
                halving.entries()
            }
        };
        let hopeless = Verdict::hopeless(spec, shortest, &entries);
        if hopeless.is_some() {
            (halving, table, entries) = (None, None, Vec::new());
        }
        let mut arms = sampling.arms(spec, &entries);
        if spec.kind == Kind::Compare {
            comparison::level_limits(spec.against, &mut arms);
        }
        let mut experiment = Self {
            spec: spec.clone(),
            hopeless,
            halving,
            table,
            arms,
            sampling,
            round: Vec::new(),
            first_job: 0,
            handed_out: 0,
            trials: 0,
            moves: 0,
        };
        experiment.plan_round();
        Ok(experiment)
    }

    /// A job and its number, or `None` until the jobs already handed out have come back.
    pub fn next_job(&mut self) -> Option<(usize, Job)> {
        let job = self.round.get(self.handed_out)?.job.clone();
        self.handed_out += 1;
        Some((self.first_job + self.handed_out - 1, job))
    }

    /// Takes the result of a job. A job that is not waited for is ignored.
    pub fn submit(&mut self, number: usize, trials: &[Trial]) {
        let slot = number.checked_sub(self.first_job).and_then(|slot| self.round.get_mut(slot));
        let Some(slot) = slot.filter(|slot| !slot.done) else { return };
        slot.done = true;
        self.arms[slot.arm].trials.extend(trials);
        self.trials += trials.len() as u32;
        self.moves += trials.iter().map(|trial| u64::from(trial.moves)).sum::<u64>();
        if self.round.iter().all(|slot| slot.done) {
            self.plan_round();
        }
    }

    pub fn is_done(&self) -> bool {
        self.round.is_empty()
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.is_done() {
            return 1.0;
        }
        let returned = self.round.iter().filter(|slot| slot.done).count();
        let stage = self.sampling.progress(returned as f64 / self.round.len() as f64);
        match self.spec.kind {
            Kind::Find => halving::progress(self.halving.as_ref(), stage),
            _ => stage,
        }
    }

    /// The run of median cost among those of one of the report's arms, and its last generation.
    pub fn typical_run(&self, arm: usize) -> Option<(RunSpec, u32)> {
        self.arms.get(arm)?.typical_run()
    }

    fn plan_round(&mut self) {
        self.first_job += self.round.len();
        self.handed_out = 0;
        let mut jobs = self.sampling.next_round(&self.arms);
        if jobs.is_empty()
            && let Some(mut halving) = self.halving.take()
        {
            let entries;
            (entries, self.sampling) = match halving.advance(&self.arms) {
                Some(winner) => {
                    (verdict::finalists(&self.spec, winner), halving::check(&self.spec))
                }
                None => (halving.entries(), self.halving.insert(halving).sampling(&self.spec)),
            };
            self.arms = self.sampling.arms(&self.spec, &entries);
            jobs = self.sampling.next_round(&self.arms);
        }
        self.round = jobs.into_iter().map(|(arm, job)| Slot { arm, job, done: false }).collect();
    }
}
