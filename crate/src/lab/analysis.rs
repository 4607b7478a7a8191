//! What the page and the command add to a terrain analysis.

use crate::grid::{Directions, Flood, Movement};
use crate::search::{Analysis, Choke, Pathfinder};
use crate::{Grid, Pos, Result};

/// Whether a body can be on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Access {
    Wall,
    Free,
    /// No route leads there from the entrance, even for a body of one cell.
    Unreachable,
    /// One does, but the body cannot be placed so as to cover it.
    TooNarrow,
}

/// That of each cell in reading order, for a body of a size.
pub fn access(grid: &Grid, size: u32) -> Result<Vec<Access>> {
    let (width, size) =
        (grid.width() as usize, Movement::new(Directions::Four, size).check()?.size);
    // How many cells on, each way, a body that covers this cell reaches.
    let mut reach: Vec<u32> =
        grid.walls_for(size).iter().map(|&no| if no { 0 } else { size }).collect();
    for stride in [1, width] {
        for cell in stride..reach.len() {
            reach[cell] = reach[cell].max(reach[cell - stride].saturating_sub(1));
        }
        reach.iter_mut().for_each(|cell| *cell = size * u32::from(*cell > 0));
    }
    let unreached = |&wall: &bool| if wall { Access::Wall } else { Access::Unreachable };
    let mut cells: Vec<Access> = grid.walls().iter().map(unreached).collect();
    for &cell in Flood::new(u32::MAX).from(grid, grid.start()).all(grid) {
        let cell = cell as usize;
        cells[cell] = if reach[cell] > 0 { Access::Free } else { Access::TooNarrow };
    }
    Ok(cells)
}

/// For each region, one of `count` shades, unlike those of its neighbours as far as they go round.
pub fn shades(analysis: &Analysis, count: u8) -> Vec<u8> {
    let mut earlier = vec![Vec::new(); analysis.regions.len()];
    for &Choke { regions: [low, high], .. } in &analysis.chokes {
        earlier[high as usize].push(low as usize);
    }
    let mut shades: Vec<u8> = Vec::new();
    for neighbours in earlier {
        let uses = |&shade: &u8| neighbours.iter().filter(|&&it| shades[it] == shade).count();
        shades.push((0..count).min_by_key(uses).unwrap_or_default());
    }
    shades
}

/// The fewest choke points of which every 4-way route within a stretch of the cheapest must pass
/// one. There are none if that takes more than `most`, or if there is no route.
pub fn bottleneck(grid: &Grid, stretch: f64, most: usize) -> Vec<Choke> {
    let Ok(finder) = Pathfinder::new(grid, Movement::default()) else { return Vec::new() };
    let (to_exit, to_start) = (finder.flow(grid.exits()), finder.flow(&[grid.start()]));
    let Some(cheapest) = to_exit.cost(grid.start()) else { return Vec::new() };
    let is_within = |&cell: &Pos| {
        // Turned round, a route pays for its other end.
        let turned = grid.cost(cell) - grid.cost(grid.start());
        let legs = to_start.cost(cell).zip(to_exit.cost(cell));
        legs.is_some_and(|(back, on)| back + turned + on <= cheapest * stretch * (1.0 + 1e-9))
    };
    let analysis = Analysis::of(grid);
    let chokes = analysis.bottleneck(grid, most, |choke| choke.cells.iter().any(is_within));
    chokes.into_iter().flatten().cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::sketch;

    #[test]
    fn a_cell_is_too_narrow_if_no_place_for_the_body_covers_it() {
        let cells = access(&sketch("8010010/0000910/0110011"), 2).unwrap();
        let marks: String = cells.iter().map(|&cell| ['#', '.', '?', ':'][cell as usize]).collect();
        assert_eq!(marks, ["..#..#?", "..:..#?", ":##..##"].concat());
    }

    #[test]
    fn regions_that_meet_differ_in_shade() {
        let analysis = Analysis::of(&sketch("80010001000/00000000000/00010001009"));
        assert_eq!(shades(&analysis, 4), [0, 1, 0]);
    }

    #[test]
    fn a_bottleneck_counts_only_the_doors_within_the_stretch() {
        let doors = |y| if [0, 4, 11].contains(&y) { "000000000/" } else { "000010000/" };
        let rows: String = (0..13).map(doors).collect();
        let map = sketch(&format!("800010009/{rows}"));
        let rows_of = |stretch, most| {
            bottleneck(&map, stretch, most).iter().map(|it| it.cells[0].y).collect::<Vec<_>>()
        };
        assert_eq!(rows_of(1.3, 5), [1]);
        assert_eq!(rows_of(2.0, 5), [1, 5]);
        assert_eq!(rows_of(4.0, 3), [1, 5, 12]);
        assert_eq!(rows_of(4.0, 2), [0; 0]);
    }
}
