//! The stages of a run, and how much work each is given.
//!
//! Work is counted in cells handled, never timed, so a run replays exactly. Links depend on every
//! number in this file.

use serde::Serialize;

use super::Settings;
use super::probe::Probe;
use super::selection::Selection;
use super::set::{Route, RouteSet};
use super::survey::{End, Survey};
use super::team::Prices;
use crate::evolve::Terrain;

/// A generation ends after this much work, if it has not run out of children first.
const GENERATION_WORK: u64 = 250_000;
/// The same for the survey, whose work is counted in moves.
const SURVEY_WORK: u64 = 24_000;
/// Children in a generation, while growing and while polishing.
const GROWING_CHILDREN: u32 = 256;
const POLISHING_CHILDREN: u32 = 64;
/// Children that a parent has in a row.
const LITTER: u32 = 4;

/// While growing, little counts but the overlap past the limit.
const GROWING: Prices = Prices { step: 0.03, turn: 0.015, shared: 0.06, excess: 1.0, company: 0.0 };
/// While polishing, the set must stay valid. A detour of two steps is worth it to save two turns.
const POLISHING: Prices = Prices { step: 1.0, turn: 1.5, shared: 0.2, excess: 1e12, company: 0.08 };

/// The most that a growing team may worsen in one go, as a share of the shortest route. Without
/// this, routes in a maze could not trade corridors. It cools to nothing, `COOLINGS` times over.
const HEAT: f64 = 0.15;
const COOLINGS: f64 = 4.0;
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
    selection: Selection,
    /// The count of work when the stage began, or the set last grew.
    since: u64,
    /// Whether any child has been kept since then.
    is_fertile: bool,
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
            selection: Selection::new(terrain.size(), settings.overlap, seed),
            since: 0,
            is_fertile: false,
            idle: 0,
        }
    }

    pub(super) fn candidates(&self) -> &[Route] {
        if self.stage == Stage::Growing { self.selection.team.routes() } else { &[] }
    }

    pub(super) fn bytes(&self) -> usize {
        self.survey.bytes() + self.selection.bytes()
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
        (self.stage, self.since, self.is_fertile) = (stage, probe.notes.work(), false);
    }

    fn survey(&mut self, probe: Probe) {
        if !self.survey.advance(&probe.terrain, SURVEY_WORK) {
            return;
        }
        if self.survey.shortest().is_none() {
            return self.enter(Stage::Finished, probe);
        }
        self.selection.team.add(probe, &self.survey.shortest_route());
        self.adopt_team(probe);
    }

    /// Takes the team as the set and, if more routes are wanted, gives it a twin to push away.
    fn adopt_team(&mut self, probe: Probe) {
        self.set = self.selection.team.to_set();
        let routes = self.set.routes();
        if routes.len() == self.count as usize {
            return self.enter(Stage::Polishing, probe);
        }
        let twin = &routes[self.selection.rng.index(routes.len())];
        self.selection.team.add(probe, twin.cells());
        self.enter(Stage::Growing, probe);
    }

    /// The work to spend on one more route before giving up, which follows the ground in play.
    /// Small maps get more for each cell, since there it is cheap and routes are scarce.
    fn patience(&self) -> u64 {
        let cells = u64::from(self.survey.toward(End::Exit).cells_reached());
        (cells * cells * 200).min(28_000_000).max(cells * 10_000).min(160_000_000)
    }

    /// The patience, scaled up for a set of more than five routes.
    fn allowance(&self, routes: u32) -> u64 {
        self.patience() * u64::from(routes.max(5)) / 5
    }

    fn grow(&mut self, probe: Probe) {
        let spent = (probe.notes.work() - self.since) as f64 / self.patience() as f64;
        let warmth = 1.0 - (spent * COOLINGS - (spent * COOLINGS).floor());
        let heat = HEAT * f64::from(self.survey.shortest().unwrap_or(0)) * warmth * warmth;
        let (end, mut member) = (probe.notes.work() + GENERATION_WORK, 0);
        for child in (0..GROWING_CHILDREN).take_while(|_| probe.notes.work() < end) {
            if child % LITTER == 0 {
                member = self.selection.choose_parent();
            }
            let draw = self.selection.rng.unit();
            let tolerance = heat * draw * draw * draw;
            if self.selection.breed(probe, &self.survey, member, GROWING, tolerance) {
                self.is_fertile = true;
                if self.selection.team.is_valid() {
                    return self.adopt_team(probe);
                }
            }
        }
        // Where every child comes out as its parent, as in a perfect maze, there is no need to wait.
        let limit = if self.is_fertile { 1.0 } else { 0.1 };
        if spent >= limit || probe.notes.work() > self.allowance(self.count) * 3 / 2 {
            self.selection.team.clear();
            self.enter(Stage::Polishing, probe);
        }
    }

    fn polish(&mut self, probe: Probe) {
        let count = self.set.routes().len();
        let (end, mut member) = (probe.notes.work() + GENERATION_WORK, 0);
        self.idle += 1;
        for child in (0..POLISHING_CHILDREN).take_while(|_| probe.notes.work() < end) {
            if child % LITTER == 0 {
                member = self.selection.rng.index(count);
            }
            // After a failure to grow, the team is first put back as the set was.
            if let Some(route) = self.set.routes().get(self.selection.team.routes().len()) {
                self.selection.team.add(probe, route.cells());
            } else if self.selection.breed(probe, &self.survey, member, POLISHING, -1e-6) {
                self.idle = 0;
            }
        }
        if self.idle == 0 {
            self.set = self.selection.team.to_set();
        }
        if self.idle > IDLE_GENERATIONS * count as u32
            || probe.notes.work() - self.since > self.allowance(count as u32) / 2
        {
            self.enter(Stage::Finished, probe);
        }
    }
}
