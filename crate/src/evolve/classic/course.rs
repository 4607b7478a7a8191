//! The walk: from the entrance, one move a gene, until an exit or the last gene.
//!
//! Walking is most of a generation's work, so it runs on tables. They hold nothing but the answers
//! of the [`Terrain`], and a walk reads only those of the cells that it stands on.

use std::sync::{Arc, OnceLock};

use super::byte_table::ByteTable;
use super::corridors::follow;
use super::encoding::Encoding;
use super::gene_table::GeneTable;
use super::genes::{Chromosomes, gene};
use super::lanes::{LANES, lanes};
use super::settings::Settings;
use super::walk::Walk;
use crate::evolve::nearness::{columns_to_exits, exit_distances};
use crate::evolve::{CellCounter, Terrain};
use crate::grid::{Price, price};
use crate::{Move, Pos, Result};

/// A map made ready for the classic engine.
///
/// Making one takes time in line with the map's area. Clones share their tables, so make one for a
/// map and use it for every run, on any thread.
#[derive(Clone, Debug)]
pub struct Course(Arc<Tables>);

#[derive(Debug)]
struct Tables {
    by_gene: GeneTable,
    distances: Vec<u16>,
    by_byte: Option<ByteTable>,
    /// Each cell's dx, made when a fitness first reads that.
    columns: OnceLock<Vec<u16>>,
    /// The price of a step onto each cell. Empty on a map without costs.
    prices: Vec<Price>,
}

impl Course {
    /// The course over a terrain, such as a [`Grid`](crate::Grid).
    ///
    /// # Errors
    /// If the terrain's size is out of range or its ends are not on it. A `Grid` always passes.
    pub fn new(terrain: &impl Terrain) -> Result<Self> {
        crate::evolve::terrain::check(terrain)?;
        let distances = exit_distances(terrain);
        let by_gene = GeneTable::new(terrain, &distances);
        let by_byte = ByteTable::new(&by_gene);
        let priced = if terrain.has_costs() { by_gene.area() as u32 } else { 0 };
        let price = |cell| price::of(terrain.cost(by_gene.pos(Walk { cell, ..Walk::default() })));
        let prices = (0..priced).map(price).collect();
        Ok(Self(Arc::new(Tables { by_gene, distances, by_byte, columns: OnceLock::new(), prices })))
    }

    /// Whether one is a clone of the other.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(crate) fn bytes(&self) -> usize {
        let Tables { distances, by_byte, columns, prices, .. } = &*self.0;
        let tables = 1 + usize::from(columns.get().is_some());
        let by_byte = by_byte.as_ref().map_or(0, ByteTable::bytes);
        self.area() + tables * size_of_val(&distances[..]) + by_byte + size_of_val(&prices[..])
    }

    pub(super) fn area(&self) -> usize {
        self.0.by_gene.area()
    }

    /// A cell's place in reading order.
    pub(super) fn index(&self, cell: Pos) -> u32 {
        self.0.by_gene.index(cell) as u32
    }

    /// The dx of [`distance`](Self::distance).
    #[inline]
    pub(super) fn dx(&self, walk: Walk) -> u16 {
        let Tables { by_gene, distances, columns, .. } = &*self.0;
        let columns = columns.get_or_init(|| columns_to_exits(distances, by_gene.width as usize));
        columns[walk.cell as usize]
    }

    /// The paper's dx + dy from the end of a walk.
    #[inline(always)]
    pub(crate) fn distance(&self, walk: Walk) -> u16 {
        self.0.distances[walk.cell as usize]
    }

    /// The end of a walk.
    #[inline(always)]
    pub(crate) fn pos(&self, walk: Walk) -> Pos {
        self.0.by_gene.pos(walk)
    }

    /// Where every walk begins.
    pub(crate) fn start(&self) -> Pos {
        self.pos(self.0.by_gene.start)
    }

    /// Walks one chromosome, and tells `visit` of each move, blocked or not: which of the
    /// chromosome's moves was behind it, its direction, and where it led.
    pub(crate) fn trace(
        &self,
        chromosome: &[u64],
        settings: &Settings,
        visit: &mut dyn FnMut(usize, Move, Walk),
    ) {
        let (by_gene, length) = (&self.0.by_gene, settings.length as usize);
        if settings.encoding == Encoding::Corridors {
            follow(by_gene, chromosome, length, visit);
            return;
        }
        let mut walk = by_gene.start;
        while usize::from(walk.moves) < length && !by_gene.is_exit(walk) {
            let place = walk.moves.into();
            walk = by_gene.advance(walk, gene(chromosome, place));
            visit(place, gene(chromosome, place), walk);
        }
    }

    pub(super) fn has_costs(&self) -> bool {
        !self.0.prices.is_empty()
    }

    /// What a chromosome's walk pays, on a map with costs.
    pub(super) fn price(&self, chromosome: &[u64], settings: &Settings) -> Price {
        let (mut paid, mut steps) = (0, 0);
        self.trace(chromosome, settings, &mut |_, _, walk| {
            paid += Price::from(walk.steps - steps) * self.0.prices[walk.cell as usize];
            steps = walk.steps;
        });
        paid
    }

    /// Walks every chromosome, and gives the number of moves that were tried.
    pub(super) fn walk_all(
        &self,
        all: &Chromosomes,
        settings: &Settings,
        ends: &mut [Walk],
    ) -> u64 {
        let Tables { by_gene, by_byte, .. } = &*self.0;
        let length = settings.length as usize;
        if settings.encoding == Encoding::Corridors {
            let tries = ends.iter_mut().enumerate().map(|(index, end)| {
                let (walk, tries) = follow(by_gene, all.get(index), length, |_, _, _| {});
                *end = walk;
                u64::from(tries)
            });
            return tries.sum();
        }
        for (group, ends) in ends.chunks_mut(LANES).enumerate() {
            let lanes = lanes(all, group, ends.len());
            let (mut walks, done) = match by_byte {
                Some(by_byte) => by_byte.walk(&lanes, length),
                None => ([by_gene.start; LANES], 0),
            };
            if done < length {
                walks = by_gene.walk(walks, &lanes, done..length);
            }
            // In WebAssembly a copy of unknown length is a call to the host.
            match ends.first_chunk_mut() {
                Some(all) => *all = walks,
                None => ends.copy_from_slice(&walks[..ends.len()]),
            }
        }
        ends.iter().map(|walk| u32::from(walk.moves)).sum::<u32>().into()
    }

    /// Counts the distinct cells that each chromosome's walk enters, the entrance included.
    pub(super) fn count_cells(
        &self,
        all: &Chromosomes,
        settings: &Settings,
        counter: &mut CellCounter,
        counts: &mut [u32],
    ) {
        let by_gene = &self.0.by_gene;
        if settings.encoding == Encoding::Corridors {
            let mut trail = vec![by_gene.start.cell];
            for (index, count) in counts.iter_mut().enumerate() {
                trail.truncate(1);
                self.trace(all.get(index), settings, &mut |_, _, walk| trail.push(walk.cell));
                *count = counter.count(trail.iter().copied());
            }
            return;
        }
        let mut trail = vec![[0; LANES]; settings.length as usize + 1];
        for (group, counts) in counts.chunks_mut(LANES).enumerate() {
            by_gene.record(&lanes(all, group, counts.len()), &mut trail);
            for (lane, count) in counts.iter_mut().enumerate() {
                *count = counter.count(trail.iter().map(|cells| cells[lane % LANES]));
            }
        }
    }
}
