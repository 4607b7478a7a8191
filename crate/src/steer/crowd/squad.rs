//! Hunting as a team, by the penalty method. Each hunter, nearest first, pays a toll on and beside
//! the ways of those before it. So they close in from different sides, and cut off escape.

use super::AgentId;
use super::agent::Agent;
use super::ground::{Area, Ground};
use super::sparse::Sparse;
use super::work::Work;
use crate::steer::Vec2;

/// The ticks after which a squad plans again, though its quarry has not moved.
pub(super) const REPLAN: u32 = 30;

/// One round of a squad's planning.
#[derive(Clone, Debug)]
pub(super) struct Squad {
    /// Those who have yet to plan, the nearest last.
    hunters: Vec<AgentId>,
    /// The cells on and beside the ways of the rest.
    tolls: Option<Sparse<bool>>,
}

impl Squad {
    /// Has all who follow a leader wait on a job.
    pub fn muster(leader: AgentId, job: u32, agents: &mut [Agent]) -> Self {
        let mut hunters = Vec::new();
        for agent in agents.iter_mut().filter(|agent| agent.leader() == Some(leader)) {
            if agent.is_routed() {
                agent.plan.job = Some(job);
                let place = hunters.partition_point(|&(_, far)| far > agent.remaining());
                hunters.insert(place, (agent.id, agent.remaining()));
            }
        }
        Self { hunters: hunters.into_iter().map(|(id, _)| id).collect(), tolls: None }
    }

    pub fn next(&mut self) -> Option<AgentId> {
        self.hunters.pop()
    }

    pub fn tolls(&self) -> Option<&Sparse<bool>> {
        self.tolls.as_ref()
    }

    /// Puts the toll on a hunter's way.
    pub fn take_way(&mut self, hunter: &Agent, ground: &Ground, work: &mut Work) {
        let (map, space) = (ground.map(), ground.space(hunter.radius()));
        let tolls = self.tolls.get_or_insert_with(|| Sparse::new(map));
        let mut from = hunter.at;
        for to in hunter.plan.route.points() {
            let steps = (to - from).length() as u32 + 1;
            for step in 0..=steps {
                let point: Vec2 = from + (to - from) * (f64::from(step) / f64::from(steps));
                let beside = Area::of(space.underfoot(point.cell())).grown(1, 1, map);
                beside.cells().for_each(|cell| *tolls.get_mut(cell) = true);
            }
            work.spend(steps);
            from = to;
        }
    }

    pub fn bytes(&self) -> usize {
        self.tolls.as_ref().map_or(0, Sparse::bytes)
    }
}
