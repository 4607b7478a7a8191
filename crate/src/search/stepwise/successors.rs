//! The cells to which each search offers a way from the one that it expands, and at what price.

use super::graph::{diagonal, steps};
use super::jump::Jumper;
use super::{Node, SearchMethod, Stepper};
use crate::Pos;
use crate::grid::{Price, price};

impl Stepper {
    pub(super) fn offer_successors(&mut self, node: Node) {
        let from = self.pos(node.cell);
        if self.settings.algorithm == SearchMethod::JumpPoints {
            return self.offer_jump_points(node);
        }
        for &step in steps(self.settings.directions) {
            let Some(to) = self.graph.take(from, step) else { continue };
            self.counts.looks += 1;
            if self.is_closed(self.index(to)) {
                continue;
            }
            match self.settings.algorithm {
                SearchMethod::BreadthFirst => self.offer(to, from, node.g + price::STEP),
                SearchMethod::Theta => self.offer_lines(node, to),
                _ => {
                    let entered = if self.is_backward { from } else { to };
                    let each = price::of(self.graph.grid.cost(entered));
                    self.offer(to, from, node.g + run_price(from, to, each));
                }
            }
        }
    }

    fn offer_jump_points(&mut self, node: Node) {
        let (from, parent) = (self.pos(node.cell), self.pos(node.parent));
        let (graph, now) = (&*self.graph, self.counts.expanded - 1);
        let scanned = |cell| {
            let first = &mut self.scanned_at[graph.grid.index(cell)];
            *first = now.min(*first);
            self.counts.looks += 1;
        };
        let mut jumper = Jumper { graph, directions: self.settings.directions, scanned };
        for to in jumper.successors(from, parent) {
            self.offer(to, from, node.g + run_price(from, to, price::STEP));
        }
    }

    /// Theta* offers a neighbour the line from this cell's parent, if that is clear. On terrain the
    /// way through this cell may be cheaper all the same, so it offers that too.
    fn offer_lines(&mut self, node: Node, to: Pos) {
        let known = self.open.get(self.index(to)).map(|entry| entry.node);
        let has_that_line = known.is_some_and(|known| known.parent == node.parent);
        if let Some(parent) = self.node(node.parent).filter(|_| !has_that_line) {
            self.offer_line(parent, to);
        }
        self.offer_line(node, to);
    }

    fn offer_line(&mut self, from: Node, to: Pos) {
        let cell = self.pos(from.cell);
        let (cost, looks) = self.graph.line(cell, to);
        self.counts.looks += looks;
        if let Some(cost) = cost {
            // Rounded up by more than its error, so that a line beats the same line in two parts.
            self.offer(to, cell, from.g + (cost * price::STEP as f64) as Price + 2);
        }
    }
}

/// The price of the steps along a row, a column or a diagonal, where a straight one costs `each`.
fn run_price(from: Pos, to: Pos, each: Price) -> Price {
    let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    Price::from(dx.max(dy)) * if dx == dy { diagonal(each) } else { each }
}
