//! What a result means, in words. A difference is claimed only if its interval rules out none.

use super::arm::{Entry, Role, control};
use super::{Comparison, Estimate, Kind, Summary, TuneSpec};
use crate::Message;
use crate::evolve::classic::Encoding;
use crate::evolve::engine::{Nature, RunSpec};

/// The outcome of an experiment.
#[derive(Clone, Debug, Default)]
pub(super) struct Verdict {
    pub best: Option<RunSpec>,
    pub gain: Option<Estimate>,
    pub needs_niche: bool,
    pub words: Option<Message>,
    pub notes: Vec<Message>,
}

impl Verdict {
    /// Why these settings are not worth running, if that is so.
    pub fn hopeless(spec: &TuneSpec, shortest: Option<u32>, entries: &[Entry]) -> Option<Self> {
        let length = entries.iter().map(|(_, run)| reach(run)).max().unwrap_or(0);
        let words = match shortest {
            _ if spec.kind == Kind::Compare && entries.len() < 2 => {
                let words =
                    message!("tune-few-variants", "A comparison needs two variants or more.");
                return Some(Self { words: Some(words), ..Self::default() });
            }
            None => message!(
                "tune-walled-off",
                "Nothing arrives: the exit is walled off, so no setting or engine can reach it."
            ),
            Some(shortest) if shortest > length => message!(
                "tune-too-short",
                "Nothing arrives: the shortest route has {shortest} steps, and a chromosome only {length} moves. Raise the length, or use the niche engine, which will solve this map.",
                shortest,
                length,
            ),
            Some(_) => return None,
        };
        Some(Self { needs_niche: shortest.is_some(), words: Some(words), ..Self::default() })
    }

    /// The verdict on a sweep or the curves.
    pub fn on_survey(spec: &TuneSpec, arms: &[Summary]) -> Self {
        let mut verdict = Self::default();
        if arms.iter().all(|arm| arm.arrivals == 0) {
            verdict.words = Some(nothing_arrives());
            verdict.needs_niche = true;
        }
        verdict.notes.extend(fewer_runs(spec, arms));
        verdict
    }

    pub fn on_comparison(spec: &TuneSpec, arms: &[Summary], comparison: &Comparison) -> Self {
        let notes = comparison.caveats(arms).chain(fewer_runs(spec, arms)).collect();
        Self { words: Some(comparison.conclusion(arms)), notes, ..Self::default() }
    }

    /// The verdict on the arms of [`finalists`].
    pub fn on_finalists(arms: &[Summary]) -> Self {
        let [tuned, paper, random] = arms else { return Self::default() };
        let gain = (tuned.arrivals > 0 && tuned.effort.value > 0.0)
            .then(|| paper.effort.over(tuned.effort));
        let (best, words) = match gain {
            Some(gain) if gain.low > 1.0 => (Some(tuned), gained(gain)),
            _ if paper.arrivals > 0 => (Some(paper), no_gain()),
            Some(_) => (Some(tuned), too_rare()),
            None => (None, nothing_arrives()),
        };
        let mut notes = Vec::new();
        let unreliable = best.filter(|best| best.success.value < 0.5);
        if let Some(&Summary { arrivals, runs, generations, .. }) = unreliable {
            notes.push(message!(
                "tune-unreliable",
                "Even so, only {arrivals} of {runs} runs arrived within {generations} generations. The niche engine will solve this map every time.",
                arrivals,
                runs,
                generations,
            ));
        }
        if random.arrivals > 0 && gain.is_some() && !beats(tuned, random) {
            notes.push(message!(
                "tune-luck",
                "Random walks of the same length are not measurably worse: these arrivals are luck, not selection."
            ));
        }
        let needs_niche = best.is_none() || unreliable.is_some();
        Self {
            best: best.map(|best| best.run.clone()),
            gain,
            needs_niche,
            words: Some(words),
            notes,
        }
    }
}

/// The most steps that a route of these settings can have.
fn reach(run: &RunSpec) -> u32 {
    match run.resolved() {
        RunSpec { engine, .. } if engine.nature == Nature::Complete => u32::MAX,
        RunSpec { encoding: Some(Encoding::Corridors), .. } => u32::MAX,
        RunSpec { length, .. } => length.unwrap_or(0),
    }
}

/// The winner of the search, with what it is judged against.
pub(super) fn finalists(spec: &TuneSpec, winner: RunSpec) -> Vec<Entry> {
    let control = control(&winner);
    vec![(Role::Tuned, winner), (Role::Paper, spec.search_base()), control]
}

fn beats(arm: &Summary, other: &Summary) -> bool {
    other.effort.over(arm.effort).low > 1.0
}

fn gained(Estimate { value, low, high }: Estimate) -> Message {
    // Bounds are rounded outward, so that rounding claims nothing.
    let parts = if low < 10.0 { 10.0 } else { 1.0 };
    let [gain, low, high] = [(value * parts).round(), (low * parts).floor(), (high * parts).ceil()]
        .map(|rounded| rounded / parts);
    if value.is_infinite() || high.is_infinite() {
        return message!(
            "tune-gain-at-least",
            "On fresh seeds the paper's settings seldom or never arrived. They need at least {low} times as many moves per arrival as these.",
            low,
        );
    }
    message!(
        "tune-gain",
        "On fresh seeds the paper's settings need {gain} times as many moves per arrival as these (95% interval: {low} to {high}).",
        gain,
        low,
        high,
    )
}

fn no_gain() -> Message {
    message!(
        "tune-no-gain",
        "No gain: on fresh seeds the best settings found were not measurably better than the paper's."
    )
}

fn too_rare() -> Message {
    message!(
        "tune-too-rare",
        "The best settings found did arrive and the paper's did not, but too seldom to measure a gain."
    )
}

fn nothing_arrives() -> Message {
    message!(
        "tune-nothing-arrives",
        "Nothing arrives: no setting that was tried solves this map. The niche engine will."
    )
}

fn fewer_runs(spec: &TuneSpec, arms: &[Summary]) -> Option<Message> {
    let (runs, wanted) = (arms.iter().map(|arm| arm.runs).min()?, spec.runs());
    (runs < wanted).then(|| {
        message!(
            "tune-fewer-runs",
            "The budget of moves paid for {runs} of the {wanted} runs wanted for each result.",
            runs,
            wanted,
        )
    })
}

/// A note, if the budget had runs given up early and some of them did fail.
pub(super) fn cut_short(spec: &TuneSpec, arms: &[Summary]) -> Option<Message> {
    let failing = arms.iter().filter(|arm| arm.arrivals < arm.runs);
    let (generations, wanted) = (failing.map(|arm| arm.generations).min()?, spec.generations());
    (generations < wanted).then(|| {
        message!(
            "tune-cut-short",
            "To stay within the budget of moves, some runs were given up at generation {generations} instead of {wanted}.",
            generations,
            wanted,
        )
    })
}
