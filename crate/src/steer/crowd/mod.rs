//! A crowd that a game commands: its state, and the order of a tick.

mod agent;
mod arrival;
mod detour;
mod ground;
mod guide;
mod job;
mod motion;
mod orders;
mod planner;
mod route;
mod search;
mod settings;
mod sight;
mod spacing;
mod sparse;
mod squad;
mod trip;
mod varied;
mod work;

use std::fmt;
use std::sync::Arc;

pub use agent::Agent;
pub(crate) use guide::Guide;
pub use settings::{AgentId, Event, EventKind, Routing, Settings};
pub use sight::Cone;

use self::agent::Progress;
use self::arrival::Gatherings;
use self::ground::{Changes, Ground};
use self::planner::Planner;
use self::spacing::Spacing;
use self::varied::Varied;
use self::work::Work;
use super::TICKS_PER_SECOND;
use crate::limits::check;
use crate::{Digest, Grid, Pos, Result};

/// The most that one step counts for, in seconds.
const LONGEST_STEP: f64 = 0.25;
/// The share of a tick by which rounding may leave a sum of steps short of a whole one.
const ROUNDING: f64 = 1e-6;
/// A tick's planning: this much, more for each body, and one more for each so many cells.
const WORK: u32 = 2_500;
const WORK_PER_BODY: u32 = 2;
const CELLS_PER_WORK: u32 = 384;

/// Bodies that go where a game sends them: round walls, over terrain, and keeping apart.
///
/// Positions are in cells, and times in seconds. A crowd is a pure function of its map, its seed
/// and what it is told at each tick, and a clone has the same future. Each tick plans for a bounded
/// count of work, and a body that must wait for its route sets off toward its goal meanwhile.
///
/// ```
/// use evopath::steer::{Crowd, EventKind, Settings};
/// use evopath::{Grid, Pos};
///
/// let map = Grid::new(12, 5, vec![false; 60], Pos::new(0, 0), &[Pos::new(11, 4)])?;
/// let mut crowd = Crowd::new(map, 7);
/// let creep = crowd.add([1.5, 2.5], Settings::default())?;
/// crowd.send(creep, [10.5, 2.5])?;
/// crowd.set_wall(Pos::new(6, 2), true)?;
///
/// let event = loop {
///     if let Some(event) = crowd.step(1.0 / 60.0)?.pop() {
///         break event;
///     }
/// };
/// assert_eq!((event.id, event.kind), (creep, EventKind::Arrived));
/// # Ok::<(), evopath::Error>(())
/// ```
pub struct Crowd {
    ground: Ground,
    /// In order of id.
    agents: Vec<Agent>,
    next_id: u32,
    ticks: u32,
    /// The share of a tick that steps have left over.
    spare: f64,
    planner: Planner,
    /// The body that was last looked at for a detour.
    detour_turn: usize,
    varied: Varied,
    spacing: Spacing,
}

impl Crowd {
    /// A crowd of none. It changes only its own copy of the map, and ignores the map's ends.
    pub fn new(map: impl Into<Arc<Grid>>, seed: u32) -> Self {
        Self {
            ground: Ground::new(map.into()),
            agents: Vec::new(),
            next_id: 0,
            ticks: 0,
            spare: 0.0,
            planner: Planner::default(),
            detour_turn: 0,
            varied: Varied::new(seed),
            spacing: Spacing::default(),
        }
    }

    /// Lets time pass, in as many whole ticks as are due, and tells of the orders that ended. Over
    /// a quarter of a second counts as a quarter.
    ///
    /// # Errors
    /// If the time is negative or NaN.
    pub fn step(&mut self, seconds: f64) -> Result<Vec<Event>> {
        let seconds = check("seconds", seconds, 0.0..=f64::INFINITY)?.min(LONGEST_STEP);
        self.spare += seconds * f64::from(TICKS_PER_SECOND);
        let due = (self.spare + ROUNDING).floor();
        self.spare -= due;
        Ok((0..due as u32).flat_map(|_| self.tick()).collect())
    }

    /// Advances by one tick, which is a sixtieth of a second, and tells of the orders that ended.
    pub fn tick(&mut self) -> Vec<Event> {
        self.ticks = self.ticks.wrapping_add(1);
        self.plan();

        let nudges = self.spacing.nudges(&self.agents, self.ticks);
        let gatherings = Gatherings::new(&self.agents, nudges);
        let mut events = Vec::new();
        for (agent, nudge) in self.agents.iter_mut().zip(nudges) {
            let space = self.ground.space(agent.radius());
            let is_walled_in = !space.is_open(agent.at.cell());
            if is_walled_in
                || agent.plan.progress == Progress::Blocked
                || agent.order.as_ref().is_some_and(|order| order.target.is_none())
            {
                events.extend(agent.finish(EventKind::Blocked, space));
            }
            if !is_walled_in {
                agent.walk(space, nudge);
            }
            if agent.has_arrived(space, nudge, &gatherings) {
                events.extend(agent.finish(EventKind::Arrived, space));
            }
        }
        events
    }

    /// The bodies, in order of id.
    pub fn agents(&self) -> &[Agent] {
        &self.agents
    }

    /// One body, if it is still there.
    pub fn agent(&self, id: AgentId) -> Option<&Agent> {
        agent::find(&self.agents, id).map(|index| &self.agents[index])
    }

    /// Whether a cell is on the map and not a wall.
    pub fn is_open(&self, cell: Pos) -> bool {
        self.map().is_open(cell)
    }

    /// What a cell costs to cross when it is open.
    pub fn cost(&self, cell: Pos) -> f64 {
        self.map().cost(cell)
    }

    /// The ticks so far.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The share of a tick that steps have left over, for [`Agent::between_ticks`].
    pub fn spare(&self) -> f64 {
        self.spare.max(0.0)
    }

    /// A fingerprint of the tick, and of each body's place, motion and goal.
    pub fn digest(&self) -> Digest {
        let mut digest = Digest::new();
        digest.add(self.ticks);
        self.agents.iter().for_each(|agent| agent.digest(&mut digest));
        digest
    }

    /// The map as it has been changed. Its ends may be walls.
    pub(crate) fn map(&self) -> &Arc<Grid> {
        self.ground.map()
    }

    /// About the most memory that a clone takes.
    pub(crate) fn bytes(&self) -> usize {
        let routes: usize = self.agents.iter().map(|agent| agent.plan.route.bytes()).sum();
        let plans = routes + self.planner.bytes() + self.varied.bytes();
        size_of::<Self>() + size_of_val(&self.agents[..]) + self.ground.bytes() + plans
    }

    pub(crate) fn index_of(&self, id: AgentId) -> Result<usize> {
        let found = agent::find(&self.agents, id);
        found.ok_or_else(|| message!("no-such-npc", "there is no NPC number {id}", id = id.0))
    }

    fn plan(&mut self) {
        let Self { agents, ground, .. } = self;
        if ground.changes.any() {
            agents.iter_mut().for_each(|it| it.review(ground.changes, ground.space(it.radius())));
        }
        let cells = ground.map().walls().len() as u32;
        let work =
            &mut Work::new(WORK + WORK_PER_BODY * agents.len() as u32 + cells / CELLS_PER_WORK);
        work.share(3, |work| detour::run(agents, ground, &mut self.detour_turn, work));
        work.share(2, |work| self.varied.run(agents, ground, work));
        self.planner.run(agents, ground, work, self.ticks);
        ground.changes = Changes::default();
    }
}

impl Clone for Crowd {
    fn clone(&self) -> Self {
        Self {
            ground: self.ground.clone(),
            agents: self.agents.clone(),
            planner: self.planner.clone(),
            varied: self.varied.clone(),
            spacing: Spacing::default(),
            ..*self
        }
    }
}

impl fmt::Debug for Crowd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut crowd = f.debug_struct("Crowd");
        crowd.field("ticks", &self.ticks).field("agents", &self.agents).finish_non_exhaustive()
    }
}
