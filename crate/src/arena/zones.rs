//! When a guard patrols, chases, attacks, flees and returns.
//!
//! Nothing flickers on a zone's edge: a zone is left further out than it is entered, a guard
//! remembers the player for a while, and it finishes a swing before it gives chase again.

use serde::Serialize;

use super::Zones;

/// How much larger a zone is for leaving than for entering.
const MARGIN: f64 = 1.25;
/// The ticks for which a guard goes on chasing or fleeing a player that it cannot see.
pub(super) const MEMORY: u32 = 120;
/// The least ticks spent attacking, which is also how long the first blow takes.
pub(super) const SWING: u32 = 20;
/// The ticks for which a beaten guard lies still.
pub(super) const DOWN_TIME: u32 = 600;

/// What an NPC is doing. One with no [`Zones`] stays in the state that suits its behaviour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum State {
    /// Wandering its patrol area, or travelling its route.
    Patrol,
    /// Going after the player.
    Chase,
    /// Standing by the player and dealing blows.
    Attack,
    /// Running from the player.
    Flee,
    /// Going home.
    Return,
    /// Beaten. It gets up after ten seconds.
    Down,
}

/// What a guard knows at the start of a tick.
pub(super) struct Senses {
    /// How far off the player is, if no wall is in the way.
    pub player: Option<f64>,
    pub at_home: bool,
    /// Whether it would rather run than fight.
    pub afraid: bool,
}

/// A guard's state, and the clocks that hold it there.
#[derive(Clone, Copy, Debug)]
pub(super) struct StateMachine {
    pub state: State,
    /// Ticks in this state.
    pub age: u32,
    /// Ticks since it saw the player.
    unseen: u32,
}

impl StateMachine {
    pub fn new(state: State) -> Self {
        Self { state, age: 0, unseen: 0 }
    }

    /// The distance beyond which the player makes no difference, in sight or not.
    pub fn horizon(zones: &Zones) -> f64 {
        zones.alert.max(zones.attack) * MARGIN
    }

    pub fn update(&mut self, zones: &Zones, senses: &Senses) {
        let within = |radius: f64| senses.player.is_some_and(|distance| distance <= radius);
        let sight = zones.alert.max(zones.attack);
        self.unseen = if within(Self::horizon(zones)) { 0 } else { self.unseen.saturating_add(1) };
        self.age = self.age.saturating_add(1);
        let roused = if senses.afraid { State::Flee } else { State::Chase };
        let next = match self.state {
            State::Down if self.age >= DOWN_TIME => State::Return,
            State::Patrol | State::Return if within(sight) => roused,
            State::Return if senses.at_home => State::Patrol,
            State::Chase | State::Flee if self.unseen >= MEMORY => State::Return,
            State::Chase | State::Attack if senses.afraid => State::Flee,
            State::Flee => roused,
            State::Chase if within(zones.attack) => State::Attack,
            State::Attack if self.age > SWING && !within(zones.attack * MARGIN) => State::Chase,
            unchanged => unchanged,
        };
        if next != self.state {
            *self = Self::new(next);
        }
    }

    /// Whether a blow falls now on a player at this distance.
    pub fn lands_blow(&self, zones: &Zones, senses: &Senses) -> bool {
        self.state == State::Attack
            && self.age % (2 * SWING) == SWING
            && senses.player.is_some_and(|distance| distance <= zones.attack * MARGIN)
    }
}
