//! The stages of a run, and how much work each is given.
//!
//! Work is counted in cells handled, never timed, so a run replays exactly. Links depend on every
//! number in this file.

use serde::Serialize;

use super::Settings;
use super::population::Weights;
use super::probe::Probe;
use super::set::{Route, RouteSet};
use super::steady_state::SteadyState;
use super::survey::{End, Survey};
use crate::evolve::Terrain;

/// A generation ends after this much work, if it has not run out of children first.
const GENERATION_WORK: u64 = 250_000;
/// The same for the survey, whose work is counted in moves.
const SURVEY_WORK: u64 = 24_000;
/// Children in a generation, while growing and while polishing.
const GROWING_CHILDREN: u32 = 256;
const POLISHING_CHILDREN: u32 = 64;
/// Children that a parent has in a row.
const CHILDREN_PER_PARENT: u32 = 4;

/// While growing, little counts but the overlap past the limit.
const GROWING: Weights =
    Weights { step: 0.03, turn: 0.015, shared: 0.06, excess: 1.0, proximity: 0.0 };
/// While polishing, the set must stay valid. A detour of two steps is worth it to save two turns.
const POLISHING: Weights =
    Weights { step: 1.0, turn: 1.5, shared: 0.2, excess: 1e12, proximity: 0.08 };

/// Growing is simulated annealing: a child that is worse than its parent by less than a random
/// share of the temperature is kept. Without this, routes in a maze could not trade corridors.
/// The temperature starts at this share of the cheapest route's length.
const INITIAL_TEMPERATURE: f64 = 0.15;
/// How many times it falls to nothing before the search for one more route is given up.
const ANNEALING_CYCLES: f64 = 4.0;
/// Generations without a gain, for each route, after which polishing ends.
const IDLE_GENERATIONS: u32 = 8;

/// What a run is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Learning the ground from both ends. The set is still empty.
    Surveying,
    /// Trying to make room for one more route.
    Growing,
    /// Making the routes shorter, straighter and further apart.
    Polishing,
    /// The set is final.
    Finished,
}

/// All of a run that does not depend on the terrain's type.
#[derive(Clone, Debug)]
pub(super) struct Run {
    pub stage: Stage,
    pub set: RouteSet,
    count: u32,
    survey: Survey,
    steady_state: SteadyState,
    /// The count of work when the stage began, or the set last grew.
    since: u64,
    /// Whether any child has been kept since then.
    has_accepted: bool,
    /// Generations since polishing last changed anything.
    idle: u32,
}

impl Run {
    pub(super) fn new(terrain: &dyn Terrain, settings: Settings, seed: u32) -> Self {
        Self {
            stage: Stage::Surveying,
            set: RouteSet::default(),
            count: settings.count,
            survey: Survey::new(&terrain, settings.stretch, seed),
            steady_state: SteadyState::new(terrain.size(), settings.overlap, seed),
            since: 0,
            has_accepted: false,
            idle: 0,
        }
    }

    pub(super) fn candidates(&self) -> &[Route] {
        if self.stage == Stage::Growing { self.steady_state.population.routes() } else { &[] }
    }

    pub(super) fn bytes(&self) -> usize {
        self.survey.bytes() + self.steady_state.bytes()
    }

    /// Breeds one generation.
    pub(super) fn breed(&mut self, probe: Probe) {
        match self.stage {
            Stage::Surveying => self.survey(probe),
            Stage::Growing => self.grow(probe),
            Stage::Polishing => self.polish(probe),
            Stage::Finished => {}
        }
    }

    fn enter(&mut self, stage: Stage, probe: Probe) {
        (self.stage, self.since, self.has_accepted) = (stage, probe.cache.work(), false);
    }

    fn survey(&mut self, probe: Probe) {
        if !self.survey.advance(&probe.terrain, SURVEY_WORK) {
            return;
        }
        if self.survey.cheapest().is_none() {
            return self.enter(Stage::Finished, probe);
        }
        self.steady_state.population.add(probe, &self.survey.cheapest_route());
        self.adopt_population(probe);
    }

    /// Takes the population as the set and, if more routes are wanted, adds a copy of one of them.
    fn adopt_population(&mut self, probe: Probe) {
        self.set = self.steady_state.population.to_set();
        let routes = self.set.routes();
        if routes.len() == self.count as usize {
            return self.enter(Stage::Polishing, probe);
        }
        let copy = &routes[self.steady_state.rng.index(routes.len())];
        self.steady_state.population.add(probe, copy.cells());
        self.enter(Stage::Growing, probe);
    }

    /// The work to spend on one more route before giving up, which follows the ground in play.
    /// Small maps get more for each cell, since there it is cheap and routes are scarce.
    fn patience(&self) -> u64 {
        let cells = u64::from(self.survey.toward(End::Exit).cells_reached());
        (cells * cells * 200).min(28_000_000).max(cells * 10_000).min(160_000_000)
    }

    /// The patience, scaled up for a set of more than five routes.
    fn work_budget(&self, routes: u32) -> u64 {
        self.patience() * u64::from(routes.max(5)) / 5
    }

    fn grow(&mut self, probe: Probe) {
        let spent = (probe.cache.work() - self.since) as f64 / self.patience() as f64;
        let cycle_left = 1.0 - (spent * ANNEALING_CYCLES - (spent * ANNEALING_CYCLES).floor());
        let temperature = INITIAL_TEMPERATURE
            * f64::from(self.set.routes()[0].length())
            * cycle_left
            * cycle_left;
        let (end, mut member) = (probe.cache.work() + GENERATION_WORK, 0);
        for child in (0..GROWING_CHILDREN).take_while(|_| probe.cache.work() < end) {
            if child % CHILDREN_PER_PARENT == 0 {
                member = self.steady_state.choose_parent();
            }
            let draw = self.steady_state.rng.unit();
            let tolerance = temperature * draw * draw * draw;
            if self.steady_state.breed(probe, &self.survey, member, GROWING, tolerance) {
                self.has_accepted = true;
                if self.steady_state.population.is_valid() {
                    return self.adopt_population(probe);
                }
            }
        }
        // Where every child comes out as its parent, as in a perfect maze, there is no need to wait.
        let limit = if self.has_accepted { 1.0 } else { 0.1 };
        if spent >= limit || probe.cache.work() > self.work_budget(self.count) * 3 / 2 {
            self.steady_state.population.clear();
            self.enter(Stage::Polishing, probe);
        }
    }

    fn polish(&mut self, probe: Probe) {
        let count = self.set.routes().len();
        let (end, mut member) = (probe.cache.work() + GENERATION_WORK, 0);
        self.idle += 1;
        for child in (0..POLISHING_CHILDREN).take_while(|_| probe.cache.work() < end) {
            if child % CHILDREN_PER_PARENT == 0 {
                member = self.steady_state.rng.index(count);
            }
            // After a failure to grow, the population is first put back as the set was.
            if let Some(route) = self.set.routes().get(self.steady_state.population.routes().len())
            {
                self.steady_state.population.add(probe, route.cells());
            } else if self.steady_state.breed(probe, &self.survey, member, POLISHING, -1e-6) {
                self.idle = 0;
            }
        }
        if self.idle == 0 {
            self.set = self.steady_state.population.to_set();
        }
        if self.idle > IDLE_GENERATIONS * count as u32
            || probe.cache.work() - self.since > self.work_budget(count as u32) / 2
        {
            self.enter(Stage::Finished, probe);
        }
    }
}
