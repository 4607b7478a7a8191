//! Plays an [`ArenaSpec`], records what is done to it, and travels to any of its ticks.

use std::cell::RefCell;
use std::sync::Arc;

use super::crowd::CrowdPlay;
use super::game::Game;
use super::reach::Regions;
use super::trails::Trail;
use super::{ArenaEvent, ArenaSpec, Obstacle};
use crate::arena::{Arena, Control, Npc};
use crate::lab::map_edit::{Direction, MapEdit};
use crate::lab::timeline::{Budget, HasTime, Timeline};
use crate::limits::{self, check};
use crate::{Digest, Grid, Result};

const BUDGET: Budget = Budget { interval: 30, bytes: 32 << 20, slice: 1 };

type Log = [(u32, ArenaEvent)];

pub struct Replay {
    /// How it began. The timeline has its events, and the arena its tick.
    spec: ArenaSpec,
    last_map: Arc<Grid>,
    timeline: Timeline<Game>,
    regions: RefCell<Regions>,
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
        let game = Game::new(first_map, &spec)?;
        let timeline = Timeline::recorded(game, BUDGET, events, spec.tick.max(spec.end));
        Ok(Self { spec, last_map, timeline, regions: RefCell::default() })
    }

    pub fn arena(&self) -> &Arena {
        &self.timeline.present().arena
    }

    pub(super) fn crowd(&self) -> Option<&CrowdPlay> {
        self.timeline.present().crowd.as_ref()
    }

    /// A fingerprint of the arena, and of the bodies of any game.
    pub fn digest(&self) -> Digest {
        let mut digest = self.arena().digest();
        self.crowd().inspect(|crowd| crowd.digest(&mut digest));
        digest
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

    /// A new run, with no events, of the cast or the game as it stands at the end of this one.
    pub fn restarted(&self, seed: u32, chosen: u32) -> ArenaSpec {
        let control = match self.arena().player().control() {
            Control::Autopilot => Control::Autopilot,
            _ => Control::Heading([0.0; 2]),
        };
        let (scene, edited) = (self.spec.scene.clone(), self.is_edited());
        let fresh = ArenaSpec { scene, seed, control, edited, chosen, ..ArenaSpec::default() };
        if let Some(crowd) = self.crowd() {
            let later = self.timeline.later_events().iter().rev().find_map(|(_, it)| it.crowd());
            let crowd = Some(later.unwrap_or(crowd.spec()).clone());
            return ArenaSpec { crowd, cast: self.spec.cast.clone(), ..fresh };
        }
        let (mut arena, mut cast) = (self.arena().clone(), self.timeline.present().cast.clone());
        for (_, event) in self.timeline.later_events() {
            // An event that is refused changes nothing, as it would when its tick came.
            let _ = cast.apply(&mut arena, event, seed);
        }
        let (cast, chosen) = cast.restarted(chosen);
        ArenaSpec { cast, chosen, ..fresh }
    }

    /// The memory held by checkpoints.
    pub fn bytes(&self) -> usize {
        self.timeline.bytes()
    }

    /// Goes on by a tick. Returns false, and stays, if the game is over or the ticks are used up.
    pub fn step(&mut self) -> bool {
        self.timeline.step()
    }

    /// Travels toward a tick for as long as `has_time`, and always does some work. Returns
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
