//! Plays an [`ArenaSpec`], records what is done to it, and travels to any of its ticks.

use std::cell::RefCell;
use std::sync::Arc;

use super::cast::Cast;
use super::reach::Regions;
use super::trails::{Trail, Trails};
use super::{ArenaEvent, ArenaSpec, Obstacle};
use crate::arena::{Arena, Control, Npc, NpcId, Snapshot};
use crate::lab::map_edit::{Direction, MapEdit};
use crate::lab::timeline::{Budget, HasTime, Simulation, Timeline};
use crate::limits::{self, check};
use crate::{Grid, Result};

const BUDGET: Budget = Budget { interval: 30, bytes: 32 << 20, slice: 1 };

type Log = [(u32, ArenaEvent)];

pub struct Replay {
    /// How it began. The timeline has its events, and the arena its tick.
    spec: ArenaSpec,
    last_map: Arc<Grid>,
    timeline: Timeline<Game>,
    regions: RefCell<Regions>,
}

/// An arena, and what the page keeps beside it.
struct Game {
    arena: Arena,
    cast: Cast,
    trails: Trails,
    seed: u32,
    first_map: Arc<Grid>,
}

struct Checkpoint {
    arena: Snapshot,
    map: Arc<Grid>,
    cast: Cast,
    trails: Trails,
}

impl Replay {
    /// The run at tick 0; [`seek`](Self::seek) goes on to the spec's tick. `last_map` is the map
    /// after all of the spec's edits.
    pub fn new(last_map: Arc<Grid>, mut spec: ArenaSpec) -> Result<Self> {
        spec.check()?;
        let events = std::mem::take(&mut spec.events);
        let mut edits = events.iter().rev().filter_map(|(_, event)| match event {
            ArenaEvent::Map(edit) => Some(&**edit),
            _ => None,
        });
        let first_map = Arc::new(MapEdit::apply(&last_map, &mut edits, Direction::Undo)?);
        let mut arena = Arena::new(Arc::clone(&first_map), spec.seed);
        arena.control(spec.control)?;
        let mut cast = Cast::default();
        for group in &spec.cast {
            cast.add(&mut arena, group, spec.seed)?;
        }
        let game = Game { arena, cast, trails: Trails::default(), seed: spec.seed, first_map };
        let timeline = Timeline::recorded(game, BUDGET, events, spec.tick.max(spec.end));
        Ok(Self { spec, last_map, timeline, regions: RefCell::default() })
    }

    pub fn arena(&self) -> &Arena {
        &self.timeline.present().arena
    }

    pub(super) fn trails(&self) -> &[Trail] {
        &self.timeline.present().trails.0
    }

    /// The furthest tick that has been reached, or that has an event.
    pub fn end(&self) -> u32 {
        self.timeline.end()
    }

    /// The map after the last event, which goes in a link with [`spec`](Self::spec).
    pub fn last_map(&self) -> &Arc<Grid> {
        &self.last_map
    }

    /// The run so far, at the tick on show.
    pub fn spec(&self) -> ArenaSpec {
        let events = self.timeline.events().to_vec();
        ArenaSpec { tick: self.arena().tick(), end: self.end(), events, ..self.spec.clone() }
    }

    /// A new run, with no events, of the cast as it stands at the end of this one.
    pub fn restarted(&self, seed: u32, chosen: u32) -> ArenaSpec {
        let control = match self.arena().player().control() {
            Control::Autopilot => Control::Autopilot,
            _ => Control::Heading([0.0; 2]),
        };
        let (mut arena, mut cast) = (self.arena().clone(), self.timeline.present().cast.clone());
        for (_, event) in self.timeline.later_events() {
            // An event that is refused changes nothing, as it would when its tick came.
            let _ = cast.apply(&mut arena, event, seed);
        }
        let (cast, chosen) = cast.restarted(chosen);
        let (scene, edited) = (self.spec.scene.clone(), self.is_edited());
        ArenaSpec { scene, seed, cast, control, edited, chosen, ..ArenaSpec::default() }
    }

    /// The memory held by checkpoints.
    pub fn bytes(&self) -> usize {
        self.timeline.bytes()
    }

    /// Goes on by a tick. Returns false, and stays, if the game is over or the ticks are used up.
    pub fn step(&mut self) -> bool {
        self.timeline.step()
    }

    /// Travels toward a tick for as long as `has_time`, and by one step at the least. Returns
    /// whether it is there, or as near as the run goes.
    pub fn seek(&mut self, tick: u32, has_time: HasTime) -> bool {
        self.timeline.seek(tick, has_time)
    }

    /// Does something now, and forgets all that came after this tick.
    ///
    /// # Errors
    /// If the event is refused, which leaves the run as it was.
    pub fn act(&mut self, event: ArenaEvent) -> Result<()> {
        if event == ArenaEvent::Control(self.arena().player().control()) {
            return Ok(());
        }
        event.check()?;
        check("events", self.log().0.len() + 1, 0..=limits::EVENTS)?;
        self.timeline.act(event)?;
        self.last_map = Arc::clone(self.arena().map());
        Ok(())
    }

    /// Drops the events after this tick, and ends the timeline here.
    pub fn forget_future(&mut self) {
        self.timeline.forget_future();
        self.last_map = Arc::clone(self.arena().map());
    }

    /// How many changes to the map lie after this tick.
    pub fn later_edits(&self) -> usize {
        let later = self.timeline.later_events();
        later.iter().filter(|(_, event)| matches!(event, ArenaEvent::Map(_))).count()
    }

    /// Changes the map from this tick on, as [`act`](Self::act) does, unless it is the last map
    /// already. Returns false, and does nothing, for a map of another size: that needs a new run.
    pub fn edit_map(&mut self, map: &Grid) -> Result<bool> {
        let old = self.arena().map();
        if (old.width(), old.height()) != (map.width(), map.height()) {
            return Ok(false);
        }
        if *map != *self.last_map {
            self.act(ArenaEvent::Map(Box::new(MapEdit::between(old, map))))?;
        }
        Ok(true)
    }

    /// The events that have taken effect, and those that have yet to.
    pub(super) fn log(&self) -> (&Log, &Log) {
        let events = self.timeline.events();
        events.split_at(events.len() - self.timeline.later_events().len())
    }

    pub(super) fn is_edited(&self) -> bool {
        let is_scene = !self.spec.scene.is_empty();
        let edits = |event: &ArenaEvent| event.changes_cast() || (is_scene && !event.is_input());
        self.spec.edited || self.timeline.events().iter().any(|(_, event)| edits(event))
    }

    pub(super) fn obstacle(&self, npc: &Npc) -> Option<Obstacle> {
        self.regions.borrow_mut().obstacle(self.arena().map(), npc)
    }

    pub(super) fn group_size(&self, id: u32) -> u32 {
        self.timeline.present().cast.group_size(id)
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
        self.arena.step();
        self.trails.record(&self.arena);
    }

    fn checkpoint(&self) -> Checkpoint {
        let (arena, map) = (self.arena.snapshot().clone(), Arc::clone(self.arena.map()));
        Checkpoint { arena, map, cast: self.cast.clone(), trails: self.trails.clone() }
    }

    fn checkpoint_bytes(&self) -> usize {
        let map = self.arena.map();
        let map_bytes = if Arc::ptr_eq(map, &self.first_map) {
            0
        } else {
            map.walls().len() + map.costs().kinds().len()
        };
        self.arena.snapshot().bytes() + self.cast.bytes() + self.trails.bytes() + map_bytes
    }

    fn restore(&mut self, saved: &Checkpoint) {
        self.arena.restore(&saved.arena, Arc::clone(&saved.map));
        (self.cast, self.trails) = (saved.cast.clone(), saved.trails.clone());
    }

    fn apply(&mut self, event: &ArenaEvent) -> Result<()> {
        let Self { arena, cast, trails, seed, .. } = self;
        cast.apply(arena, event, *seed)?;
        match event {
            ArenaEvent::Control(control) => arena.control(*control)?,
            ArenaEvent::Strike => arena.strike(),
            ArenaEvent::Add(_) | ArenaEvent::Edit(..) => {}
            ArenaEvent::Move(id, _) | ArenaEvent::Remove(id) => trails.forget(NpcId(*id)),
            ArenaEvent::Map(edit) => {
                let edits = &mut std::iter::once(&**edit);
                arena.set_map(MapEdit::apply(arena.map(), edits, Direction::Redo)?);
            }
        }
        Ok(())
    }

    /// Of a drag within one tick, only the end matters.
    fn supersedes(event: &ArenaEvent, earlier: &ArenaEvent) -> bool {
        matches!((event, earlier), (ArenaEvent::Move(a, _), ArenaEvent::Move(b, _)) if a == b)
    }
}
