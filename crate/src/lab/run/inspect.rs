//! Why an individual is what it is, and whom it descends from. The run is left as it was.

use serde::Serialize;

use super::Run;
use crate::Pos;
use crate::evolve::engine::{Individual, Origin};

/// One individual in full.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Inspection {
    pub individual: Individual,
    /// 0 up, 1 down, 2 left, 3 right. For the niche engine these are the new tail.
    pub genes: Vec<u8>,
    /// For each gene that was walked, whether it was blocked. Those after an arrival were not.
    pub blocked: Vec<bool>,
    /// The first cell, then the cell after each gene that was walked.
    pub trace: Vec<Pos>,
    pub origin: Origin,
}

impl Run {
    /// An individual of the current generation, if there is one at `index`.
    pub fn inspect(&mut self, index: usize) -> Option<Inspection> {
        if index >= self.engine().population() {
            return None;
        }
        let origin = match self.generation().checked_sub(1) {
            Some(earlier) => self.look_back(|run| {
                run.go_to(earlier);
                run.engine().next_origin(index)
            }),
            None => self.engine().first_origin(index),
        };
        let engine = self.engine();
        let genes = engine.genes(index);
        let trace = engine.trace(index).cells;
        let blocked = trace.windows(2).map(|step| step[0] == step[1]).collect();
        Some(Inspection { individual: engine.individual(index), genes, blocked, trace, origin })
    }

    /// The generation and index of the individual whose genome the archive held for `cell` as this
    /// generation began. `None` for the entrance, and where there is no archive.
    pub fn ancestor(&mut self, cell: Pos) -> Option<(u32, u32)> {
        let (mut first, mut last) = (0, self.generation().saturating_sub(1));
        self.look_back(|run| {
            let mut steps_at = |generation| {
                run.go_to(generation);
                run.engine().archive()?.steps(cell)
            };
            // A cell's genome only ever gets shorter, so the generation can be found by halving.
            let steps = steps_at(last)?;
            while first < last {
                let middle = first.midpoint(last);
                if steps_at(middle) == Some(steps) {
                    last = middle;
                } else {
                    first = middle + 1;
                }
            }
            run.go_to(first);
            Some((first, run.engine().archive()?.stored_by(cell)? as u32))
        })
    }

    fn look_back<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let present = self.generation();
        let seen = look(self);
        self.go_to(present);
        seen
    }
}
