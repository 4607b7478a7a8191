//! Why an individual is what it is, and whom it descends from. The run is left as it was.

use serde::Serialize;

use super::Run;
use crate::Pos;
use crate::evolve::engine::{Engine, Individual, Origin, Trace};

/// One individual in full.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Inspection {
    pub individual: Individual,
    /// The formula of its fitness, with its numbers in it.
    pub working: String,
    /// 0 up, 1 down, 2 left, 3 right, or else bits. For the niche engine these are the new tail.
    pub genes: Vec<u8>,
    pub trace: Trace,
}

impl Inspection {
    pub(super) fn new(engine: &dyn Engine, index: usize) -> Self {
        let (individual, working) = (engine.individual(index), engine.working(index));
        Self { individual, working, genes: engine.genes(index), trace: engine.trace(index) }
    }
}

impl Run {
    /// An individual of the current generation, if there is one at `index`.
    pub fn inspect(&self, index: usize) -> Option<Inspection> {
        (index < self.engine().population()).then(|| Inspection::new(self.engine(), index))
    }

    /// Where it came from, for which the generation before is bred again.
    pub fn origin(&mut self, index: usize) -> Option<Origin> {
        (index < self.engine().population()).then(|| match self.generation().checked_sub(1) {
            Some(earlier) => self.look_back(|run| {
                run.go_to(earlier);
                run.engine().next_origin(index)
            }),
            None => self.engine().first_origin(index),
        })
    }

    /// The generation and index of the individual whose genome the archive held for `cell` as this
    /// generation began. `None` for the entrance, and where there is no archive.
    pub fn ancestor(&mut self, cell: Pos) -> Option<(u32, u32)> {
        let (mut first, mut last) = (0, self.generation().saturating_sub(1));
        self.look_back(|run| {
            let mut cost_at = |generation| {
                run.go_to(generation);
                run.engine().archive()?.cost(cell)
            };
            // A cell's genome only ever gets cheaper, so the generation can be found by halving.
            let cost = cost_at(last)?;
            while first < last {
                let middle = first.midpoint(last);
                if cost_at(middle) == Some(cost) {
                    last = middle;
                } else {
                    first = middle + 1;
                }
            }
            run.go_to(first);
            Some((first, run.engine().archive()?.stored_by(cell)? as u32))
        })
    }
}
