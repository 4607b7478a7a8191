//! Tiled's tilesets: their tiles' classes, properties, sizes and collision shapes.

use super::objects::plain_shape;
use super::properties::{class, marks};
use crate::Result;
use crate::formats::companions::Companions;
use crate::formats::level::{Tile, Tileset, Tilesets, names};
use crate::formats::text::excerpt;
use crate::formats::tree::Tree;

/// The ids that are set aside for a tileset that only a template names.
const SPARE_IDS: u32 = 1 << 20;

pub(super) fn read(map: &Tree, companions: &mut Companions) -> Result<Tilesets> {
    let mut sets = Tilesets::default();
    for entry in map.list("tilesets") {
        let first = (entry.number("firstgid") as u32).max(1);
        sets.add(read_set(first, entry.text("source"), entry, companions)?);
    }
    Ok(sets)
}

/// The map's id for the first tile of the tileset in the file `source`, which is added if the map
/// does not list it.
pub(super) fn first_id(
    source: &str,
    sets: &mut Tilesets,
    companions: &mut Companions,
) -> Result<u32> {
    let name = |path| str::rsplit(path, ['/', '\\']).next();
    let listed = sets.0.iter().filter(|set| name(&set.source) == name(source));
    if let Some(set) = listed.min_by_key(|set| set.source != source) {
        return Ok(set.first);
    }
    let first = sets.0.last().map_or(1, |last| last.first).saturating_add(SPARE_IDS);
    sets.add(read_set(first, source, &Tree::Null, companions)?);
    Ok(first)
}

fn read_set(
    first: u32,
    source: &str,
    entry: &Tree,
    companions: &mut Companions,
) -> Result<Tileset> {
    let file = if source.is_empty() { Some(entry) } else { companions.get(source)? };
    let tree = file.unwrap_or(&Tree::Null);
    let mut set = Tileset {
        first,
        source: source.to_owned(),
        is_missing: file.is_none(),
        alignment: tree.text("objectalignment").to_owned(),
        size: tree.pair("tilewidth", "tileheight"),
        fits_grid: tree.text("tilerendersize") == "grid",
        offset: tree.get("tileoffset").pair("x", "y"),
        ..Tileset::default()
    };
    let listed = tree.list("tiles").iter().map(|tile| (tile.number("id") as u32, tile));
    for (id, tile) in listed.chain(keyed(tree.get("tiles"))) {
        set.tiles.insert(id, read_tile(tile, set.size));
    }
    for (id, properties) in keyed(tree.get("tileproperties")) {
        let tile = set.tiles.entry(id).or_default();
        tile.marks = marks(properties).or(tile.marks);
    }
    let shapes = set.tiles.values_mut().flat_map(|tile| &mut tile.shapes);
    let bytes: usize = shapes.map(|shape| size_of_val(shape.points_mut())).sum();
    companions.spend(super::PART_BYTES + size_of::<Tile>() * set.tiles.len() + bytes)?;
    Ok(set)
}

fn read_tile(tree: &Tree, usual_size: [f64; 2]) -> Tile {
    // In an image collection a tile is its own picture, or a part of that.
    let sizes = [
        tree.pair("width", "height"),
        tree.get("image").pair("width", "height"),
        tree.pair("imagewidth", "imageheight"),
    ];
    let size = sizes.into_iter().find(|size| size[0] > 0.0 && size[1] > 0.0);
    let mut shapes: Vec<_> =
        tree.get("objectgroup").list("objects").iter().map(plain_shape).collect();
    for point in shapes.iter_mut().flat_map(|shape| shape.points_mut()) {
        *point = [0, 1].map(|axis| point[axis] / size.unwrap_or(usual_size)[axis].max(1.0));
    }
    let mut marks = marks(tree.get("properties"));
    let by_default = !shapes.is_empty() || names::is_wall(class(tree));
    marks.collides = marks.collides.or(by_default.then_some(true));
    let classes = Vec::from_iter(Some(excerpt(class(tree))).filter(|class| !class.is_empty()));
    Tile { classes, marks, size, shapes }
}

/// Before Tiled 1.2, JSON kept tiles in an object with their ids for keys.
fn keyed(tiles: &Tree) -> impl Iterator<Item = (u32, &Tree)> {
    tiles.fields().iter().filter_map(|(id, tile)| Some((id.parse().ok()?, tile)))
}
