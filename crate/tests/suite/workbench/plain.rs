//! Each encoding's walk and each name's measure, as plainly as they can be written.

use std::collections::HashSet;

use evopath::{Grid, Move, Pos, limits};

pub struct Walk {
    /// The entrance, then the cell after each move, blocked or not.
    pub cells: Vec<Pos>,
    /// The gene behind each move.
    pub genes: Vec<u32>,
    pub tries: u64,
}

pub fn walk(grid: &Grid, encoding: &str, genes: &[u8]) -> Walk {
    let mut walk = Walk { cells: vec![grid.start()], genes: vec![], tries: 0 };
    let is_over =
        |walk: &Walk| grid.is_exit(walk.end()) || walk.genes.len() == limits::WALK as usize;
    for place in (0..genes.len()).step_by(if encoding == "bits" { 2 } else { 1 }) {
        if is_over(&walk) {
            break;
        }
        let gene =
            if encoding == "bits" { 2 * genes[place] + genes[place + 1] } else { genes[place] };
        let (began, mut ways) = (walk.end(), vec![Move::ALL[usize::from(gene)]]);
        walk.tries += 1;
        while let [way] = ways[..] {
            walk.cells.push(grid.try_move(walk.end(), way).unwrap_or(began));
            walk.genes.push(place as u32);
            if encoding != "corridors" || walk.end() == began || is_over(&walk) {
                break;
            }
            ways = Move::ALL.into_iter().filter(|&next| next != way.opposite()).collect();
            walk.tries += ways.len() as u64;
            ways.retain(|&next| grid.try_move(walk.end(), next).is_some());
        }
    }
    walk
}

impl Walk {
    pub fn end(&self) -> Pos {
        self.cells[self.cells.len() - 1]
    }

    pub fn steps(&self) -> u32 {
        self.cells.windows(2).filter(|pair| pair[0] != pair[1]).count() as u32
    }

    /// The distance to the nearest exit, and its dx.
    pub fn nearest(&self, grid: &Grid) -> (u32, u32) {
        let gap = |exit: &Pos| (exit.manhattan(self.end()), exit.x.abs_diff(self.end().x));
        grid.exits().iter().map(gap).min().unwrap()
    }

    /// `ends` are those of each generation so far, this walk's own last.
    pub fn measure(&self, name: &str, grid: &Grid, ends: &[Vec<Pos>]) -> f64 {
        let ((distance, dx), (now, earlier)) = (self.nearest(grid), ends.split_last().unwrap());
        let here = |ends: &Vec<Pos>| ends.iter().filter(|&&end| end == self.end()).count() as u32;
        f64::from(match name {
            "x" => self.end().x,
            "y" => self.end().y,
            "dx" => dx,
            "dy" => distance - dx,
            "distance" => distance,
            "arrived" => (distance == 0).into(),
            "steps" | "cost" => self.steps(),
            "bumps" => self.genes.len() as u32 - self.steps(),
            "cells" => self.cells.iter().collect::<HashSet<_>>().len() as u32,
            "crowd" => here(now),
            "seen" => earlier.iter().map(here).sum(),
            "generation" => earlier.len() as u32,
            _ => unreachable!("{name}"),
        })
    }
}
