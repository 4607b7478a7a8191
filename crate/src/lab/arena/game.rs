//! What a [`Replay`](super::Replay) steps: an arena, with its cast or a game in place of that.

use std::sync::Arc;

use super::cast::Cast;
use super::crowd::CrowdPlay;
use super::trails::Trails;
use super::{ArenaEvent, ArenaSpec};
use crate::arena::{Arena, NpcId, Snapshot};
use crate::lab::map_edit::{Direction, MapEdit};
use crate::lab::timeline::{HasTime, Simulation};
use crate::{Grid, Result, limits};

/// An arena, and what the page keeps beside it.
pub(super) struct Game {
    pub arena: Arena,
    pub cast: Cast,
    pub crowd: Option<CrowdPlay>,
    pub trails: Trails,
    seed: u32,
    first_map: Arc<Grid>,
}

pub(super) struct Checkpoint {
    arena: Snapshot,
    map: Arc<Grid>,
    cast: Cast,
    crowd: Option<CrowdPlay>,
    trails: Trails,
}

impl Game {
    pub fn new(first_map: Arc<Grid>, spec: &ArenaSpec) -> Result<Self> {
        let (mut arena, mut cast) =
            (Arena::new(Arc::clone(&first_map), spec.seed), Cast::default());
        arena.control(spec.control)?;
        let crowd = spec.crowd.clone().map(|crowd| CrowdPlay::new(crowd, spec.seed, &mut arena));
        if crowd.is_none() {
            spec.cast.iter().try_for_each(|group| cast.add(&mut arena, group, spec.seed))?;
        }
        Ok(Self { arena, cast, crowd, trails: Trails::default(), seed: spec.seed, first_map })
    }

    /// Makes a tick, unless the arena's part of it, which `step` plays, is not made.
    fn step_by(&mut self, step: impl FnOnce(&mut Arena) -> bool) -> bool {
        if self.crowd.as_ref().is_some_and(|crowd| !crowd.has_player()) {
            self.arena.pass_tick();
        } else if !step(&mut self.arena) {
            return false;
        }
        match &mut self.crowd {
            Some(crowd) => crowd.step(&mut self.arena),
            None => self.trails.record(&self.arena),
        }
        true
    }
}

impl Simulation for Game {
    type Checkpoint = Checkpoint;
    type Event = ArenaEvent;

    fn now(&self) -> u32 {
        self.arena.tick()
    }

    fn is_finished(&self) -> bool {
        self.arena.outcome().is_some() || self.arena.tick() == limits::TICKS
    }

    fn step(&mut self) {
        self.step_by(|arena| {
            arena.step();
            true
        });
    }

    fn step_within(&mut self, has_time: HasTime) -> bool {
        self.step_by(|arena| arena.step_within(has_time))
    }

    fn checkpoint(&self) -> Checkpoint {
        let (arena, map) = (self.arena.snapshot().clone(), Arc::clone(self.arena.map()));
        Checkpoint {
            arena,
            map,
            cast: self.cast.clone(),
            crowd: self.crowd.clone(),
            trails: self.trails.clone(),
        }
    }

    fn checkpoint_bytes(&self) -> usize {
        let map = self.arena.map();
        let map_bytes = if Arc::ptr_eq(map, &self.first_map) {
            0
        } else {
            map.walls().len() + map.costs().kinds().len()
        };
        let npcs = self.cast.bytes() + self.crowd.as_ref().map_or(0, CrowdPlay::bytes);
        self.arena.snapshot().bytes() + npcs + self.trails.bytes() + map_bytes
    }

    fn restore(&mut self, saved: &Checkpoint) {
        self.arena.restore(&saved.arena, Arc::clone(&saved.map));
        (self.cast, self.trails) = (saved.cast.clone(), saved.trails.clone());
        self.crowd.clone_from(&saved.crowd);
    }

    fn apply(&mut self, event: &ArenaEvent) -> Result<()> {
        let Self { arena, cast, crowd, trails, seed, .. } = self;
        if crowd.is_none() {
            cast.apply(arena, event, *seed)?;
        }
        match event {
            ArenaEvent::Control(control) => arena.control(*control)?,
            ArenaEvent::Strike => arena.strike(),
            ArenaEvent::Add(_) | ArenaEvent::Edit(..) | ArenaEvent::Crowd(_) => {}
            ArenaEvent::Move(id, _) | ArenaEvent::Remove(id) => trails.forget(NpcId(*id)),
            ArenaEvent::Map(edit) => {
                let edits = &mut std::iter::once(&**edit);
                arena.set_map(MapEdit::apply(arena.map(), edits, Direction::Redo)?);
            }
        }
        if let Some(crowd) = crowd {
            crowd.adapt(arena, event.crowd());
        }
        Ok(())
    }

    /// Of a drag within one tick, only the end matters.
    fn supersedes(event: &ArenaEvent, earlier: &ArenaEvent) -> bool {
        matches!((event, earlier), (ArenaEvent::Move(a, _), ArenaEvent::Move(b, _)) if a == b)
    }
}
