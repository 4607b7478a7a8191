//! What an engine must be able to do and to say.

use super::individual::{Individual, Origin};
use crate::{Digest, Move, Pos, limits};

/// A run of evolution at one generation. It begins with generation 0 bred.
pub trait Engine: Send {
    /// Breeds the next generation.
    fn step(&mut self);
    /// How far the run has come.
    fn standing(&self) -> Standing;
    /// The cells of the best walk so far, the entrance first and blocked moves left out.
    fn best_path(&self) -> Vec<Pos>;
    /// A fingerprint of this generation.
    fn digest(&self) -> Digest;
    /// About how long a generation takes, counted in the classic engine's moves.
    fn cost(&self) -> u64;

    /// What brings this generation back.
    fn checkpoint(&self) -> Checkpoint;
    /// The memory that this takes.
    fn checkpoint_bytes(&self) -> usize;

    /// The size of this generation, which may be 0.
    fn population(&self) -> usize;
    /// One of its members.
    fn individual(&self, index: usize) -> Individual;
    /// The genes that a member walks.
    fn genes(&self, index: usize) -> Vec<Move>;
    /// A member's first cell, then its cell after each move that it made, blocked or not.
    fn trace(&self, index: usize) -> Vec<Pos>;
    /// This generation in numbers.
    fn statistics(&self, counter: &mut CellCounter) -> Statistics;

    /// Where a member of the next generation will come from. Lineage is never stored: a copy of
    /// the engine breeds that generation, watched.
    fn next_origin(&self, index: usize) -> Origin;
    /// Where a member came from, while this is generation 0.
    fn first_origin(&self, _index: usize) -> Origin {
        Origin::Random
    }

    /// The genome kept for each cell, if the engine keeps any.
    fn archive(&self) -> Option<&dyn CellArchive> {
        None
    }
}

impl dyn Engine {
    /// How many generations to breed between looks at a clock.
    pub fn generations_per_slice(&self) -> u32 {
        /// A fraction of a millisecond.
        const COST: u64 = 200_000;
        (COST / self.cost()).clamp(1, 64) as u32
    }
}

/// A genome for each cell that has been reached.
pub trait CellArchive {
    /// For each cell in reading order: 0 if unreached, 255 if it may still be a parent, else from
    /// 1 to 254 as its genome goes from shortest to longest.
    fn shades(&self) -> Vec<u8>;
    /// The length of a cell's genome, which only ever falls.
    fn steps(&self, cell: Pos) -> Option<u32>;
    /// The last member of this generation to give a cell its genome.
    fn stored_by(&self, cell: Pos) -> Option<usize>;
}

/// Makes an engine as it was at some generation.
pub type Checkpoint = Box<dyn Fn() -> Box<dyn Engine> + Send>;

/// How far a run has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 0.
    pub generation: u32,
    /// All moves simulated, blocked ones too.
    pub moves: u64,
    /// The generation of the first arrival.
    pub solved_at: Option<u32>,
    /// Whether the engine knows that it has nothing left to find.
    pub exhausted: bool,
    /// dx + dy from the end of the best walk so far to an exit.
    pub best_distance: u32,
    /// The steps of the best route so far, once there is one.
    pub best_length: Option<u32>,
}

impl Standing {
    /// Whether there is no next generation: the engine is exhausted, or at the limit.
    pub fn is_finished(&self) -> bool {
        self.exhausted || self.generation == limits::GENERATIONS
    }
}

/// One generation in numbers. An engine leaves out those that mean nothing for it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Statistics {
    pub best_fitness: f64,
    pub mean_fitness: Option<f64>,
    /// The number of distinct end cells.
    pub diversity: Option<u32>,
    /// The cells in the archive.
    pub cells_reached: Option<u32>,
}

/// Counts distinct cells, at a cost that does not grow with the map.
pub struct CellCounter {
    /// For each cell of the map, the last count that met it.
    marks: Vec<u16>,
    mark: u16,
}

impl CellCounter {
    pub(crate) fn new(area: usize) -> Self {
        Self { marks: vec![0; area], mark: 0 }
    }

    /// `cells` are places in reading order.
    pub(crate) fn count(&mut self, cells: impl Iterator<Item = u32>) -> u32 {
        if self.mark == u16::MAX {
            self.marks.fill(0);
            self.mark = 0;
        }
        self.mark += 1;
        let (marks, mark) = (&mut self.marks[..], self.mark);
        cells
            .map(|cell| u32::from(std::mem::replace(&mut marks[cell as usize], mark) != mark))
            .sum()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_count_owes_nothing_to_those_before_it_however_many() {
        let mut counter = super::CellCounter::new(4);
        assert_eq!(counter.count([3, 0, 3].into_iter()), 2);
        assert!((1..u16::MAX).all(|_| counter.count([1].into_iter()) == 1));
        assert_eq!(counter.count([3, 2, 0].into_iter()), 3);
    }
}
