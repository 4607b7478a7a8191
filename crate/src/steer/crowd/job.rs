//! One search from one goal, and the bodies that are waiting on it.

use super::AgentId;
use super::agent::{Agent, Progress, find};
use super::ground::{Area, Ground, Space};
use super::route::{LONGEST, Origin, Route, straighten};
use super::search::Search;
use super::squad::Squad;
use super::varied::STRETCH;
use super::work::Work;
use crate::Pos;
use crate::steer::Vec2;

/// The cells that are expanded between looks at who can be served.
const SLICE: u32 = 512;
/// The cells after which a search hurries.
const PATIENCE: u32 = 20_000;
/// A search is not aimed anew for a body this near its aim.
const NEAR_AIM: f64 = 3.0;
/// A search whose open list is longer than this starts again, which is quicker than sorting that.
const LONGEST_FRONTIER: u32 = 50_000;

/// What bodies must have in common to share a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Errand {
    pub goal: Pos,
    pub size: u32,
}

/// What a job is lent for its turn.
pub(super) struct Desk<'a> {
    pub agents: &'a mut [Agent],
    pub ground: &'a Ground,
    pub work: &'a mut Work,
    pub tick: u32,
    /// Whether many others are waiting.
    pub is_busy: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Job {
    pub number: u32,
    pub errand: Errand,
    /// That of the ground when it began.
    pub version: u32,
    /// It is made when it is first needed.
    pub search: Option<Search>,
    pub squad: Option<Squad>,
    expanded: u32,
    /// Those who may be served at once, and those whose cells the search has yet to reach.
    ready: Vec<AgentId>,
    waiting: Vec<(AgentId, Pos)>,
}

impl Job {
    pub fn new(number: u32, errand: Errand, version: u32) -> Self {
        let (ready, waiting) = (Vec::new(), Vec::new());
        Self { number, errand, version, search: None, squad: None, expanded: 0, ready, waiting }
    }

    pub fn enlist(&mut self, agent: &mut Agent) {
        agent.plan.job = Some(self.number);
        self.ready.push(agent.id);
    }

    /// Does a little of the job. Returns whether any is left.
    pub fn advance(&mut self, desk: &mut Desk) -> bool {
        desk.work.spend(4);
        if let Some(id) = self.ready.pop() {
            self.attend(id, desk);
        } else if !self.waiting.is_empty() {
            self.search_on(desk);
        } else if let Some(id) = self.squad.as_mut().and_then(Squad::next) {
            // Each hunter has a search of its own, which knows of those before it.
            if let Some(index) = self.client(id, desk.agents)
                && let Some(errand) = desk.agents[index].errand()
            {
                (self.errand, self.search, self.expanded) = (errand, None, 0);
            }
            self.ready.push(id);
        } else {
            return false;
        }
        true
    }

    pub fn bytes(&self) -> usize {
        self.search.as_ref().map_or(0, Search::bytes) + self.squad.as_ref().map_or(0, Squad::bytes)
    }

    /// Where a body is among all, if it still waits on this job.
    fn client(&self, id: AgentId, agents: &[Agent]) -> Option<usize> {
        find(agents, id).filter(|&index| agents[index].plan.job == Some(self.number))
    }

    /// Gives a body its route if that is known or is a straight line, or else has it wait.
    fn attend(&mut self, id: AgentId, desk: &mut Desk) {
        let Some(index) = self.client(id, desk.agents) else { return };
        let agent = &mut desk.agents[index];
        let tolls = self.squad.as_ref().and_then(Squad::tolls);
        let space = Space { tolls, ..desk.ground.space(agent.radius()) };
        let (at, goal) = (agent.at, self.errand.goal);

        let turns = if let Some(search) = &self.search
            && search.cost(at.cell()).is_some()
        {
            let cells: Vec<Pos> = search.way_back(at.cell()).take(LONGEST).collect();
            straighten(space, at, &cells, LONGEST, desk.work)
        } else if is_straight(space, at, goal, desk.work) {
            vec![goal]
        } else {
            return self.waiting.push((id, at.cell()));
        };
        let origin = if self.squad.is_some() { Origin::Team } else { Origin::Shortest };
        let route = Route::new(at, &turns, goal, origin);
        if agent.prefers(&route, space, desk.work) {
            agent.adopt(route);
        }
        agent.plan.route.is_outdated = self.version != desk.ground.version;
        (agent.plan.job, agent.plan.asked, agent.plan.served) = (None, None, desk.tick);
        if let Some(squad) = &mut self.squad {
            squad.take_way(agent, desk.ground, desk.work);
        }
    }

    fn search_on(&mut self, desk: &mut Desk) {
        let (id, first) = self.waiting[0];
        if self.client(id, desk.agents).is_none() {
            self.waiting.swap_remove(0);
            return;
        }
        let tolls = self.squad.as_ref().and_then(Squad::tolls);
        let space = Space { tolls, ..desk.ground.space(f64::from(self.errand.size) / 2.0) };
        let is_hurried = desk.is_busy || self.expanded > PATIENCE;
        let is_on_course = |search: &Search| {
            search.is_aimed()
                && search.aim.distance(first) <= NEAR_AIM
                && (search.is_hurried || !is_hurried)
        };
        self.search.take_if(|search| !is_on_course(search) && search.frontier() > LONGEST_FRONTIER);
        let search = self.search.get_or_insert_with(|| {
            desk.work.begin_search(space);
            Search::new(space, self.errand.goal)
        });
        if !is_on_course(search) {
            desk.work.spend(search.frontier() / 4);
            search.aim_at(space, aim(&self.waiting, search.frontier()), is_hurried);
        }

        let slice = SLICE.max(self.waiting.len() as u32 / 4);
        let mut is_exhausted = false;
        for _ in 0..slice {
            let closed = search.expand(space);
            desk.work.spend(1);
            self.expanded += 1;
            is_exhausted = closed.is_none();
            if is_exhausted || (closed == Some(first) && search.aim == Area::of(first)) {
                break;
            }
        }
        desk.work.scan(self.waiting.len());
        let reached = self.waiting.extract_if(.., |&mut (_, cell)| search.cost(cell).is_some());
        self.ready.extend(reached.map(|(id, _)| id));
        if is_exhausted {
            self.give_up(desk.agents);
        }
    }

    /// Lets go of those whom the search can never reach.
    fn give_up(&mut self, agents: &mut [Agent]) {
        let is_reached =
            |at: Vec2| self.search.as_ref().and_then(|it| it.cost(at.cell())).is_some();
        for &(id, _) in &self.waiting {
            let Some(index) = self.client(id, agents) else { continue };
            let agent = &mut agents[index];
            agent.plan.job = None;
            // The body and its goal may both have moved since it asked.
            if agent.target().is_some_and(is_reached) && !is_reached(agent.at) {
                agent.plan.progress = Progress::Blocked;
            }
        }
        self.waiting.clear();
    }
}

/// Whether no way to a cell can be cheaper than the straight one.
fn is_straight(space: Space, from: Vec2, goal: Pos, work: &mut Work) -> bool {
    let to = Vec2::centre_of(goal);
    let least = (to - from).length() * space.least_cost();
    // Most lines fail early, so a short part is tried first.
    work.line_cost(space, from, from + (to - from).capped(16.0)).is_some()
        && work.line_cost(space, from, to).is_some_and(|cost| cost <= least * (1.0 + 1e-6))
}

/// The first body's cell or, if flooding them all is less work than aiming at each, all of theirs.
fn aim(waiting: &[(AgentId, Pos)], frontier: u32) -> Area {
    let first = Area::of(waiting[0].1);
    let all = waiting.iter().fold(first, |area, &(_, cell)| area.with(cell));
    let each = u64::from(frontier / 4 + all.size().0 + all.size().1);
    if waiting.len() as u64 * each > all.count().into() { all } else { first }
}

impl Agent {
    pub(super) fn errand(&self) -> Option<Errand> {
        Some(Errand {
            goal: self.target()?.cell(),
            size: super::ground::size_of_body(self.radius()),
        })
    }

    /// Whether a new route is worth leaving its own for. A body does not waver between two that
    /// are as good, and keeps to an evolved one for as long as that is within its stretch.
    fn prefers(&self, new: &Route, space: Space, work: &mut Work) -> bool {
        let own = &self.plan.route;
        let allowance = match own.origin {
            _ if self.plan.progress != Progress::Walking || self.has_drifted() => return true,
            Origin::Evolved if new.origin == Origin::Shortest => STRETCH,
            origin if origin == new.origin && own.goal == new.goal && own.is_whole() => 1.0,
            _ => return true,
        };
        let mut cost = |route: &Route| route.cost(space, self.at, work);
        cost(own).is_none_or(|own| cost(new).is_none_or(|new| new * allowance < own))
    }
}
