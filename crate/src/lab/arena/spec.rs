//! An arena run, written down: a scene, a seed, and what was done at each tick.

use serde::{Deserialize, Serialize};

use super::CrowdSpec;
use crate::Result;
use crate::arena::{Behaviour, Control, Navigation, Profile, Routing, Zones};
use crate::lab::map_edit::MapEdit;
use crate::limits::{self, check};
use crate::steer::check_point;

/// The section of a link. The link's map is the map after the last event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct ArenaSpec {
    /// The ready scene that this began as, if any. Only the page reads it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub scene: String,
    pub seed: u32,
    pub cast: Vec<NpcGroup>,
    /// A game that is played in place of the cast, which is kept for afterwards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crowd: Option<CrowdSpec>,
    /// What moves the player at first.
    pub control: Control,
    /// In order of tick. An event takes effect after the step that reaches its tick.
    pub events: Vec<(u32, ArenaEvent)>,
    /// The tick on show.
    pub tick: u32,
    /// The tick at which the recording ends, if that is after the one on show.
    #[serde(skip_serializing_if = "is_default")]
    pub end: u32,
    /// Whether an earlier run changed the cast, or a scene's map. Only the page reads the rest.
    #[serde(skip_serializing_if = "is_default")]
    pub edited: bool,
    /// The NPC whose settings and rule are on show.
    #[serde(skip_serializing_if = "is_default")]
    pub chosen: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: Vec<Layer>,
    /// The routes that NPCs took in earlier rounds, as the x, y pairs of their ends and turns.
    #[serde(skip_serializing_if = "is_default")]
    pub earlier_routes: Vec<(u32, Vec<u16>)>,
}

/// A part of the picture that can be turned off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Layer {
    Zones,
    Trails,
    Vectors,
    Labels,
}

/// One NPC, or several that share their settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct NpcGroup {
    pub profile: Profile,
    pub count: u32,
    /// Where they start. Without it, each is put at random in the entrance's part of the map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<[f64; 2]>,
    /// How far from `at` they are scattered, in cells on each axis.
    pub spread: f64,
}

/// The player's input, or a change to the cast or the map. NPCs are numbered from 0 as they appear.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum ArenaEvent {
    Control(Control),
    Strike,
    Add(Box<NpcGroup>),
    /// New settings for an NPC and the rest of its group.
    Edit(u32, Box<Profile>),
    Move(u32, [f64; 2]),
    Remove(u32),
    Map(Box<MapEdit>),
    /// New settings for the game.
    Crowd(Box<CrowdSpec>),
}

impl ArenaSpec {
    /// Refuses what is past the limits or out of order.
    pub fn check(&self) -> Result<()> {
        check("tick", self.tick.max(self.end), 0..=limits::TICKS)?;
        check("events", self.events.len(), 0..=limits::EVENTS)?;
        self.cast.iter().try_for_each(NpcGroup::check)?;
        let npcs = self.cast.iter().fold(0, |sum: u32, group| sum.saturating_add(group.count));
        check("npcs", npcs, 0..=limits::NPCS)?;
        self.crowd.as_ref().map_or(Ok(()), CrowdSpec::check)?;
        ArenaEvent::Control(self.control).check()?;
        let mut earliest = 0;
        for (tick, event) in &self.events {
            earliest = check("tick", *tick, earliest..=limits::TICKS)?;
            event.check()?;
        }
        Ok(())
    }
}

impl Default for ArenaSpec {
    /// The autopilot, among a cast that has each behaviour and fits any map.
    fn default() -> Self {
        let slow = |behaviour| Profile { speed: 1.0, ..Profile::new(behaviour) };
        let guard = |behaviour, routing| Profile { behaviour, routing, ..Profile::guard() };
        let timid = Some(Zones { alert: 3.0, ..Zones::default() });
        let cast = [
            Profile::guard(),
            guard(Behaviour::Pursue, Routing::Shortest),
            guard(Behaviour::FollowRoute, Routing::Evolved),
            Profile { zones: timid, ..guard(Behaviour::VectorEvade, Routing::Shortest) },
            Profile::new(Behaviour::RandomWalk),
            slow(Behaviour::AxisChase),
            slow(Behaviour::AxisEvade),
            Profile { navigation: Navigation::Path, ..slow(Behaviour::Arrive) },
        ];
        Self {
            scene: String::new(),
            seed: 0,
            cast: cast.map(|profile| NpcGroup { profile, ..NpcGroup::default() }).into(),
            crowd: None,
            control: Control::Autopilot,
            events: Vec::new(),
            tick: 0,
            end: 0,
            edited: false,
            chosen: 0,
            hidden: Vec::new(),
            earlier_routes: Vec::new(),
        }
    }
}

impl NpcGroup {
    fn check(&self) -> Result<()> {
        check("npcs", self.count, 1..=limits::NPCS)?;
        check("spread", self.spread, 0.0..=limits::MAP_SIDE.into())?;
        check_point(self.at.unwrap_or_default())?;
        self.profile.check()
    }
}

impl Default for NpcGroup {
    fn default() -> Self {
        Self { profile: Profile::guard(), count: 1, at: None, spread: 0.0 }
    }
}

impl ArenaEvent {
    pub(super) fn is_input(&self) -> bool {
        matches!(self, Self::Control(_) | Self::Strike)
    }

    pub(super) fn crowd(&self) -> Option<&CrowdSpec> {
        if let Self::Crowd(spec) = self { Some(spec) } else { None }
    }

    pub(super) fn changes_cast(&self) -> bool {
        !self.is_input() && !matches!(self, Self::Map(_))
    }

    pub(super) fn check(&self) -> Result<()> {
        match self {
            Self::Control(Control::Heading(point)) | Self::Move(_, point) => {
                check_point(*point).map(drop)
            }
            Self::Add(group) => group.check(),
            Self::Edit(_, profile) => profile.check(),
            Self::Crowd(spec) => spec.check(),
            Self::Control(_) | Self::Strike | Self::Remove(_) | Self::Map(_) => Ok(()),
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
