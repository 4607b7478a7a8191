//! Breeds children of a team's routes, one at a time, and keeps those that help.

use super::breed::Breeder;
use super::probe::Probe;
use super::repair::tighten;
use super::set::Route;
use super::survey::{End, Survey};
use super::team::{Prices, Team};
use super::trail::Trail;
use crate::Pos;
use crate::rng::Rng;

/// Former members kept as mates for crossover.
const MATES: usize = 64;

/// The team, the pool of mates and the room to breed in.
#[derive(Clone, Debug)]
pub(super) struct Selection {
    pub team: Team,
    pub rng: Rng,
    mates: Vec<Route>,
    parent: Trail,
    walk: Vec<Pos>,
    child: Trail,
}

impl Selection {
    pub(super) fn new(size: (u32, u32), overlap: f64, seed: u32) -> Self {
        Self {
            team: Team::new(size, overlap),
            rng: Rng::new(seed),
            mates: Vec::new(),
            parent: Trail::new(size),
            walk: Vec::new(),
            child: Trail::new(size),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let mates: usize = self.mates.iter().map(|mate| size_of_val(mate.cells())).sum();
        self.team.bytes() + mates + self.parent.bytes() + self.child.bytes()
    }

    /// Any member, but more often one that overlaps too much.
    pub(super) fn choose_parent(&mut self) -> usize {
        let count = self.team.routes().len();
        let tries = if self.rng.below(4) == 0 { 0 } else { count };
        let first = self.rng.index(count);
        let mut members = (first..first + tries).map(|member| member % count);
        members.find(|&member| self.team.is_in_conflict(member)).unwrap_or(first)
    }

    /// Breeds one child of `member`, and says whether it took the member's place.
    pub(super) fn breed(
        &mut self,
        probe: Probe,
        survey: &Survey,
        member: usize,
        prices: Prices,
        tolerance: f64,
    ) -> bool {
        let parent = self.team.routes()[member].clone();
        probe.count_work(40);
        if self.parent[..] != *parent.cells() {
            self.parent.load(parent.cells());
            probe.count_work(self.parent.len() / 2);
        }
        if self.conceive(probe, survey, member).is_none() {
            return false;
        }
        tighten(probe, &mut self.walk, &self.parent, survey.toward(End::Exit), &mut self.child);
        let accepted = self.is_viable(survey, member)
            && self.team.offer(probe, (member, &self.child), prices, tolerance);
        if accepted && self.mates.len() < MATES {
            self.mates.push(parent);
        } else if accepted {
            self.mates[self.rng.index(MATES)] = parent;
        }
        accepted
    }

    fn conceive(&mut self, probe: Probe, survey: &Survey, member: usize) -> Option<()> {
        self.walk.clear();
        let operator = self.rng.below(8);
        let pool = if operator == 0 { self.team.routes() } else { &self.mates };
        let mate = pool.get(self.rng.index(pool.len()));
        let mut breeder = Breeder {
            probe,
            survey,
            crowding: self.team.crowding(member),
            parent: &self.parent,
            rng: &mut self.rng,
            walk: &mut self.walk,
        };
        match (operator, mate) {
            (0 | 1, Some(mate)) => breeder.cross(mate.cells()),
            (2 | 3, _) => breeder.leap(),
            (4, _) => breeder.slide(),
            _ => breeder.stray(),
        }
    }

    /// Whether the child is new, within the stretch, and leaves the team a shortest route.
    fn is_viable(&self, survey: &Survey, member: usize) -> bool {
        let length = Some(self.child.len() as u32 - 1);
        let mut lengths = self.team.routes().iter().map(Route::length).enumerate();
        self.child[..] != self.parent[..]
            && length <= survey.longest()
            && (length == survey.shortest()
                || lengths
                    .any(|(other, length)| other != member && Some(length) == survey.shortest()))
    }
}
