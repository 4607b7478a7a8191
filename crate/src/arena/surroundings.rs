//! The rest of the arena, as an NPC is lent it for one tick.

use super::Player;
use super::navigator::Navigator;
use super::walls::Walls;
use crate::Pos;
use crate::rng::Rng;

/// All that an NPC can consult, or change, as it decides.
pub(super) struct Surroundings<'a> {
    pub walls: Walls<'a>,
    pub player: &'a mut Player,
    pub navigator: &'a mut Navigator,
    /// A cell near the player, which distant chasers make for.
    pub anchor: Pos,
    pub rng: &'a mut Rng,
}
