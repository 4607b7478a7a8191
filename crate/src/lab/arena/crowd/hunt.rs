//! A pack and a team, each after a quarry of its own, or both after the player.
//!
//! The two sides begin alike, and differ in one order: the pack's hunters are each sent to the
//! quarry, and the team's are told to hunt it.

use std::sync::Arc;

use super::{
    CrowdSpec, Figure, RADIUS, Rules, Score, Tally, centre, copy_cells, is_manual, some_way_off,
};
use crate::Pos;
use crate::arena::{Arena, State};
use crate::rng::Rng;
use crate::steer::{Agent, AgentId, Crowd, PIXELS_PER_CELL, Quarry, Settings, Vec2, Walls};

/// The hunters', in cells a second.
const SPEED: f64 = 4.0;
/// Coming this near is a catch.
const CATCH: f64 = 0.9;
/// The ticks after which a chase is given up, and those for which a catch stays on show.
const LONGEST_CHASE: u32 = 75 * 60;
const PAUSE: u32 = 90;
/// The hunters set out from among so many cells round the quarry.
const RANGE: usize = 800;

#[derive(Clone)]
pub(super) struct Hunt {
    /// The pack, and the team.
    sides: [Side; 2],
}

#[derive(Clone)]
struct Side {
    is_team: bool,
    crowd: Crowd,
    /// Without one, they are after the player.
    quarry: Option<Quarry>,
    tally: Tally,
    /// The ticks until the next chase, after a catch.
    pause: u32,
    rng: Rng,
}

impl Hunt {
    pub fn new(spec: &CrowdSpec, seed: u32, arena: &mut Arena) -> Self {
        let (map, speed) = (Arc::clone(arena.map()), SPEED * spec.advantage);
        let _ = arena.set_player_speed(speed * PIXELS_PER_CELL / 60.0);
        let quarry = Quarry::new(&map, centre(map.start()), speed).ok();
        let mut pack = Side {
            is_team: false,
            crowd: Crowd::new(map, seed),
            quarry: quarry.filter(|_| !is_manual(arena)),
            tally: Tally::default(),
            pause: 0,
            rng: Rng::new(seed),
        };
        pack.begin_chase(spec, arena);
        let team = Side { is_team: true, ..pack.clone() };
        Self { sides: [pack, team] }
    }
}

impl Rules for Hunt {
    fn has_player(&self) -> bool {
        self.sides[0].quarry.is_none()
    }

    fn step(&mut self, spec: &CrowdSpec, arena: &mut Arena) {
        arena.ignore_exit();
        self.sides.iter_mut().for_each(|side| side.step(spec, arena));
    }

    /// Catches are counted under one set of terms, so other terms begin another match.
    fn adapt(
        &mut self,
        spec: &CrowdSpec,
        before: &CrowdSpec,
        arena: &Arena,
        changed: &[Pos],
    ) -> bool {
        for side in &mut self.sides {
            copy_cells(&mut side.crowd, arena.map(), changed, |_| false);
            if let Some(quarry) = &mut side.quarry {
                quarry.body.make_room(Walls { map: arena.map(), radius: RADIUS }, u32::MAX);
            }
        }
        spec == before && self.has_player() == is_manual(arena)
    }

    fn crowds(&self) -> Vec<&Crowd> {
        self.sides.iter().map(|side| &side.crowd).collect()
    }

    fn figures(&self, _: &CrowdSpec, alpha: f64) -> Vec<Vec<Figure>> {
        self.sides.iter().map(|side| side.figures(alpha)).collect()
    }

    fn score(&self) -> Score {
        Score::Hunt { sides: self.sides.each_ref().map(|side| side.tally) }
    }

    fn boxed_clone(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}

impl Side {
    fn step(&mut self, spec: &CrowdSpec, arena: &Arena) {
        if !self.tally.has_caught && self.tally.chase < LONGEST_CHASE {
            return self.chase(arena);
        }
        if let Some(Quarry { body, .. }) = &mut self.quarry {
            body.previous = body.position;
        }
        self.crowd.tick();
        match self.pause.checked_sub(1) {
            Some(left) => self.pause = left,
            None => self.begin_chase(spec, arena),
        }
    }

    fn chase(&mut self, arena: &Arena) {
        let places: Vec<_> = self.crowd.agents().iter().map(Agent::position).collect();
        if let Some(quarry) = &mut self.quarry {
            quarry.flee(arena.map(), &places, SPEED);
        }
        let (hunters, prey) = (self.hunters(), self.prey(arena));
        let _ = match self.is_team {
            true => self.crowd.hunt(&hunters, prey.into()),
            false => hunters.iter().try_for_each(|&id| self.crowd.send(id, prey.into())),
        };
        self.crowd.tick();
        self.tally.chase += 1;

        let walls = Walls { map: arena.map(), radius: RADIUS };
        let mut places = self.crowd.agents().iter().map(|agent| Vec2::from(agent.position()));
        if places.any(|at| at.is_within(CATCH, prey) && walls.in_sight(at, prey)) {
            let _ = hunters.iter().try_for_each(|&id| self.crowd.stop(id));
            self.tally = Tally { catches: self.tally.catches + 1, has_caught: true, ..self.tally };
            self.pause = PAUSE;
        }
    }

    /// Fresh hunters set out from one spot.
    fn begin_chase(&mut self, spec: &CrowdSpec, arena: &Arena) {
        let den = some_way_off(arena.map(), self.prey(arena).cell(), RANGE, &mut self.rng);
        for id in self.hunters() {
            self.crowd.remove(id);
        }
        for _ in 0..spec.hunters {
            let _ = self.crowd.add(centre(den), Settings::new(SPEED, RADIUS));
        }
        self.tally = Tally { catches: self.tally.catches, ..Tally::default() };
    }

    fn figures(&self, alpha: f64) -> Vec<Figure> {
        let hunter = |agent| Figure::of(agent, alpha, State::Chase).with_way(agent);
        let quarry = self.quarry.iter().map(|Quarry { body, .. }| {
            Figure::new(body.between_ticks(alpha).into(), body.velocity.into(), State::Flee)
        });
        self.crowd.agents().iter().map(hunter).chain(quarry).collect()
    }

    fn hunters(&self) -> Vec<AgentId> {
        self.crowd.agents().iter().map(Agent::id).collect()
    }

    fn prey(&self, arena: &Arena) -> Vec2 {
        self.quarry.as_ref().map_or(arena.player().body, |quarry| quarry.body).position
    }
}
