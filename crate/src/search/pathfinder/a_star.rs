//! A*'s lists and its heuristic, whatever makes the successors.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::landmarks::{Landmarks, Sighted};
use super::palette::Units;
use super::space::{STEPS, Space, Step, stepped};
use crate::Pos;
use crate::grid::Directions;

/// A cell that has been reached.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub cell: Pos,
    pub paid: Units,
    /// The last step into it. The start has (0, 0).
    pub heading: Step,
    is_closed: bool,
    parent: u32,
}

/// The memory of a search, kept from one to the next. Starting afresh takes constant time.
#[derive(Clone, Debug)]
pub(super) struct Lists {
    nodes: Vec<Node>,
    /// Each index's place in `nodes`. It means nothing unless that node is of the same cell.
    places: Vec<u32>,
    /// Open nodes by their estimate. Among equals the newest comes first.
    heap: BinaryHeap<(Reverse<Units>, u32)>,
    /// Open nodes whose estimate is that of the last one expanded, and so need no heap.
    ties: Vec<u32>,
}

impl Lists {
    pub fn new(space: &Space) -> Self {
        let places = vec![0; space.open().len()];
        Self { nodes: Vec::new(), places, heap: BinaryHeap::new(), ties: Vec::new() }
    }
}

/// One search, between two open cells.
pub(super) struct AStar<'a> {
    pub space: &'a Space,
    pub goal: Pos,
    lists: &'a mut Lists,
    landmarks: Option<Sighted<'a>>,
    /// The least that it can cost to come one cell nearer on one axis, and on both.
    least: [Units; 2],
    /// The node being expanded, and its estimate.
    current: (u32, Units),
}

impl<'a> AStar<'a> {
    pub fn new(
        space: &'a Space,
        lists: &'a mut Lists,
        landmarks: Option<&'a Landmarks>,
        goal: Pos,
    ) -> Self {
        lists.nodes.clear();
        lists.heap.clear();
        lists.ties.clear();
        let [straight, diagonal] = space.costs.cheapest().steps;
        let least = [straight, if space.has_diagonals() { diagonal } else { 2 * straight }];
        let landmarks = landmarks.map(|it| (it, it.of(space.index(goal))));
        Self { space, goal, lists, landmarks, least, current: (0, 0) }
    }

    /// The cells of the nodes on a cheapest route, from the goal back to the start.
    #[inline(always)]
    pub fn run(mut self, start: Pos, expand: impl Fn(&mut Self, Node)) -> Option<Vec<Pos>> {
        self.open(start, 0, (0, 0));
        loop {
            self.current = match self.lists.ties.pop() {
                Some(place) => (place, self.current.1),
                None => self.lists.heap.pop().map(|(estimate, place)| (place, estimate.0))?,
            };
            let node = &mut self.lists.nodes[self.current.0 as usize];
            if node.cell == self.goal {
                return Some(self.way_back());
            }
            if !std::mem::replace(&mut node.is_closed, true) {
                let node = *node;
                expand(&mut self, node);
            }
        }
    }

    /// Offers a way to a cell, from the node being expanded.
    #[inline]
    pub fn open(&mut self, cell: Pos, paid: Units, heading: Step) {
        let (index, nodes) = (self.space.index(cell), &mut self.lists.nodes);
        let node = Node { cell, paid, heading, is_closed: false, parent: self.current.0 };
        let place = &mut self.lists.places[index];
        match nodes.get_mut(*place as usize) {
            Some(known) if known.cell == cell && known.paid <= paid => return,
            Some(known) if known.cell == cell => *known = node,
            _ => {
                *place = nodes.len() as u32;
                nodes.push(node);
            }
        }
        let (place, estimate) = (*place, paid + self.heuristic(cell, index));
        if estimate == self.current.1 {
            self.lists.ties.push(place);
        } else {
            self.lists.heap.push((Reverse(estimate), place));
        }
    }

    /// Expands a node into its neighbours, as a map with costs needs.
    #[inline(always)]
    pub fn open_neighbours(&mut self, node: Node) {
        let (space, from) = (self.space, self.space.index(node.cell));
        for (step, to) in space.steps(from) {
            let onto = |index| space.costs.at(index).steps[usize::from(step >= 4)];
            // A line lies half in each cell.
            let is_line = space.movement.directions == Directions::Any;
            let cost = if is_line { onto(from).midpoint(onto(to)) } else { onto(to) };
            self.open(stepped(node.cell, STEPS[step], 1), node.paid + cost, STEPS[step]);
        }
    }

    #[inline(always)]
    fn heuristic(&self, cell: Pos, index: usize) -> Units {
        let (dx, dy) = (cell.x.abs_diff(self.goal.x), cell.y.abs_diff(self.goal.y));
        let direct =
            Units::from(dx.abs_diff(dy)) * self.least[0] + Units::from(dx.min(dy)) * self.least[1];
        match self.landmarks {
            Some((landmarks, goal)) => direct.max(landmarks.bound(index, goal)),
            None => direct,
        }
    }

    fn way_back(&self) -> Vec<Pos> {
        let nodes = &self.lists.nodes;
        let parent = |&place: &u32| (place > 0).then(|| nodes[place as usize].parent);
        let places = std::iter::successors(Some(self.current.0), parent);
        places.map(|place| nodes[place as usize].cell).collect()
    }
}
