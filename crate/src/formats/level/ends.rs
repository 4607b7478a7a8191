//! The entrance and exits of a level: the objects and tiles that have those roles.

use super::Object;
use super::raster::Raster;
use super::roles::LayerRoles;
use crate::formats::text::excerpt;
use crate::formats::{Choices, Role};
use crate::{Pos, Result};

/// Gives the map the ends that the user has not chosen.
pub(super) fn place(layers: &[LayerRoles], choices: &Choices, raster: &mut Raster) -> Result<()> {
    if choices.start.is_none() {
        place_start(layers, raster)?;
    }
    if choices.exits.is_empty() {
        for object in objects(layers, Role::Exit) {
            let cells = raster.cells(&object.shape)?;
            let is_area = cells.iter().any(|&index| index != cells[0]);
            place_exit(
                if is_area { cells } else { Vec::new() },
                object.anchor,
                object.label(),
                raster,
            )?;
        }
        for roles in layers {
            let cells = tiles(roles, Role::Exit, raster)?;
            if let Some(&first) = cells.first() {
                place_exit(cells, raster.centre(first), &roles.layer.name, raster)?;
            }
        }
    }
    Ok(())
}

fn objects<'a>(layers: &'a [LayerRoles], role: Role) -> impl Iterator<Item = &'a Object> {
    let all = layers.iter().flat_map(|it| it.layer.objects.iter().zip(&it.objects));
    all.filter(move |(_, cast)| cast.role == role).map(|(object, _)| object)
}

/// The indices of the cells under those of a layer's tiles or values that have a role.
fn tiles(roles: &LayerRoles, role: Role, raster: &mut Raster) -> Result<Vec<usize>> {
    let mut cells = Vec::new();
    if roles.values.iter().any(|cast| cast.role == role) {
        roles.layer.each_cell(&mut |cell, value| {
            if roles.of_value(value) == role {
                cells.extend(raster.cover(&roles.layer.frame, cell)?);
                raster.spend(32)?;
            }
            Ok(())
        })?;
    }
    Ok(cells)
}

fn place_start(layers: &[LayerRoles], raster: &mut Raster) -> Result<()> {
    let mut first = objects(layers, Role::Start).next().map(|it| (it.anchor, it.label()));
    let mut count = objects(layers, Role::Start).count();
    for roles in layers {
        let cells = tiles(roles, Role::Start, raster)?;
        first = first.or(cells.first().map(|&index| (raster.centre(index), &*roles.layer.name)));
        count += cells.len();
    }
    let Some((point, label)) = first else { return Ok(()) };
    let start = open_cell(point, label, raster)?;
    raster.partial.start = Some(start);
    if count > 1 {
        raster.partial.notes.push(message!(
            "several-starts",
            "{count} objects or tiles could be the entrance; the first, at {start}, was taken",
            count,
            start,
        ));
    }
    Ok(())
}

/// An exit that is an area may be reached anywhere in it. Otherwise it is at `point`.
fn place_exit(area: Vec<usize>, point: [f64; 2], label: &str, raster: &mut Raster) -> Result<()> {
    raster.spend(area.len() * 32)?;
    let open = area.into_iter().filter(|&index| !raster.partial.walls[index]);
    let mut exits: Vec<Pos> = open.map(|index| raster.partial.pos(index)).collect();
    if exits.is_empty() {
        exits.push(open_cell(point, label, raster)?);
    }
    raster.partial.exits.extend(exits);
    Ok(())
}

/// The cell under a point or, if that is a wall or off the map, the nearest open one.
fn open_cell(point: [f64; 2], label: &str, raster: &mut Raster) -> Result<Pos> {
    let point = raster.to_cells(point);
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
        object = excerpt(label),
        cell,
    ));
    Ok(cell)
}
