//! Where the player and the first few NPCs have lately been.
//!
//! Trails are saved with each checkpoint, so they are right after a jump along the timeline too.

use crate::arena::{Arena, NpcId};
use crate::steer::Vec2;

/// The NPCs that leave a trail.
const NPCS: usize = 24;
/// The ticks from one point of a trail to the next, and the points kept: six seconds.
const INTERVAL: u32 = 3;
const POINTS: usize = 120;

#[derive(Clone)]
pub(super) struct Trail {
    /// `None` for the player's.
    pub npc: Option<NpcId>,
    /// Oldest first, in cells.
    pub points: Vec<[f32; 2]>,
}

#[derive(Clone, Default)]
pub(super) struct Trails(pub Vec<Trail>);

impl Trails {
    /// Notes where the bodies were a tick ago, so that no trail runs ahead of its body as drawn.
    pub fn record(&mut self, arena: &Arena) {
        if !arena.tick().is_multiple_of(INTERVAL) {
            return;
        }
        self.extend(None, arena.player().body.previous);
        for npc in arena.npcs().iter().take(NPCS) {
            self.extend(Some(npc.id()), npc.body.previous);
        }
    }

    pub fn forget(&mut self, id: NpcId) {
        self.0.retain(|trail| trail.npc != Some(id));
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|trail| size_of_val(trail.points.as_slice())).sum()
    }

    fn extend(&mut self, npc: Option<NpcId>, point: Vec2) {
        let index = self.0.iter().position(|trail| trail.npc == npc).unwrap_or_else(|| {
            self.0.push(Trail { npc, points: Vec::new() });
            self.0.len() - 1
        });
        let points = &mut self.0[index].points;
        if points.len() == POINTS {
            points.remove(0);
        }
        points.push([point.x as f32, point.y as f32]);
    }
}
