//! The current generation itself: what to draw of it, and how to pick one out.
//!
//! Drawing takes an even sample of a huge generation, so that its cost has a ceiling.

use super::Run;
use crate::Pos;
use crate::evolve::engine::Individual;
use crate::evolve::ranking;

/// The most points that the walks of one picture have between them.
const POINTS: usize = 250_000;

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

    /// A byte for each cell, if the engine keeps an archive: 0 if unreached, 255 if it may still be
    /// a parent, else from 1 to 254 as its genome goes from shortest to longest.
    pub fn archive(&self) -> Option<Vec<u8>> {
        Some(self.engine().archive()?.shades())
    }

    /// The `count` best individuals: the fittest, then in the fewest steps, then first born.
    pub fn ranking(&self, count: usize) -> Vec<Individual> {
        let engine = self.engine();
        let all: Vec<_> = (0..engine.population()).map(|index| engine.individual(index)).collect();
        let merits = all.iter().map(|one| (one.fitness, one.steps));
        ranking(merits, count).into_iter().map(|index| all[index]).collect()
    }

    /// The best individual that ends on a cell, or else passes through it, or else ends nearest it.
    pub fn pick(&self, cell: Pos) -> Option<u32> {
        let ranking = self.ranking(usize::MAX);
        let nearest = ranking.iter().min_by_key(|one| one.end.manhattan(cell))?;
        let passes =
            |one: &&Individual| self.engine().trace(one.index as usize).cells.contains(&cell);
        let passing = || ranking.iter().find(passes);
        Some((nearest.end != cell).then(passing).flatten().unwrap_or(nearest).index)
    }

    fn sample_of_traces(&self, most: usize) -> impl Iterator<Item = Vec<Pos>> {
        let all = self.engine().population();
        let count = most.min(all).min(POINTS / self.spec.length.unwrap_or(1) as usize);
        (0..count).map(move |nth| self.engine().trace(nth * all / count).cells)
    }
}
