//! Tiled's tilesets, and the properties by which it says that something collides.

use crate::Result;
use crate::formats::companions::Companions;
use crate::formats::level::{Tileset, Tilesets, names};
use crate::formats::text::excerpt;
use crate::formats::tree::Tree;

/// Ids within one set, past which a tile is taken not to exist.
const MOST_TILES: u32 = 1 << 20;

pub(super) fn read(map: &Tree, companions: &mut Companions) -> Result<Tilesets> {
    let mut sets = Tilesets::default();
    for entry in map.list("tilesets") {
        let source = entry.text("source");
        let tree = if source.is_empty() { Some(entry) } else { companions.get(source)? };
        let mut set = Tileset {
            first: (entry.number("firstgid") as u32).max(1),
            missing: tree.is_none().then(|| source.to_owned()),
            alignment: tree.map_or("", |tree| tree.text("objectalignment")).to_owned(),
            ..Tileset::default()
        };
        let tiles = read_tiles(&mut set, tree.unwrap_or(&Tree::Null));
        companions.spend(super::PART_BYTES + 16 * tiles + set.collides.len())?;
        sets.add(set);
    }
    Ok(sets)
}

/// Takes in what a tileset says. Gives the number of tiles that it speaks of.
fn read_tiles(set: &mut Tileset, tileset: &Tree) -> usize {
    let listed = tileset.list("tiles").iter().map(|tile| (tile.number("id") as u32, tile));
    for (id, tile) in listed.chain(keyed(tileset.get("tiles"))) {
        let has_shape = !tile.get("objectgroup").list("objects").is_empty();
        let by_default = has_shape || names::is_wall(class(tile));
        mark(set, id, says_collides(tile.get("properties")).unwrap_or(by_default));
        if !class(tile).is_empty() {
            set.classes.push((id, excerpt(class(tile))));
        }
    }
    for (id, properties) in keyed(tileset.get("tileproperties")) {
        mark(set, id, says_collides(properties) == Some(true));
    }
    let keyed = |key| tileset.get(key).fields().len();
    tileset.list("tiles").len() + keyed("tiles") + keyed("tileproperties")
}

fn mark(set: &mut Tileset, id: u32, collides: bool) {
    if collides && id < MOST_TILES {
        set.collides.resize(set.collides.len().max(id as usize + 1), false);
        set.collides[id as usize] = true;
    }
}

/// Before Tiled 1.2, JSON kept tiles in an object with their ids for keys.
fn keyed(tiles: &Tree) -> impl Iterator<Item = (u32, &Tree)> {
    tiles.fields().iter().filter_map(|(id, tile)| Some((id.parse().ok()?, tile)))
}

/// The class of a tile or an object, which every version but 1.9 calls its type.
pub(super) fn class(tree: &Tree) -> &str {
    tree.text(if tree.has("class") { "class" } else { "type" })
}

/// What a property such as `collides` or `walkable` says, if there is one.
pub(super) fn says_collides(properties: &Tree) -> Option<bool> {
    let listed = if let Tree::List(items) = properties { &items[..] } else { &[] };
    let listed = listed.iter().map(|property| (property.text("name"), property.get("value")));
    let keyed = properties.fields().iter().map(|(name, value)| (name.as_str(), value));
    let verdicts = listed.chain(keyed).filter_map(|(name, value)| match value {
        // A bare name, as old maps have it, is a flag that is set.
        Tree::Text(text) if text.is_empty() => names::property_blocks(name),
        _ => names::property_blocks(name).map(|blocks| blocks == value.is_true()),
    });
    verdicts.reduce(|any, next| any || next)
}
