//! What a level's tilesets say of its tiles: what they are called, how large, and which collide.

use std::collections::BTreeMap;

use super::Shape;
use crate::formats::Role;

/// What is left of a tile id once its four flags for flips and turns are cleared.
pub(in crate::formats) const ID_BITS: u32 = 0x0fff_ffff;

/// What the properties of a tile, an object or a layer say.
#[derive(Clone, Copy, Default)]
pub(in crate::formats) struct Marks {
    pub collides: Option<bool>,
    /// Whether it says that it can be walked on, which implies that others cannot.
    pub is_walkable: bool,
    /// The entrance or an exit.
    pub end: Option<Role>,
    pub cost: Option<f64>,
}

impl Marks {
    /// These marks, with `inherited` ones where they are silent.
    pub fn or(self, inherited: Self) -> Self {
        Self {
            collides: self.collides.or(inherited.collides),
            is_walkable: self.is_walkable || inherited.is_walkable,
            end: self.end.or(inherited.end),
            cost: self.cost.or(inherited.cost),
        }
    }
}

#[derive(Clone, Default)]
pub(in crate::formats) struct Tile {
    /// Its class, or its tags in LDtk.
    pub classes: Vec<String>,
    pub marks: Marks,
    /// In pixels, if it has a picture of its own.
    pub size: Option<[f64; 2]>,
    /// Its collision shapes, in a tile that spans 0 to 1.
    pub shapes: Vec<Shape>,
}

impl Tile {
    /// Its collision shapes, or else its outline, flipped as the flags of `id` say and stretched
    /// to a rectangle.
    pub fn solids(&self, id: u32, corner: [f64; 2], size: [f64; 2]) -> Vec<Shape> {
        let mut shapes = self.shapes.clone();
        if shapes.is_empty() {
            shapes.push(Shape::rectangle([0.0; 2], [1.0; 2]));
        }
        for point in shapes.iter_mut().flat_map(Shape::points_mut) {
            if is_turned(id) {
                point.reverse();
            }
            for axis in 0..2 {
                let share =
                    if id >> (31 - axis) & 1 == 1 { 1.0 - point[axis] } else { point[axis] };
                point[axis] = corner[axis] + share * size[axis];
            }
        }
        shapes
    }
}

/// Whether the flags of a tile id swap its axes.
pub(super) fn is_turned(id: u32) -> bool {
    id >> 29 & 1 == 1
}

/// A tileset, with its tiles numbered as the map numbers them.
#[derive(Default)]
pub(in crate::formats) struct Tileset {
    /// The map's id for its first tile.
    pub first: u32,
    /// The path of its file, if it has one of its own.
    pub source: String,
    pub is_missing: bool,
    /// The point by which a tile object is placed, as in `bottomleft`; empty for the default.
    pub alignment: String,
    /// In pixels, of tiles that have no size of their own.
    pub size: [f64; 2],
    /// Whether its tiles are drawn at the size of a cell, whatever their own.
    pub fits_grid: bool,
    /// How far its tiles are drawn from where they are put.
    pub offset: [f64; 2],
    /// Those that it says anything of, by id within the set.
    pub tiles: BTreeMap<u32, Tile>,
}

/// A map's tilesets, in the order of their ids.
#[derive(Default)]
pub(in crate::formats) struct Tilesets(pub Vec<Tileset>);

impl Tilesets {
    pub fn add(&mut self, set: Tileset) {
        self.0.insert(self.0.partition_point(|other| other.first <= set.first), set);
    }

    /// The set that a tile belongs to: the last that begins at or before it.
    pub fn of(&self, id: u32) -> Option<&Tileset> {
        self.0[..self.0.partition_point(|set| set.first <= id)].last()
    }

    pub fn tile(&self, id: u32) -> Option<&Tile> {
        self.of(id).and_then(|set| set.tiles.get(&(id - set.first)))
    }

    pub fn marks(&self, id: u32) -> Marks {
        self.tile(id).map(|tile| tile.marks).unwrap_or_default()
    }

    /// The size in pixels at which a tile is drawn on a map whose cells measure `cell`.
    pub fn size(&self, id: u32, cell: [f64; 2]) -> [f64; 2] {
        let set = self.of(id).filter(|set| !set.fits_grid);
        let size = set.map(|set| self.tile(id).and_then(|tile| tile.size).unwrap_or(set.size));
        size.filter(|size| size[0] > 0.0 && size[1] > 0.0).unwrap_or(cell)
    }

    /// Whether tiles are marked as walkable and none as colliding, so that the rest must.
    pub fn marks_only_floor(&self) -> bool {
        let marks = || self.0.iter().flat_map(|set| set.tiles.values()).map(|tile| tile.marks);
        marks().any(|marks| marks.is_walkable) && marks().all(|marks| marks.collides != Some(true))
    }
}
