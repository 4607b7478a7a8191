//! Plays an [`ArenaSpec`], records what is done to it, and travels to any of its ticks.
//!
//! Live actions and replayed ones go through the same code, so a link shows the very same run.

use std::sync::Arc;

use super::cast::Cast;
use super::map_edit::Direction;
use super::trails::{Trail, Trails};
use super::{ArenaEvent, ArenaSpec, MapEdit};
use crate::arena::{Arena, Control, NpcId, Snapshot};
use crate::lab::checkpoints::Checkpoints;
use crate::limits::{self, check};
use crate::{Grid, Result};

const CHECKPOINT_INTERVAL: u32 = 30;
const CHECKPOINT_BYTES: usize = 32 << 20;

pub struct Replay {
    /// Its events are the whole log. Its tick is not kept up to date.
    spec: ArenaSpec,
    first_map: Arc<Grid>,
    last_map: Arc<Grid>,
    arena: Arena,
    notes: Notes,
    end: u32,
    checkpoints: Checkpoints<Checkpoint>,
}

/// What is known at a tick besides the arena.
#[derive(Clone, Default)]
struct Notes {
    cast: Cast,
    trails: Trails,
    /// How many events have taken effect.
    applied: usize,
}

/// A tick, before its events.
struct Checkpoint {
    arena: Snapshot,
    map: Arc<Grid>,
    notes: Notes,
}

impl Checkpoint {
    fn of(arena: &Arena, notes: &Notes) -> Self {
        Self { arena: arena.snapshot().clone(), map: Arc::clone(arena.map()), notes: notes.clone() }
    }
}

impl Replay {
    /// The run at tick 0; [`seek`](Self::seek) goes on to the spec's tick. `last_map` is the map
    /// after all of the spec's edits.
    pub fn new(last_map: Arc<Grid>, spec: ArenaSpec) -> Result<Self> {
        spec.check()?;
        let mut edits = spec.events.iter().rev().filter_map(|(_, event)| match event {
            ArenaEvent::Map(edit) => Some(&**edit),
            _ => None,
        });
        let first_map = Arc::new(MapEdit::apply(&last_map, &mut edits, Direction::Undo)?);
        let mut arena = Arena::new(Arc::clone(&first_map), spec.seed);
        arena.control(spec.control)?;
        let mut notes = Notes::default();
        for group in &spec.cast {
            notes.cast.add(&mut arena, group, spec.seed)?;
        }
        let first = Checkpoint::of(&arena, &notes);
        let checkpoints = Checkpoints::new(CHECKPOINT_INTERVAL, CHECKPOINT_BYTES, first);
        let end = spec.events.last().map_or(0, |(tick, _)| *tick).max(spec.tick);
        let mut replay = Self { spec, first_map, last_map, arena, notes, end, checkpoints };
        replay.apply_due_events();
        Ok(replay)
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    pub(super) fn trails(&self) -> &[Trail] {
        &self.notes.trails.0
    }

    /// The furthest tick that has been reached, or that has an event.
    pub fn end(&self) -> u32 {
        self.end
    }

    /// The map after the last event, which goes in a link with [`spec`](Self::spec).
    pub fn last_map(&self) -> &Arc<Grid> {
        &self.last_map
    }

    /// The run so far, at the tick on show.
    pub fn spec(&self) -> ArenaSpec {
        ArenaSpec { tick: self.arena.tick(), ..self.spec.clone() }
    }

    /// A new run of the cast as it has been edited by now, with no events.
    pub fn restarted(&self, seed: u32) -> ArenaSpec {
        let control = match self.arena.player().control() {
            Control::Autopilot => Control::Autopilot,
            _ => Control::Heading([0.0; 2]),
        };
        let (scene, cast) = (self.spec.scene.clone(), self.notes.cast.groups());
        ArenaSpec { scene, seed, cast, control, events: Vec::new(), tick: 0 }
    }

    /// The memory held by checkpoints.
    pub fn bytes(&self) -> usize {
        self.checkpoints.bytes()
    }

    /// Goes on by a tick. Returns false, and stays, if the game is over or the ticks are used up.
    pub fn step(&mut self) -> bool {
        if self.arena.outcome().is_some() || self.arena.tick() == limits::TICKS {
            return false;
        }
        self.arena.step();
        self.notes.trails.record(&self.arena);
        self.end = self.end.max(self.arena.tick());
        self.checkpoints.offer(self.arena.tick(), || {
            let (arena, notes) = (&self.arena, &self.notes);
            let edited = !Arc::ptr_eq(arena.map(), &self.first_map);
            let map_bytes = if edited { arena.map().walls().len() } else { 0 };
            let bytes = arena.snapshot().bytes() + notes.cast.bytes() + notes.trails.bytes();
            (Checkpoint::of(arena, notes), bytes + map_bytes)
        });
        self.apply_due_events();
        true
    }

    /// Travels toward a tick for as long as `has_time`, and by one step at the least. Returns
    /// whether it is there, or as near as the run goes.
    pub fn seek(&mut self, tick: u32, has_time: &mut dyn FnMut() -> bool) -> bool {
        let (saved_at, saved) = self.checkpoints.latest(tick);
        if tick < self.arena.tick() || saved_at > self.arena.tick() {
            self.arena.restore(&saved.arena, Arc::clone(&saved.map));
            self.notes = saved.notes.clone();
            self.apply_due_events();
        }
        while self.arena.tick() < tick && self.step() {
            if !has_time() {
                return self.arena.tick() == tick;
            }
        }
        true
    }

    /// Does something now, and forgets all that came after this tick.
    ///
    /// # Errors
    /// If the event is refused, which leaves the run as it was.
    pub fn act(&mut self, event: ArenaEvent) -> Result<()> {
        if event == ArenaEvent::Control(self.arena.player().control()) {
            return Ok(());
        }
        event.check()?;
        check("events", self.notes.applied + 1, 0..=limits::EVENTS)?;
        apply(&event, &mut self.arena, &mut self.notes, self.spec.seed)?;

        self.forget_future();
        let (tick, events) = (self.arena.tick(), &mut self.spec.events);
        // Of a drag within one tick, only the end matters.
        if let (Some((at, ArenaEvent::Move(dragged, _))), ArenaEvent::Move(id, _)) =
            (events.last(), &event)
            && (*at, dragged) == (tick, id)
        {
            events.pop();
        }
        events.push((tick, event));
        self.notes.applied = events.len();
        Ok(())
    }

    /// Drops the events after this tick, and ends the timeline here.
    pub fn forget_future(&mut self) {
        self.spec.events.truncate(self.notes.applied);
        (self.end, self.last_map) = (self.arena.tick(), Arc::clone(self.arena.map()));
        self.checkpoints.forget_after(self.end);
    }

    /// How many changes to the map lie after this tick.
    pub fn later_edits(&self) -> usize {
        let later = &self.spec.events[self.notes.applied..];
        later.iter().filter(|(_, event)| matches!(event, ArenaEvent::Map(_))).count()
    }

    /// Changes the map from this tick on, as [`act`](Self::act) does, unless it is the last map
    /// already. Returns false, and does nothing, for a map of another size: that needs a new run.
    pub fn edit_map(&mut self, map: &Grid) -> Result<bool> {
        let old = self.arena.map();
        if (old.width(), old.height()) != (map.width(), map.height()) {
            return Ok(false);
        }
        if *map != *self.last_map {
            self.act(ArenaEvent::Map(Box::new(MapEdit::between(old, map))))?;
        }
        Ok(true)
    }

    pub(super) fn group_size(&self, id: u32) -> u32 {
        self.notes.cast.group_size(id)
    }

    fn apply_due_events(&mut self) {
        while let Some((tick, event)) = self.spec.events.get(self.notes.applied)
            && *tick == self.arena.tick()
        {
            // Only a log written by hand has an event that fails here. It changes nothing.
            let _ = apply(event, &mut self.arena, &mut self.notes, self.spec.seed);
            self.notes.applied += 1;
        }
    }
}

fn apply(event: &ArenaEvent, arena: &mut Arena, notes: &mut Notes, seed: u32) -> Result<()> {
    match event {
        ArenaEvent::Control(control) => arena.control(*control)?,
        ArenaEvent::Strike => arena.strike(),
        ArenaEvent::Add(group) => notes.cast.add(arena, group, seed)?,
        ArenaEvent::Edit(id, profile) => notes.cast.edit(arena, *id, profile)?,
        ArenaEvent::Move(id, to) => {
            notes.cast.place(arena, *id, *to)?;
            notes.trails.forget(NpcId(*id));
        }
        ArenaEvent::Remove(id) => {
            notes.cast.remove(arena, *id);
            notes.trails.forget(NpcId(*id));
        }
        ArenaEvent::Map(edit) => {
            let map = MapEdit::apply(arena.map(), &mut std::iter::once(&**edit), Direction::Redo)?;
            arena.set_map(map);
        }
    }
    Ok(())
}
