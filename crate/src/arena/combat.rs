//! The player's blows, and whom they hit.

use super::{Control, Npc, Player, State};
use crate::steer::Walls;

/// How far the player's blows reach, in cells, and what each takes.
const REACH: f64 = 1.4;
const DAMAGE: f64 = 25.0;

/// Strikes all the guards in reach, if it is time to. Returns whether to stand and fight, as the
/// autopilot does while one of them attacks it.
pub(super) fn fight(player: &mut Player, npcs: &mut [Npc], walls: Walls) -> bool {
    let position = player.body.position;
    let in_reach = |npc: &Npc| {
        npc.body.position.is_within(REACH, position)
            && npc.can_be_hit()
            && walls.in_sight(position, npc.body.position)
    };
    let engaged = player.control() == Control::Autopilot
        && npcs.iter().any(|npc| npc.state() == State::Attack && in_reach(npc));
    if player.try_strike(engaged) {
        for npc in npcs.iter_mut().filter(|npc| in_reach(npc)) {
            npc.take_blow(DAMAGE, position);
        }
    }
    engaged
}
