//! The routes under selection, and how much each crowds the others.
//!
//! A route is judged only beside its team-mates. A child takes its parent's place when that makes
//! the team better: less overlap past the limit above all, then fewer steps and turns.

use super::probe::Probe;
use super::set::{Route, RouteSet, count_turns};
use super::trail::Trail;
use crate::Pos;
use crate::evolve::field::Field;

/// What a route pays for each thing that it does.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prices {
    pub step: f64,
    pub turn: f64,
    /// For a cell near one other route.
    pub shared: f64,
    /// For each such cell past what the overlap allows.
    pub excess: f64,
    /// For a cell walked in the [`company`] of one other route.
    pub company: f64,
}

/// How near one route comes to another.
#[derive(Clone, Copy, Debug, Default)]
struct Contact {
    /// Cells of this route near the other.
    ours: u32,
    /// Cells of the other near this one.
    theirs: u32,
}

/// How many of the other routes are near each cell.
#[derive(Clone, Copy)]
pub(super) struct Crowding<'a> {
    near: &'a Field<u64>,
    others: u64,
}

impl Crowding<'_> {
    #[inline]
    pub(super) fn at(self, cell: Pos) -> u32 {
        (self.near[cell] & self.others).count_ones()
    }
}

/// Up to 64 routes, one bit each.
#[derive(Clone, Debug)]
pub(super) struct Team {
    overlap: f64,
    routes: Vec<Route>,
    /// `contacts[a][b]`, as route `a` sees it.
    contacts: Vec<Vec<Contact>>,
    /// For each cell, the routes that it is near.
    near: Field<u64>,
    /// The cells near each route.
    halos: Vec<Vec<Pos>>,
    /// The cells near the route last measured.
    halo: Trail,
}

impl Team {
    pub(super) fn new(size: (u32, u32), overlap: f64) -> Self {
        let (near, halo) = (Field::new(size), Trail::new(size));
        Self { overlap, routes: Vec::new(), contacts: Vec::new(), near, halos: Vec::new(), halo }
    }

    pub(super) fn routes(&self) -> &[Route] {
        &self.routes
    }

    pub(super) fn bytes(&self) -> usize {
        let halos: usize = self.halos.iter().map(|halo| size_of_val(&halo[..])).sum();
        size_of_val(self.near.values()) + halos + self.halo.bytes()
    }

    pub(super) fn crowding(&self, member: usize) -> Crowding<'_> {
        Crowding { near: &self.near, others: !(1 << member) }
    }

    /// Adds a route, however much it overlaps the rest.
    pub(super) fn add(&mut self, probe: Probe, cells: &[Pos]) {
        let member = self.routes.len();
        self.routes.push(Route::new(cells));
        self.halos.push(Vec::new());
        self.contacts.push(Vec::new());
        self.contacts.iter_mut().for_each(|row| row.resize(member + 1, Contact::default()));
        let mut contacts = self.count_ours(probe, member, cells);
        self.count_theirs(probe, member, cells, &mut contacts);
        self.install(probe, member, cells, contacts);
    }

    /// Lets go of every route.
    pub(super) fn clear(&mut self) {
        self.halos.drain(..).flatten().for_each(|cell| self.near[cell] = 0);
        self.routes.clear();
        self.contacts.clear();
    }

    /// Puts `child` in a member's place if it costs less than the member does plus `tolerance`.
    pub(super) fn offer(
        &mut self,
        probe: Probe,
        (member, child): (usize, &[Pos]),
        prices: Prices,
        tolerance: f64,
    ) -> bool {
        let parent = self.routes[member].cells();
        let parent_cost = self.own_cost(member, parent, prices)
            + self.crowding_cost(member, parent, &self.contacts[member], prices);
        let budget = parent_cost + tolerance - self.own_cost(member, child, prices);
        // Half of the count is cheap, and already rules out most children.
        let mut contacts = self.count_ours(probe, member, child);
        if self.crowding_cost(member, child, &contacts, prices) >= budget {
            return false;
        }
        self.count_theirs(probe, member, child, &mut contacts);
        let accepted = self.crowding_cost(member, child, &contacts, prices) < budget;
        if accepted {
            self.install(probe, member, child, contacts);
        }
        accepted
    }

    /// Whether a member overlaps another by more than is allowed.
    pub(super) fn is_in_conflict(&self, member: usize) -> bool {
        let cells = self.routes[member].cells();
        self.others(member).any(|other| self.excess(cells, other, self.contacts[member][other]) > 0)
    }

    pub(super) fn is_valid(&self) -> bool {
        !(0..self.routes.len()).any(|member| self.is_in_conflict(member))
    }

    /// The team as a set, shortest first.
    pub(super) fn to_set(&self) -> RouteSet {
        let share = |a: usize, b: usize| {
            f64::from(self.contacts[a][b].ours) / self.routes[a].cells().len() as f64
        };
        RouteSet::new(&self.routes, |a, b| if a == b { 1.0 } else { share(a, b).max(share(b, a)) })
    }

    fn others(&self, member: usize) -> impl Iterator<Item = usize> + use<> {
        (0..self.routes.len()).filter(move |&other| other != member)
    }

    /// By how many cells a pair is past the overlap allowed. Twins always are, if only by one.
    fn excess(&self, cells: &[Pos], other: usize, contact: Contact) -> u32 {
        let others = self.routes[other].cells();
        let past =
            |near: u32, of: &[Pos]| near.saturating_sub((self.overlap * of.len() as f64) as u32);
        let twins = contact.ours as usize == cells.len() && cells == others;
        past(contact.ours, cells).max(past(contact.theirs, others)).max(twins.into())
    }

    /// What a route costs in a member's place, apart from its overlaps.
    fn own_cost(&self, member: usize, cells: &[Pos], prices: Prices) -> f64 {
        let others = self.others(member).filter(|_| prices.company > 0.0);
        let together: f64 = others.map(|other| company(cells, self.routes[other].cells())).sum();
        prices.step * cells.len() as f64
            + prices.turn * f64::from(count_turns(cells))
            + prices.company * together / self.mates()
    }

    fn mates(&self) -> f64 {
        (self.routes.len() - 1).max(1) as f64
    }

    fn crowding_cost(
        &self,
        member: usize,
        cells: &[Pos],
        contacts: &[Contact],
        prices: Prices,
    ) -> f64 {
        let (shared, excess) = self.others(member).fold((0, 0), |(shared, excess), other| {
            let contact = contacts[other];
            (shared + contact.ours.max(contact.theirs), excess + self.excess(cells, other, contact))
        });
        prices.shared * f64::from(shared) / self.mates() + prices.excess * f64::from(excess)
    }

    fn count_ours(&self, probe: Probe, member: usize, cells: &[Pos]) -> Vec<Contact> {
        let mut contacts = vec![Contact::default(); self.routes.len()];
        // The same routes stay near for long stretches, so each stretch is counted at once.
        for stretch in cells.chunk_by(|&a, &b| self.near[a] == self.near[b]) {
            let mut near = self.near[stretch[0]] & !(1 << member);
            while near != 0 {
                contacts[near.trailing_zeros() as usize].ours += stretch.len() as u32;
                near &= near - 1;
            }
        }
        probe.count_work(cells.len() + 12 * contacts.len());
        contacts
    }

    fn count_theirs(
        &mut self,
        probe: Probe,
        member: usize,
        cells: &[Pos],
        contacts: &mut [Contact],
    ) {
        probe.halo(cells, &mut self.halo);
        for other in self.others(member) {
            let cells = self.routes[other].cells();
            let near = cells.iter().filter(|&&cell| self.halo.place(cell).is_some());
            contacts[other].theirs = near.count() as u32;
            probe.count_work(cells.len() / 2);
        }
    }

    /// Makes the route last measured a member.
    fn install(&mut self, probe: Probe, member: usize, cells: &[Pos], contacts: Vec<Contact>) {
        let halo = &mut self.halos[member];
        halo.drain(..).for_each(|cell| self.near[cell] &= !(1 << member));
        halo.extend(&self.halo[..]);
        halo.iter().for_each(|&cell| self.near[cell] |= 1 << member);
        probe.count_work(halo.len());
        for (row, contact) in self.contacts.iter_mut().zip(&contacts) {
            row[member] = Contact { ours: contact.theirs, theirs: contact.ours };
        }
        self.contacts[member] = contacts;
        self.routes[member] = Route::new(cells);
    }
}

/// For how many cells two characters who set out together stay close, on the scale of the whole
/// route. On a large map, lanes three cells apart do not overlap, yet look like one route.
fn company(a: &[Pos], b: &[Pos]) -> f64 {
    const LOOKS: usize = 16;
    let sight = (a.len() + b.len()) as u32 / 16;
    let closeness = |look: usize| {
        let [here, there] = [a, b].map(|cells| cells[cells.len() * look / LOOKS]);
        sight.saturating_sub(here.manhattan(there))
    };
    // Each look stands for a sixteenth of the route, which is half of the sight.
    f64::from((1..LOOKS).map(closeness).sum::<u32>()) / 2.0
}
