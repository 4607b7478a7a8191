//! Guards that walk their rounds, and chase the player for as long as it is in their cone.

use std::sync::Arc;

use super::{CrowdSpec, Figure, RADIUS, Rules, Score, centre, copy_cells, some_way_off};
use crate::arena::{Arena, State};
use crate::rng::Rng;
use crate::steer::{Agent, AgentId, Cone, Crowd, Settings, Vec2};
use crate::{Grid, Pos};

/// In cells a second. The player does 4.7.
const WALK: f64 = 2.0;
const RUN: f64 = 5.5;
/// The seconds that a guard stands at each waypoint.
const PAUSE: f64 = 0.5;
/// The ticks for which it looks for a player that it has lost sight of.
const SEARCH: u32 = 180;
/// How far a guard that is looking round turns in a tick, as a tangent.
const TURN: f64 = 0.025;
const CATCH: f64 = 0.7;
/// For patrols that the seed lays out: how many, the cells round the entrance that they lie in,
/// and the cells that each spans.
const LAID_OUT: usize = 3;
const RANGE: usize = 800;
const BEAT: usize = 120;

#[derive(Clone)]
pub(super) struct Patrols {
    crowd: Crowd,
    guards: Vec<Guard>,
    catches: u32,
}

#[derive(Clone)]
struct Guard {
    id: AgentId,
    /// The place of its patrol in the settings, and the waypoints of that which are open.
    patrol: usize,
    waypoints: Vec<[f64; 2]>,
    /// Unless it is on its round, the ticks since it saw the player.
    unseen: Option<u32>,
}

/// A few patrols for a map that came with none.
pub(super) fn lay_out(map: &Grid, seed: u32) -> Vec<Vec<Pos>> {
    let rng = &mut Rng::new(seed);
    let patrol = |_| {
        let post = some_way_off(map, map.start(), RANGE, rng);
        vec![post, some_way_off(map, post, BEAT, rng), some_way_off(map, post, BEAT, rng)]
    };
    (0..LAID_OUT).map(patrol).collect()
}

impl Patrols {
    pub fn new(spec: &CrowdSpec, seed: u32, arena: &Arena) -> Self {
        let crowd = Crowd::new(Arc::clone(arena.map()), seed);
        let mut patrols = Self { crowd, guards: Vec::new(), catches: 0 };
        patrols.adapt(spec, spec, arena, &[]);
        patrols
    }

    fn states(&self) -> impl Iterator<Item = (&Guard, &Agent, State)> {
        self.guards.iter().filter_map(|guard| {
            let agent = self.crowd.agent(guard.id)?;
            let state = match guard.unseen {
                Some(0) => State::Chase,
                Some(_) => State::Return,
                None if agent.goal().is_some() => State::Patrol,
                None => State::Down,
            };
            Some((guard, agent, state))
        })
    }
}

impl Guard {
    /// Goes on with its round: to the waypoint that it was bound for, or else to the nearest.
    fn resume(&mut self, crowd: &mut Crowd) -> Option<()> {
        let agent = crowd.agent(self.id)?;
        let here = Vec2::from(agent.goal().unwrap_or(agent.position()));
        let distance = |&index: &usize| (Vec2::from(self.waypoints[index]) - here).length();
        let next = (0..self.waypoints.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let (passed, ahead) = self.waypoints.split_at(next);
        self.unseen = None;
        crowd.set_speed(self.id, WALK).ok()?;
        crowd.patrol(self.id, &[ahead, passed].concat(), PAUSE).ok()
    }

    /// Acts on what it sees of a player who is still up, and says whether it has caught them.
    fn watch(&mut self, crowd: &mut Crowd, cone: Cone, player: Option<Vec2>) -> Option<bool> {
        let agent = crowd.agent(self.id)?;
        let (at, heading) = (Vec2::from(agent.position()), Vec2::from(agent.heading()));
        let is_posted = self.waypoints.len() == 1 && at.is_within(0.5, self.waypoints[0].into());
        let looks_round = if self.unseen.is_some() { agent.goal().is_none() } else { is_posted };

        if let Some(seen) = player.filter(|&it| crowd.sees(self.id, it.into(), cone) == Ok(true)) {
            self.unseen = Some(0);
            crowd.set_speed(self.id, RUN).ok()?;
            crowd.send(self.id, seen.into()).ok()?;
            return Some(at.is_within(CATCH, seen));
        }
        if looks_round {
            crowd.face(self.id, (heading + heading.right() * TURN).into()).ok()?;
        }
        self.unseen = self.unseen.map(|ticks| ticks + 1);
        if self.unseen.is_some_and(|ticks| ticks > SEARCH || player.is_none()) {
            self.resume(crowd);
        }
        Some(false)
    }
}

impl Rules for Patrols {
    fn has_player(&self) -> bool {
        true
    }

    fn step(&mut self, spec: &CrowdSpec, arena: &mut Arena) {
        self.crowd.tick();
        for guard in &mut self.guards {
            let player =
                Some(arena.player().body.position).filter(|_| arena.player().health() > 0.0);
            if guard.watch(&mut self.crowd, cone(spec), player) == Some(true) {
                arena.knock_player_down();
                self.catches += 1;
            }
        }
    }

    fn adapt(&mut self, spec: &CrowdSpec, _: &CrowdSpec, arena: &Arena, changed: &[Pos]) -> bool {
        let (Some(patrols), map) = (&spec.patrols, arena.map()) else { return false };
        copy_cells(&mut self.crowd, map, changed, |_| false);
        let open = |cells: &Vec<Pos>| -> Vec<_> {
            cells.iter().filter(|&&cell| map.is_open(cell)).map(|&cell| centre(cell)).collect()
        };
        let rounds: Vec<_> = patrols.iter().map(open).collect();

        // A guard keeps its round wherever that now stands in the list, or else its place there.
        let mut former = std::mem::take(&mut self.guards);
        let mut take = |is_it: &dyn Fn(&Guard) -> bool| {
            former.iter().position(is_it).map(|index| former.remove(index))
        };
        let kept: Vec<_> = rounds.iter().map(|round| take(&|it| it.waypoints == *round)).collect();
        for (patrol, (waypoints, kept)) in rounds.into_iter().zip(kept).enumerate() {
            let Some(&post) = waypoints.first() else { continue };
            let (id, unseen) = match kept.or_else(|| take(&|it| it.patrol == patrol)) {
                Some(guard) => (Ok(guard.id), guard.unseen),
                None => (self.crowd.add(post, Settings::new(WALK, RADIUS)), None),
            };
            self.guards.extend(id.map(|id| Guard { id, patrol, waypoints, unseen }));
        }
        for guard in former {
            self.crowd.remove(guard.id);
        }
        for guard in self.guards.iter_mut().filter(|guard| guard.unseen.is_none()) {
            guard.resume(&mut self.crowd);
        }
        true
    }

    fn crowds(&self) -> Vec<&Crowd> {
        vec![&self.crowd]
    }

    fn figures(&self, spec: &CrowdSpec, alpha: f64) -> Vec<Vec<Figure>> {
        let figure = |(guard, agent, state): (&Guard, &Agent, State)| Figure {
            cone: self.crowd.outline(guard.id, cone(spec)).unwrap_or_default().concat(),
            patrol: Some(guard.patrol),
            ..Figure::of(agent, alpha, state).with_way(agent)
        };
        vec![self.states().map(figure).collect()]
    }

    fn score(&self) -> Score {
        let those = |wanted| self.states().filter(move |&(.., state)| state == wanted);
        Score::Patrols {
            chasing: those(State::Chase).count(),
            searching: those(State::Return).count(),
            stranded: those(State::Down).next().map(|(guard, ..)| guard.patrol),
            catches: self.catches,
        }
    }

    fn boxed_clone(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}

fn cone(spec: &CrowdSpec) -> Cone {
    Cone::new(spec.range, spec.angle)
}
