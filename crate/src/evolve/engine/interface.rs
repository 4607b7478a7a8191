//! What an engine must be able to do and to say.

use super::individual::{Individual, Origin, Trace};
use super::problem::Problem;
use super::spec::RunSpec;
pub(crate) use crate::evolve::CellCounter;
use crate::{Digest, Pos, limits};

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

    /// This very generation, walked and scored again on a map of the same size, to be bred from
    /// with other resolved settings. `None` if the engine cannot carry on with those.
    ///
    /// On the same [`Problem`] it keeps its first arrival and its best walk; on another, they are
    /// this generation's. The count of moves stays as it is. The page relies on this for the
    /// rates, the selection, the elites, the cut, the formula and the interval of migration.
    fn carry_on(&self, _problem: &Problem, _spec: &RunSpec) -> Option<Box<dyn Engine>> {
        None
    }

    /// The size of this generation, which may be 0.
    fn population(&self) -> usize;
    /// One of its members.
    fn individual(&self, index: usize) -> Individual;
    /// The genes that a member walks: 0 up, 1 down, 2 left and 3 right, or else single bits.
    fn genes(&self, index: usize) -> Vec<u8>;
    /// A member's walk.
    fn trace(&self, index: usize) -> Trace;
    /// The walk that any genes would make, if they are a whole genome to this engine.
    fn trace_of(&self, _genes: &[u8]) -> Option<Trace> {
        None
    }
    /// The formula of a member's fitness with its numbers in it, as in `1/(3+1)`.
    fn working(&self, index: usize) -> String {
        format!("1/({}+1)", self.individual(index).distance)
    }
    /// The fitness of ending on each cell, if walks are ranked by where they end.
    fn landscape(&self) -> Option<Landscape<'_>> {
        None
    }
    /// This generation in numbers.
    fn statistics(&self, counter: &mut CellCounter) -> Statistics;
    /// The mean share of places at which two genomes differ, if they have the same places. It takes
    /// about a fifth of a generation's time.
    fn gene_diversity(&self) -> Option<f64> {
        None
    }

    /// Where a member of the next generation will come from. Lineage is never stored: a copy of
    /// the engine breeds that generation, watched.
    fn next_origin(&self, index: usize) -> Origin;
    /// Where a member came from, while this is generation 0.
    fn first_origin(&self, _index: usize) -> Origin {
        Origin::Random
    }

    /// Who will breed the next generation, if its parents are members of this one.
    fn brood(&self) -> Option<Brood> {
        None
    }

    /// The genome kept for each cell, if the engine keeps any.
    fn archive(&self) -> Option<&dyn CellArchive> {
        None
    }
}

impl dyn Engine + '_ {
    /// How many generations to breed between looks at a clock.
    pub fn generations_per_slice(&self) -> u32 {
        /// A fraction of a millisecond.
        const COST: u64 = 200_000;
        (COST / self.cost()).clamp(1, 64) as u32
    }
}

/// How one generation gives rise to the next.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Brood {
    /// For each member, the probability that one pick of a parent on its island lands on it.
    pub odds: Vec<f64>,
    /// For each member, how many of the next generation begin as its copy.
    pub offspring: Vec<u32>,
    /// The places in the next generation of those who pass into it unchanged, as elites.
    pub elites: Vec<u32>,
    /// The places of those who pass into it unchanged from another island.
    pub migrants: Vec<u32>,
    /// The places of the children of each mating: two, or one where no second child is kept.
    pub matings: Vec<Vec<u32>>,
}

/// The fitness of ending on each cell, in this generation.
pub struct Landscape<'a> {
    /// What a walk that ends on a cell scores. If none does, it would be alone there.
    pub score: Box<dyn Fn(Pos) -> f64 + 'a>,
    /// The formula of that score, with its numbers in it.
    pub working: Box<dyn Fn(Pos) -> String + 'a>,
    /// What the fitness reads that the cell does not settle, such as `steps`. Each is held at its
    /// value for the fittest member.
    pub held: Vec<(&'static str, f64)>,
    /// Whether it changes from one generation to the next, by `crowd`, `seen` or `generation`.
    pub shifts: bool,
}

/// A genome for each cell that has been reached.
pub trait CellArchive {
    /// For each cell in reading order: 0 if unreached, 255 if it may still be a parent, else from
    /// 1 to 254 as its genome goes from shortest to longest.
    fn shades(&self) -> Vec<u8>;
    /// The cost of a cell's genome, which only ever falls.
    fn cost(&self, cell: Pos) -> Option<f64>;
    /// The last member of this generation to give a cell its genome.
    fn stored_by(&self, cell: Pos) -> Option<usize>;
}

/// Makes an engine as it was at some generation.
pub type Checkpoint = Box<dyn Fn() -> Box<dyn Engine> + Send>;

/// How far a run has come.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// What that route costs. On one map it only ever falls.
    pub best_cost: Option<f64>,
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
