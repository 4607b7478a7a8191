//! What the page draws of a game on a `Crowd`, and what it says of it.

use serde::Serialize;

use super::CrowdSpec;
use crate::arena::State;
use crate::steer::Agent;

/// One body. Lengths are in cells.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Figure {
    pub x: f64,
    pub y: f64,
    pub heading: [f64; 2],
    /// One that has no way to go is `down`, and a guard that is searching is `return`.
    pub state: State,
    /// As a share.
    pub health: f64,
    /// As x, y pairs: the way that it has planned, and the outline of what it sees.
    pub way: Vec<f64>,
    pub cone: Vec<f64>,
    /// Which of the patrols is a guard's.
    pub patrol: Option<usize>,
}

impl Figure {
    pub(super) fn new([x, y]: [f64; 2], heading: [f64; 2], state: State) -> Self {
        Self { x, y, heading, state, health: 1.0, way: Vec::new(), cone: Vec::new(), patrol: None }
    }

    /// A body of a crowd, `alpha` of the way through the last tick.
    pub(super) fn of(agent: &Agent, alpha: f64, state: State) -> Self {
        Self::new(agent.between_ticks(alpha), agent.heading(), state)
    }

    pub(super) fn with_way(self, agent: &Agent) -> Self {
        let turns = agent.way().into_iter().skip(1).flatten();
        Self { way: [self.x, self.y].into_iter().chain(turns).collect(), ..self }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CrowdStatus {
    /// The settings at this tick, with any patrols that the seed laid out.
    pub spec: CrowdSpec,
    pub score: Score,
}

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum Score {
    Hunt {
        /// The pack's, and the team's.
        sides: [Tally; 2],
    },
    Defence {
        walking: usize,
        /// Those that have no way to any exit.
        waiting: usize,
        /// Of the last few creeps to go, those that towers stopped and those that got through.
        stopped: usize,
        through: usize,
        gate_is_shut: bool,
        /// How far towers reach, in cells, and the ticks since they last fired.
        reach: f64,
        since_shot: u32,
    },
    Patrols {
        chasing: usize,
        searching: usize,
        /// The first patrol that has a waypoint which its guard cannot reach.
        stranded: Option<usize>,
        catches: u32,
    },
}

/// How one side of a hunt is doing.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Tally {
    pub catches: u32,
    /// The ticks that this chase has taken, and whether it has just ended in a catch.
    pub chase: u32,
    pub has_caught: bool,
}
