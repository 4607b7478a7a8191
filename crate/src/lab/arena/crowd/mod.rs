//! Small games on a [`Crowd`], which take the place of an arena's cast. The arena still keeps the
//! clock, the map and the player, so that they are recorded and replayed as any run is.

mod defence;
mod hunt;
mod patrols;
mod report;
mod spec;

use std::sync::Arc;

pub use report::{CrowdStatus, Figure, Score, Tally};
pub use spec::{CrowdGame, CrowdSpec};

use self::defence::Defence;
use self::hunt::Hunt;
use self::patrols::Patrols;
use crate::arena::{Arena, Control};
use crate::grid::Flood;
use crate::rng::Rng;
use crate::steer::{Crowd, Vec2};
use crate::{Digest, Grid, Pos};

const RADIUS: f64 = 0.3;
/// After an edit of more cells than this, a game begins again, which is quicker than following it.
const LARGEST_EDIT: usize = 20_000;

/// The rules and the state of one game. Its settings have been checked, and its points are on the
/// map, so a crowd refuses none of its orders.
trait Rules {
    /// Whether the arena's player takes part.
    fn has_player(&self) -> bool;
    /// Plays a tick, after the player has moved.
    fn step(&mut self, spec: &CrowdSpec, arena: &mut Arena);
    /// Takes up the map's `changed` cells, and settings that were `before`. False if it cannot.
    fn adapt(
        &mut self,
        spec: &CrowdSpec,
        before: &CrowdSpec,
        arena: &Arena,
        changed: &[Pos],
    ) -> bool;
    fn crowds(&self) -> Vec<&Crowd>;
    fn figures(&self, spec: &CrowdSpec, alpha: f64) -> Vec<Vec<Figure>>;
    fn score(&self) -> Score;
    fn boxed_clone(&self) -> Box<dyn Rules>;
}

pub(super) struct CrowdPlay {
    spec: CrowdSpec,
    seed: u32,
    /// The arena's map, as the rules last heard of it.
    map: Arc<Grid>,
    rules: Box<dyn Rules>,
}

impl CrowdPlay {
    pub fn new(mut spec: CrowdSpec, seed: u32, arena: &mut Arena) -> Self {
        let map = Arc::clone(arena.map());
        let rules: Box<dyn Rules> = match spec.game {
            CrowdGame::Hunt => Box::new(Hunt::new(&spec, seed, arena)),
            CrowdGame::Defence => Box::new(Defence::new(&spec, seed, arena)),
            CrowdGame::Patrols => {
                spec.patrols.get_or_insert_with(|| patrols::lay_out(&map, seed));
                Box::new(Patrols::new(&spec, seed, arena))
            }
        };
        Self { spec, seed, map, rules }
    }

    pub fn spec(&self) -> &CrowdSpec {
        &self.spec
    }

    pub fn has_player(&self) -> bool {
        self.rules.has_player()
    }

    pub fn step(&mut self, arena: &mut Arena) {
        self.rules.step(&self.spec, arena);
    }

    /// Takes up whatever an event did to the arena, and any new settings. The game stays the same.
    pub fn adapt(&mut self, arena: &mut Arena, spec: Option<&CrowdSpec>) {
        let spec = CrowdSpec { game: self.spec.game, ..spec.unwrap_or(&self.spec).clone() };
        let changed = changes(&self.map, arena.map());
        if changed.len() <= LARGEST_EDIT && self.rules.adapt(&spec, &self.spec, arena, &changed) {
            (self.spec, self.map) = (spec, Arc::clone(arena.map()));
        } else {
            *self = Self::new(spec, self.seed, arena);
        }
    }

    /// The bodies of each pane, but for the player, `alpha` of the way through the last tick.
    pub fn figures(&self, alpha: f64) -> Vec<Vec<Figure>> {
        self.rules.figures(&self.spec, alpha)
    }

    pub fn status(&self) -> CrowdStatus {
        CrowdStatus { spec: self.spec.clone(), score: self.rules.score() }
    }

    pub fn digest(&self, digest: &mut Digest) {
        for agent in self.rules.crowds().into_iter().flat_map(Crowd::agents) {
            agent.position().into_iter().for_each(|part| digest.add(part.to_bits()));
        }
    }

    pub fn bytes(&self) -> usize {
        self.rules.crowds().into_iter().map(Crowd::bytes).sum()
    }
}

impl Clone for CrowdPlay {
    fn clone(&self) -> Self {
        let (spec, map) = (self.spec.clone(), Arc::clone(&self.map));
        Self { spec, seed: self.seed, map, rules: self.rules.boxed_clone() }
    }
}

/// The cells in which two maps of one size differ, or at least more than [`LARGEST_EDIT`] of them.
fn changes(old: &Arc<Grid>, new: &Arc<Grid>) -> Vec<Pos> {
    if Arc::ptr_eq(old, new) {
        return Vec::new();
    }
    let differs = |&index: &usize| {
        old.walls()[index] != new.walls()[index] || old.costs().at(index) != new.costs().at(index)
    };
    let indices = (0..new.walls().len()).filter(differs).take(LARGEST_EDIT + 1);
    indices.map(|index| new.pos(index)).collect()
}

/// Makes some cells of a crowd's map as they are on another, and a wall wherever `is_built`.
fn copy_cells(crowd: &mut Crowd, map: &Grid, cells: &[Pos], is_built: impl Fn(Pos) -> bool) {
    for &cell in cells.iter().filter(|&&cell| map.contains(cell)) {
        let _ = crowd.set_wall(cell, !map.is_open(cell) || is_built(cell));
        let _ = crowd.set_cost(cell, map.cost(cell));
    }
}

/// A random one of the farther half of the `count` cells that are nearest to a cell.
fn some_way_off(map: &Grid, from: Pos, count: usize, rng: &mut Rng) -> Pos {
    let mut flood = Flood::new(u32::MAX);
    let near = flood.from(map, from).nearest(map, count);
    let farther = &near[near.len() / 2..];
    map.pos(farther[rng.index(farther.len())] as usize)
}

fn centre(cell: Pos) -> [f64; 2] {
    Vec2::centre_of(cell).into()
}

fn is_manual(arena: &Arena) -> bool {
    arena.player().control() != Control::Autopilot
}
