//! Draws a level's walls and terrain. Any wall blocks, and of costs the topmost counts.

use super::raster::Raster;
use super::roles::LayerRoles;
use super::tilesets::is_turned;
use super::{Frame, ID_BITS, Kind, Layer, Level, Shape, Tile, walls};
use crate::formats::Role;
use crate::formats::companions::missing_file;
use crate::{Result, limits};

pub(super) fn paint(level: &Level, layers: &[LayerRoles]) -> Result<Raster> {
    let mut frame = frame(level, layers).ok_or_else(|| walls::choose_layer(level))?;
    if level.is_infinite {
        grow_to_ends(&mut frame, layers);
    }
    let mut raster = Raster::new(frame)?;
    paint_empty_cells(layers, &mut raster)?;
    let mut upwards: Vec<&LayerRoles> = layers.iter().filter(|roles| roles.is_used()).collect();
    if level.is_top_down {
        upwards.reverse();
    }
    for roles in upwards {
        paint_cells(level, roles, &mut raster)?;
        paint_objects(roles, &mut raster)?;
    }
    if !raster.partial.walls.contains(&false) {
        return Err(message!(
            "all-walls",
            "that makes every cell a wall; choose another layer, or only some of its tiles"
        ));
    }
    Ok(raster)
}

/// The finest grid of cells in use, which loses nothing. Objects have no grid worth keeping.
fn frame(level: &Level, layers: &[LayerRoles]) -> Option<Frame> {
    let coarseness = |it: &&LayerRoles| {
        (!it.is_used(), it.layer.kind == Kind::Objects, it.layer.frame.placement.tile[0] as u32)
    };
    let mut frame = layers.iter().min_by_key(coarseness)?.layer.frame;
    // An offset is the map's only if its layers share it. Otherwise it moves just its own.
    let (tile, origin) = (frame.placement.tile, frame.placement.origin);
    let is_apart =
        |other: [f64; 2]| (0..2).any(|axis| (origin[axis] - other[axis]).abs() >= tile[axis] / 2.0);
    let mut grids = level.layers.iter().filter(|layer| layer.kind != Kind::Objects);
    if is_apart(level.origin) && grids.any(|layer| is_apart(layer.frame.placement.origin)) {
        frame.placement.origin = level.origin;
    }
    Some(frame)
}

/// Takes in each end that a map can reach to.
fn grow_to_ends(frame: &mut Frame, layers: &[LayerRoles]) {
    let objects = layers.iter().flat_map(|it| it.layer.objects.iter().zip(&it.objects));
    for (object, _) in objects.filter(|(_, cast)| matches!(cast.role, Role::Start | Role::Exit)) {
        let Frame { size, placement } = frame;
        for (axis, side) in size.iter_mut().enumerate() {
            let cell =
                ((object.anchor[axis] - placement.origin[axis]) / placement.tile[axis]).floor();
            let (low, high) = (cell.min(0.0), (cell + 1.0).max((*side).into()));
            if high - low <= limits::MAP_SIDE.into() {
                *side = (high - low) as u32;
                placement.origin[axis] += low * placement.tile[axis];
            }
        }
    }
}

/// Layers whose empty cells have one role count as one: a cell must be empty in them all.
fn paint_empty_cells(layers: &[LayerRoles], raster: &mut Raster) -> Result<()> {
    let mut done = vec![Role::Floor];
    while let Some(role) = layers.iter().map(|it| it.empty).find(|role| !done.contains(role)) {
        done.push(role);
        raster.spend(raster.partial.walls.len())?;
        let mut is_empty = vec![true; raster.partial.walls.len()];
        for layer in layers.iter().filter(|it| it.empty == role).map(|it| it.layer) {
            layer.each_cell(&mut |cell, _| {
                raster.cover(&layer.frame, cell)?.for_each(|index| is_empty[index] = false);
                Ok(())
            })?;
            for object in &layer.objects {
                raster.cells(&object.shape)?.into_iter().for_each(|index| is_empty[index] = false);
            }
        }
        let empty = (0..is_empty.len()).filter(|&index| is_empty[index]);
        empty.for_each(|index| raster.partial.paint(index, role));
    }
    Ok(())
}

fn paint_cells(level: &Level, roles: &LayerRoles, raster: &mut Raster) -> Result<()> {
    let LayerRoles { layer, values, .. } = roles;
    if values.iter().all(|cast| cast.role == Role::Floor) {
        return Ok(());
    }
    let placement = layer.frame.placement;
    // Neighbouring cells are mostly alike.
    let mut last = (0, Role::Floor, Vec::new());
    layer.each_cell(&mut |cell, value| {
        if last.0 != value {
            let role = roles.of_value(value);
            let is_solid = role == Role::Wall && layer.kind == Kind::Tiles && !level.is_isometric;
            last = (value, role, if is_solid { overhang(level, layer, value) } else { Vec::new() });
        }
        let (_, role, shapes) = &last;
        if shapes.is_empty() && *role != Role::Floor {
            raster.cover(&layer.frame, cell)?.for_each(|index| raster.partial.paint(index, *role));
        }
        for mut shape in shapes.iter().cloned() {
            let [left, top] = placement.to_pixels(cell.map(|at| at as f64));
            shape.points_mut().iter_mut().for_each(|[x, y]| (*x, *y) = (*x + left, *y + top));
            raster.paint(&shape, *role)?;
        }
        Ok(())
    })
}

/// What a colliding tile, or one of a collision layer, blocks from its cell's corner, if that is
/// not just the cell. A large tile stands on the cell's bottom left, so it extends up and right.
fn overhang(level: &Level, layer: &Layer, value: u32) -> Vec<Shape> {
    let (sets, id, cell) = (&level.tilesets, value & ID_BITS, layer.frame.placement.tile);
    let (plain, mut size) = (Tile::default(), sets.size(id, cell));
    let tile = sets.tile(id).unwrap_or(&plain);
    let covers_cell = size[0] >= cell[0] && size[1] >= cell[1];
    let is_solid = tile.marks.collides == Some(true) || layer.is_collision && covers_cell;
    let Some(set) = sets.of(id).filter(|_| is_solid) else { return Vec::new() };
    if is_turned(value) {
        size.reverse();
    }
    let [x, y] = set.offset;
    if size[0] > cell[0] || size[1] > cell[1] {
        tile.solids(value, [x, y + cell[1] - size[1]], size)
    } else {
        Vec::from_iter((set.offset != [0.0; 2]).then(|| Shape::rectangle(set.offset, cell)))
    }
}

fn paint_objects(roles: &LayerRoles, raster: &mut Raster) -> Result<()> {
    for (object, cast) in roles.layer.objects.iter().zip(&roles.objects) {
        match (cast.role, &object.missing) {
            (Role::Wall | Role::Cost(_), Some(file)) => return Err(missing_file(file)),
            (Role::Wall, _) if !object.solids.is_empty() => {
                object.solids.iter().try_for_each(|shape| raster.paint(shape, Role::Wall))?;
            }
            (Role::Wall | Role::Cost(_), _) => raster.paint(&object.shape, cast.role)?,
            _ => {}
        }
    }
    Ok(())
}
