//! What a map's tilesets say of its tiles: which collide, and what they are called.

use crate::Result;
use crate::formats::companions::Companions;
use crate::formats::level::names;
use crate::formats::text::excerpt;
use crate::formats::tree::Tree;

/// A tileset, with its tiles numbered as the map numbers them.
pub(in crate::formats) struct Tileset {
    first: u32,
    /// The path of its file, if that was not supplied.
    pub missing: Option<String>,
    /// The point by which a tile object is placed, as in `bottomleft`; empty for the default.
    pub alignment: String,
    /// By id within the set.
    collides: Vec<bool>,
    classes: Vec<(u32, String)>,
}

/// A map's tilesets, in the order of their ids.
#[derive(Default)]
pub(in crate::formats) struct Tilesets(Vec<Tileset>);

impl Tilesets {
    pub fn read(map: &Tree, companions: &mut Companions) -> Result<Self> {
        let mut sets = Vec::<Tileset>::new();
        for entry in map.list("tilesets") {
            let source = entry.text("source");
            let tree = if source.is_empty() { Some(entry) } else { companions.get(source)? };
            let mut set = Tileset {
                first: (entry.number("firstgid") as u32).max(1),
                missing: tree.is_none().then(|| source.to_owned()),
                alignment: tree.map_or("", |tree| tree.text("objectalignment")).to_owned(),
                collides: Vec::new(),
                classes: Vec::new(),
            };
            let tiles = set.learn(tree.unwrap_or(&Tree::Null));
            companions.spend(super::PART_BYTES + 16 * tiles + set.collides.len())?;
            sets.insert(sets.partition_point(|other| other.first <= set.first), set);
        }
        Ok(Self(sets))
    }

    /// The set that a tile belongs to: the last that begins at or before it.
    pub fn of(&self, id: u32) -> Option<&Tileset> {
        self.0[..self.0.partition_point(|set| set.first <= id)].last()
    }

    pub fn collides(&self, id: u32) -> bool {
        self.of(id).is_some_and(|set| set.collides.get((id - set.first) as usize) == Some(&true))
    }

    pub fn class(&self, id: u32) -> &str {
        let class = |set: &'_ Tileset| set.classes.binary_search_by_key(&(id - set.first), |c| c.0);
        self.of(id).and_then(|set| Some(set.classes[class(set).ok()?].1.as_str())).unwrap_or("")
    }
}

impl Tileset {
    /// Ids within one set, past which a tile is taken not to exist.
    const MOST_TILES: u32 = 1 << 20;

    /// Takes in what a tileset says. Gives the number of tiles that it speaks of.
    fn learn(&mut self, tileset: &Tree) -> usize {
        let listed = tileset.list("tiles").iter().map(|tile| (tile.number("id") as u32, tile));
        for (id, tile) in listed.chain(keyed(tileset.get("tiles"))) {
            let has_shape = !tile.get("objectgroup").list("objects").is_empty();
            let by_default = has_shape || names::is_wall(class(tile));
            self.mark(id, says_collides(tile.get("properties")).unwrap_or(by_default));
            if !class(tile).is_empty() {
                self.classes.push((id, excerpt(class(tile))));
            }
        }
        for (id, properties) in keyed(tileset.get("tileproperties")) {
            self.mark(id, says_collides(properties) == Some(true));
        }
        let keyed = |key| tileset.get(key).fields().len();
        tileset.list("tiles").len() + keyed("tiles") + keyed("tileproperties")
    }

    fn mark(&mut self, id: u32, collides: bool) {
        if collides && id < Self::MOST_TILES {
            self.collides.resize(self.collides.len().max(id as usize + 1), false);
            self.collides[id as usize] = true;
        }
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
