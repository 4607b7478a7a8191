//! The rest of the arena, as an NPC is lent it for one tick.

use super::Player;
use super::navigator::Navigator;
use crate::Pos;
use crate::rng::Rng;
use crate::steer::Walls;

/// All that an NPC can consult, or change, as it decides.
pub(super) struct Surroundings<'a> {
    pub walls: Walls<'a>,
    pub player: &'a mut Player,
    pub navigator: &'a mut Navigator,
    /// A cell near the player, which distant chasers make for.
    pub anchor: Pos,
    pub tick: u32,
    /// How many NPCs flee by `escape`. They share the work that a tick may give to that.
    pub escapers: u32,
    pub rng: &'a mut Rng,
}
