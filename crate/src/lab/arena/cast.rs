//! Who is in an arena, by group, and the events that change that.

use std::sync::Arc;

use super::NpcGroup;
use crate::Result;
use crate::arena::{Arena, NpcId, Profile, Vec2};
use crate::limits::{self, check};
use crate::rng::Rng;

/// The generators below this number are the arena's own.
const FIRST_STREAM: u32 = 2;

/// The groups as last edited, each with the ids that it was given.
#[derive(Clone, Default)]
pub(super) struct Cast {
    groups: Vec<(std::ops::Range<u32>, Arc<NpcGroup>)>,
}

impl Cast {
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

    pub fn edit(&mut self, arena: &mut Arena, id: u32, profile: &Profile) -> Result<()> {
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

    /// Moves an NPC. One that is alone in its group will start there after a restart.
    pub fn place(&mut self, arena: &mut Arena, id: u32, at: [f64; 2]) -> Result<()> {
        arena.place(NpcId(id), at)?;
        let group = self.group_mut(id);
        if group.count == 1 {
            (group.at, group.spread) = (Some(at), 0.0);
        }
        Ok(())
    }

    pub fn remove(&mut self, arena: &mut Arena, id: u32) {
        if arena.remove(NpcId(id)).is_some() {
            self.group_mut(id).count -= 1;
        }
    }

    /// How many are in the group of an NPC that is in the arena.
    pub fn group_size(&self, id: u32) -> u32 {
        self.groups[self.index_of(id)].1.count
    }

    /// The groups that still have members.
    pub fn groups(&self) -> Vec<NpcGroup> {
        let groups = self.groups.iter().map(|(_, group)| NpcGroup::clone(group));
        groups.filter(|group| group.count > 0).collect()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.groups.as_slice())
    }

    fn group_mut(&mut self, id: u32) -> &mut NpcGroup {
        let index = self.index_of(id);
        Arc::make_mut(&mut self.groups[index].1)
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
    // Places on walls are drawn again, or the crowd would line their edges.
    let is_open = |place: &Vec2| place.x.min(place.y) >= 0.0 && arena.map().is_open(place.cell());
    (0..32).map(|_| at + offset(rng) * group.spread).find(is_open).unwrap_or(at)
}
