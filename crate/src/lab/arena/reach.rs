//! Why an NPC that follows a route has none to follow.

use std::sync::Arc;

use serde::Serialize;

use crate::arena::{Behaviour, Npc};
use crate::grid::Flood;
use crate::steer::Vec2;
use crate::{Grid, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    /// Its goal is outside the map, or in a wall.
    OffMap,
    Wall,
    /// Walls stand between it and that end of its route.
    GoalCutOff,
    HomeCutOff,
}

/// The connected regions of the last map that was asked about, each flooded when first needed.
#[derive(Default)]
pub(super) struct Regions {
    map: Option<Arc<Grid>>,
    /// For each cell, one more than the index of some cell of its region; 0 until it is flooded.
    labels: Vec<u32>,
}

impl Regions {
    pub fn obstacle(&mut self, map: &Arc<Grid>, npc: &Npc) -> Option<Obstacle> {
        if npc.profile().behaviour != Behaviour::FollowRoute {
            return None;
        }
        let (here, goal) = (npc.body.position.cell(), goal_of(npc, map));
        if !map.is_open(goal) {
            Some(if map.contains(goal) { Obstacle::Wall } else { Obstacle::OffMap })
        } else if !self.joins(map, here, goal) {
            Some(Obstacle::GoalCutOff)
        } else {
            (!self.joins(map, here, Vec2::from(npc.home()).cell())).then_some(Obstacle::HomeCutOff)
        }
    }

    fn joins(&mut self, map: &Arc<Grid>, from: Pos, to: Pos) -> bool {
        if !self.map.as_ref().is_some_and(|known| Arc::ptr_eq(known, map)) {
            *self = Self { map: Some(Arc::clone(map)), labels: vec![0; map.walls().len()] };
        }
        let source = map.index(from);
        if self.labels[source] == 0 {
            for &cell in Flood::new(u32::MAX).from(&**map, from).all(&**map) {
                self.labels[cell as usize] = source as u32 + 1;
            }
        }
        self.labels[source] == self.labels[map.index(to)]
    }
}

/// The far end of its route, if it follows one.
pub(super) fn goal_of(npc: &Npc, map: &Grid) -> Pos {
    npc.profile().goal.unwrap_or(map.start())
}
