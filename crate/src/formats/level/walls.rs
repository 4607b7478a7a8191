//! Which cells of a level are walls: as the user chose, or what is plainly the collision data.
//!
//! Whatever is taken unasked gets a note. Where nothing is plain, the user is asked.

use super::raster::Raster;
use super::{Kind, Layer, Level, ends, names};
use crate::formats::companions::missing_file;
use crate::formats::text::{excerpt, listing};
use crate::formats::{Choices, Walls};
use crate::{Error, Message, Result};

/// Layers, and which of their cells are walls.
type Source<'a> = (Vec<&'a Layer>, Walls);

pub(super) fn paint(level: &Level, choices: &Choices, notes: &mut Vec<Message>) -> Result<Raster> {
    let sources = match (&choices.layers[..], &choices.walls) {
        ([], None) => plain_sources(level, notes)?,
        ([], Some(rule)) => vec![(layers_for(level, rule, notes)?, rule.clone())],
        (wanted, rule) => {
            let layers = named(level, wanted)?;
            if rule.is_none() {
                notes.extend(layers.iter().filter_map(|layer| mixed_values(level, layer)));
            }
            vec![(layers, rule.clone().unwrap_or(Walls::Filled))]
        }
    };
    // The finest grid of cells loses nothing. Objects have no grid worth keeping.
    let used = sources.iter().flat_map(|(layers, _)| layers);
    let coarseness =
        |layer: &&&Layer| (layer.kind == Kind::Objects, layer.frame.placement.tile[0] as u32);
    let frame = used.min_by_key(coarseness).ok_or_else(|| choose_layer(level))?.frame;
    let mut raster = Raster::new(frame)?;
    for (layers, rule) in &sources {
        if *rule == Walls::Colliding
            && let Some(file) = missing_tileset(level, layers)
        {
            return Err(missing_file(file));
        }
        for layer in layers {
            paint_layer(level, layer, rule, &mut raster)?;
        }
        if *rule == Walls::Empty {
            raster.partial.walls.iter_mut().for_each(|wall| *wall = !*wall);
        }
    }
    if !raster.partial.walls.contains(&false) {
        return Err(message!(
            "all-walls",
            "that makes every cell a wall; choose another layer, or only some of its tiles"
        ));
    }
    Ok(raster)
}

fn paint_layer(level: &Level, layer: &Layer, rule: &Walls, raster: &mut Raster) -> Result<()> {
    let takes = |value: u32, collides: bool| match rule {
        Walls::Filled | Walls::Empty => true,
        Walls::Colliding => collides,
        Walls::Values(values) => value != 0 && values.contains(&value),
    };
    // Neighbouring cells are mostly alike, and the list of values may be long.
    let mut last = (0, false);
    for (cell, value) in layer.cells() {
        if last.0 != value {
            last = (value, takes(value, level.tilesets.collides(value)));
        }
        if last.1 {
            raster.wall_cell(&layer.frame, cell)?;
        }
    }
    for object in layer.objects.iter().filter(|object| takes(object.tile, object.collides)) {
        if let Some(file) = &object.missing {
            return Err(missing_file(file));
        }
        if *rule == Walls::Empty || !ends::is_end(object, layer) {
            for index in raster.cells(&object.shape)? {
                raster.partial.walls[index] = true;
            }
        }
    }
    Ok(())
}

fn named<'a>(level: &'a Level, wanted: &[String]) -> Result<Vec<&'a Layer>> {
    let mut layers = Vec::new();
    for name in wanted {
        let found = names::find(name, &mut level.layers.iter().map(|layer| layer.path.as_str()));
        let group = format!("{name}/");
        let before = layers.len();
        layers.extend(found.iter().map(|&index| &level.layers[index]));
        if found.is_empty() {
            layers.extend(matching(level, &|layer| layer.path.starts_with(&group)));
        }
        if layers.len() == before {
            return Err(message!(
                "no-such-layer",
                "there is no layer \"{layer}\"; the layers are: {layers}",
                layer = excerpt(name),
                layers = level.layer_listing(),
            ));
        }
    }
    Ok(layers)
}

fn matching<'a>(level: &'a Level, test: &dyn Fn(&Layer) -> bool) -> Vec<&'a Layer> {
    level.layers.iter().filter(|layer| test(layer)).collect()
}

/// The layers that a rule applies to when the user names none.
fn layers_for<'a>(
    level: &'a Level,
    rule: &Walls,
    notes: &mut Vec<Message>,
) -> Result<Vec<&'a Layer>> {
    let has_int_grid = level.layers.iter().any(|layer| layer.kind == Kind::IntGrid);
    if *rule == Walls::Colliding || matches!(rule, Walls::Values(_)) && !has_int_grid {
        return Ok(level.layers.iter().collect());
    }
    let mut layers = plain_layers(level);
    if layers.is_empty() {
        layers = matching(level, &|layer| layer.kind != Kind::Objects);
        if layers.len() != 1 {
            return Err(choose_layer(level));
        }
    }
    notes.push(taken(&layers));
    Ok(layers)
}

/// The layers that say they are collision data; failing those, the ones named as walls; failing
/// those, a level's only IntGrid. Beside an IntGrid, LDtk's tiles are decoration.
fn plain_layers(level: &Level) -> Vec<&Layer> {
    let int_grids = matching(level, &|layer| layer.kind == Kind::IntGrid);
    let may_be = |layer: &Layer| int_grids.is_empty() || layer.kind == Kind::IntGrid;
    let has_wall_value =
        |layer: &Layer| layer.value_names.iter().any(|(_, name)| names::is_wall(name));
    let guesses = [
        matching(level, &|layer| layer.is_collision),
        matching(level, &|layer| {
            may_be(layer) && names::is_wall(&layer.name) || has_wall_value(layer)
        }),
        matching(level, &|layer| {
            int_grids.len() == 1 && may_be(layer) && !names::is_floor(&layer.name)
        }),
    ];
    guesses.into_iter().find(|layers| !layers.is_empty()).unwrap_or_default()
}

fn plain_sources<'a>(level: &'a Level, notes: &mut Vec<Message>) -> Result<Vec<Source<'a>>> {
    let mut layers = plain_layers(level);
    let is_declared = layers.iter().any(|layer| layer.is_collision);
    let colliding = matching(level, &|layer| {
        !layer.is_collision
            && (layer.objects.iter().any(|object| object.collides)
                || layer.cells().any(|(_, id)| level.tilesets.collides(id)))
    });
    if layers.is_empty()
        && let Some(file) = missing_tileset(level, &matching(level, &|_| true))
    {
        return Err(message!(
            "missing-tileset",
            "the tileset {file} is missing, so it is not known which tiles collide; supply it, or \
             choose the walls from the layers: {layers}",
            file,
            layers = level.layer_listing(),
        ));
    }
    let mut sources = Vec::new();
    // Tiles that say whether they collide know better than a layer that is merely named "Walls".
    if !is_declared && colliding.iter().any(|layer| layer.kind == Kind::Tiles) {
        layers.clear();
    }
    for &layer in &layers {
        sources.push((vec![layer], plain_rule(level, layer, notes)?));
    }
    if !layers.is_empty() {
        notes.push(taken(&layers));
    }
    if !colliding.is_empty() {
        notes.push(message!(
            "walls-collide",
            "the tiles and objects that are marked as colliding are walls, on: {layers}",
            layers = paths(&colliding),
        ));
        sources.push((colliding, Walls::Colliding));
    }
    Ok(sources)
}

/// An IntGrid's values mean what its author chose, so each must plainly be wall or floor.
fn plain_rule(level: &Level, layer: &Layer, notes: &mut Vec<Message>) -> Result<Walls> {
    if layer.kind != Kind::IntGrid {
        notes.extend(mixed_values(level, layer));
        return Ok(Walls::Filled);
    }
    let values = values(layer);
    let name = |value| level.value_name(layer, value);
    let is_about_walls = layer.is_collision || names::is_wall(&layer.name);
    let is_wall = |&value: &u32| {
        let is_all_there_is = values.len() == 1 && (is_about_walls || name(value).is_empty());
        names::is_wall(name(value)) || is_all_there_is && !names::is_floor(name(value))
    };
    let walls: Vec<u32> = values.iter().copied().filter(is_wall).collect();
    let floors = values.iter().filter(|&&value| names::is_floor(name(value))).count();
    if walls.len() == values.len() {
        return Ok(Walls::Filled);
    }
    if walls.is_empty() || walls.len() + floors < values.len() {
        return Err(message!(
            "choose-values",
            "which values of the layer \"{layer}\" are walls? It has: {values}",
            layer = excerpt(&layer.path),
            values = value_listing(level, layer, &values),
        ));
    }
    notes.push(values_taken(level, layer, &walls));
    Ok(Walls::Values(walls))
}

fn values(layer: &Layer) -> Vec<u32> {
    layer.values(256).iter().map(|&(value, _)| value).collect()
}

/// A note for a collision layer or an IntGrid whose cells are not all alike, yet all count.
fn mixed_values(level: &Level, layer: &Layer) -> Option<Message> {
    let values = values(layer);
    let has_meanings = layer.is_collision || layer.kind == Kind::IntGrid;
    (has_meanings && values.len() > 1).then(|| values_taken(level, layer, &values))
}

fn values_taken(level: &Level, layer: &Layer, values: &[u32]) -> Message {
    message!(
        "values-taken",
        "these values of the layer \"{layer}\" count as walls: {values}",
        layer = excerpt(&layer.path),
        values = value_listing(level, layer, values),
    )
}

fn value_listing(level: &Level, layer: &Layer, values: &[u32]) -> String {
    let label = |&value: &u32| match level.value_name(layer, value) {
        "" => value.to_string(),
        name => format!("{value} ({})", excerpt(name)),
    };
    values.iter().map(label).collect::<Vec<_>>().join(", ")
}

/// The file of a tileset that the layers use and that was not supplied.
fn missing_tileset<'a>(level: &'a Level, layers: &[&Layer]) -> Option<&'a str> {
    let mut ids = layers.iter().flat_map(|layer| {
        layer.cells().map(|(_, id)| id).chain(layer.objects.iter().map(|object| object.tile))
    });
    ids.find_map(|id| level.tilesets.of(id)?.missing.as_deref())
}

fn paths(layers: &[&Layer]) -> String {
    listing(&mut layers.iter().map(|layer| layer.path.as_str()))
}

fn taken(layers: &[&Layer]) -> Message {
    message!("walls-layer", "the walls were taken from: {layers}", layers = paths(layers))
}

fn choose_layer(level: &Level) -> Error {
    if level.layers.is_empty() {
        return message!("no-layers", "the level has no layer of tiles, values or objects");
    }
    message!(
        "choose-layer",
        "which layer holds the walls? The layers are: {layers}",
        layers = level.layer_listing()
    )
}
