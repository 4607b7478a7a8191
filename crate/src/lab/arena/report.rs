//! What the page says about a run, and about one NPC's last tick.

use serde::Serialize;

use super::Replay;
use crate::Digest;
use crate::arena::{Behaviour, Control, NpcId, Outcome, Profile, State};

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ArenaStatus {
    pub tick: u32,

    pub digest: Digest,
    pub outcome: Option<Outcome>,
    pub control: Control,
    /// The player's, as a share.
    pub health: f64,
    /// How many NPCs patrol, chase, attack, flee, return and are down.
    pub states: [u32; 6],
}

/// An NPC's last tick, worked through. Vectors are in pixels.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NpcReport {
    pub profile: Profile,
    /// How many share its settings.
    pub group: u32,
    pub state: State,
    pub health: f64,
    /// In cells.
    pub position: [f64; 2],
    pub home: [f64; 2],
    /// The rule that it obeyed, if it did not stand still.
    pub rule: Option<Behaviour>,
    /// From the NPC to what it steered by, and whether that was a waypoint.
    pub offset: [f64; 2],
    pub by_waypoint: bool,
    pub unit: [f64; 2],
    /// Its velocity before the rule, with the rule's pull added, and in the end.
    pub before: [f64; 2],
    pub pulled: [f64; 2],
    pub after: [f64; 2],
    pub separation: [f64; 2],
    /// The ticks for which it will keep a random velocity.
    pub hold: u32,
}

impl Replay {
    pub fn status(&self) -> ArenaStatus {
        let (arena, mut states) = (self.arena(), [0; 6]);
        arena.npcs().iter().for_each(|npc| states[npc.state() as usize] += 1);
        ArenaStatus {
            tick: arena.tick(),

            digest: arena.digest(),
            outcome: arena.outcome(),
            control: arena.player().control(),
            health: arena.player().health(),
            states,
        }
    }

    pub fn inspect(&self, id: u32) -> Option<NpcReport> {
        let npc = self.arena().npc(NpcId(id))?;
        let decision = npc.decision;
        Some(NpcReport {
            profile: npc.profile().clone(),
            group: self.group_size(id),
            state: npc.state(),
            health: npc.health(),
            position: npc.position(),
            home: npc.home(),
            rule: decision.rule,
            offset: decision.offset.into(),
            by_waypoint: decision.by_waypoint,
            unit: decision.offset.unit().into(),
            before: decision.before.into(),
            pulled: (decision.before + decision.pull(npc.profile())).into(),
            after: decision.after.into(),
            separation: decision.separation.into(),
            hold: npc.hold(),
        })
    }
}
