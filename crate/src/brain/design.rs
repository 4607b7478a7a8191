//! What a brain senses, and how its network is laid out. Evolution changes only the weights.

use serde::{Deserialize, Serialize};

use super::feelers::REACH;
use crate::Result;
use crate::limits::{self, check};

/// What a brain can be told beside its feelers. None of it comes from the map beyond their reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Sense {
    /// Which way the goal lies. It is two inputs: how far ahead, and how far to the right.
    Bearing,
    /// How near the goal is in a straight line: 1 on it, and a half at 4 cells.
    Distance,
    /// One more feeler, which points at the goal and ends there.
    Sight,
    /// How much further it is from the goal than its nearest so far.
    Detour,
    /// How far it has turned from the goal since it was nearest, counting whole turns.
    Winding,
}

impl Sense {
    /// Every sense, in the usual order.
    pub const ALL: &[Self] =
        &[Self::Bearing, Self::Distance, Self::Sight, Self::Detour, Self::Winding];

    /// How many inputs it takes.
    pub fn inputs(self) -> usize {
        if self == Self::Bearing { 2 } else { 1 }
    }
}

/// The senses and the shape of a brain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Design {
    /// Rays that feel for walls. They fan out from left to right, closer together in front.
    pub feelers: u32,
    /// The degrees from straight ahead to the outermost feeler, up to 180.
    pub spread: u32,
    /// The length of a feeler, from 0.5 to 3 cells.
    pub reach: f64,
    /// The other senses, in the order of their inputs.
    pub senses: Vec<Sense>,
    /// Units between the inputs and the outputs.
    pub hidden: u32,
    /// Whether the hidden units see their own values from the last decision.
    pub memory: bool,
}

impl Default for Design {
    fn default() -> Self {
        let senses = Sense::ALL.to_vec();
        Self { feelers: 7, spread: 90, reach: REACH.into(), senses, hidden: 6, memory: true }
    }
}

impl Design {
    /// Checks it against [`limits`].
    ///
    /// # Errors
    /// Names the first setting that is out of range.
    pub fn check(&self) -> Result<()> {
        check("feelers", self.feelers, 0..=limits::FEELERS)?;
        check("spread", self.spread, 0..=180)?;
        check("reach", self.reach, 0.5..=REACH.into())?;
        check("hidden", self.hidden, 0..=limits::HIDDEN_UNITS)?;
        let senses = &self.senses;
        if (0..senses.len()).any(|index| senses[..index].contains(&senses[index])) {
            return Err(message!("repeated-sense", "a brain can have each sense only once"));
        }
        Ok(())
    }

    /// Each feeler's angle to the right of straight ahead, in radians.
    pub fn angles(&self) -> impl Iterator<Item = f64> + use<> {
        let (last, spread) = (f64::from(self.feelers) - 1.0, f64::from(self.spread).to_radians());
        (0..self.feelers).map(move |feeler| {
            let share = (2.0 * f64::from(feeler) - last) / last.max(1.0);
            spread * share * (1.0 + share.abs()) / 2.0
        })
    }

    /// How many inputs there are: the feelers, and then the other senses.
    pub fn inputs(&self) -> usize {
        self.feelers as usize + self.senses.iter().map(|sense| sense.inputs()).sum::<usize>()
    }

    /// How many weights each unit has: the hidden ones, then turning, then pace.
    ///
    /// A unit weighs the inputs, a constant 1, and then the hidden units. A hidden unit does the
    /// last only if there is memory.
    pub fn rows(&self) -> impl Iterator<Item = usize> + use<> {
        let (hidden, [inner, outer]) = (self.hidden as usize, self.row_lengths());
        std::iter::repeat_n(inner, hidden).chain([outer; 2])
    }

    /// How many weights there are in all.
    pub fn weights(&self) -> usize {
        self.rows().sum()
    }

    /// Those of a hidden unit, and of an output.
    pub(super) fn row_lengths(&self) -> [usize; 2] {
        let (direct, hidden) = (self.inputs() + 1, self.hidden as usize);
        [direct + if self.memory { hidden } else { 0 }, direct + hidden]
    }
}
