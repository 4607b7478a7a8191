//! Undo and redo, as packed copies of the map, each with the state of the views.

use std::collections::VecDeque;

use crate::Grid;
use crate::lab::packed::{pack, unpack};

/// Past this the oldest steps are forgotten. It holds 128 steps of the largest map, or 14 if that
/// has costs.
const BYTES: usize = 64 << 20;

struct Step {
    map: Vec<u8>,
    /// What else the page must restore.
    context: String,
}

#[derive(Default)]
pub(super) struct History {
    past: VecDeque<Step>,
    future: VecDeque<Step>,
}

/// Which way to go through the history.
#[derive(Clone, Copy)]
pub enum Travel {
    Undo,
    Redo,
}

impl History {
    pub(super) fn record(&mut self, before: &Grid, context: String) {
        self.future.clear();
        self.past.push_back(Step { map: pack(before), context });
        let size = |step: &Step| step.map.len() + step.context.len();
        let mut bytes: usize = self.past.iter().map(size).sum();
        while bytes > BYTES
            && let Some(oldest) = self.past.pop_front()
        {
            bytes -= size(&oldest);
        }
    }

    pub(super) fn can(&self, travel: Travel) -> bool {
        match travel {
            Travel::Undo => !self.past.is_empty(),
            Travel::Redo => !self.future.is_empty(),
        }
    }

    /// Trades the present for the next step in that direction.
    pub(super) fn go(
        &mut self,
        travel: Travel,
        present: &Grid,
        context: String,
    ) -> Option<(Grid, String)> {
        let (from, to) = match travel {
            Travel::Undo => (&mut self.past, &mut self.future),
            Travel::Redo => (&mut self.future, &mut self.past),
        };
        let step = from.pop_back()?;
        to.push_back(Step { map: pack(present), context });
        Some((unpack(&mut step.map.as_slice())?, step.context))
    }
}
