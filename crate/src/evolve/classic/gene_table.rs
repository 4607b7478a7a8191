//! A transition table that reads one gene a look-up. At a byte a cell, it serves any map.

use std::array;
use std::ops::Range;

use super::genes::GENES_PER_WORD;
use super::lanes::{LANES, Lanes, each_lane, words_at};
use super::walk::Walk;
use crate::evolve::Terrain;
use crate::{Move, Pos};

/// A cell's kind has a bit for each move that succeeds from it. An exit is a kind of its own.
const EXIT: u8 = 1 << 4;

#[derive(Debug)]
pub(super) struct GeneTable {
    kinds: Vec<u8>,
    /// For each kind and move, what to add to a packed walk. There is room for any byte, so that
    /// a look-up needs no check.
    changes: Box<[[u64; 4]; 256]>,
    pub width: u32,
    pub start: Walk,
}

impl GeneTable {
    pub fn new(terrain: &impl Terrain, distances: &[u16]) -> Self {
        let (width, height) = terrain.size();
        let kind = |from: Pos, distance: u16| {
            let way = |direction: Move| {
                let to = from.moved(direction);
                let open = to.x < width && to.y < height && terrain.can_move(from, direction);
                u8::from(open) << direction as u8
            };
            if distance == 0 { EXIT } else { Move::ALL.into_iter().map(way).sum() }
        };
        let mut kinds = Vec::with_capacity(distances.len());
        for (y, row) in (0..).zip(distances.chunks_exact(width as usize)) {
            kinds.extend(row.iter().zip(0..).map(|(&distance, x)| kind(Pos::new(x, y), distance)));
        }
        let changes = Box::new(array::from_fn(|kind| Move::ALL.map(|to| change(kind, to, width))));
        let start = Walk { cell: terrain.start().y * width + terrain.start().x, ..Walk::default() };
        Self { kinds, changes, width, start }
    }

    pub fn area(&self) -> usize {
        self.kinds.len()
    }

    pub fn index(&self, cell: Pos) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    #[inline(always)]
    pub fn pos(&self, walk: Walk) -> Pos {
        Pos::new(walk.cell % self.width, walk.cell / self.width)
    }

    #[inline(always)]
    pub fn is_exit(&self, walk: Walk) -> bool {
        self.kinds[walk.cell as usize] == EXIT
    }

    /// A bit for each move that would succeed, from a cell that is no exit.
    #[inline(always)]
    pub fn ways(&self, walk: Walk) -> u8 {
        self.kinds[walk.cell as usize]
    }

    /// The walk after one more gene. On an exit it stays as it is.
    #[inline(always)]
    pub fn advance(&self, walk: Walk, direction: Move) -> Walk {
        unpack(self.advance_packed(pack(walk), direction as u64))
    }

    /// Takes each walk on through some genes of its chromosome.
    pub fn walk(
        &self,
        walks: [Walk; LANES],
        lanes: &Lanes<'_>,
        genes: Range<usize>,
    ) -> [Walk; LANES] {
        let mut walks = each_lane!(lane => pack(walks[lane]));
        for word in genes.start / GENES_PER_WORD..genes.end.div_ceil(GENES_PER_WORD) {
            let (words, first) = (words_at(lanes, word), word * GENES_PER_WORD);
            for gene in genes.start.saturating_sub(first)..(genes.end - first).min(GENES_PER_WORD) {
                walks =
                    each_lane!(lane => self.advance_packed(walks[lane], words[lane] >> (2 * gene)));
            }
        }
        each_lane!(lane => unpack(walks[lane]))
    }

    /// Fills `trail` with each walk's first cell, and then its cell after each gene.
    pub fn record(&self, lanes: &Lanes<'_>, trail: &mut [[u32; LANES]]) {
        let mut walks = [pack(self.start); LANES];
        trail[0] = [self.start.cell; LANES];
        for (word, trail) in trail[1..].chunks_mut(GENES_PER_WORD).enumerate() {
            let words = words_at(lanes, word);
            for (gene, cells) in trail.iter_mut().enumerate() {
                walks =
                    each_lane!(lane => self.advance_packed(walks[lane], words[lane] >> (2 * gene)));
                *cells = each_lane!(lane => walks[lane] as u32);
            }
        }
    }

    #[inline(always)]
    fn advance_packed(&self, walk: u64, genes: u64) -> u64 {
        let kind = self.kinds[walk as u32 as usize];
        walk.wrapping_add(self.changes[usize::from(kind)][genes as usize & 3])
    }
}

fn change(kind: usize, direction: Move, width: u32) -> u64 {
    let open = (kind >> direction as usize & 1) as u16;
    let counts = pack(Walk { cell: 0, steps: open, moves: (kind != usize::from(EXIT)).into() });
    let (dx, dy) = direction.offset();
    counts.wrapping_add_signed(i64::from(open) * i64::from(dy * width as i32 + dx))
}

/// A walk in one word, so that one addition moves it and keeps both its counts.
#[inline(always)]
fn pack(walk: Walk) -> u64 {
    u64::from(walk.moves) << 48 | u64::from(walk.steps) << 32 | u64::from(walk.cell)
}

#[inline(always)]
fn unpack(walk: u64) -> Walk {
    Walk { cell: walk as u32, steps: (walk >> 32) as u16, moves: (walk >> 48) as u16 }
}
