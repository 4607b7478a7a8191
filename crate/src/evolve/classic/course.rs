//! The walk: from the entrance, one move a gene, until an exit or the last gene.
//!
//! Walking is most of a generation's work, so it runs on tables. They hold nothing but the answers
//! of [`Terrain::can_move`], and a walk reads only those of the cells that it stands on.

use std::sync::Arc;

use super::byte_table::ByteTable;
use super::gene_table::GeneTable;
use super::genes::Chromosomes;
use super::lanes::{LANES, each_lane};
use super::walk::Walk;
use crate::evolve::Terrain;
use crate::evolve::nearness::exit_distances;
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
        Ok(Self(Arc::new(Tables { by_byte: ByteTable::new(&by_gene), by_gene, distances })))
    }

    /// Whether one is a clone of the other.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(crate) fn bytes(&self) -> usize {
        let Tables { by_gene, distances, by_byte } = &*self.0;
        by_gene.area() + size_of_val(&distances[..]) + by_byte.as_ref().map_or(0, ByteTable::bytes)
    }

    /// The paper's dx + dy from a cell.
    pub(crate) fn distance_from(&self, cell: Pos) -> u16 {
        self.0.distances[self.0.by_gene.index(cell)]
    }

    /// The paper's dx + dy from the end of a walk.
    #[inline(always)]
    pub(crate) fn distance(&self, walk: Walk) -> u16 {
        self.0.distances[walk.cell as usize]
    }

    /// The end of a walk.
    pub(crate) fn pos(&self, walk: Walk) -> Pos {
        self.0.by_gene.pos(walk)
    }

    /// The entrance, then the cell after each move, blocked or not, as far as an exit.
    pub(crate) fn trace(&self, moves: impl Iterator<Item = Move>) -> Vec<Pos> {
        let by_gene = &self.0.by_gene;
        let mut walk = by_gene.start;
        let mut cells = vec![by_gene.pos(walk)];
        for direction in moves {
            if self.distance(walk) == 0 {
                break;
            }
            walk = by_gene.advance(walk, direction);
            cells.push(by_gene.pos(walk));
        }
        cells
    }

    /// Walks the first `length` genes of every chromosome.
    pub(super) fn walk_all(&self, chromosomes: &Chromosomes, length: usize, ends: &mut [Walk]) {
        let Tables { by_gene, by_byte, .. } = &*self.0;
        for (group, ends) in ends.chunks_mut(LANES).enumerate() {
            // A last, short group fills its spare lanes with its last chromosome.
            let last = ends.len() - 1;
            let lanes = each_lane!(lane => chromosomes.get(group * LANES + lane.min(last)));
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
    }
}
