//! The current generation itself: what to draw of it, and how to pick one out.
//!
//! Drawing takes an even sample of a huge generation, so that its cost has a ceiling.

use serde::Serialize;

use super::{Inspection, Run};
use crate::Pos;
use crate::evolve::engine::{Individual, Trace};
use crate::evolve::ranking;

/// The most moves or genes that one picture has.
const POINTS: usize = 250_000;

/// Members of a generation, to be drawn as they walk.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Crowd {
    /// Their walks, end to end. A blocked move repeats a cell.
    #[serde(skip)]
    pub cells: Vec<Pos>,
    /// Where in those cells each walk ends, and the next begins.
    pub ends: Vec<u32>,
    /// Each one's fitness, from 1 to 255.
    pub shades: Vec<u8>,
    pub islands: Vec<u32>,
    /// The scores of the shades 1 and 255.
    pub range: [f64; 2],
}

/// Genomes of a generation, a row each: island by island, and on each the fittest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct GenePool {
    /// Row after row, with 255 past the end of a short one.
    #[serde(skip)]
    pub genes: Vec<u8>,
    pub width: u32,
    pub members: Vec<Individual>,
    /// Each one's fitness, from 1 to 255.
    pub shades: Vec<u8>,
    /// For each place, its commonest gene among the rows, and the share of them that have it.
    pub commonest: Vec<(u8, f32)>,
}

impl Run {
    /// Up to `most` members, with about `most_moves` between them at most.
    pub fn crowd(&self, most: usize, most_moves: usize) -> Crowd {
        let scale = self.scale();
        let mut crowd = Crowd { range: scale.range(), ..Crowd::default() };
        for index in self.sample_of_walks(most, most_moves) {
            let member = self.engine().individual(index);
            crowd.cells.append(&mut self.engine().trace(index).cells);
            crowd.ends.push(crowd.cells.len() as u32);
            crowd.shades.push(scale.shade(member.fitness));
            crowd.islands.push(member.island);
        }
        crowd
    }

    /// Up to `most` genomes, evenly spread over the ranking.
    pub fn gene_pool(&self, most: usize) -> GenePool {
        let (ranked, scale) = (self.ranking(usize::MAX), self.scale());
        let by_island = ranking(ranked.iter().map(|member| (0.0, member.island)), usize::MAX);
        let rows =
            sample(ranked.len(), most.min(POINTS / self.spec().length.unwrap_or(1) as usize));
        let members: Vec<Individual> = rows.map(|row| ranked[by_island[row]]).collect();
        let genomes: Vec<_> =
            members.iter().map(|it| self.engine().genes(it.index as usize)).collect();
        let width = genomes.iter().map(Vec::len).max().unwrap_or(0);

        let (mut genes, mut counts) = (Vec::new(), vec![[0u32; 4]; width]);
        for mut genome in genomes {
            genome.iter().zip(&mut counts).for_each(|(&gene, count)| count[usize::from(gene)] += 1);
            genome.resize(width, u8::MAX);
            genes.append(&mut genome);
        }
        let commonest = |count: &[u32; 4]| {
            let gene = (0..4).max_by_key(|&gene| count[gene]).unwrap_or(0);
            (gene as u8, count[gene] as f32 / members.len() as f32)
        };
        GenePool {
            genes,
            width: width as u32,
            commonest: counts.iter().map(commonest).collect(),
            shades: members.iter().map(|member| scale.shade(member.fitness)).collect(),
            members,
        }
    }

    /// The genes that bring some members onto a cell, or bump from it: for each, which of those
    /// members has it, and its place.
    pub fn genes_at(&self, cell: Pos, members: &[u32]) -> Vec<[u32; 2]> {
        let mut found = Vec::new();
        for (nth, &index) in (0..).zip(members) {
            let Some(Inspection { trace, .. }) = self.inspect(index as usize) else { continue };
            let Trace { cells, genes, .. } = trace;
            let moves = cells.iter().skip(1).zip(genes);
            found.extend(moves.filter(|(to, _)| **to == cell).map(|(_, gene)| [nth, gene]));
        }
        found
    }

    /// Each cell that this generation's walks stood on, with how many times they entered it.
    pub fn heat(&mut self) -> Vec<(Pos, u32)> {
        self.with_tally(|run, visits| {
            let (grid, mut cells) = (run.grid(), Vec::new());
            for index in run.sample_of_walks(usize::MAX, POINTS) {
                let mut path = run.engine().trace(index).cells;
                path.dedup();
                for cell in path {
                    let count = &mut visits[grid.index(cell)];
                    cells.extend((*count == 0).then_some(cell));
                    *count += 1;
                }
            }
            cells.into_iter().map(|it| (it, std::mem::take(&mut visits[grid.index(it)]))).collect()
        })
    }

    /// The best walk so far, less every stretch that comes back to a cell that it had stood on.
    pub fn best_path_without_loops(&mut self) -> Vec<Pos> {
        self.with_tally(|run, places| {
            let (grid, mut path) = (run.grid(), Vec::<Pos>::new());
            for cell in run.best_path() {
                match places[grid.index(cell)] as usize {
                    0 => {
                        path.push(cell);
                        places[grid.index(cell)] = path.len() as u32;
                    }
                    kept => path.drain(kept..).for_each(|cell| places[grid.index(cell)] = 0),
                }
            }
            path.iter().for_each(|&cell| places[grid.index(cell)] = 0);
            path
        })
    }

    /// A byte for each cell, if the engine keeps an archive: 0 if unreached, 255 if it may still be
    /// a parent, else from 1 to 254 as its genome goes from shortest to longest.
    pub fn archive(&self) -> Option<Vec<u8>> {
        Some(self.engine().archive()?.shades())
    }

    /// The `count` best individuals: the fittest, then in the fewest steps, then first born.
    pub fn ranking(&self, count: usize) -> Vec<Individual> {
        let all = self.members();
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

    /// In the order of birth.
    pub(super) fn members(&self) -> Vec<Individual> {
        (0..self.engine().population()).map(|index| self.engine().individual(index)).collect()
    }

    fn sample_of_walks(&self, most: usize, most_moves: usize) -> impl Iterator<Item = usize> {
        // A gene that follows a corridor makes many moves.
        let steps = self.members().iter().map(|member| member.steps as usize).sum::<usize>();
        let (all, length) = (self.engine().population(), self.spec().length.unwrap_or(1) as usize);
        // An archive's steps are those of whole genomes, of which only the tails are walked.
        let each = if self.engine().archive().is_some() { length } else { length.max(steps / all) };
        sample(all, most.min(most_moves.min(POINTS) / each).max(1))
    }

    /// Lends a 0 for each cell of the map, which must be left as it was.
    fn with_tally<T>(&mut self, count: impl FnOnce(&Self, &mut [u32]) -> T) -> T {
        let mut tally = std::mem::take(&mut self.tally);
        tally.resize(self.grid().walls().len(), 0);
        let counted = count(self, &mut tally);
        self.tally = tally;
        counted
    }
}

/// Up to `most` of `0..all`, evenly spread.
fn sample(all: usize, most: usize) -> impl Iterator<Item = usize> {
    let count = most.min(all);
    (0..count).map(move |nth| nth * all / count)
}
