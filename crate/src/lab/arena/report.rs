//! What the page says about a run, and about one NPC's last tick.

use serde::Serialize;

use super::crowd::CrowdPlay;
use super::reach::goal_of;
use super::{CrowdStatus, Obstacle, Replay};
use crate::arena::{Behaviour, Control, NpcId, Outcome, Profile, State};
use crate::brain::Steering;
use crate::steer::Vec2;
use crate::{Digest, Pos};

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
    pub stranded: Option<Stranded>,
    /// How many events there are in the log, and how many have taken effect.
    pub events: usize,
    pub applied: usize,
    /// Whether the log holds any of the player's input.
    pub played: bool,
    /// Whether the cast, or a scene's map, is no longer as it came.
    pub edited: bool,
    /// Whether the cast was changed at this very tick, and so after the NPCs had moved.
    pub just_edited: bool,
    pub crowd: Option<CrowdStatus>,
}

/// The first NPC that has no route to follow, and how many have none.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Stranded {
    pub id: u32,
    pub obstacle: Obstacle,
    pub count: usize,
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
    /// The far end of its route, if it follows one, and what keeps it from the route.
    pub goal: Pos,
    pub obstacle: Option<Obstacle>,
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
    /// Its brain's last decision, if that steered in place of a rule.
    pub thought: Option<BrainReport>,
}

/// What a brain felt, and what it made of that.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct BrainReport {
    /// Where each feeler ended on the map, and its length, in cells.
    pub feelers: Vec<([f64; 2], f64)>,
    /// From -1 for hard left to 1 for hard right.
    pub turning: f32,
    /// As a share of its top speed.
    pub pace: f32,
}

impl BrainReport {
    fn of(steering: &Steering) -> Self {
        let [turning, pace] = steering.driver.outputs();
        let rays = steering.driver.feelers().map(|ray| Vec2::from(ray.map(f64::from)));
        let feelers = rays.map(|ray| ((steering.decided_at + ray).into(), ray.length()));
        Self { feelers: feelers.collect(), turning, pace }
    }
}

impl Replay {
    pub fn status(&self) -> ArenaStatus {
        let (arena, mut states) = (self.arena(), [0; 6]);
        arena.npcs().iter().for_each(|npc| states[npc.state() as usize] += 1);
        let mut stranded =
            arena.npcs().iter().filter_map(|npc| Some((npc.id(), self.obstacle(npc)?)));
        let (earlier, later) = self.log();
        let mut at_this_tick = earlier.iter().rev().take_while(|(tick, _)| *tick == arena.tick());
        ArenaStatus {
            tick: arena.tick(),
            digest: self.digest(),
            outcome: arena.outcome(),
            control: arena.player().control(),
            health: arena.player().health(),
            states,
            stranded: stranded.next().map(|(NpcId(id), obstacle)| Stranded {
                id,
                obstacle,
                count: 1 + stranded.count(),
            }),
            events: earlier.len() + later.len(),
            applied: earlier.len(),
            played: earlier.iter().chain(later).any(|(_, event)| event.is_input()),
            edited: self.is_edited(),
            just_edited: at_this_tick.any(|(_, event)| event.changes_cast()),
            crowd: self.crowd().map(CrowdPlay::status),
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
            goal: goal_of(npc, self.arena().map()),
            obstacle: self.obstacle(npc),
            rule: decision.rule,
            offset: decision.offset.into(),
            by_waypoint: decision.by_waypoint,
            unit: decision.offset.unit().into(),
            before: decision.before.into(),
            pulled: (decision.before + decision.pull(npc.profile())).into(),
            after: decision.after.into(),
            separation: decision.separation.into(),
            hold: npc.hold(),
            thought: npc.steering.as_deref().map(BrainReport::of),
        })
    }
}
