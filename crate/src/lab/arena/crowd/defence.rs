//! A stream of creeps from the entrance to the exits, past towers that wear them down.
//!
//! Towers and a shut gate are walls in the crowd's copy of the map, and nowhere else. Nothing here
//! tells a creep of a new wall: the crowd plans again by itself.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{CrowdSpec, Figure, RADIUS, Rules, Score, centre, copy_cells};
use crate::arena::{Arena, State};
use crate::steer::{Agent, AgentId, Crowd, EventKind, Settings, Vec2};
use crate::{Grid, Pos};

const SPEED: f64 = 4.0;
/// The shots that stop a creep.
const HEALTH: u32 = 12;
/// A tower hits every creep within its reach, once in so many ticks.
const REACH: f64 = 2.5;
const RELOAD: u32 = 30;
/// The ticks for which the gate is open, and then shut.
const GATE: u32 = 270;
/// No more enter while so many are on the map, or so many have no way through.
const MOST_CREEPS: usize = 1_000;
const MOST_WAITING: usize = 12;
/// The creeps that the score counts.
const RECENT: usize = 50;
/// About how many have their way drawn.
const WAYS: usize = 32;

#[derive(Clone)]
pub(super) struct Defence {
    crowd: Crowd,
    /// In the order of the crowd's bodies.
    creeps: Vec<Creep>,
    /// Where they are bound.
    exits: Vec<Pos>,
    /// The towers that stand on open cells.
    towers: Vec<Pos>,
    /// Whether each of the last to go got through.
    recent: VecDeque<bool>,
}

#[derive(Clone)]
struct Creep {
    id: AgentId,
    health: u32,
    /// The exits that it has found to be cut off. They are dealt in turn, and tried in turn.
    tried: usize,
}

impl Defence {
    pub fn new(spec: &CrowdSpec, seed: u32, arena: &Arena) -> Self {
        let mut defence = Self {
            crowd: Crowd::new(Arc::clone(arena.map()), seed),
            creeps: Vec::new(),
            exits: Vec::new(),
            towers: Vec::new(),
            recent: VecDeque::new(),
        };
        defence.adapt(spec, spec, arena, &[]);
        defence
    }

    fn gate_is_shut(&self) -> bool {
        self.crowd.ticks() / GATE % 2 == 1
    }

    /// Brings some cells up to date, and has those that were cut off try again.
    fn rebuild(&mut self, spec: &CrowdSpec, map: &Grid, cells: &[Pos]) {
        let gate = if self.gate_is_shut() { &spec.gate[..] } else { &[] };
        let is_built =
            |cell| self.towers.contains(&cell) || (gate.contains(&cell) && is_plot(map, cell));
        copy_cells(&mut self.crowd, map, cells, is_built);
        let exits_moved = self.exits != map.exits();
        self.exits = map.exits().into();
        for creep in self.creeps.iter_mut().filter(|creep| exits_moved || creep.tried > 0) {
            creep.tried = 0;
            creep.set_out(&mut self.crowd, &self.exits);
        }
    }

    fn admit(&mut self, spec: &CrowdSpec, map: &Grid) {
        let is_due = self.crowd.ticks() % 60 * spec.creeps % 60 < spec.creeps;
        if !is_due || self.creeps.len() >= MOST_CREEPS || self.waiting() >= MOST_WAITING {
            return;
        }
        let settings = Settings::new(SPEED, RADIUS);
        let settings = if spec.varied { settings.varied() } else { settings };
        if let Ok(id) = self.crowd.add(centre(map.start()), settings) {
            let creep = Creep { id, health: HEALTH, tried: 0 };
            creep.set_out(&mut self.crowd, &self.exits);
            self.creeps.push(creep);
        }
    }

    fn fire(&mut self) {
        for (creep, agent) in self.creeps.iter_mut().zip(self.crowd.agents()) {
            let reaches =
                |&&it: &&Pos| Vec2::centre_of(it).is_within(REACH, agent.position().into());
            let shots = self.towers.iter().filter(reaches).count();
            creep.health = creep.health.saturating_sub(shots as u32);
        }
        while let Some(index) = self.creeps.iter().position(|creep| creep.health == 0) {
            self.retire(index, false);
        }
    }

    fn retire(&mut self, index: usize, got_through: bool) {
        self.crowd.remove(self.creeps.remove(index).id);
        self.recent.truncate(RECENT - 1);
        self.recent.push_front(got_through);
    }

    fn waiting(&self) -> usize {
        self.crowd.agents().iter().filter(|agent| agent.goal().is_none()).count()
    }
}

impl Creep {
    fn set_out(&self, crowd: &mut Crowd, exits: &[Pos]) {
        if self.tried < exits.len() {
            let exit = exits[(self.id.0 as usize + self.tried) % exits.len()];
            let _ = crowd.send(self.id, centre(exit));
        }
    }
}

impl Rules for Defence {
    fn has_player(&self) -> bool {
        false
    }

    fn step(&mut self, spec: &CrowdSpec, arena: &mut Arena) {
        self.admit(spec, arena.map());
        for event in self.crowd.tick() {
            let index = self.creeps.partition_point(|creep| creep.id < event.id);
            if event.kind == EventKind::Arrived {
                self.retire(index, true);
            } else {
                self.creeps[index].tried += 1;
                self.creeps[index].set_out(&mut self.crowd, &self.exits);
            }
        }
        if self.crowd.ticks().is_multiple_of(RELOAD) {
            self.fire();
        }
        if self.crowd.ticks().is_multiple_of(GATE) && !spec.gate.is_empty() {
            self.rebuild(spec, arena.map(), &spec.gate);
        }
    }

    fn adapt(
        &mut self,
        spec: &CrowdSpec,
        before: &CrowdSpec,
        arena: &Arena,
        changed: &[Pos],
    ) -> bool {
        let map = arena.map();
        self.towers = spec.towers.iter().copied().filter(|&cell| is_plot(map, cell)).collect();
        let cells = [changed, &before.towers, &before.gate, &spec.towers, &spec.gate].concat();
        self.rebuild(spec, map, &cells);
        true
    }

    fn crowds(&self) -> Vec<&Crowd> {
        vec![&self.crowd]
    }

    fn figures(&self, _: &CrowdSpec, alpha: f64) -> Vec<Vec<Figure>> {
        let one_in = self.creeps.len().div_ceil(WAYS).next_power_of_two() as u32;
        let figure = |(agent, creep): (&Agent, &Creep)| {
            let state = if agent.goal().is_some() { State::Patrol } else { State::Down };
            let health = f64::from(creep.health) / f64::from(HEALTH);
            let figure = Figure { health, ..Figure::of(agent, alpha, state) };
            if creep.id.0.is_multiple_of(one_in) { figure.with_way(agent) } else { figure }
        };
        vec![self.crowd.agents().iter().zip(&self.creeps).map(figure).collect()]
    }

    fn score(&self) -> Score {
        let (waiting, through) = (self.waiting(), self.recent.iter().filter(|&&it| it).count());
        Score::Defence {
            walking: self.creeps.len() - waiting,
            waiting,
            stopped: self.recent.len() - through,
            through,
            gate_is_shut: self.gate_is_shut(),
            reach: REACH,
            since_shot: self.crowd.ticks() % RELOAD,
        }
    }

    fn boxed_clone(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}

/// Whether a cell can be built on.
fn is_plot(map: &Grid, cell: Pos) -> bool {
    map.is_open(cell) && cell != map.start() && !map.is_exit(cell)
}
