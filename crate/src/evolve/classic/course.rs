//! The walk: from the entrance, one move a gene, until an exit or the last gene.
//!
//! Walking is most of a generation's work, so it runs on tables. They hold nothing but the answers
//! of [`Terrain::can_move`], and a walk reads only those of the cells that it stands on.

use std::sync::Arc;

use super::genes::{Chromosomes, gene};
use super::lanes::{LANES, each_lane};
use super::leaps::Leaps;
use super::ways::Ways;
use crate::evolve::Terrain;
use crate::evolve::nearness::exit_distances;
use crate::{Pos, Result};

/// Where a walk stands, and what it took to get there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Walk {
    /// In reading order.
    pub cell: u32,
    /// Moves that succeeded.
    pub steps: u16,
    /// Moves that were tried.
    pub moves: u16,
}

/// A map made ready for the classic engine.
///
/// Making one takes time in line with the map's area. Clones share their tables, so make one for a
/// map and use it for every run, on any thread.
#[derive(Clone, Debug)]
pub struct Course(Arc<Tables>);

#[derive(Debug)]
struct Tables {
    ways: Ways,
    distances: Vec<u16>,
    leaps: Option<Leaps>,
}

impl Course {
    /// The course over a terrain, such as a [`Grid`](crate::Grid).
    ///
    /// # Errors
    /// If the terrain's size is out of range or its ends are not on it. A `Grid` always passes.
    pub fn new(terrain: &impl Terrain) -> Result<Self> {
        crate::evolve::terrain::check(terrain)?;
        let distances = exit_distances(terrain);
        let ways = Ways::new(terrain, &distances);
        Ok(Self(Arc::new(Tables { leaps: Leaps::new(&ways), ways, distances })))
    }

    /// The paper's dx + dy from the end of a walk.
    #[inline(always)]
    pub(crate) fn distance(&self, walk: Walk) -> u16 {
        self.0.distances[walk.cell as usize]
    }

    /// The cell after each move that a chromosome makes, blocked or not, the entrance first.
    pub(super) fn trace(&self, chromosome: &[u64], moves: u16) -> Vec<Pos> {
        let ways = &self.0.ways;
        let mut walk = ways.start;
        let mut cells = vec![ways.pos(walk)];
        for index in 0..moves.into() {
            walk = ways.advance(walk, gene(chromosome, index));
            cells.push(ways.pos(walk));
        }
        cells
    }

    /// Walks the first `length` genes of every chromosome.
    pub(super) fn walk_all(&self, chromosomes: &Chromosomes, length: usize, ends: &mut [Walk]) {
        let Tables { ways, leaps, .. } = &*self.0;
        for (group, ends) in ends.chunks_mut(LANES).enumerate() {
            // A last, short group fills its spare lanes with its last chromosome.
            let last = ends.len() - 1;
            let lanes = each_lane!(lane => chromosomes.get(group * LANES + lane.min(last)));
            let (mut walks, done) = match leaps {
                Some(leaps) => leaps.walk(&lanes, length),
                None => ([ways.start; LANES], 0),
            };
            if done < length {
                walks = ways.walk(walks, &lanes, done..length);
            }
            ends.copy_from_slice(&walks[..ends.len()]);
        }
    }
}
