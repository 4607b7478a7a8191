//! Pulls a raw walk taut, so that every child is a route that a character might take.

use super::probe::Probe;
use super::sparse_set::SparseSet;
use crate::Pos;
use crate::evolve::niche::Archive;

/// Any this many consecutive steps of a route are a shortest way between their ends. With
/// costs, no way of fewer steps is cheaper.
const WINDOW: usize = 8;

/// Rewrites `walk` into `route` with no loop, spur or small bulge, ending at its first exit.
///
/// `walk` runs from the entrance to an exit, and is used up. `parent` is a route that is already
/// taut, so what the walk has kept of it needs no probing.
pub(super) fn tighten(
    probe: Probe,
    walk: &mut Vec<Pos>,
    parent: &SparseSet,
    exits: &Archive,
    route: &mut SparseSet,
) {
    let before_exit = &parent[..parent.len() - 1];
    let inherited = walk.iter().zip(before_exit).take_while(|(new, old)| new == old).count();
    route.load(&walk[..inherited]);
    probe.count_work(2 * walk.len() - inherited);
    // What is still to walk becomes a stack, so that a short cut can be put in front of it.
    walk.reverse();
    walk.truncate(walk.len() - inherited);
    while let Some(cell) = walk.pop() {
        if let Some(place) = route.place(cell) {
            route.truncate(place + 1);
            continue;
        }
        let first = route.len().saturating_sub(WINDOW);
        let (from, steps) =
            (route.get(first).copied().unwrap_or(cell), (route.len() - first) as u32);
        let is_cut = from.manhattan(cell) < steps
            && if probe.has_costs() {
                let price = probe.price(&route[first..]) + probe.step_price(cell);
                probe.cheap_cut([from, from, cell], (steps - 2, price), walk)
            } else {
                !is_inherited(parent, from, cell, steps)
                    && probe.short_cut([from, from, cell], steps - 2, walk)
            };
        if is_cut {
            route.truncate(first + 1);
            continue;
        }
        route.push(cell);
        if exits.steps(cell) == Some(0) {
            walk.clear();
        }
    }
}

/// Whether the parent takes just as many steps between these two cells.
#[inline]
fn is_inherited(parent: &SparseSet, from: Pos, to: Pos, steps: u32) -> bool {
    parent.place(from).is_some_and(|place| parent.get(place + steps as usize) == Some(&to))
}
