//! What an experiment has found, so far or in the end.

use serde::Serialize;

use super::arm::Arm;
use super::verdict::{Verdict, cut_short};
use super::{Comparison, Curves, Estimate, Experiment, Kind, Summary, Table, curves};
use crate::Message;
use crate::evolve::engine::RunSpec;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TuneReport {
    pub done: bool,
    /// The runs made, and the moves that they took.
    pub trials: u32,
    pub moves: f64,
    /// How many candidates are still in the search for good settings.
    pub candidates: usize,
    /// The results. That search has them last: for its winner, the paper's and the control.
    pub arms: Vec<Summary>,
    pub table: Option<Table>,
    pub curves: Option<Curves>,
    pub comparison: Option<Comparison>,
    /// The settings to use: the winner's, or the paper's if they are no worse.
    pub best: Option<RunSpec>,
    /// The paper's effort over the winner's.
    pub gain: Option<Estimate>,
    /// Whether the niche engine would succeed where these settings fail.
    pub needs_niche: bool,
    /// What came of it, where the figures do not speak for themselves.
    pub verdict: Option<Message>,
    /// Caveats.
    pub notes: Vec<Message>,
}

impl Experiment {
    pub fn report(&self) -> TuneReport {
        let (candidates, measured) =
            if self.halving.is_some() { (self.arms.len(), &[][..]) } else { (0, &self.arms[..]) };
        let arms: Vec<Summary> = measured.iter().map(Arm::summary).collect();
        let compared = if self.spec.kind == Kind::Compare { measured } else { &[] };
        let comparison = Comparison::of(&self.spec, compared, self.is_done());
        let Verdict { best, gain, needs_niche, words, mut notes } = match &comparison {
            _ if !self.is_done() => Verdict::default(),
            _ if arms.is_empty() => self.hopeless.clone().unwrap_or_default(),
            Some(comparison) => Verdict::on_comparison(&self.spec, &arms, comparison),
            None if self.spec.kind == Kind::Find => Verdict::on_finalists(&arms),
            None => Verdict::on_survey(&self.spec, &arms),
        };
        notes.extend(
            cut_short(&self.spec, &arms)
                .into_iter()
                .chain(self.spec.stand_in())
                .chain(self.spec.held()),
        );
        let has_curves = self.spec.kind == Kind::Curves && !arms.is_empty();
        TuneReport {
            done: self.is_done(),
            trials: self.trials,
            moves: self.moves as f64,
            candidates,
            arms,
            table: self.table.clone(),
            curves: has_curves.then(|| curves::curves(measured)),
            comparison,
            best,
            gain,
            needs_niche,
            verdict: words,
            notes,
        }
    }
}
