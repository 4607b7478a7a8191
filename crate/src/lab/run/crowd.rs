//! The current generation as a crowd: what to draw of it, and how to pick one out.
//!
//! Drawing takes an even sample of a huge generation, so that its cost has a ceiling.

use serde::Serialize;

use super::Run;
use super::evolution::Evolution;
use crate::Pos;
use crate::evolve::classic::fitness;
use crate::evolve::niche::{Outcome, Walk};

/// The most points that the walks of one picture have between them.
const POINTS: usize = 250_000;

/// One member of a generation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Individual {
    /// Its place in the generation, in the order of birth.
    pub index: u32,
    /// Where its walk ended.
    pub end: Pos,
    /// dx + dy from there to the nearest exit.
    pub distance: u32,
    pub fitness: f64,
    /// Moves that were not blocked, from the entrance.
    pub steps: u32,
}

impl Run {
    /// Walks of up to `most` individuals, end to end.
    ///
    /// Each has one point more than the `length` setting: its first cell, then its cell after
    /// each gene. A blocked move repeats a cell, and so do the genes after an arrival.
    pub fn walks(&self, most: usize) -> Vec<Pos> {
        let each = self.spec.length.unwrap_or(0) as usize + 1;
        let mut points = Vec::new();
        for mut trace in self.sample_of_traces(most) {
            trace.resize(each, trace[trace.len() - 1]);
            points.append(&mut trace);
        }
        points
    }

    /// Each cell that this generation's walks stood on, with how many times they entered it.
    pub fn heat(&mut self) -> Vec<(Pos, u32)> {
        let mut visits = std::mem::take(&mut self.visits);
        visits.resize(self.grid.walls().len(), 0);
        let mut cells = Vec::new();
        for mut path in self.sample_of_traces(usize::MAX) {
            path.dedup();
            for cell in path {
                let count = &mut visits[self.grid.index(cell)];
                cells.extend((*count == 0).then_some(cell));
                *count += 1;
            }
        }
        let take_count = |cell| (cell, std::mem::take(&mut visits[self.grid.index(cell)]));
        let heat = cells.into_iter().map(take_count).collect();
        self.visits = visits;
        heat
    }

    /// The niche engine's archive, a byte for each cell in reading order: 0 if unreached, 255 if
    /// it may still be a parent, else from 1 to 254 as its genome goes from shortest to longest.
    pub fn archive(&self) -> Option<Vec<u8>> {
        let Evolution::Niche(run) = &self.evolution else { return None };
        Some(run.archive().shades())
    }

    /// The `count` best individuals: nearest an exit, then in the fewest steps, then first born.
    pub fn ranking(&self, count: usize) -> Vec<Individual> {
        let key = |index| {
            let Individual { distance, steps, index, .. } = self.individual(index);
            u64::from(distance) << 48 | u64::from(steps) << 16 | u64::from(index)
        };
        let mut keys: Vec<u64> = (0..self.population()).map(key).collect();
        keys.sort_unstable();
        keys.into_iter().take(count).map(|key| self.individual(usize::from(key as u16))).collect()
    }

    /// The best individual that ends on a cell, or else passes through it, or else ends nearest it.
    pub fn pick(&self, cell: Pos) -> Option<u32> {
        let ranking = self.ranking(usize::MAX);
        let nearest = ranking.iter().min_by_key(|one| one.end.manhattan(cell))?;
        let passes = |one: &&Individual| self.trace(one.index as usize).contains(&cell);
        let passing = || ranking.iter().find(passes);
        Some((nearest.end != cell).then(passing).flatten().unwrap_or(nearest).index)
    }

    /// The size of this generation. For the niche engine it may be 0.
    pub(super) fn population(&self) -> usize {
        match &self.evolution {
            Evolution::Classic(run) => run.walks().len(),
            Evolution::Niche(run) => run.walks().len(),
        }
    }

    pub(super) fn individual(&self, index: usize) -> Individual {
        let (end, steps) = match &self.evolution {
            Evolution::Classic(run) => {
                let walk = run.walks()[index];
                (self.grid.pos(walk.cell as usize), walk.steps.into())
            }
            Evolution::Niche(run) => {
                let end = run.walk(index).cells().last().unwrap_or_default();
                (end, run.archive().steps(end).unwrap_or(0))
            }
        };
        let distance = self.distance(end);
        let (index, fitness) = (index as u32, fitness(distance));
        Individual { index, end, distance: distance.into(), fitness, steps }
    }

    /// An individual's first cell, then its cell after each move that it made, blocked or not.
    pub(super) fn trace(&self, index: usize) -> Vec<Pos> {
        match &self.evolution {
            Evolution::Classic(run) => run.trace(index),
            Evolution::Niche(run) => trace_tail(run.walk(index)),
        }
    }

    fn sample_of_traces(&self, most: usize) -> impl Iterator<Item = Vec<Pos>> {
        let all = self.population();
        let count = most.min(all).min(POINTS / self.spec.length.unwrap_or(1) as usize);
        (0..count).map(move |nth| self.trace(nth * all / count))
    }
}

fn trace_tail(walk: Walk<'_>) -> Vec<Pos> {
    let mut cells = vec![walk.parent];
    for &(direction, outcome) in walk.tail {
        let cell = cells[cells.len() - 1];
        cells.push(if outcome == Outcome::Blocked { cell } else { cell.moved(direction) });
    }
    cells
}
