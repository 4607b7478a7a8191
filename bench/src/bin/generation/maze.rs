//! The fitness function that the rivals are given: a walk over a table of moves.

use std::sync::Arc;

use evopath::{Grid, Move, Pos};

#[derive(Clone, Debug)]
pub struct Maze {
    start: usize,
    /// For each cell, where each move leads.
    next: Arc<[[u32; 4]]>,
    distances: Arc<[u32]>,
}

impl Maze {
    pub fn new(grid: &Grid) -> Self {
        let width = grid.width();
        let number = |cell: Pos| cell.y * width + cell.x;
        let cells = || (0..width * grid.height()).map(|at| Pos::new(at % width, at / width));
        let next = |cell| Move::ALL.map(|way| number(grid.try_move(cell, way).unwrap_or(cell)));
        let distance = |cell| grid.exits().iter().map(|exit| exit.manhattan(cell)).min().unwrap();
        Self {
            start: number(grid.start()) as usize,
            next: cells().map(next).collect(),
            distances: cells().map(distance).collect(),
        }
    }

    pub fn fitness(&self, genes: impl IntoIterator<Item = u8>) -> f64 {
        let mut cell = self.start;
        for gene in genes {
            cell = self.next[cell][usize::from(gene & 3)] as usize;
            if self.distances[cell] == 0 {
                break;
            }
        }
        1.0 / f64::from(self.distances[cell] + 1)
    }
}
