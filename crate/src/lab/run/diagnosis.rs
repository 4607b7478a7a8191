//! Why a run is not arriving, told apart by measurement, and the settings that would cure that.
//!
//! The judge may know what evolution may not: this is where the length of the shortest route enters.

use serde::Serialize;

use super::Run;
use super::series::Sample;
use crate::evolve::classic::{Encoding, Selection};
use crate::evolve::engine::{Nature, RunSpec};
use crate::{Pos, limits};

/// Generations without getting nearer an exit, after which a run that can stick counts as stuck.
/// They are also those that are measured.
const PATIENCE: u32 = 50;
/// A gene pool has converged when it has less than this share of its first diversity.
const CONVERGED: f32 = 0.25;
/// Selection holds if it keeps the mean fitness this many deviations above that of random walks,
const LEAD_OVER_CHANCE: f64 = 0.25;
/// and if this share of the generations match the best of them.
const MATCHING_THE_BEST: f64 = 0.25;
/// A peak with nothing higher in this many steps is the trouble, whether or not selection holds.
const WIDE_PEAK: u32 = 16;
/// A walk is apt to waste so many moves that it needs this many for each step of the route.
const MOVES_PER_STEP: f64 = 1.4;
/// With fewer mutations than this in each child, it is not they that keep selection from holding.
const MANY_MUTATIONS: f64 = 2.5;
/// A cure aims at so many.
const MUTATIONS_TO_HOLD: f64 = 2.0;
const MUTATIONS_TO_SPREAD: f64 = 5.0;
/// Random walks in the sample that selection is measured against, unless they are very long.
const RANDOM_WALKS: u32 = 400;

/// What a status line should say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Diagnosis {
    /// No arrival yet, and nothing is known to be wrong.
    Searching,
    /// A walk has reached an exit.
    Arrived,
    /// The engine has finished, on a cheapest route.
    Shortest,
    /// The engine has finished, having found that there is no route.
    NoRoute,
    /// No exit can be reached.
    WalledOff,
    /// The chromosome has fewer moves than the shortest route has steps.
    TooShort,
    /// Stuck, with so few moves beyond those that hardly one can be wasted.
    BarelyLongEnough,
    /// Stuck, with genomes that are nearly all alike.
    Converged,
    /// Every walk scores the same.
    FlatFitness,
    /// The fit are picked no more often than the rest.
    NoSelection,
    /// Selection does not hold what it finds, against many mutations in each child.
    TooMuchMutation,
    /// Stuck, with selection holding the best walk on a peak of fitness that is not an exit.
    LocalPeak,
    /// No nearer for a long time, but under a fitness that keeps changing, so it may move on.
    Exploring,
    /// Stuck, though not for any of those reasons.
    Stalled,
}

/// How random walks score.
#[derive(Clone, Copy)]
pub(super) struct Chance {
    mean: f64,
    deviation: f64,
}

impl Run {
    pub(super) fn diagnosis(&self) -> Diagnosis {
        match (self.solved_at(), self.standing().exhausted) {
            (Some(_), true) => return Diagnosis::Shortest,
            (Some(_), false) => return Diagnosis::Arrived,
            (None, true) => return Diagnosis::NoRoute,
            (None, false) => {}
        }
        let Some(shortest) = self.conditions().site.shortest() else { return Diagnosis::WalledOff };
        let is_measurable = self.generation() >= self.conditions().since + PATIENCE;
        match self.spec().engine.nature {
            Nature::Complete => Diagnosis::Searching,
            _ if self.longest_walk() < shortest => Diagnosis::TooShort,
            _ if !is_measurable => Diagnosis::Searching,
            Nature::Control if self.is_stuck() => Diagnosis::Stalled,
            Nature::Control => Diagnosis::Searching,
            Nature::Heuristic => self.measure(shortest),
        }
    }

    /// The settings to change, if that is the cure. The rest of them are left out.
    pub(super) fn cure(&self, diagnosis: Diagnosis) -> Option<RunSpec> {
        let (spec, mut cure) = (self.spec(), RunSpec::new(self.spec().engine, self.spec().seed));
        match diagnosis {
            Diagnosis::TooShort | Diagnosis::BarelyLongEnough => {
                let (shortest, walks) = (self.conditions().site.shortest()?, spec.population?);
                let length = (2 * shortest).min(limits::LENGTH).min(limits::GENES / walks);
                cure.length = Some(length).filter(|&it| it >= shortest && it > self.longest_walk());
            }
            Diagnosis::Converged => {
                let rate = self.rate_for(MUTATIONS_TO_SPREAD);
                cure.mutation = spec.mutation.and_then(|old| (rate > old).then_some(rate));
            }
            Diagnosis::TooMuchMutation => cure.mutation = Some(self.rate_for(MUTATIONS_TO_HOLD)),
            Diagnosis::NoSelection => cure.selection = Some(Selection::Tournament(3)),
            _ => {}
        }
        (cure != RunSpec::new(spec.engine, spec.seed)).then_some(cure)
    }

    fn measure(&self, shortest: u32) -> Diagnosis {
        let is_stuck = self.is_stuck();
        if is_stuck && self.has_converged() {
            return Diagnosis::Converged;
        }
        if self.spec().selection == Some(Selection::Tournament(1)) {
            return Diagnosis::NoSelection;
        }
        if self.engine().landscape().is_none_or(|landscape| landscape.shifts) {
            return if is_stuck { Diagnosis::Exploring } else { Diagnosis::Searching };
        }

        let (recent, chance) = (self.recent(PATIENCE), self.chance());
        let best = recent.iter().map(|sample| sample.best_fitness).fold(f64::MIN, f64::max);
        let matching = mean(recent.iter().map(|sample| f64::from(sample.best_fitness == best)));
        let lead =
            mean(recent.iter().map(|it| it.mean_fitness().unwrap_or(f64::NAN))) - chance.mean;
        // Scores that have no mean, being infinite or no numbers, are not held against selection.
        let lags = lead < LEAD_OVER_CHANCE * chance.deviation;
        let holds_the_best = matching >= MATCHING_THE_BEST;
        let mutates_much = self.spec().mutation.unwrap_or(0.0) * self.places() >= MANY_MUTATIONS;
        let is_trap = |peak| holds_the_best || self.is_highest_within(WIDE_PEAK, peak);

        // The first two hold even if luck has just set a record.
        if chance.deviation == 0.0 && chance.mean == best {
            Diagnosis::FlatFitness
        } else if lags && mutates_much {
            Diagnosis::TooMuchMutation
        } else if !is_stuck {
            Diagnosis::Searching
        } else if !lags && self.peak().is_some_and(is_trap) {
            Diagnosis::LocalPeak
        } else if f64::from(self.longest_walk()) < MOVES_PER_STEP * f64::from(shortest) {
            Diagnosis::BarelyLongEnough
        } else if !holds_the_best && mutates_much {
            Diagnosis::TooMuchMutation
        } else {
            Diagnosis::Stalled
        }
    }

    /// The last so many generations, this one included.
    fn recent(&self, count: u32) -> &[Sample] {
        self.series().samples(self.generation() + 1 - count..=self.generation())
    }

    fn is_stuck(&self) -> bool {
        self.recent(PATIENCE + 1)[0].best_distance == self.standing().best_distance
    }

    fn has_converged(&self) -> bool {
        let floor = self.series().sample(0).gene_diversity().map(|first| CONVERGED * first);
        // A climber's generation is all mutants of one, by design.
        let has_pool = self.spec().selection.is_some();
        has_pool && self.gene_diversity() < floor
    }

    /// The end of the best walk so far, or of this generation's fittest, if on a local peak.
    fn peak(&self) -> Option<Pos> {
        let ends = [self.best_path().pop(), self.ranking(1).pop().map(|fittest| fittest.end)];
        ends.into_iter().flatten().find(|&end| self.is_on_peak(end))
    }

    /// The most steps that a genome can take.
    fn longest_walk(&self) -> u32 {
        let is_bounded = self.spec().encoding != Some(Encoding::Corridors);
        self.spec().length.filter(|_| is_bounded).unwrap_or(limits::WALK)
    }

    /// Measured on a generation 0 of its own, so that the run's draws are untouched.
    fn chance(&self) -> Chance {
        *self.conditions().chance.get_or_init(|| {
            let walks = RANDOM_WALKS.min(limits::GENES / 10 / self.spec().length.unwrap_or(1));
            let population = self.spec().population.max(Some(walks));
            let random = RunSpec { population, ..self.spec().clone() }
                .start(&self.conditions().site.problem);
            let scores: Vec<f64> = random
                .iter()
                .flat_map(|it| (0..it.population()).map(|index| it.individual(index).fitness))
                .collect();
            // Measured from the first, so that equal scores give exactly that score and no spread.
            let first = scores.first().copied().unwrap_or(f64::NAN);
            let mean_score = first + mean(scores.iter().map(|score| score - first));
            let squares = scores.iter().map(|score| (score - mean_score) * (score - mean_score));
            Chance { mean: mean_score, deviation: mean(squares).sqrt() }
        })
    }

    /// The places in a genome.
    fn places(&self) -> f64 {
        self.engine().genes(0).len() as f64
    }

    /// The rate, to one digit, that makes about so many mutations in each child.
    fn rate_for(&self, mutations: f64) -> f64 {
        let (rate, mut scale) = ((mutations / self.places()).min(0.3), 1.0);
        while rate * scale < 1.0 {
            scale *= 10.0;
        }
        (rate * scale).floor() / scale
    }
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}
