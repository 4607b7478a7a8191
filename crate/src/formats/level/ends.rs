//! The entrance and exits of a level: the objects that are named so.

use super::raster::Raster;
use super::{Layer, Level, Object, names};
use crate::formats::Choices;
use crate::formats::text::excerpt;
use crate::{Pos, Result};

pub(super) fn is_end(object: &Object, layer: &Layer) -> bool {
    start_rank(object, layer).is_some() || names::is_exit(&object.name, &object.class)
}

fn start_rank(object: &Object, layer: &Layer) -> Option<u8> {
    names::start_rank(&object.name, &object.class, &layer.name)
}

fn label(object: &Object) -> String {
    excerpt(if object.name.is_empty() { &object.class } else { &object.name })
}

/// Gives the map the ends that the user has not chosen.
pub(super) fn place(level: &Level, choices: &Choices, raster: &mut Raster) -> Result<()> {
    let (mut starts, mut exits, mut best) = (Vec::new(), Vec::new(), 0);
    for layer in &level.layers {
        for object in &layer.objects {
            match start_rank(object, layer) {
                Some(rank) if rank > best => (starts, best) = (vec![object], rank),
                Some(rank) if rank == best => starts.push(object),
                None if names::is_exit(&object.name, &object.class) => exits.push(object),
                _ => {}
            }
        }
    }
    if let (None, Some(first)) = (choices.start, starts.first()) {
        let start = open_cell(first, raster)?;
        raster.partial.start = Some(start);
        if starts.len() > 1 {
            raster.partial.notes.push(message!(
                "several-starts",
                "{count} objects could be the entrance; the first, at {start}, was taken",
                count = starts.len(),
                start,
            ));
        }
    }
    for object in exits.iter().filter(|_| choices.exits.is_empty()) {
        place_exit(object, raster)?;
    }
    let mut objects = level.layers.iter().flat_map(|layer| &layer.objects);
    if (starts.is_empty() || exits.is_empty())
        && let Some(file) = objects.find_map(|object| object.missing.as_ref())
    {
        raster.partial.notes.push(message!(
            "missing-template",
            "the template {file} is missing, so its objects could not be the entrance or an exit",
            file
        ));
    }
    Ok(())
}

/// An exit that is an area may be reached anywhere in it.
fn place_exit(object: &Object, raster: &mut Raster) -> Result<()> {
    let mut cells = raster.cells(&object.shape)?;
    raster.spend(cells.len() * 32)?;
    cells.dedup();
    let is_area = cells.len() > 1;
    cells.retain(|&index| is_area && !raster.partial.walls[index]);
    let mut exits: Vec<Pos> = cells.iter().map(|&index| raster.partial.pos(index)).collect();
    if exits.is_empty() {
        exits.push(open_cell(object, raster)?);
    }
    raster.partial.exits.extend(exits);
    Ok(())
}

/// The cell under an object or, if that is a wall or off the map, the nearest open one.
fn open_cell(object: &Object, raster: &mut Raster) -> Result<Pos> {
    let point = raster.to_cells(object.anchor);
    if let Some(index) = raster.index_at(point).filter(|&index| !raster.partial.walls[index]) {
        return Ok(raster.partial.pos(index));
    }
    raster.spend(raster.partial.walls.len())?;
    let partial = &mut raster.partial;
    let [x, y] = point.map(|at| i64::from(at.floor() as i16));
    let open =
        (0..partial.walls.len()).filter(|&index| !partial.walls[index]).map(|i| partial.pos(i));
    let distance = |cell: &Pos| (i64::from(cell.x) - x).pow(2) + (i64::from(cell.y) - y).pow(2);
    let cell = open.min_by_key(distance).unwrap_or_default();
    partial.notes.push(message!(
        "end-moved",
        "\"{object}\" is on a wall or off the map, so it was moved to the nearest open cell, {cell}",
        object = label(object),
        cell,
    ));
    Ok(cell)
}
