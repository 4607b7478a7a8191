//! A map in few bytes, for links and for undo.
//!
//! Little-endian throughout: width, height and the entrance as `u16`s; a `u32` count of exits and
//! each exit; a byte of flags; any placement, as four `f64`s; and one bit a cell. Costs, if there
//! are any, follow: a byte that counts them, each as an `f64`, and a byte a cell, which is 0 for
//! floor or else its cost's place from 1.

use crate::grid::{FLOOR, Placement};
use crate::{Grid, Pos, limits};

const HAS_PLACEMENT: u8 = 1;
const HAS_COSTS: u8 = 2;

pub(crate) fn pack(grid: &Grid) -> Vec<u8> {
    let pair = |cell: Pos| (cell.x | cell.y << 16).to_le_bytes();
    let mut bytes = Vec::new();
    bytes.extend(pair(Pos::new(grid.width(), grid.height())));
    bytes.extend(pair(grid.start()));
    bytes.extend((grid.exits().len() as u32).to_le_bytes());
    bytes.extend(grid.exits().iter().copied().flat_map(pair));
    bytes.push(
        u8::from(grid.placement().is_some()) * HAS_PLACEMENT
            + u8::from(grid.has_costs()) * HAS_COSTS,
    );
    if let Some(Placement { tile, origin }) = grid.placement() {
        bytes.extend(tile.into_iter().chain(origin).flat_map(f64::to_le_bytes));
    }
    let byte =
        |walls: &[bool]| walls.iter().rev().fold(0, |bits, &wall| bits << 1 | u8::from(wall));
    bytes.extend(grid.walls().chunks(8).map(byte));
    if grid.has_costs() {
        bytes.push(grid.costs().table().len() as u8);
        grid.costs().table().iter().for_each(|cost| bytes.extend(cost.to_le_bytes()));
        bytes.extend_from_slice(grid.costs().kinds());
    }
    bytes
}

/// Takes a map off the front of `bytes`. `None` if they do not begin with a valid one.
pub(crate) fn unpack(bytes: &mut &[u8]) -> Option<Grid> {
    let size = take_pair(bytes)?;
    let area = limits::map_area(size.x.into(), size.y.into()).ok()?;
    let start = take_pair(bytes)?;
    let exit_count = u32::from_le_bytes(take(bytes)?);
    let exits: Vec<Pos> = (0..exit_count).map(|_| take_pair(bytes)).collect::<Option<_>>()?;
    let [flags] = take(bytes)?;
    let placement = match flags & HAS_PLACEMENT {
        0 => None,
        _ => Some(Placement::new(take_point(bytes)?, take_point(bytes)?)),
    };
    let bits = bytes.split_off(..area.div_ceil(8))?;
    let walls = (0..area).map(|cell| bits[cell / 8] >> (cell % 8) & 1 == 1).collect();
    let grid = Grid::new(size.x, size.y, walls, start, &exits).ok()?.with_placement(placement);
    if flags & HAS_COSTS == 0 {
        Some(grid)
    } else {
        grid.with_kept_costs(&take_costs(bytes, area)?).ok()
    }
}

fn take_costs(bytes: &mut &[u8], area: usize) -> Option<Vec<f64>> {
    let ([count], mut table) = (take(bytes)?, vec![FLOOR]);
    for _ in 0..count {
        table.push(f64::from_le_bytes(take(bytes)?));
    }
    bytes.split_off(..area)?.iter().map(|&kind| table.get(usize::from(kind)).copied()).collect()
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

fn take_pair(bytes: &mut &[u8]) -> Option<Pos> {
    let both = u32::from_le_bytes(take(bytes)?);
    Some(Pos::new(both & 0xffff, both >> 16))
}

fn take_point(bytes: &mut &[u8]) -> Option<[f64; 2]> {
    let point = [take(bytes)?, take(bytes)?].map(f64::from_le_bytes);
    point.iter().all(|value| value.is_finite()).then_some(point)
}
