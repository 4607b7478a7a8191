//! The fewest choke points that part the entrance from the exits: a minimum cut of the graph of
//! regions, by Edmonds and Karp's method.

use super::{Analysis, Choke};
use crate::Grid;

impl Analysis {
    /// The fewest choke points of which every route must pass one, counting only routes that keep
    /// to those that are `usable`. There is no answer if that takes more than `most`.
    pub(crate) fn bottleneck(
        &self,
        grid: &Grid,
        most: usize,
        usable: impl Fn(&Choke) -> bool,
    ) -> Option<Vec<&Choke>> {
        let chokes: Vec<&Choke> = self.chokes.iter().filter(|choke| usable(choke)).collect();
        let region = |cell| self.labels[grid.index(cell)] as usize;
        // For each region, its choke points and which side of each it is on.
        let mut doors = vec![Vec::new(); self.regions.len()];
        for (door, choke) in chokes.iter().enumerate() {
            (0..2).for_each(|side| doors[choke.regions[side] as usize].push((door, side)));
        }
        // The side from which a route has taken each.
        let mut taken = vec![None; chokes.len()];
        let start = region(grid.start());
        for _ in 0..=most {
            let (mut queue, mut came_by) = (vec![start], vec![None; doors.len()]);
            let mut done = 0;
            while let Some(&from) = queue.get(done) {
                for &(door, side) in doors[from].iter().filter(|it| taken[it.0] != Some(it.1)) {
                    let to = chokes[door].regions[1 - side] as usize;
                    if to != start && came_by[to].is_none() {
                        came_by[to] = Some((door, side));
                        queue.push(to);
                    }
                }
                done += 1;
            }
            let is_reached = |region: usize| region == start || came_by[region].is_some();
            let mut exits = grid.exits().iter().map(|&exit| region(exit));
            let Some(mut at) = exits.find(|&exit| is_reached(exit)) else {
                let sides = |choke: &Choke| choke.regions.map(|it| is_reached(it as usize));
                return Some(
                    chokes.into_iter().filter(|it| sides(it)[0] != sides(it)[1]).collect(),
                );
            };
            while let Some((door, side)) = came_by[at] {
                taken[door] = taken[door].is_none().then_some(side);
                at = chokes[door].regions[side] as usize;
            }
        }
        None
    }
}
