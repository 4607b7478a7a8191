//! The fitness landscape: what ending on each cell scores, and its local peaks.

use serde::Serialize;

use super::Run;
use crate::evolve::engine::Landscape;
use crate::evolve::ranking;
use crate::grid::Flood;
use crate::{Grid, Move, Pos};

/// The scale of shades is taken from so many cells at most.
const SAMPLED_CELLS: usize = 2_048;
const MOST_PEAKS: usize = 200;

/// A picture of the landscape.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Relief {
    /// For each cell in reading order: 0 for a wall, else from 1 to 255 as fitness rises.
    #[serde(skip)]
    pub shades: Vec<u8>,
    /// The highest of the local peaks that can be reached. No exit is among them.
    pub peaks: Vec<Pos>,
    /// What the fitness reads that the cell does not settle, at its value for the fittest walk.
    pub held: Vec<(&'static str, f64)>,
    /// Whether it changes from one generation to the next.
    pub shifts: bool,
}

/// From scores to shades, by their place among the scores that occur. So any formula fills the
/// range, and a score keeps its shade from one generation to the next if the landscape stays.
pub(super) struct Scale {
    /// Distinct, and falling.
    scores: Vec<f64>,
}

impl Scale {
    /// From 1 for the least fit, or for no number, to 255.
    pub fn shade(&self, score: f64) -> u8 {
        let at_most = self.scores.len() - self.scores.partition_point(|&other| other > score);
        let top = self.scores.len().saturating_sub(1).max(1);
        if score.is_nan() { 1 } else { 1 + (at_most.saturating_sub(1) * 254 / top) as u8 }
    }

    /// The scores of the palest shade and of the deepest.
    pub fn range(&self) -> [f64; 2] {
        [self.scores.last(), self.scores.first()].map(|end| end.copied().unwrap_or(f64::NAN))
    }
}

impl Run {
    /// `None` if walks are not ranked by where they end. Its cost is linear in the map.
    pub fn relief(&self) -> Option<Relief> {
        let (landscape, grid, scale) = (self.engine().landscape()?, &**self.grid(), self.scale());
        let cells = (0..grid.walls().len()).map(|index| grid.pos(index));
        let scores: Vec<f64> = cells.map(|cell| (landscape.score)(cell)).collect();
        let shade = |(&score, &wall): (&f64, &bool)| if wall { 0 } else { scale.shade(score) };
        let score = |cell| scores[grid.index(cell)];

        let mut met = vec![false; scores.len()];
        let mut peaks = Flood::region(grid, grid.start());
        peaks.retain(|&cell| is_new_peak(grid, &score, cell, &mut met));
        let highest = ranking(peaks.iter().map(|&peak| (score(peak), 0)), MOST_PEAKS);
        Some(Relief {
            shades: scores.iter().zip(grid.walls()).map(shade).collect(),
            peaks: highest.into_iter().map(|nth| peaks[nth]).collect(),
            held: landscape.held,
            shifts: landscape.shifts,
        })
    }

    /// What ending on a cell scores, with the working, if it is open and there is a landscape.
    pub fn score_at(&self, cell: Pos) -> Option<(String, f64)> {
        let landscape = self.engine().landscape().filter(|_| self.grid().is_open(cell))?;
        Some(((landscape.working)(cell), (landscape.score)(cell)))
    }

    /// Whether a cell lies on a local peak.
    pub(super) fn is_on_peak(&self, cell: Pos) -> bool {
        let (grid, mut met) = (self.grid(), vec![false; self.grid().walls().len()]);
        self.engine().landscape().is_some_and(|it| is_new_peak(grid, &it.score, cell, &mut met))
    }

    /// Whether nowhere within some steps of a cell scores more.
    pub(super) fn is_highest_within(&self, steps: u32, cell: Pos) -> bool {
        let (grid, mut flood) = (&**self.grid(), Flood::new(steps));
        let Some(Landscape { score, .. }) = self.engine().landscape() else { return false };
        flood
            .from(grid, cell)
            .all(grid)
            .iter()
            .all(|&it| score(grid.pos(it as usize)) <= score(cell))
    }

    pub(super) fn scale(&self) -> Scale {
        let (engine, grid) = (self.engine(), self.grid());
        let mut scores: Vec<f64> = self.members().iter().map(|member| member.fitness).collect();
        if let Some(landscape) = engine.landscape() {
            let (area, count) = (grid.walls().len(), grid.walls().len().min(SAMPLED_CELLS));
            // An odd stride keeps the sample from lining up in columns.
            let stride = (area / count) | 1;
            let cells = (0..area).step_by(stride).map(|index| grid.pos(index));
            let open = cells.filter(|&cell| grid.is_open(cell)).chain([grid.exits()[0]]);
            scores.extend(open.map(landscape.score));
        }
        scores.retain(|score| !score.is_nan());
        let order = ranking(scores.iter().map(|&score| (score, 0)), usize::MAX);
        let mut scores: Vec<f64> = order.into_iter().map(|nth| scores[nth]).collect();
        scores.dedup();
        Scale { scores }
    }
}

/// Whether the level ground round a cell has no exit, a way down and no way up, and was not `met`
/// before. It is marked as met.
fn is_new_peak(grid: &Grid, score: &dyn Fn(Pos) -> f64, cell: Pos, met: &mut [bool]) -> bool {
    if std::mem::replace(&mut met[grid.index(cell)], true) {
        return false;
    }
    let (level, mut rest, mut next) = (score(cell), Vec::new(), Some(cell));
    let (mut leads_on, mut falls) = (false, false);
    while let Some(cell) = next {
        leads_on |= grid.is_exit(cell);
        for beside in Move::ALL.into_iter().filter_map(|way| grid.try_move(cell, way)) {
            let there = score(beside);
            (leads_on, falls) = (leads_on || there > level, falls || there < level);
            if there == level && !std::mem::replace(&mut met[grid.index(beside)], true) {
                rest.push(beside);
            }
        }
        next = rest.pop();
    }
    falls && !leads_on
}
