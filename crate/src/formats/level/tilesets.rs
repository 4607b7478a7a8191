//! What a level's tilesets say of its tiles: which collide, and what they are called.

/// A tileset, with its tiles numbered as the map numbers them.
#[derive(Default)]
pub(in crate::formats) struct Tileset {
    /// The map's id for its first tile.
    pub first: u32,
    /// The path of its file, if that was not supplied.
    pub missing: Option<String>,
    /// The point by which a tile object is placed, as in `bottomleft`; empty for the default.
    pub alignment: String,
    /// By id within the set.
    pub collides: Vec<bool>,
    pub classes: Vec<(u32, String)>,
}

/// A map's tilesets, in the order of their ids.
#[derive(Default)]
pub(in crate::formats) struct Tilesets(Vec<Tileset>);

impl Tilesets {
    pub fn add(&mut self, set: Tileset) {
        self.0.insert(self.0.partition_point(|other| other.first <= set.first), set);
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
