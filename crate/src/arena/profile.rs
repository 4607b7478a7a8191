//! The settings that make one kind of NPC.

use serde::{Deserialize, Serialize};

use crate::brain::Brain;
use crate::limits::check;
use crate::steer::steering::Handling;
use crate::{Pos, Result};

/// The fastest that a body can be set to go, in pixels a tick.
pub(super) const MAX_SPEED: f64 = 128.0;

/// How an NPC moves.
///
/// Without [`Zones`] it does this all the time. With them, a walk or a route is how it patrols,
/// a way of chasing is how it chases, and a way of evading makes it flee on sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Behaviour {
    /// Holds a random velocity for a while, and draws another then or on meeting a wall.
    RandomWalk,
    /// Steps toward the player on each axis.
    AxisChase,
    /// Steps away from the player on each axis.
    AxisEvade,
    /// Accelerates toward the player.
    VectorTrack,
    /// Accelerates away from the player.
    VectorEvade,
    /// Accelerates toward where the player is about to be.
    Pursue,
    /// Heads for the player, and brakes so as to stop there.
    Arrive,
    /// Travels from its home to its goal and back, over and over.
    FollowRoute,
}

impl Behaviour {
    pub(super) fn chases(self) -> bool {
        matches!(self, Self::AxisChase | Self::VectorTrack | Self::Pursue | Self::Arrive)
    }

    pub(super) fn evades(self) -> bool {
        matches!(self, Self::AxisEvade | Self::VectorEvade)
    }
}

/// What an NPC does about walls, as it chases or flees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Navigation {
    /// Nothing, as in the paper, so it can get stuck behind one.
    Direct,
    /// It chases by a path round them, and brakes for its turns if it keeps overshooting. It flees
    /// straight away from the player, and so into corners.
    Path,
    /// It chases as with `Path`, and flees to the farthest cell that it can reach before the player.
    Escape,
    /// It chases by an evolved [`Brain`], which feels for them and has no map. It flees straight away
    /// from the player.
    Brain,
}

/// Which way an NPC takes when it follows a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Routing {
    /// A*'s route, which is the same every time.
    Shortest,
    /// One drawn from an evolved set of routes, afresh for each trip.
    Evolved,
}

/// What makes an NPC a guard: where it keeps, what it notices, and how it fights.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Zones {
    /// The radius of the area round its home in which it wanders, in cells. Default 2.
    pub patrol: f64,
    /// How far it sees, in cells. Walls block its sight. Default 4.
    pub alert: f64,
    /// How far its blows reach, in cells. Default 0.9.
    pub attack: f64,
    /// Its full health. Each of the player's blows takes 25. Default 100.
    pub health: f64,
    /// The share of its health at or below which it flees. Default 0.3.
    pub flee_below: f64,
    /// What each of its blows takes from the player's 100. Default 10.
    pub damage: f64,
}

impl Default for Zones {
    fn default() -> Self {
        Self { patrol: 2.0, alert: 4.0, attack: 0.9, health: 100.0, flee_below: 0.3, damage: 10.0 }
    }
}

/// One kind of NPC. Start from [`Profile::new`] or [`Profile::guard`], and change what you like.
///
/// Speeds are in the paper's pixels a tick: a cell is 32 pixels, and a second 60 ticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Profile {
    /// How it moves.
    pub behaviour: Behaviour,
    /// Its top speed; for a random walk and the axis rules, on each axis. Default 2.
    pub speed: f64,
    /// How much its velocity may change in a tick, when it steers by vector. Default 0.25.
    pub rate: f64,
    /// What its velocity is multiplied by when it goes too fast; the paper has 0.7. With 1, the
    /// default, it is cut back to exactly the top speed instead.
    pub damping: f64,
    /// The ticks for which a random walk holds a velocity. Default 30.
    pub hold: u32,
    /// Whether to draw each hold at random, with `hold` as the mean.
    pub random_hold: bool,
    /// What is added to each velocity that a random walk draws.
    pub bias: [f64; 2],
    /// Whether a random walk draws as the paper prints it, and so drifts up and to the left.
    pub as_printed: bool,
    /// What it does about walls, as it chases or flees.
    pub navigation: Navigation,
    /// The brain for [`Navigation::Brain`]. The default is [`Brain::shipped`].
    #[cfg_attr(feature = "wasm", tsify(optional, type = "BrainFile"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub brain: Option<Brain>,
    /// Which route it follows.
    pub routing: Routing,
    /// Where its route leads. The default is the entrance.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Pos>,
    /// Whether it keeps out of other NPCs.
    pub separation: bool,
    /// Without zones it always knows where the player is, and neither hurts nor can be hurt.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zones: Option<Zones>,
}

impl Profile {
    /// An NPC that obeys one rule and nothing else.
    pub fn new(behaviour: Behaviour) -> Self {
        Self {
            behaviour,
            speed: 2.0,
            rate: 0.25,
            damping: 1.0,
            hold: 30,
            random_hold: false,
            bias: [0.0; 2],
            as_printed: false,
            navigation: Navigation::Direct,
            brain: None,
            routing: Routing::Shortest,
            goal: None,
            separation: false,
            zones: None,
        }
    }

    /// An NPC with zones, which chases round walls and keeps out of others.
    pub fn guard() -> Self {
        Self {
            navigation: Navigation::Path,
            separation: true,
            zones: Some(Zones::default()),
            ..Self::default()
        }
    }

    pub(super) fn handling(&self) -> Handling {
        Handling { speed: self.speed, rate: self.rate, damping: self.damping }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check("speed", self.speed, 0.0..=MAX_SPEED)?;
        check("rate", self.rate, 0.0..=MAX_SPEED)?;
        check("damping", self.damping, 0.0..=1.0)?;
        check("hold", self.hold, 1..=3_600)?;
        for bias in self.bias {
            check("bias", bias, -MAX_SPEED..=MAX_SPEED)?;
        }
        if let Some(zones) = &self.zones {
            check("patrol", zones.patrol, 0.0..=64.0)?;
            check("alert", zones.alert, 0.0..=64.0)?;
            check("attack", zones.attack, 0.0..=64.0)?;
            check("health", zones.health, 1.0..=10_000.0)?;
            check("flee_below", zones.flee_below, 0.0..=1.0)?;
            check("damage", zones.damage, 0.0..=100.0)?;
        }
        Ok(())
    }
}

impl Default for Profile {
    /// Vector tracking.
    fn default() -> Self {
        Self::new(Behaviour::VectorTrack)
    }
}
