//! The costs of a map's cells, in a form that an edit changes in constant time.

use crate::grid::{FLOOR, too_many_costs};
use crate::search::{DIAGONAL, STRAIGHT};
use crate::{Result, limits};

/// A cost as a whole number, so that equal routes tie exactly. The dearest route still fits.
pub(super) type Units = u64;
/// A step on floor is [`STRAIGHT`] or [`DIAGONAL`], shifted up by this many bits.
pub(super) const FINE: u32 = 20;
/// A straight and a diagonal step on floor.
pub(super) const FLOOR_STEPS: [Units; 2] = [(STRAIGHT as u64) << FINE, (DIAGONAL as u64) << FINE];

#[derive(Clone, Copy, Debug)]
pub(super) struct Terrain {
    pub cost: f64,
    /// A straight and a diagonal step onto it.
    pub steps: [Units; 2],
    /// How many cells have it.
    cells: u32,
}

impl Terrain {
    fn new(cost: f64) -> Self {
        Self { cost, steps: FLOOR_STEPS.map(|step| (step as f64 * cost) as Units), cells: 0 }
    }
}

/// A byte for each cell, and a table. Floor is the first entry; unused ones are used again.
#[derive(Clone, Debug)]
pub(super) struct Palette {
    kinds: Vec<u8>,
    table: Vec<Terrain>,
}

impl Palette {
    /// `kinds` has 0 for floor, or a place in `costs` from 1.
    pub fn new(kinds: Vec<u8>, costs: &[f64], walls: &[bool]) -> Self {
        let mut table: Vec<_> = [FLOOR].iter().chain(costs).map(|&it| Terrain::new(it)).collect();
        for (&kind, &is_wall) in kinds.iter().zip(walls) {
            table[usize::from(kind)].cells += count(kind.into(), is_wall);
        }
        Self { kinds, table }
    }

    #[inline(always)]
    pub fn at(&self, index: usize) -> &Terrain {
        &self.table[usize::from(self.kinds[index])]
    }

    /// Whether every cell is floor.
    pub fn is_plain(&self) -> bool {
        self.table.len() == 1
    }

    /// The cheapest terrain that a route could meet.
    pub fn cheapest(&self) -> &Terrain {
        let used = self.table.iter().filter(|it| it.cells > 0);
        used.min_by_key(|it| it.steps[0]).unwrap_or(&self.table[0])
    }

    pub fn wall_changed(&mut self, index: usize, is_wall: bool) {
        if self.kinds[index] == 0 {
            let floor = &mut self.table[0].cells;
            *floor = if is_wall { *floor - 1 } else { *floor + 1 };
        }
    }

    /// Fails, and changes nothing, if the map would have too many different costs.
    pub fn set(&mut self, index: usize, cost: f64, is_wall: bool) -> Result<()> {
        let count = |kind| count(kind, is_wall);
        let old = usize::from(self.kinds[index]);
        self.table[old].cells -= count(old);
        let kind = self.place_for(cost).inspect_err(|_| self.table[old].cells += count(old))?;
        self.table[kind].cells += count(kind);
        self.kinds[index] = kind as u8;
        let last_used = self.table.iter().rposition(|it| it.cells > 0);
        self.table.truncate(last_used.unwrap_or(0) + 1);
        Ok(())
    }

    fn place_for(&mut self, cost: f64) -> Result<usize> {
        let is_in_use = |it: &Terrain| it.cells > 0;
        if cost == FLOOR {
            return Ok(0);
        }
        if let Some(place) = self.table.iter().position(|it| it.cost == cost && is_in_use(it)) {
            return Ok(place);
        }
        if self.table.iter().filter(|it| is_in_use(it)).count() >= limits::COSTS {
            return Err(too_many_costs());
        }
        self.table.push(Terrain::new(cost));
        let free = 1 + self.table[1..].iter().take_while(|it| is_in_use(it)).count();
        self.table[free] = Terrain::new(cost);
        Ok(free)
    }
}

/// Floor under a wall is not counted, or it would weaken the heuristic of a map that has no other.
#[inline(always)]
fn count(kind: usize, is_wall: bool) -> u32 {
    u32::from(kind > 0 || !is_wall)
}
