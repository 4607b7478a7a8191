//! The routes under selection, and how much each overlaps the others.
//!
//! The population as a whole is the solution, so a route is judged only beside the rest. A child
//! replaces its parent when that lowers the cost: less overlap past the limit above all, then
//! fewer steps, or less paid for terrain, and fewer turns.

use super::probe::Probe;
use super::set::{Route, RouteSet, count_turns};
use super::sparse_set::SparseSet;
use crate::Pos;
use crate::evolve::field::Field;
use crate::grid::Price;

/// The weight of each term in a route's cost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
    pub step: f64,
    pub turn: f64,
    /// For a cell near one other route.
    pub shared: f64,
    /// For each such cell past what the overlap allows.
    pub excess: f64,
    /// For a cell of [`proximity`] to one other route.
    pub proximity: f64,
}

/// How near one route comes to another.
#[derive(Clone, Copy, Debug, Default)]
struct Overlap {
    /// Cells of this route near the other.
    ours: u32,
    /// Cells of the other near this one.
    theirs: u32,
}

/// How many of the other routes are near each cell.
#[derive(Clone, Copy)]
pub(super) struct Density<'a> {
    near: &'a Field<u64>,
    others: u64,
}

impl Density<'_> {
    #[inline]
    pub(super) fn at(self, cell: Pos) -> u32 {
        (self.near[cell] & self.others).count_ones()
    }
}

/// Up to 64 routes, one bit each.
#[derive(Clone, Debug)]
pub(super) struct Population {
    /// The most that is allowed.
    overlap: f64,
    /// On a map with costs, what a step of the cheapest route pays on average. Prices are counted
    /// in such steps, so that the weights suit any scale of costs.
    step_price: Option<f64>,
    routes: Vec<Route>,
    /// `pairs[a][b]`, as route `a` sees it.
    pairs: Vec<Vec<Overlap>>,
    /// For each cell, the routes that it is near.
    near: Field<u64>,
    /// The cells near each route.
    neighbourhoods: Vec<Vec<Pos>>,
    /// The cells near the route last measured.
    neighbourhood: SparseSet,
}

impl Population {
    pub(super) fn new(size: (u32, u32), overlap: f64) -> Self {
        let (near, neighbourhood) = (Field::new(size), SparseSet::new(size));
        Self {
            overlap,
            step_price: None,
            routes: Vec::new(),
            pairs: Vec::new(),
            near,
            neighbourhoods: Vec::new(),
            neighbourhood,
        }
    }

    pub(super) fn routes(&self) -> &[Route] {
        &self.routes
    }

    pub(super) fn bytes(&self) -> usize {
        let listed: usize = self.neighbourhoods.iter().map(|cells| size_of_val(&cells[..])).sum();
        size_of_val(self.near.values()) + listed + self.neighbourhood.bytes()
    }

    pub(super) fn density(&self, member: usize) -> Density<'_> {
        Density { near: &self.near, others: !(1 << member) }
    }

    /// Adds a route, however much it overlaps the rest. The first of all is a cheapest one.
    pub(super) fn add(&mut self, probe: Probe, cells: &[Pos]) {
        let (member, price) = (self.routes.len(), probe.price(cells));
        if probe.has_costs() {
            self.step_price.get_or_insert(price.max(1) as f64 / cells.len() as f64);
        }
        self.routes.push(Route::new(cells, price));
        self.neighbourhoods.push(Vec::new());
        self.pairs.push(Vec::new());
        self.pairs.iter_mut().for_each(|row| row.resize(member + 1, Overlap::default()));
        let mut pairs = self.count_ours(probe, member, cells);
        self.count_theirs(probe, member, cells, &mut pairs);
        self.install(probe, member, self.routes[member].clone(), pairs);
    }

    /// Removes every route.
    pub(super) fn clear(&mut self) {
        self.neighbourhoods.drain(..).flatten().for_each(|cell| self.near[cell] = 0);
        self.routes.clear();
        self.pairs.clear();
    }

    /// Puts `child` in a member's place if it costs less than the member does plus `tolerance`.
    pub(super) fn offer(
        &mut self,
        probe: Probe,
        member: usize,
        (child, price): (&[Pos], Price),
        weights: Weights,
        tolerance: f64,
    ) -> bool {
        let parent = self.routes[member].cells();
        let parent_cost = self.own_cost(member, (parent, self.routes[member].price), weights)
            + self.overlap_cost(member, parent, &self.pairs[member], weights);
        let budget = parent_cost + tolerance - self.own_cost(member, (child, price), weights);
        // Half of the count is cheap, and already rules out most children.
        let mut pairs = self.count_ours(probe, member, child);
        if self.overlap_cost(member, child, &pairs, weights) >= budget {
            return false;
        }
        self.count_theirs(probe, member, child, &mut pairs);
        let accepted = self.overlap_cost(member, child, &pairs, weights) < budget;
        if accepted {
            self.install(probe, member, Route::new(child, price), pairs);
        }
        accepted
    }

    /// Whether a member overlaps another by more than is allowed.
    pub(super) fn is_in_conflict(&self, member: usize) -> bool {
        let cells = self.routes[member].cells();
        self.others(member).any(|other| self.excess(cells, other, self.pairs[member][other]) > 0)
    }

    pub(super) fn is_valid(&self) -> bool {
        !(0..self.routes.len()).any(|member| self.is_in_conflict(member))
    }

    /// The population as a set, cheapest first.
    pub(super) fn to_set(&self) -> RouteSet {
        let share = |a: usize, b: usize| {
            f64::from(self.pairs[a][b].ours) / self.routes[a].cells().len() as f64
        };
        RouteSet::new(&self.routes, |a, b| if a == b { 1.0 } else { share(a, b).max(share(b, a)) })
    }

    fn others(&self, member: usize) -> impl Iterator<Item = usize> + use<> {
        (0..self.routes.len()).filter(move |&other| other != member)
    }

    /// By how many cells a pair is past the overlap allowed. Duplicates always are, if only by one.
    fn excess(&self, cells: &[Pos], other: usize, pair: Overlap) -> u32 {
        let others = self.routes[other].cells();
        let past =
            |near: u32, of: &[Pos]| near.saturating_sub((self.overlap * of.len() as f64) as u32);
        let duplicates = pair.ours as usize == cells.len() && cells == others;
        past(pair.ours, cells).max(past(pair.theirs, others)).max(duplicates.into())
    }

    /// What a route costs in a member's place, apart from its overlaps.
    fn own_cost(&self, member: usize, (cells, price): (&[Pos], Price), weights: Weights) -> f64 {
        let others = self.others(member).filter(|_| weights.proximity > 0.0);
        let together: f64 = others.map(|other| proximity(cells, self.routes[other].cells())).sum();
        weights.step * self.step_price.map_or(cells.len() as f64, |step| price as f64 / step)
            + weights.turn * f64::from(count_turns(cells))
            + weights.proximity * together / self.other_count()
    }

    fn other_count(&self) -> f64 {
        (self.routes.len() - 1).max(1) as f64
    }

    fn overlap_cost(
        &self,
        member: usize,
        cells: &[Pos],
        pairs: &[Overlap],
        weights: Weights,
    ) -> f64 {
        let (shared, excess) = self.others(member).fold((0, 0), |(shared, excess), other| {
            let pair = pairs[other];
            (shared + pair.ours.max(pair.theirs), excess + self.excess(cells, other, pair))
        });
        weights.shared * f64::from(shared) / self.other_count() + weights.excess * f64::from(excess)
    }

    fn count_ours(&self, probe: Probe, member: usize, cells: &[Pos]) -> Vec<Overlap> {
        let mut pairs = vec![Overlap::default(); self.routes.len()];
        // The same routes stay near for long stretches, so each stretch is counted at once.
        for stretch in cells.chunk_by(|&a, &b| self.near[a] == self.near[b]) {
            let mut near = self.near[stretch[0]] & !(1 << member);
            while near != 0 {
                pairs[near.trailing_zeros() as usize].ours += stretch.len() as u32;
                near &= near - 1;
            }
        }
        probe.count_work(cells.len() + 12 * pairs.len());
        pairs
    }

    fn count_theirs(&mut self, probe: Probe, member: usize, cells: &[Pos], pairs: &mut [Overlap]) {
        probe.neighbourhood(cells, &mut self.neighbourhood);
        for other in self.others(member) {
            let cells = self.routes[other].cells();
            let near = cells.iter().filter(|&&cell| self.neighbourhood.place(cell).is_some());
            pairs[other].theirs = near.count() as u32;
            probe.count_work(cells.len() / 2);
        }
    }

    /// Makes the route last measured a member.
    fn install(&mut self, probe: Probe, member: usize, route: Route, pairs: Vec<Overlap>) {
        let neighbourhood = &mut self.neighbourhoods[member];
        neighbourhood.drain(..).for_each(|cell| self.near[cell] &= !(1 << member));
        neighbourhood.extend(&self.neighbourhood[..]);
        neighbourhood.iter().for_each(|&cell| self.near[cell] |= 1 << member);
        probe.count_work(neighbourhood.len());
        for (row, pair) in self.pairs.iter_mut().zip(&pairs) {
            row[member] = Overlap { ours: pair.theirs, theirs: pair.ours };
        }
        self.pairs[member] = pairs;
        self.routes[member] = route;
    }
}

/// For how many cells two characters who set out together stay close, on the scale of the whole
/// route. On a large map, lanes three cells apart do not overlap, yet look like one route.
fn proximity(a: &[Pos], b: &[Pos]) -> f64 {
    const SAMPLES: usize = 16;
    let range = (a.len() + b.len()) as u32 / 16;
    let closeness = |sample: usize| {
        let [here, there] = [a, b].map(|cells| cells[cells.len() * sample / SAMPLES]);
        range.saturating_sub(here.manhattan(there))
    };
    // Each sample stands for a sixteenth of the route, which is half of the range.
    f64::from((1..SAMPLES).map(closeness).sum::<u32>()) / 2.0
}
