//! A run as its timeline steps it: an engine, what it runs under, and its numbers so far.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use super::diagnosis::Chance;
use super::series::Series;
use crate::evolve::engine::{Checkpoint, Engine, Problem, RunSpec, Standing};
use crate::lab::map_edit::{Direction, MapEdit};
use crate::lab::timeline::Simulation;
use crate::{Error, Grid, Result};

pub(super) struct Charted {
    pub engine: Box<dyn Engine>,
    pub standing: Standing,
    pub conditions: Rc<Conditions>,
    pub series: Series,
}

/// What a run is under, from one change to the next.
pub(super) struct Conditions {
    pub site: Rc<Site>,
    /// Resolved.
    pub spec: RunSpec,
    /// The generation of the change that brought them.
    pub since: u32,
    /// What random walks score under them, measured when first wanted.
    pub chance: OnceCell<Chance>,
}

/// A map, as the engine is given it and as the judge knows it.
pub(super) struct Site {
    pub grid: Arc<Grid>,
    pub problem: Problem,
    shortest: OnceCell<Option<u32>>,
    cheapest: OnceCell<Option<f64>>,
    /// Whether an edit made it, so that only the checkpoints on it keep it in memory.
    is_edited: bool,
}

/// What one run meets of a change.
pub(super) struct Turn {
    pub spec: RunSpec,
    pub edit: Option<MapEdit>,
}

impl Site {
    fn new(grid: Arc<Grid>, is_edited: bool) -> Rc<Self> {
        let problem = Problem::new(Arc::clone(&grid));
        Rc::new(Self {
            grid,
            problem,
            shortest: OnceCell::new(),
            cheapest: OnceCell::new(),
            is_edited,
        })
    }

    /// The steps of a shortest route, if there is one.
    pub fn shortest(&self) -> Option<u32> {
        let search = || crate::search::shortest_route(&self.grid);
        *self.shortest.get_or_init(|| search().map(|route| route.len() as u32 - 1))
    }

    /// The cost of a cheapest route, if there is one.
    pub fn cheapest(&self) -> Option<f64> {
        if !self.grid.has_costs() {
            return self.shortest().map(f64::from);
        }
        let search = || crate::search::cheapest_route(&self.grid);
        *self.cheapest.get_or_init(|| search().map(|route| self.grid.route_cost(&route)))
    }
}

impl Conditions {
    fn new(site: Rc<Site>, spec: &RunSpec, since: u32) -> Rc<Self> {
        Rc::new(Self { site, spec: spec.resolved(), since, chance: OnceCell::new() })
    }
}

impl Charted {
    pub fn new(grid: Arc<Grid>, spec: &RunSpec) -> Result<Self> {
        let site = Site::new(grid, false);
        let engine = spec.start(&site.problem)?;
        let series = Series::new(&*engine, site.grid.walls().len());
        let (standing, conditions) = (engine.standing(), Conditions::new(site, spec, 0));
        Ok(Self { engine, standing, conditions, series })
    }

    /// Whether this generation could go on with these settings, on this map or an edit of it.
    pub fn can_carry_on(&self, spec: &RunSpec) -> bool {
        self.carried_on(&self.conditions.site, spec).is_some()
    }

    fn carried_on(&self, site: &Site, spec: &RunSpec) -> Option<Box<dyn Engine>> {
        let old = &self.conditions.spec;
        let is_same_run = (spec.engine, spec.seed) == (old.engine, old.seed);
        is_same_run.then(|| self.engine.carry_on(&site.problem, &spec.resolved()))?
    }

    fn record(&mut self) {
        self.standing = self.engine.standing();
        self.series.record(&*self.engine, &self.standing);
    }
}

impl Simulation for Charted {
    type Checkpoint = (Checkpoint, Rc<Conditions>);
    type Event = Turn;

    fn now(&self) -> u32 {
        self.standing.generation
    }

    fn is_finished(&self) -> bool {
        self.standing.is_finished()
    }

    fn step(&mut self) {
        self.engine.step();
        self.record();
    }

    fn checkpoint(&self) -> Self::Checkpoint {
        (self.engine.checkpoint(), Rc::clone(&self.conditions))
    }

    fn checkpoint_bytes(&self) -> usize {
        let site = &self.conditions.site;
        self.engine.checkpoint_bytes() + if site.is_edited { site.problem.bytes() } else { 0 }
    }

    fn restore(&mut self, (engine, conditions): &Self::Checkpoint) {
        (self.engine, self.conditions) = (engine(), Rc::clone(conditions));
        self.standing = self.engine.standing();
    }

    fn apply(&mut self, Turn { spec, edit }: &Turn) -> Result<()> {
        let mut site = Rc::clone(&self.conditions.site);
        if edit.is_some() {
            let edited = MapEdit::apply(&site.grid, &mut edit.iter(), Direction::Redo)?;
            site = Site::new(edited.into(), true);
        }
        self.engine = self.carried_on(&site, spec).ok_or_else(cannot_carry_on)?;
        self.conditions = Conditions::new(site, spec, self.now());
        self.record();
        Ok(())
    }

    fn forget_future(&mut self) {
        self.series.forget_after(self.now());
        self.record();
    }
}

pub(super) fn cannot_carry_on() -> Error {
    message!("cannot-carry-on", "this engine cannot carry on through the recorded changes")
}
