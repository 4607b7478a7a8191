//! The walk: from the entrance, one move a gene, until an exit or the last gene.
//!
//! Walking is most of a generation's work, so it runs on tables. They hold nothing but the answers
//! of [`Terrain::can_move`], and a walk reads only those of the cells that it stands on.

use std::array;
use std::sync::Arc;

use super::genes::{Chromosomes, GENES_PER_WORD, gene};
use super::leaps::Leaps;
use crate::evolve::Terrain;
use crate::evolve::nearness::exit_distances;
use crate::{Move, Pos, Result};

/// Walks that advance side by side, so that the processor overlaps their look-ups.
pub(super) const LANES: usize = 8;

/// Set in a cell's ways unless it is an exit. Bits 0 to 3 are the moves that succeed from it.
const WALKING: u8 = 1 << 4;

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
    #[inline]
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
            let lanes = array::from_fn(|lane| chromosomes.get(group * LANES + lane.min(last)));
            let (mut walks, done) = match leaps {
                Some(leaps) => leaps.walk(lanes, length),
                None => ([ways.start; LANES], 0),
            };
            ways.walk(&mut walks, lanes, done, length);
            ends.copy_from_slice(&walks[..ends.len()]);
        }
    }
}

/// The ways out of each cell: one move a look-up, and one byte a cell.
#[derive(Debug)]
pub(super) struct Ways {
    cells: Vec<u8>,
    width: u32,
    /// What each move adds to a cell's number, wrapping.
    offsets: [u32; 4],
    pub start: Walk,
}

impl Ways {
    fn new(terrain: &impl Terrain, distances: &[u16]) -> Self {
        let (width, height) = terrain.size();
        let mut cells = Vec::with_capacity(distances.len());
        for (y, row) in (0..).zip(distances.chunks_exact(width as usize)) {
            cells.extend((0..).zip(row).map(|(x, &distance)| {
                let from = Pos::new(x, y);
                let way = |direction: Move| {
                    let to = from.moved(direction);
                    let open = to.x < width && to.y < height && terrain.can_move(from, direction);
                    u8::from(open) << direction as u8
                };
                if distance == 0 { 0 } else { WALKING | Move::ALL.into_iter().map(way).sum::<u8>() }
            }));
        }
        let offsets = [width.wrapping_neg(), width, 1u32.wrapping_neg(), 1];
        let start = Walk { cell: terrain.start().y * width + terrain.start().x, ..Walk::default() };
        Self { cells, width, offsets, start }
    }

    pub fn area(&self) -> usize {
        self.cells.len()
    }

    fn pos(&self, walk: Walk) -> Pos {
        Pos::new(walk.cell % self.width, walk.cell / self.width)
    }

    /// The walk after one more gene. On an exit it stays as it is.
    #[inline]
    pub fn advance(&self, walk: Walk, direction: Move) -> Walk {
        let ways = self.cells[walk.cell as usize];
        let open = ways >> direction as u8 & 1;
        let offset = self.offsets[direction as usize] & u32::from(open).wrapping_neg();
        Walk {
            cell: walk.cell.wrapping_add(offset),
            steps: walk.steps + u16::from(open),
            moves: walk.moves + u16::from(ways / WALKING),
        }
    }

    /// Takes each walk on through genes `from..to` of its chromosome.
    fn walk(&self, walks: &mut [Walk; LANES], lanes: [&[u64]; LANES], from: usize, to: usize) {
        for index in from..to {
            let (word, shift) = (index / GENES_PER_WORD, index % GENES_PER_WORD * 2);
            for (walk, chromosome) in walks.iter_mut().zip(lanes) {
                *walk = self.advance(*walk, Move::ALL[(chromosome[word] >> shift) as usize & 3]);
            }
        }
    }
}
