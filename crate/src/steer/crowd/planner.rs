//! Who is planned for next, and with whom they share the work.
//!
//! A few jobs take turns, so that one long search holds up no short one. Those who have waited
//! longest are first, with a head start for those who have no route at all.

use std::collections::VecDeque;

use super::AgentId;
use super::agent::Agent;
use super::ground::{Area, Ground};
use super::job::{Desk, Errand, Job};
use super::route::Origin;
use super::search::Search;
use super::squad::{REPLAN, Squad};
use super::work::Work;
use crate::Pos;

/// The jobs under way at one time.
const JOBS: usize = 4;
/// The ticks of waiting that having no route counts for.
const HEAD_START: u32 = 120;
/// With more bodies than this in line, searches hurry.
const BUSY: usize = 64;
/// The finished searches that are kept for the next body on the same errand, and their memory.
/// The latest is kept whatever its size.
const KEPT: usize = 16;
const KEPT_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Planner {
    jobs: VecDeque<Job>,
    /// Oldest first. They hold for the map as it is.
    kept: VecDeque<(Errand, Search)>,
    next_number: u32,
}

/// A body that needs a route.
struct Request {
    index: usize,
    urgency: u32,
    errand: Errand,
    /// If its whole squad is to plan.
    leader: Option<AgentId>,
}

impl Planner {
    pub fn run(&mut self, agents: &mut [Agent], ground: &Ground, work: &mut Work, tick: u32) {
        if ground.changes.any() {
            self.kept.clear();
        }
        let mut line = self.requests(agents, ground, tick);
        let mut desk = Desk { agents, ground, work, tick, is_busy: false };
        while desk.work.is_left() {
            if self.jobs.len() < JOBS && !line.is_empty() {
                self.begin(&mut line, &mut desk);
            }
            desk.is_busy = line.len() > BUSY;
            let Some(mut job) = self.jobs.pop_front() else { break };
            if job.advance(&mut desk) {
                self.jobs.push_back(job);
            } else if job.squad.is_none() && job.version == ground.version {
                self.keep(job);
            }
        }
    }

    /// Tells the searches under way of a wall that has gone, so that none fails for want of it.
    pub fn note_opening(&mut self, cell: Pos, ground: &Ground) {
        for job in &mut self.jobs {
            if let Some(search) = &mut job.search {
                search.reopen(Area::of(cell).grown(job.errand.size, 1, ground.map()));
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.jobs.iter().map(Job::bytes).sum::<usize>() + self.kept_bytes()
    }

    /// Those who need a route, but for any who can join a job that is under way.
    fn requests(&mut self, agents: &mut [Agent], ground: &Ground, tick: u32) -> Vec<Request> {
        let mut line = Vec::new();
        for (index, agent) in agents.iter_mut().enumerate() {
            let Some(errand) = agent.errand().filter(|_| agent.needs_route(tick)) else { continue };
            let waited = tick.wrapping_sub(*agent.plan.asked.get_or_insert(tick));
            let urgency = waited.saturating_add(if agent.is_routed() { 0 } else { HEAD_START });
            let leader = agent.leader().filter(|_| agent.is_routed());
            let serves = |job: &&mut Job| {
                job.errand == errand && job.squad.is_none() && job.version == ground.version
            };
            match self.jobs.iter_mut().find(serves) {
                Some(job) if leader.is_none() => job.enlist(agent),
                _ => line.push(Request { index, urgency, errand, leader }),
            }
        }
        line
    }

    /// Begins a job for the most urgent request, and all that can share it.
    fn begin(&mut self, line: &mut Vec<Request>, desk: &mut Desk) {
        let first = line.iter().rev().max_by_key(|request| request.urgency);
        let Some(&Request { errand, leader, .. }) = first else { return };
        desk.work.scan(line.len() / 2);
        self.next_number = self.next_number.wrapping_add(1);
        let mut job = Job::new(self.next_number, errand, desk.ground.version);
        if let Some(leader) = leader {
            desk.work.scan(desk.agents.len());
            job.squad = Some(Squad::muster(leader, job.number, desk.agents));
            line.retain(|request| request.leader != Some(leader));
        } else {
            let kept = self.kept.iter().position(|(kept, _)| *kept == errand);
            job.search = kept.and_then(|place| self.kept.remove(place)).map(|(_, search)| search);
            let shares =
                |request: &mut Request| request.errand == errand && request.leader.is_none();
            line.extract_if(.., shares).for_each(|it| job.enlist(&mut desk.agents[it.index]));
        }
        self.jobs.push_back(job);
    }

    fn keep(&mut self, job: Job) {
        self.kept.extend(job.search.map(|search| (job.errand, search)));
        while self.kept.len() > KEPT || (self.kept.len() > 1 && self.kept_bytes() > KEPT_BYTES) {
            self.kept.pop_front();
        }
    }

    fn kept_bytes(&self) -> usize {
        self.kept.iter().map(|(_, search)| search.bytes()).sum()
    }
}

impl Agent {
    fn needs_route(&self, tick: u32) -> bool {
        let plan = &self.plan;
        let squad_is_due =
            || plan.route.origin != Origin::Team || tick.wrapping_sub(plan.served) >= REPLAN;
        plan.job.is_none()
            && (!self.is_routed()
                || plan.route.is_outdated
                || self.has_drifted()
                || (self.leader().is_some() && squad_is_due()))
    }

    /// Whether its goal has moved far enough, for the way that is left, to call for a new route.
    /// An evolved route is kept for longer, so that a chaser comes most of the way by it.
    pub(super) fn has_drifted(&self) -> bool {
        let (route, goal) = (&self.plan.route, self.target().map(|target| target.cell()));
        let patience = if route.origin == Origin::Evolved { 2.0 } else { 8.0 };
        goal.is_some_and(|goal| {
            goal != route.goal && goal.distance(route.goal) * patience > self.remaining()
        })
    }
}
