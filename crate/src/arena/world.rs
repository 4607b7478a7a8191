//! The arena itself: who is in it, and the order of a tick.

use std::fmt;
use std::sync::Arc;

use super::navigator::Navigator;
use super::profile::MAX_SPEED;
use super::surroundings::Surroundings;
use super::{Control, Npc, NpcId, Outcome, Player, Profile, State, combat};
use crate::limits::{self, check};
use crate::rng::Rng;
use crate::steer::{SpatialHash, Vec2, Walls, check_point};
use crate::{Digest, Grid, Pos, Result};

/// The cells that may be looked at, in all, to move NPCs out of a new wall.
const RESCUE_CELLS: usize = 100_000_000;

/// A player and some NPCs on a map. See the [module](super) for an example.
pub struct Arena {
    map: Arc<Grid>,
    now: Snapshot,
    navigator: Navigator,
    neighbours: SpatialHash,
}

/// All of an arena but its map, and what can be worked out again from that.
#[derive(Clone, Debug)]
pub(crate) struct Snapshot {
    tick: u32,
    radius: f64,
    player: Player,
    /// In order of id.
    npcs: Vec<Npc>,
    next_id: u32,
    /// A cell near the player, which distant chasers make for.
    anchor: Pos,
    /// The autopilot has a generator of its own, so that the cast does not change its way.
    rng: Rng,
    autopilot_rng: Rng,
}

impl Snapshot {
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.npcs.iter().map(Npc::bytes).sum::<usize>()
    }
}

impl Arena {
    /// An arena with no NPCs, and the player at the entrance on autopilot.
    pub fn new(map: impl Into<Arc<Grid>>, seed: u32) -> Self {
        let map = map.into();
        let now = Snapshot {
            tick: 0,
            radius: 0.3,
            player: Player::new(Vec2::centre_of(map.start())),
            npcs: Vec::new(),
            next_id: 0,
            anchor: map.start(),
            rng: Rng::stream(seed, 0),
            autopilot_rng: Rng::stream(seed, 1),
        };
        Self { map, now, navigator: Navigator::new(), neighbours: SpatialHash::default() }
    }

    /// Advances by one tick, unless the game is over.
    pub fn step(&mut self) {
        self.try_step(false);
    }

    /// Works on the next tick while `has_time`, and says whether it was made. If not, the arena is
    /// as it was, and the next call goes on with the planning that the tick is waiting for.
    pub(crate) fn step_within(&mut self, has_time: &mut dyn FnMut() -> bool) -> bool {
        loop {
            while self.navigator.catch_up(&self.map) {
                if !has_time() {
                    return false;
                }
            }
            let before = self.now.clone();
            if self.try_step(true) {
                return true;
            }
            self.now = before;
        }
    }

    /// Makes a tick, and says whether it stands. Only a trial may not.
    fn try_step(&mut self, is_trial: bool) -> bool {
        if self.outcome().is_some() {
            return true;
        }
        self.navigator.set_trial(is_trial);
        let Snapshot { tick, radius, player, npcs, anchor, rng, autopilot_rng, .. } = &mut self.now;
        let (walls, navigator) = (Walls { map: &self.map, radius: *radius }, &mut self.navigator);
        *tick = tick.wrapping_add(1);
        player.recover();
        let standing = player.health() == 0.0 || combat::fight(player, npcs, walls);
        player.advance(standing, walls, navigator, autopilot_rng);
        navigator.begin_tick(walls.map, player.body.position.cell(), anchor);

        let escapers = npcs.iter().filter(|npc| npc.escapes()).count() as u32;
        let mut around =
            Surroundings { walls, player, navigator, anchor: *anchor, tick: *tick, escapers, rng };
        npcs.iter_mut().for_each(|npc| npc.decide(&mut around));

        let separates = |npc: &Npc| npc.profile().separation && npc.state() != State::Down;
        if npcs.iter().any(separates) {
            self.neighbours
                .rebuild(npcs.iter().map(|npc| (npc.body.position, npc.body.velocity)), *radius);
        }
        for (index, npc) in (0..).zip(npcs) {
            let separation = if separates(npc) {
                self.neighbours.separation(index, npc.body.position, npc.body.velocity, *tick)
            } else {
                Vec2::ZERO
            };
            npc.advance(separation, walls);
        }
        self.navigator.end_tick()
    }

    /// Adds an NPC at the free place nearest to a point, which becomes its home.
    ///
    /// # Errors
    /// If a setting is out of range, the point is not finite, or the arena is full.
    pub fn add(&mut self, profile: impl Into<Arc<Profile>>, at: [f64; 2]) -> Result<NpcId> {
        let profile = profile.into();
        profile.check()?;
        check("npcs", self.now.npcs.len() as u32 + 1, 0..=limits::NPCS)?;
        let (id, home) = (NpcId(self.now.next_id), self.free_place(at)?);
        self.now.npcs.push(Npc::new(id, profile, home));
        self.now.next_id += 1;
        Ok(id)
    }

    /// Takes an NPC out, and returns it if it was there.
    pub fn remove(&mut self, id: NpcId) -> Option<Npc> {
        self.index_of(id).ok().map(|index| self.now.npcs.remove(index))
    }

    /// Changes an NPC's settings.
    ///
    /// # Errors
    /// If a setting is out of range, or there is no such NPC.
    pub fn set_profile(&mut self, id: NpcId, profile: impl Into<Arc<Profile>>) -> Result<()> {
        let (index, profile) = (self.index_of(id)?, profile.into());
        profile.check()?;
        self.now.npcs[index].set_profile(profile);
        Ok(())
    }

    /// Moves an NPC, and its home, to the free place nearest to a point.
    ///
    /// # Errors
    /// If the point is not finite, or there is no such NPC.
    pub fn place(&mut self, id: NpcId, at: [f64; 2]) -> Result<()> {
        let (index, home) = (self.index_of(id)?, self.free_place(at)?);
        self.now.npcs[index].settle(home);
        Ok(())
    }

    /// Moves the player to the free place nearest to a point, which is then its
    /// [`position`](Player::position).
    ///
    /// A game that moves the player by its own rules calls this before each step, or at least
    /// every tenth. The player then has the velocity of that movement, for pursuers to lead.
    ///
    /// # Errors
    /// If the point is not finite.
    pub fn place_player(&mut self, at: [f64; 2]) -> Result<()> {
        let place = self.free_place(at)?;
        self.now.player.settle(place);
        Ok(())
    }

    /// Says what moves the player from now on. Once the game is over, this changes nothing.
    ///
    /// # Errors
    /// If a heading is not finite.
    pub fn control(&mut self, control: Control) -> Result<()> {
        if let Control::Heading(heading) = control {
            check_point(heading)?;
        }
        if self.outcome().is_none() {
            self.now.player.set_control(control);
        }
        Ok(())
    }

    /// Has the player hit every guard within 1.4 cells, as soon as its last blow is over.
    pub fn strike(&mut self) {
        self.now.player.ask_to_strike();
    }

    /// Changes the map. A body that a wall now overlaps moves to the nearest free place.
    pub fn set_map(&mut self, map: impl Into<Arc<Grid>>) {
        let map = map.into();
        if map.costs() != self.map.costs() {
            self.now.npcs.iter_mut().for_each(Npc::replan);
        }
        (self.map, self.navigator) = (map, Navigator::new());
        self.make_room();
    }

    /// Sets the radius of every body, in cells. The default is 0.3.
    ///
    /// # Errors
    /// Unless it is from 0.1 to 0.45, so that a body fits a corridor.
    pub fn set_radius(&mut self, radius: f64) -> Result<()> {
        self.now.radius = check("radius", radius, 0.1..=0.45)?;
        self.make_room();
        Ok(())
    }

    /// Sets the player's speed, in pixels a tick. The default is 2.5.
    ///
    /// # Errors
    /// Unless it is from 0 to 128.
    pub fn set_player_speed(&mut self, speed: f64) -> Result<()> {
        self.now.player.speed = check("speed", speed, 0.0..=MAX_SPEED)?;
        Ok(())
    }

    /// The map.
    pub fn map(&self) -> &Arc<Grid> {
        &self.map
    }

    /// The radius of every body, in cells.
    pub fn radius(&self) -> f64 {
        self.now.radius
    }

    /// The ticks so far.
    pub fn tick(&self) -> u32 {
        self.now.tick
    }

    /// The player.
    pub fn player(&self) -> &Player {
        &self.now.player
    }

    /// The NPCs, in the order in which they were added.
    pub fn npcs(&self) -> &[Npc] {
        &self.now.npcs
    }

    /// One NPC, if it is still there.
    pub fn npc(&self, id: NpcId) -> Option<&Npc> {
        self.index_of(id).ok().map(|index| &self.now.npcs[index])
    }

    /// How the game ended, if it has. To play again, make a new arena.
    pub fn outcome(&self) -> Option<Outcome> {
        self.now.player.outcome()
    }

    /// A fingerprint of the tick, and of each body's place, velocity, state and health.
    pub fn digest(&self) -> Digest {
        let mut digest = Digest::new();
        digest.add(self.now.tick);
        self.now.player.digest(&mut digest);
        self.now.npcs.iter().for_each(|npc| npc.digest(&mut digest));
        digest
    }

    /// Lets a tick go by, in which nothing moves.
    pub(crate) fn pass_tick(&mut self) {
        self.now.tick += 1;
    }

    /// Takes all the player's health.
    pub(crate) fn knock_player_down(&mut self) {
        self.now.player.take_blow(f64::INFINITY);
    }

    /// Plays on, though the player has just stepped on to an exit.
    pub(crate) fn ignore_exit(&mut self) {
        self.now.player.escaped = false;
    }

    pub(crate) fn snapshot(&self) -> &Snapshot {
        &self.now
    }

    /// Goes back, or forward, to a snapshot and the map that it was taken on.
    pub(crate) fn restore(&mut self, snapshot: &Snapshot, map: Arc<Grid>) {
        if !Arc::ptr_eq(&map, &self.map) {
            (self.map, self.navigator) = (map, Navigator::new());
        }
        self.now = snapshot.clone();
    }

    /// A random cell that the player can reach, near the entrance, in an area fit for `bodies`.
    pub(crate) fn near_entrance(&mut self, bodies: usize, rng: &mut Rng) -> Pos {
        self.navigator.near_entrance(&self.map, bodies, rng)
    }

    /// Where a look from a point along a ray ends.
    pub(crate) fn end_of_sight(&self, eye: Vec2, ray: Vec2) -> Vec2 {
        eye + ray * self.walls().first_wall(eye, eye + ray).unwrap_or(1.0)
    }

    fn walls(&self) -> Walls<'_> {
        Walls { map: &self.map, radius: self.now.radius }
    }

    fn make_room(&mut self) {
        let walls = Walls { map: &self.map, radius: self.now.radius };
        let reach = (RESCUE_CELLS / self.now.npcs.len().max(1)).isqrt() as u32 / 2;
        self.now.npcs.iter_mut().for_each(|npc| npc.make_room(walls, reach));
        self.now.player.make_room(walls);
        self.now.anchor = self.now.player.body.position.cell();
    }

    fn free_place(&self, point: [f64; 2]) -> Result<Vec2> {
        Ok(self.walls().nearest_free(check_point(point)?, u32::MAX))
    }

    fn index_of(&self, id: NpcId) -> Result<usize> {
        let found = self.now.npcs.binary_search_by_key(&id, Npc::id);
        found.map_err(|_| message!("no-such-npc", "there is no NPC number {id}", id = id.0))
    }
}

impl Clone for Arena {
    /// A copy with the same future.
    fn clone(&self) -> Self {
        Self { now: self.now.clone(), ..Self::new(Arc::clone(&self.map), 0) }
    }
}

impl fmt::Debug for Arena {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.now.fmt(f)
    }
}
