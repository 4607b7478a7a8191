//! Regions, as the basins of a watershed on clearance.
//!
//! Cells are taken from the most open down, and each joins the basin of its most open neighbour.
//! Where two basins meet is their pass. They merge unless it is much narrower than both.

use super::sets::Sets;
use super::{NO_REGION, Region, neighbours};
use crate::Grid;

/// Basins merge if their pass has this many hundredths of the lower peak's clearance, or more. Two
/// like corridors that cross have 71.
const MERGE_PERCENT: u64 = 70;
/// In place of a basin, for a cell that is about to get one.
const QUEUED: u32 = NO_REGION - 1;

/// The regions in the reading order of their first cells, and the region of each cell.
pub(super) fn regions(grid: &Grid, clearance: &[u32]) -> (Vec<Region>, Vec<u32>) {
    let (basins, sets, peaks) = (vec![NO_REGION; clearance.len()], Sets::new(0), Vec::new());
    let mut watershed = Watershed { grid, clearance, basins, sets, peaks, queue: Vec::new() };
    let order = most_open_first(clearance);
    for level in order.chunk_by(|&a, &b| clearance[a as usize] == clearance[b as usize]) {
        watershed.fill(level);
    }
    watershed.into_regions()
}

/// The open cells, by a counting sort.
fn most_open_first(clearance: &[u32]) -> Vec<u32> {
    let mut places = vec![0; clearance.iter().max().map_or(0, |&most| most as usize + 1)];
    clearance.iter().for_each(|&level| places[level as usize] += 1);
    let mut total = 0;
    for place in places.iter_mut().rev() {
        (*place, total) = (total, total + *place);
    }
    let mut order = vec![0; places[0] as usize];
    for (cell, &level) in (0..).zip(clearance).filter(|&(_, &level)| level > 0) {
        order[places[level as usize] as usize] = cell;
        places[level as usize] += 1u32;
    }
    order
}

struct Watershed<'a> {
    grid: &'a Grid,
    clearance: &'a [u32],
    basins: Vec<u32>,
    sets: Sets,
    /// The most clearance in each set of basins, at its root.
    peaks: Vec<u32>,
    queue: Vec<u32>,
}

impl Watershed<'_> {
    /// Gives basins to cells of one clearance. They spread at one pace, and so share a corridor.
    fn fill(&mut self, level: &[u32]) {
        for &cell in level {
            if neighbours(self.grid, cell).any(|next| self.basins[next as usize] < QUEUED) {
                self.enqueue(cell);
            }
        }
        self.spread();
        for &cell in level {
            if self.basins[cell as usize] == NO_REGION {
                self.enqueue(cell);
                self.spread();
            }
        }
    }

    fn enqueue(&mut self, cell: u32) {
        self.basins[cell as usize] = QUEUED;
        self.queue.push(cell);
    }

    fn spread(&mut self) {
        let mut done = 0;
        while let Some(&cell) = self.queue.get(done) {
            let level = self.clearance[cell as usize];
            let filled =
                neighbours(self.grid, cell).filter(|&it| self.basins[it as usize] < QUEUED);
            let basin = match filled.max_by_key(|&next| self.clearance[next as usize]) {
                Some(uphill) => self.basins[uphill as usize],
                None => {
                    self.peaks.push(level);
                    self.sets.add()
                }
            };
            self.basins[cell as usize] = basin;
            for next in neighbours(self.grid, cell) {
                match self.basins[next as usize] {
                    NO_REGION if self.clearance[next as usize] == level => self.enqueue(next),
                    other if other < QUEUED && other != basin => self.meet(basin, other, level),
                    _ => {}
                }
            }
            done += 1;
        }
        self.queue.clear();
    }

    fn meet(&mut self, a: u32, b: u32, pass: u32) {
        let [first, second] = [a, b].map(|basin| self.peaks[self.sets.root(basin) as usize]);
        if u64::from(pass) * 100 * 100 >= u64::from(first.min(second)) * MERGE_PERCENT.pow(2) {
            self.peaks[self.sets.join(a, b) as usize] = first.max(second);
        }
    }

    /// A region's centre is the one of its most open cells that is nearest their middle.
    fn into_regions(mut self) -> (Vec<Region>, Vec<u32>) {
        let mut numbers = vec![NO_REGION; self.peaks.len()];
        let mut found: Vec<(u32, Vec<u32>)> = Vec::new();
        for (cell, basin) in (0..).zip(&mut self.basins).filter(|it| *it.1 != NO_REGION) {
            let root = self.sets.root(*basin) as usize;
            if numbers[root] == NO_REGION {
                numbers[root] = found.len() as u32;
                found.push((0, Vec::new()));
            }
            *basin = numbers[root];
            let (area, summit) = &mut found[*basin as usize];
            *area += 1;
            summit.extend((self.clearance[cell as usize] == self.peaks[root]).then_some(cell));
        }
        let regions = found.into_iter().map(|(area, summit)| {
            let cells = summit.iter().map(|&cell| self.grid.pos(cell as usize));
            let (x, y) =
                cells.clone().fold((0, 0), |(x, y), it| (x + u64::from(it.x), y + u64::from(it.y)));
            let middle = [x, y].map(|sum| (sum / summit.len() as u64) as u32);
            let centre = cells.min_by_key(|cell| cell.manhattan((middle[0], middle[1]).into()));
            Region { area, centre: centre.unwrap_or_default() }
        });
        (regions.collect(), self.basins)
    }
}
