//! A tick as flat numbers, for drawing. A `share` is how far through the last tick to place bodies.

use super::Replay;
use crate::arena::{Npc, Vec2};

impl Replay {
    pub fn player_row(&self, share: f64) -> [f32; 7] {
        let player = self.arena().player();
        let (Vec2 { x, y }, velocity) = (player.body.between_ticks(share), player.body.velocity);
        let (struck, hit) = (player.since_strike.into(), player.since_wound.into());
        [x, y, velocity.x, velocity.y, player.health(), struck, hit].map(|value| value as f32)
    }

    pub fn npc_rows(&self, share: f64) -> Vec<f32> {
        let npcs = self.arena().npcs();
        let mut numbers = Vec::with_capacity(16 * npcs.len());
        npcs.iter().for_each(|npc| numbers.extend(row(npc, share).map(|value| value as f32)));
        numbers
    }

    pub fn trail_rows(&self) -> Vec<f32> {
        let mut numbers = Vec::new();
        for trail in self.trails() {
            numbers.extend([trail.npc.map_or(-1.0, |id| id.0 as f32), trail.points.len() as f32]);
            numbers.extend_from_slice(trail.points.as_flattened());
        }
        numbers
    }
}

fn row(npc: &Npc, share: f64) -> [f64; 16] {
    let (profile, position) = (npc.profile(), npc.body.between_ticks(share));
    let steering = npc.decision.pull(profile);
    let ([home_x, home_y], velocity) = (npc.home(), npc.decision.after + npc.decision.separation);
    let [patrol, alert, attack] =
        profile.zones.map_or([f64::NAN; 3], |zones| [zones.patrol, zones.alert, zones.attack]);
    [
        npc.id().0.into(),
        position.x,
        position.y,
        velocity.x,
        velocity.y,
        steering.x,
        steering.y,
        (npc.state() as u8).into(),
        (profile.behaviour as u8).into(),
        npc.state_age().into(),
        npc.health(),
        home_x,
        home_y,
        patrol,
        alert,
        attack,
    ]
}
