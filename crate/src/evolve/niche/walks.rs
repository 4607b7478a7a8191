//! What one generation's children did, and the means to watch them being bred.

use super::Archive;
use crate::grid::Price;
use crate::{Move, Pos};

/// What came of one move of a child's new tail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// A wall or the edge was in the way.
    Blocked,
    /// It entered a cell that no walk had reached.
    Discovered,
    /// It reached a known cell more cheaply, and replaced that cell's genome.
    Shortened,
    /// It reached a known cell at the same cost as the archive's genome.
    Matched,
    /// The archive knew a cheaper way to this cell, and the child took that as its prefix.
    Spliced,
}

/// One child: a parent's genome with a new tail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Walk<'a> {
    /// The cell whose genome the child inherited, where its tail begins.
    pub parent: Pos,
    /// The new moves. An arrival cuts them short.
    pub tail: &'a [(Move, Outcome)],
}

impl<'a> Walk<'a> {
    /// The cells of the tail, from the parent on, blocked moves left out.
    pub(crate) fn cells(self) -> impl Iterator<Item = Pos> + 'a {
        let made = self.tail.iter().filter(|(_, outcome)| *outcome != Outcome::Blocked);
        std::iter::once(self.parent).chain(made.scan(self.parent, |cell, &(direction, _)| {
            *cell = cell.moved(direction);
            Some(*cell)
        }))
    }
}

/// A generation's walks, stored end to end.
#[derive(Clone, Debug, Default)]
pub(super) struct Walks {
    /// Each child's parent, and where its tail begins in `genes`.
    children: Vec<(Pos, u32)>,
    genes: Vec<(Move, Outcome)>,
}

impl Walks {
    pub(super) fn clear(&mut self) {
        self.children.clear();
        self.genes.clear();
    }

    pub(super) fn begin(&mut self, parent: Pos) {
        self.children.push((parent, self.genes.len() as u32));
    }

    #[inline]
    pub(super) fn push(&mut self, direction: Move, outcome: Outcome) {
        self.genes.push((direction, outcome));
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = Walk<'_>> {
        (0..self.children.len()).map(|child| self.get(child))
    }

    pub(super) fn get(&self, child: usize) -> Walk<'_> {
        let (parent, begin) = self.children[child];
        let end = self.children.get(child + 1).map_or(self.genes.len(), |next| next.1 as usize);
        Walk { parent, tail: &self.genes[begin as usize..end] }
    }

    pub(super) fn moves(&self) -> u64 {
        self.genes.len() as u64
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.children[..]) + size_of_val(&self.genes[..])
    }
}

/// Watches a generation being bred. `()` watches nothing, and compiles to nothing.
pub(crate) trait Observer {
    /// A child has inherited the genome of `parent`.
    fn born(&mut self, _child: usize, _parent: Pos, _archive: &Archive) {}
    /// A child has taken a cheaper prefix from the archive.
    fn spliced(&mut self, _child: usize, _splice: Splice) {}
    /// A child's tail has ended on `cell`.
    fn ended(&mut self, _child: usize, _cell: Pos, _archive: &Archive) {}
}

impl Observer for () {}

/// A crossover: a child met a cell with a cheaper genome than its own, and took that as its prefix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Splice {
    /// Which move of the tail, from 0.
    pub gene: u32,
    pub cell: Pos,
    /// By how much the price of the child's genome fell.
    pub saved: Price,
}

/// An observer that records what later children may overwrite. The tail is in the child's [`Walk`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lineage {
    child: usize,
    /// The inherited genome as cells, from the entrance to the parent.
    pub prefix: Vec<Pos>,
    pub splices: Vec<Splice>,
    /// The child's whole genome as cells, after its splices.
    pub genome: Vec<Pos>,
}

impl Lineage {
    pub(crate) fn of(child: usize) -> Self {
        Self { child, ..Self::default() }
    }
}

impl Observer for Lineage {
    fn born(&mut self, child: usize, parent: Pos, archive: &Archive) {
        if child == self.child {
            self.prefix = archive.path_to(parent);
        }
    }

    fn spliced(&mut self, child: usize, splice: Splice) {
        if child == self.child {
            self.splices.push(splice);
        }
    }

    fn ended(&mut self, child: usize, cell: Pos, archive: &Archive) {
        if child == self.child {
            self.genome = archive.path_to(cell);
        }
    }
}
