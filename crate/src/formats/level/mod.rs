//! A level as an editor holds it: layers of tiles, values and objects.
//!
//! There is no standard for walls or ends. [`walls`] settles which cells are walls, [`ends`] finds
//! the entrance and exits, and both tell the user what they took.

mod ends;
pub(super) mod names;
mod raster;
mod tilesets;
mod walls;

pub(super) use raster::Shape;
pub(super) use tilesets::{Tileset, Tilesets};

use super::Choices;
use super::partial::PartialMap;
use super::text::{excerpt, listing};
use crate::grid::Placement;
use crate::{Error, Message, Result, limits};

#[derive(Default)]
pub(crate) struct Level {
    pub layers: Vec<Layer>,
    pub(super) tilesets: Tilesets,
    pub(super) notes: Vec<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Tiles,
    IntGrid,
    Objects,
}

/// A grid laid over the level's pixels.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub size: [u32; 2],
    pub placement: Placement,
}

pub(crate) struct Layer {
    pub name: String,
    /// Its name after those of its groups, as in `Ground/Water`.
    pub path: String,
    pub kind: Kind,
    /// Whether its name or a property says that it is collision data.
    pub(super) is_collision: bool,
    pub(super) frame: Frame,
    pub(super) patches: Vec<Patch>,
    pub(super) objects: Vec<Object>,
    pub(super) value_names: Vec<(u32, String)>,
}

/// A rectangle of tile ids or IntGrid values, where 0 is empty.
pub(super) struct Patch {
    pub corner: [i64; 2],
    pub width: usize,
    pub values: Vec<u32>,
}

/// A Tiled object or an LDtk entity, in the level's pixels.
pub(super) struct Object {
    pub name: String,
    pub class: String,
    pub shape: Shape,
    /// The one point that stands for it.
    pub anchor: [f64; 2],
    /// Its tile id, or 0.
    pub tile: u32,
    pub collides: bool,
    /// The path of its template, if that was not supplied.
    pub missing: Option<String>,
}

impl Level {
    pub(super) fn partial_map(&self, choices: &Choices) -> Result<PartialMap> {
        let mut notes = self.notes.clone();
        let mut raster = walls::paint(self, choices, &mut notes)?;
        raster.partial.notes = notes;
        ends::place(self, choices, &mut raster)?;
        Ok(raster.partial)
    }

    /// What a value of a layer is called, if anything.
    pub fn value_name<'a>(&'a self, layer: &'a Layer, value: u32) -> &'a str {
        let named = layer.value_names.iter().find(|(known, _)| *known == value);
        named.map_or_else(|| self.tilesets.class(value), |(_, name)| name)
    }

    fn layer_listing(&self) -> String {
        listing(&mut self.layers.iter().map(|layer| layer.path.as_str()))
    }
}

impl Layer {
    pub(super) fn new(groups: &str, name: &str, kind: Kind, frame: Frame) -> Self {
        Self {
            name: name.to_owned(),
            path: format!("{groups}{name}"),
            kind,
            is_collision: false,
            frame,
            patches: Vec::new(),
            objects: Vec::new(),
            value_names: Vec::new(),
        }
    }

    /// Its non-empty cells, with their values. Stacked tiles repeat a cell.
    pub fn cells(&self) -> impl Iterator<Item = ([i64; 2], u32)> {
        self.patches.iter().flat_map(|patch| {
            let filled = patch.values.iter().enumerate().filter(|(_, value)| **value != 0);
            filled.map(|(index, &value)| {
                let [left, top] = patch.corner;
                ([left + (index % patch.width) as i64, top + (index / patch.width) as i64], value)
            })
        })
    }

    /// Its objects, or its cells that are not empty.
    pub fn count(&self) -> usize {
        let [width, height] = self.frame.size.map(i64::from);
        let mut is_seen = vec![false; (width * height) as usize];
        let inside =
            self.cells().filter(|([x, y], _)| (0..width).contains(x) && (0..height).contains(y));
        let first = inside
            .filter(|([x, y], _)| !std::mem::replace(&mut is_seen[(y * width + x) as usize], true));
        first.count() + self.objects.len()
    }

    /// The lowest `most` of the values in use, in order, each with its count of cells.
    pub fn values(&self, most: usize) -> Vec<(u32, u32)> {
        let mut counts: Vec<(u32, u32)> = Vec::new();
        for (_, value) in self.cells() {
            match counts.binary_search_by_key(&value, |&(known, _)| known) {
                Ok(index) => counts[index].1 += 1,
                Err(index) => counts.insert(index, (value, 1)),
            }
            counts.truncate(most);
        }
        counts
    }

    /// Makes `corner` its cell (0, 0), in a frame of `size` cells.
    pub(super) fn crop(&mut self, corner: [i64; 2], size: [i64; 2]) -> Result<()> {
        limits::map_area(size[0] as u64, size[1] as u64)?;
        self.frame.size = size.map(|side| side as u32);
        self.frame.placement.origin = self.frame.placement.to_pixels(corner.map(|at| at as f64));
        for patch in &mut self.patches {
            patch.corner = [0, 1].map(|axis| patch.corner[axis] - corner[axis]);
        }
        Ok(())
    }
}

pub(super) fn damaged_layer(name: &str) -> Error {
    message!("damaged-layer", "the data of the layer \"{layer}\" is damaged", layer = excerpt(name))
}

pub(super) fn wrong_count(name: &str, found: usize, expected: usize) -> Error {
    message!(
        "layer-count",
        "the layer \"{layer}\" has {found} cells, but its size calls for {expected}",
        layer = excerpt(name),
        found,
        expected,
    )
}
