//! The most that evopath accepts. Input past a limit is refused before memory is taken for it.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::Result;

/// Bytes in a file or link, before or after decompression.
pub const FILE_BYTES: usize = 32 << 20;
/// Cells along one side of a map.
pub const MAP_SIDE: u32 = 2_048;
/// What a step onto one cell may cost.
pub const COST: RangeInclusive<f64> = 0.01..=1_000.0;
/// Different costs on one map.
pub const COSTS: usize = 255;
/// Cells along one side of a body that a route is found for.
pub const BODY_SIZE: u32 = 16;
/// What a search's heuristic may be multiplied by.
pub(crate) const HEURISTIC_WEIGHT: f64 = 10.0;
/// The symbols of a file, or the things on one layer, that are listed for a legend.
pub(crate) const LEGEND_ENTRIES: usize = 1_000;
/// Individuals in a generation.
pub const POPULATION: u32 = 10_000;
/// Genes in a chromosome.
pub const LENGTH: u32 = 10_000;
/// Genes in a whole generation.
pub const GENES: u32 = 10_000_000;
/// Generations in a run.
pub const GENERATIONS: u32 = 1_000_000;
/// Characters in a fitness formula.
pub const FORMULA_LENGTH: usize = 500;
/// Levels of brackets in a fitness formula.
pub const FORMULA_NESTING: usize = 32;
/// Islands in a population. Each has two individuals or more.
pub const ISLANDS: u32 = 32;
/// Moves that a walk along corridors makes, blocked ones too. There it ends.
pub const WALK: u32 = 65_535;
/// Changes to a run as it goes.
pub(crate) const CHANGES: usize = 1_000;
/// Routes in a set.
pub const ROUTES: u32 = 50;
/// NPCs in an arena, or bodies in a crowd.
pub const NPCS: u32 = 5_000;
/// The speed of a body in a crowd, in cells a second.
pub const CROWD_SPEED: RangeInclusive<f64> = 0.0..=240.0;
/// Its radius, in cells.
pub const CROWD_RADIUS: RangeInclusive<f64> = 0.0..=2.0;
/// Hunters in a squad.
pub const SQUAD: usize = 64;
/// Waypoints in a patrol.
pub const WAYPOINTS: usize = 1_000;
/// Ticks in a recorded arena run: over four hours of play.
pub const TICKS: u32 = 1_000_000;
/// Events in a recorded arena run.
pub(crate) const EVENTS: usize = 100_000;
/// Feelers of a brain.
pub const FEELERS: u32 = 32;
/// Hidden units of a brain.
pub const HIDDEN_UNITS: u32 = 64;
/// Bytes in a brain file.
pub const BRAIN_BYTES: usize = 1 << 20;
/// Brains in a generation.
pub const BRAINS: u32 = 1_000;
/// Trips that each brain makes in a generation.
pub const TRIPS: u32 = 256;
/// Levels of nesting in JSON or XML.
pub const NESTING: usize = 64;

/// Passes `value` on if it lies in `range`, which NaN never does.
pub(crate) fn check<T>(setting: &'static str, value: T, range: RangeInclusive<T>) -> Result<T>
where
    T: PartialOrd + Display,
{
    if range.contains(&value) {
        return Ok(value);
    }
    Err(message!(
        "out-of-range",
        "{setting} must be from {min} to {max}, not {value}",
        setting,
        min = range.start(),
        max = range.end(),
        value,
    ))
}

/// Checks the size of a generation, for either engine.
pub(crate) fn check_generation(population: u32, length: u32) -> Result<()> {
    check("length", length, 1..=LENGTH)?;
    check("population", population, 2..=POPULATION)?;
    if population * length <= GENES {
        return Ok(());
    }
    Err(message!(
        "too-many-genes",
        "{population} chromosomes of length {length} are past the limit of {limit} genes in all",
        population,
        length,
        limit = GENES,
    ))
}

/// Checks that a population can be divided into so many islands.
pub(crate) fn check_islands(population: u32, islands: u32) -> Result<()> {
    if check("islands", islands, 1..=ISLANDS)? <= population / 2 {
        return Ok(());
    }
    Err(message!(
        "islands-too-small",
        "each island needs 2 or more, so {islands} islands need a population of {least}, not {population}",
        islands,
        least = 2 * islands,
        population,
    ))
}

/// The number of cells in a map of this size, if such a map is allowed.
pub(crate) fn map_area(width: u64, height: u64) -> Result<usize> {
    let sides = 1..=u64::from(MAP_SIDE);
    if sides.contains(&width) && sides.contains(&height) {
        return Ok((width * height) as usize);
    }
    Err(message!(
        "map-size",
        "the map is {width} x {height} cells, but each side must be from 1 to {limit}",
        width,
        height,
        limit = MAP_SIDE,
    ))
}

/// The refusal for a file or link past [`FILE_BYTES`].
pub(crate) fn too_many_bytes() -> crate::Error {
    message!(
        "too-many-bytes",
        "this holds more than the limit of {limit} MB, counting what it unpacks to",
        limit = FILE_BYTES >> 20,
    )
}

/// The refusal for brackets or elements nested past [`NESTING`].
pub(crate) fn too_deep() -> crate::Error {
    message!("too-deep", "this is nested deeper than the limit of {limit} levels", limit = NESTING)
}
