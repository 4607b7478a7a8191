//! A tick as flat numbers, for drawing. `alpha` is how far through the last tick to place bodies.

use super::{Figure, Replay};
use crate::Pos;
use crate::arena::{Npc, NpcId};
use crate::steer::Vec2;

/// The corners of the outline of what a guard sees.
const RAYS: u32 = 180;

impl Replay {
    pub fn player_row(&self, alpha: f64) -> [f32; 7] {
        let player = self.arena().player();
        let (Vec2 { x, y }, velocity) = (player.body.between_ticks(alpha), player.body.velocity);
        let (struck, hit) = (player.since_strike.into(), player.since_wound.into());
        [x, y, velocity.x, velocity.y, player.health(), struck, hit].map(|value| value as f32)
    }

    pub fn npc_rows(&self, alpha: f64) -> Vec<f32> {
        let npcs = self.arena().npcs();
        let mut numbers = Vec::with_capacity(16 * npcs.len());
        npcs.iter().for_each(|npc| numbers.extend(row(npc, alpha).map(|value| value as f32)));
        numbers
    }

    /// The bodies of a game, pane by pane. There are no panes if there is no game.
    pub fn figures(&self, alpha: f64) -> Vec<Vec<Figure>> {
        self.crowd().map(|crowd| crowd.figures(alpha)).unwrap_or_default()
    }

    /// The id of the first NPC of each group.
    pub fn first_ids(&self) -> Vec<u32> {
        let groups = self.arena().npcs().chunk_by(|a, b| std::ptr::eq(a.profile(), b.profile()));
        groups.map(|group| group[0].id().0).collect()
    }

    /// The outline of a guard's alert area less what walls hide, as x, y pairs.
    pub fn sight(&self, id: u32, alpha: f64) -> Option<Vec<f32>> {
        let npc = self.arena().npc(NpcId(id))?;
        let (eye, radius) = (npc.body.between_ticks(alpha), npc.profile().zones?.alert);
        let mut outline = Vec::new();
        // Turning by 2 degrees at a time.
        let (mut ray, turn) = (Vec2::new(radius, 0.0), Vec2::new(0.999_390_827, 0.034_899_497));
        for _ in 0..RAYS {
            let end = self.arena().end_of_sight(eye, ray);
            outline.extend([end.x as f32, end.y as f32]);
            ray = Vec2::new(ray.x * turn.x - ray.y * turn.y, ray.x * turn.y + ray.y * turn.x);
        }
        Some(outline)
    }

    /// The ends and turns of the route that an NPC is travelling.
    pub fn route(&self, id: u32) -> Vec<Pos> {
        let cells = self.arena().npc(NpcId(id)).map_or(&[][..], Npc::route);
        let is_between = |a: Pos, b: Pos, c: Pos| (a.x + c.x, a.y + c.y) == (2 * b.x, 2 * b.y);
        let turns = cells.windows(3).filter(|it| !is_between(it[0], it[1], it[2])).map(|it| &it[1]);
        cells.first().into_iter().chain(turns).chain(cells.last()).copied().collect()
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

fn row(npc: &Npc, alpha: f64) -> [f64; 16] {
    let (profile, position) = (npc.profile(), npc.body.between_ticks(alpha));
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
