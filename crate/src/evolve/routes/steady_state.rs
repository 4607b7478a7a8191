//! A steady-state GA: children are bred one at a time, and each competes with its own parent.

use super::breed::Breeder;
use super::population::{Population, Weights};
use super::probe::Probe;
use super::repair::tighten;
use super::set::Route;
use super::sparse_set::SparseSet;
use super::survey::{End, Survey};
use crate::Pos;
use crate::grid::Price;
use crate::rng::Rng;

/// Former members kept as mates for crossover.
const MATING_POOL: usize = 64;

/// The population, the mating pool and buffers for breeding.
#[derive(Clone, Debug)]
pub(super) struct SteadyState {
    pub population: Population,
    pub rng: Rng,
    mates: Vec<Route>,
    parent: SparseSet,
    walk: Vec<Pos>,
    child: SparseSet,
}

impl SteadyState {
    pub(super) fn new(size: (u32, u32), overlap: f64, seed: u32) -> Self {
        Self {
            population: Population::new(size, overlap),
            rng: Rng::new(seed),
            mates: Vec::new(),
            parent: SparseSet::new(size),
            walk: Vec::new(),
            child: SparseSet::new(size),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let mates: usize = self.mates.iter().map(|mate| size_of_val(mate.cells())).sum();
        self.population.bytes() + mates + self.parent.bytes() + self.child.bytes()
    }

    /// Any member, but more often one that overlaps too much.
    pub(super) fn choose_parent(&mut self) -> usize {
        let count = self.population.routes().len();
        let tries = if self.rng.below(4) == 0 { 0 } else { count };
        let first = self.rng.index(count);
        let mut members = (first..first + tries).map(|member| member % count);
        members.find(|&member| self.population.is_in_conflict(member)).unwrap_or(first)
    }

    /// Breeds one child of `member`, and says whether it took the member's place.
    pub(super) fn breed(
        &mut self,
        probe: Probe,
        survey: &Survey,
        member: usize,
        weights: Weights,
        tolerance: f64,
    ) -> bool {
        let parent = self.population.routes()[member].clone();
        probe.count_work(40);
        if self.parent[..] != *parent.cells() {
            self.parent.load(parent.cells());
            probe.count_work(self.parent.len() / 2);
        }
        if self.vary(probe, survey, member).is_none() {
            return false;
        }
        tighten(probe, &mut self.walk, &self.parent, survey.toward(End::Exit), &mut self.child);
        let price = probe.price(&self.child);
        let accepted = self.is_feasible(survey, member, price)
            && self.population.offer(probe, member, (&self.child, price), weights, tolerance);
        if accepted && self.mates.len() < MATING_POOL {
            self.mates.push(parent);
        } else if accepted {
            self.mates[self.rng.index(MATING_POOL)] = parent;
        }
        accepted
    }

    fn vary(&mut self, probe: Probe, survey: &Survey, member: usize) -> Option<()> {
        self.walk.clear();
        let operator = self.rng.below(8);
        let pool = if operator == 0 { self.population.routes() } else { &self.mates };
        let mate = pool.get(self.rng.index(pool.len()));
        let mut breeder = Breeder {
            probe,
            survey,
            density: self.population.density(member),
            parent: &self.parent,
            rng: &mut self.rng,
            walk: &mut self.walk,
        };
        match (operator, mate) {
            (0 | 1, Some(mate)) => breeder.crossover(mate.cells()),
            (2 | 3, _) => breeder.reroute(),
            (4, _) => breeder.shift_leg(),
            _ => breeder.detour(),
        }
    }

    /// Whether the child is new, within the stretch, and leaves the population a cheapest route.
    fn is_feasible(&self, survey: &Survey, member: usize, price: Price) -> bool {
        let is_cheapest = |price| Some(price) == survey.cheapest();
        let mut routes = self.population.routes().iter().enumerate();
        self.child[..] != self.parent[..]
            && Some(price) <= survey.dearest()
            && (is_cheapest(price)
                || routes.any(|(other, route)| other != member && is_cheapest(route.price)))
    }
}
