//! Projects and level files of the LDtk editor.
//!
//! Each layer has a grid size and an offset of its own. Pixels count from the level's corner, as
//! those of its entities do.

use super::companions::{Companions, missing_file};
use super::level::{
    Frame, Kind, Layer, Level, Object, Patch, Shape, damaged_layer, names, wrong_count,
};
use super::text::{excerpt, listing};
use super::tree::Tree;
use crate::grid::Placement;
use crate::{Result, limits};

pub(super) fn is_project(tree: &Tree) -> bool {
    tree.has("layerInstances") || tree.has("defs") && (tree.has("levels") || tree.has("worlds"))
}

/// The levels of a project, named `World/Level` if it has worlds. A level file is its own level.
pub(super) fn levels(project: &Tree) -> Vec<(String, &Tree)> {
    let named = |world: &str, level| (format!("{world}{}", Tree::text(level, "identifier")), level);
    if project.has("layerInstances") {
        return vec![named("", project)];
    }
    let mut levels: Vec<_> = project.list("levels").iter().map(|level| named("", level)).collect();
    for world in project.list("worlds") {
        let prefix = excerpt(world.text("identifier")) + "/";
        levels.extend(world.list("levels").iter().map(|level| named(&prefix, level)));
    }
    levels
}

pub(super) fn read(
    project: &Tree,
    wanted: Option<&str>,
    companions: &mut Companions,
) -> Result<Level> {
    let levels = levels(project);
    let all = || listing(&mut levels.iter().map(|(name, _)| name.as_str()));
    let index = wanted.map_or(Some(0), |wanted| {
        let named = names::find(wanted, &mut levels.iter().map(|(name, _)| name.as_str()));
        named.first().copied().or(wanted.parse().ok())
    });
    let Some((name, mut tree)) = index.and_then(|index| levels.get(index)).map(|(n, t)| (n, *t))
    else {
        return Err(message!(
            "no-such-level",
            "there is no level \"{level}\"; the levels are: {levels}",
            level = excerpt(wanted.unwrap_or("0")),
            levels = all(),
        ));
    };
    let mut level = Level::default();
    if wanted.is_none() && levels.len() > 1 {
        level.notes.push(message!(
            "first-level",
            "the first level, \"{level}\", was read; the levels are: {levels}",
            level = excerpt(name),
            levels = all(),
        ));
    }
    let path = tree.text("externalRelPath");
    if !tree.has("layerInstances") && !path.is_empty() {
        tree = companions.get(path)?.ok_or_else(|| missing_file(path))?;
    }
    for instance in tree.list("layerInstances") {
        let mut layer = read_layer(instance)?;
        let definitions = project.get("defs").list("layers");
        let definition = definitions.iter().find(|known| known.text("identifier") == layer.name);
        layer.value_names = value_names(definition.unwrap_or(&Tree::Null));
        level.layers.push(layer);
    }
    Ok(level)
}

fn value_names(definition: &Tree) -> Vec<(u32, String)> {
    let named = |(place, value): (u32, &Tree)| {
        // Before 0.8, a value was its place in this list.
        let number = if value.has("value") { value.number("value") as u32 } else { place };
        (number, excerpt(value.text("identifier")))
    };
    (1..).zip(definition.list("intGridValues")).take(1_000).map(named).collect()
}

fn read_layer(tree: &Tree) -> Result<Layer> {
    let name = tree.text("__identifier");
    let [width, height] = tree.pair("__cWid", "__cHei").map(|side| side as u64);
    let side = tree.number("__gridSize").max(1.0);
    let placement = Placement::new([side; 2], tree.pair("__pxTotalOffsetX", "__pxTotalOffsetY"));
    let count = limits::map_area(width, height)?;
    let kind = match tree.text("__type") {
        "IntGrid" => Kind::IntGrid,
        "Entities" => Kind::Objects,
        _ => Kind::Tiles,
    };
    let mut layer =
        Layer::new("", name, kind, Frame { size: [width as u32, height as u32], placement });
    layer.is_collision = kind != Kind::Tiles && names::is_collision(name);
    let single = |cell: [f64; 2], value: f64| Patch {
        corner: cell.map(|place| (place.floor() as i32).into()),
        width: 1,
        values: vec![(value as u32).saturating_add(1)],
    };
    match (kind, tree.get("intGridCsv")) {
        (Kind::IntGrid, Tree::Ids(values)) if values.len() == count => {
            layer.patches.push(Patch {
                corner: [0; 2],
                width: width as usize,
                values: values.clone(),
            });
        }
        (Kind::IntGrid, Tree::Ids(values)) => return Err(wrong_count(name, values.len(), count)),
        // Before 0.8, only the cells in use were listed, with values from 0.
        (Kind::IntGrid, Tree::Null) if tree.has("intGrid") => {
            for cell in tree.list("intGrid") {
                let index = cell.number("coordId") as u64;
                let place = [index % width, index / width].map(|place| place as f64);
                layer.patches.push(single(place, cell.number("v")));
            }
        }
        (Kind::IntGrid, _) => return Err(damaged_layer(name)),
        (Kind::Tiles, _) => {
            for tile in tree.list("gridTiles").iter().chain(tree.list("autoLayerTiles")) {
                layer.patches.push(single(tile.point("px").map(|px| px / side), tile.number("t")));
            }
        }
        (Kind::Objects, _) => {
            let entities = tree.list("entityInstances").iter();
            layer.objects = entities.map(|tree| entity(tree, placement)).collect();
        }
    }
    Ok(layer)
}

fn entity(tree: &Tree, placement: Placement) -> Object {
    let (position, pivot) = (tree.point("px"), tree.point("__pivot"));
    let size = tree.pair("width", "height");
    let corner = [0, 1].map(|i| placement.origin[i] + position[i] - pivot[i] * size[i]);
    let class = tree.text("__identifier");
    Object {
        name: String::new(),
        class: class.to_owned(),
        anchor: placement.to_pixels(tree.point("__grid").map(|place| place + 0.5)),
        shape: Shape::rectangle(corner, size),
        tile: 0,
        collides: names::is_wall(class),
        missing: None,
    }
}
