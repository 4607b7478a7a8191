//! Projects and level files of the LDtk editor.
//!
//! Each layer has a grid size and an offset of its own. Pixels count from the level's corner, as
//! those of its entities do.

use super::companions::{Companions, missing_file};
use super::level::{
    Frame, Kind, Layer, Level, Marks, Object, Patch, Shape, Tileset, Tilesets, Values,
    damaged_layer, names, wrong_count,
};
use super::text::{excerpt, listing};
use super::tree::{Tree, parse_number};
use crate::grid::Placement;
use crate::{Result, limits};

/// The values that are set aside for the tiles of each tileset, which LDtk numbers from 0.
const TILESET_IDS: u32 = 1 << 20;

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
    let sets = project.get("defs").list("tilesets");
    let mut level = Level { is_top_down: true, ..Level::default() };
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
        let set =
            sets.iter().position(|set| set.number("uid") == instance.number("__tilesetDefUid"));
        let mut layer = read_layer(instance, first_value(set))?;
        let definitions = project.get("defs").list("layers");
        let definition = definitions.iter().find(|known| known.text("identifier") == layer.name);
        layer.value_names = value_names(definition.unwrap_or(&Tree::Null));
        level.layers.push(layer);
    }
    level.tilesets = tilesets(sets, level.layers.iter().any(|layer| layer.kind == Kind::IntGrid));
    Ok(level)
}

/// The value of tile 0 of the tileset at this place in the project's list.
fn first_value(place: Option<usize>) -> u32 {
    1 + TILESET_IDS * place.filter(|&place| place < 250).map_or(0, |place| place as u32 + 1)
}

/// Tiles are named by their enum tags, and their custom data may give a cost.
/// Beside an IntGrid they are decoration, whatever their tags.
fn tilesets(definitions: &[Tree], has_int_grid: bool) -> Tilesets {
    let mut sets = Tilesets::default();
    for (place, tree) in definitions.iter().enumerate().take(250) {
        let mut set = Tileset { first: first_value(Some(place)), ..Tileset::default() };
        let tags = tree.list("enumTags").iter().flat_map(|tag| {
            let ids = if let Tree::Ids(ids) = tag.get("tileIds") { &ids[..] } else { &[] };
            ids.iter().map(|&id| (id, tag.text("enumValueId")))
        });
        for (id, name) in tags.take(2_000) {
            let tile = set.tiles.entry(id).or_default();
            tile.classes.push(excerpt(name));
            tile.marks.collides =
                tile.marks.collides.max(names::property_blocks(name).filter(|_| !has_int_grid));
            tile.marks.is_walkable = tile.marks.collides == Some(false);
        }
        for data in tree.list("customData") {
            let tile = set.tiles.entry(data.number("tileId") as u32).or_default();
            tile.marks.cost = cost_in(data.text("data"));
        }
        sets.add(set);
    }
    sets
}

/// The cost in a text such as `cost=3` or `{"cost": 3}`.
fn cost_in(data: &str) -> Option<f64> {
    let words = data.split(|c: char| !c.is_alphanumeric() && !"._-".contains(c));
    let mut words = words.filter(|word| !word.is_empty()).skip_while(|word| !names::is_cost(word));
    parse_number(words.nth(1)?).filter(|cost| limits::COST.contains(cost))
}

fn value_names(definition: &Tree) -> Vec<(u32, String)> {
    let named = |(place, value): (u32, &Tree)| {
        // Before 0.8, a value was its place in this list.
        let number = if value.has("value") { value.number("value") as u32 } else { place };
        (number, excerpt(value.text("identifier")))
    };
    (1..).zip(definition.list("intGridValues")).take(1_000).map(named).collect()
}

/// `first` is the value that its tileset's tile 0 is to have.
fn read_layer(tree: &Tree, first: u32) -> Result<Layer> {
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
    layer.is_collision = tree.text("__type") != "AutoLayer" && names::is_collision(name);
    layer.first = if kind == Kind::Tiles { first } else { 0 };
    let mut patches = Vec::new();
    let single = |cell: [f64; 2], value: u32| Patch {
        corner: cell.map(|place| (place.floor() as i32).into()),
        width: 1,
        values: Values::Plain(vec![value]),
    };
    match (kind, tree.get("intGridCsv")) {
        (Kind::IntGrid, Tree::Ids(values)) if values.len() == count => {
            patches.push(Patch {
                corner: [0; 2],
                width: width as usize,
                values: Values::Plain(values.clone()),
            });
        }
        (Kind::IntGrid, Tree::Ids(values)) => return Err(wrong_count(name, values.len(), count)),
        // Before 0.8, only the cells in use were listed, with values from 0.
        (Kind::IntGrid, Tree::Null) if tree.has("intGrid") => {
            for cell in tree.list("intGrid") {
                let index = cell.number("coordId") as u64;
                let place = [index % width, index / width].map(|place| place as f64);
                patches.push(single(place, (cell.number("v") + 1.0) as u32));
            }
        }
        (Kind::IntGrid, _) => return Err(damaged_layer(name)),
        (Kind::Tiles, _) => {
            for tile in tree.list("gridTiles").iter().chain(tree.list("autoLayerTiles")) {
                let value = first + (tile.number("t") as u32).min(TILESET_IDS - 1);
                patches.push(single(tile.point("px").map(|px| px / side), value));
            }
        }
        (Kind::Objects, _) => {
            let entities = tree.list("entityInstances").iter();
            layer.objects = entities.map(|tree| entity(tree, placement)).collect();
        }
    }
    layer.fill(patches)?;
    Ok(layer)
}

fn entity(tree: &Tree, placement: Placement) -> Object {
    let (position, pivot) = (tree.point("px"), tree.point("__pivot"));
    let size = tree.pair("width", "height");
    let corner = [0, 1].map(|i| placement.origin[i] + position[i] - pivot[i] * size[i]);
    let class = tree.text("__identifier");
    // The cell of its own layer stands for it only if it is there: that grid may be coarser.
    let cell = placement.to_pixels(tree.point("__grid").map(|place| place + 0.5));
    let is_there =
        (0..2).all(|i| size[i] == 0.0 || (corner[i]..corner[i] + size[i]).contains(&cell[i]));
    let mut fields = tree.list("fieldInstances").iter();
    let cost = fields.find(|field| names::is_cost(field.text("__identifier")));
    Object {
        name: String::new(),
        class: excerpt(class),
        anchor: if is_there { cell } else { [0, 1].map(|i| corner[i] + size[i] / 2.0) },
        shape: Shape::rectangle(corner, size),
        solids: Vec::new(),
        tile: 0,
        marks: Marks {
            collides: names::is_wall(class).then_some(true),
            cost: cost.map(|field| field.number("__value")).filter(|it| limits::COST.contains(it)),
            ..Marks::default()
        },
        missing: None,
    }
}
