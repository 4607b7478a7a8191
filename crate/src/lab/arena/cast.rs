//! Who is in an arena, by group, and the events that change that.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::{ArenaEvent, NpcGroup};
use crate::Result;
use crate::arena::{Arena, NpcId, Profile};
use crate::limits::{self, check};
use crate::rng::Rng;
use crate::steer::Vec2;

/// The generators below this number are the arena's own.
const FIRST_STREAM: u32 = 2;

#[derive(Clone, Default)]
pub(super) struct Cast {
    /// The groups as last edited, each with the ids that it was given.
    groups: Vec<(Range<u32>, Arc<NpcGroup>)>,
    /// The homes that were given by hand.
    moved: BTreeMap<u32, [f64; 2]>,
}

impl Cast {
    /// Takes an event that changes the cast, and ignores any other.
    pub fn apply(&mut self, arena: &mut Arena, event: &ArenaEvent, seed: u32) -> Result<()> {
        match *event {
            ArenaEvent::Add(ref group) => self.add(arena, group, seed)?,
            ArenaEvent::Edit(id, ref profile) => self.edit(arena, id, profile)?,
            ArenaEvent::Move(id, to) => {
                arena.place(NpcId(id), to)?;
                self.moved.insert(id, to);
            }
            ArenaEvent::Remove(id) => self.remove(arena, id),
            ArenaEvent::Control(_)
            | ArenaEvent::Strike
            | ArenaEvent::Map(_)
            | ArenaEvent::Crowd(_) => {}
        }
        Ok(())
    }

    pub fn add(&mut self, arena: &mut Arena, group: &NpcGroup, seed: u32) -> Result<()> {
        check("npcs", arena.npcs().len() as u32 + group.count, 0..=limits::NPCS)?;
        let first = self.groups.last().map_or(0, |(ids, _)| ids.end);
        let mut rng = Rng::stream(seed, FIRST_STREAM + first);
        let profile = Arc::new(group.profile.clone());
        for _ in 0..group.count {
            let place = starting_place(arena, group, &mut rng);
            arena.add(Arc::clone(&profile), place.into())?;
        }
        self.groups.push((first..first + group.count, Arc::new(group.clone())));
        Ok(())
    }

    fn edit(&mut self, arena: &mut Arena, id: u32, profile: &Profile) -> Result<()> {
        let shared = Arc::new(profile.clone());
        arena.set_profile(NpcId(id), Arc::clone(&shared))?;
        let index = self.index_of(id);
        let (ids, group) = &mut self.groups[index];
        Arc::make_mut(group).profile = profile.clone();
        for member in ids.clone().map(NpcId) {
            if arena.npc(member).is_some() {
                arena.set_profile(member, Arc::clone(&shared))?;
            }
        }
        Ok(())
    }

    fn remove(&mut self, arena: &mut Arena, id: u32) {
        if arena.remove(NpcId(id)).is_some() {
            let index = self.index_of(id);
            Arc::make_mut(&mut self.groups[index].1).count -= 1;
            self.moved.remove(&id);
        }
    }

    /// How many are in the group of an NPC that is in the arena.
    pub fn group_size(&self, id: u32) -> u32 {
        self.groups[self.index_of(id)].1.count
    }

    /// The cast for a new run, in which an NPC that was moved is a group of its own; and the id
    /// that stands there for `chosen`, which is that of its group's first NPC.
    pub fn restarted(&self, chosen: u32) -> (Vec<NpcGroup>, u32) {
        let (mut cast, mut next_id, mut new_chosen) = (Vec::new(), 0, 0);
        for (ids, group) in &self.groups {
            let moved = self.moved.range(ids.clone());
            let rest =
                NpcGroup { count: group.count - moved.clone().count() as u32, ..(**group).clone() };
            let alone = moved.map(|(&id, &at)| {
                (
                    id == chosen,
                    NpcGroup { count: 1, at: Some(at), spread: 0.0, ..(**group).clone() },
                )
            });
            for (is_chosen, part) in std::iter::once((ids.start <= chosen, rest)).chain(alone) {
                if part.count > 0 {
                    new_chosen = if is_chosen { next_id } else { new_chosen };
                    next_id += part.count;
                    cast.push(part);
                }
            }
        }
        (cast, new_chosen)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.groups.as_slice()) + self.moved.len() * size_of::<(u32, [f64; 2])>()
    }

    fn index_of(&self, id: u32) -> usize {
        self.groups.partition_point(|(ids, _)| ids.end <= id)
    }
}

fn starting_place(arena: &mut Arena, group: &NpcGroup, rng: &mut Rng) -> Vec2 {
    let offset = |rng: &mut Rng| Vec2::new(2.0 * rng.unit() - 1.0, 2.0 * rng.unit() - 1.0);
    let Some(at) = group.at.map(Vec2::from) else {
        let cell = arena.near_entrance(group.count as usize, rng);
        return Vec2::centre_of(cell) + offset(rng) * 0.2;
    };
    // Places on walls are drawn again, or the group would line their edges.
    let is_open = |place: &Vec2| place.x.min(place.y) >= 0.0 && arena.map().is_open(place.cell());
    (0..32).map(|_| at + offset(rng) * group.spread).find(is_open).unwrap_or(at)
}
