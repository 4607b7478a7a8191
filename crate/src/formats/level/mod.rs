//! A level as an editor holds it: layers of tiles, values and objects.
//!
//! There is no standard for walls or ends. [`walls`] settles which layers plainly hold the walls,
//! [`roles`] lays the user's legend over that, and [`paint`] and [`ends`] draw the map. Whatever
//! was taken unasked gets a note.

mod contents;
mod ends;
mod layer;
mod named;
pub(super) mod names;
mod notes;
mod paint;
mod raster;
mod roles;
mod tilesets;
mod walls;

pub(super) use layer::{Frame, Object, Patch, Values};
pub(crate) use layer::{Kind, Layer};
pub use named::NamedObject;
pub(super) use raster::Shape;
pub(super) use tilesets::{ID_BITS, Marks, Tile, Tileset, Tilesets};

use super::Choices;
use super::partial::PartialMap;
use super::text::{excerpt, listing};
use crate::{Error, Message, Result};

#[derive(Default)]
pub(crate) struct Level {
    /// In the file's order.
    pub layers: Vec<Layer>,
    /// Whether the first layer lies on top, as in LDtk.
    pub(super) is_top_down: bool,
    /// Whether it has no edge, so that the map must grow to hold its ends.
    pub(super) is_infinite: bool,
    pub(super) is_isometric: bool,
    /// The corner of cell (0, 0) on a layer that has no offset.
    pub(super) origin: [f64; 2],
    pub(super) tilesets: Tilesets,
    pub(super) notes: Vec<Message>,
}

impl Level {
    pub(super) fn partial_map(&self, choices: &Choices) -> Result<PartialMap> {
        let roles::Roles { layers, notes, question, .. } = roles::assign(self, choices)?;
        if let Some(question) = question.filter(|_| choices.legend.is_empty()) {
            return Err(question);
        }
        let mut raster = paint::paint(self, &layers)?;
        raster.partial.notes = [&self.notes[..], &notes].concat();
        ends::place(&layers, choices, &mut raster)?;
        Ok(raster.partial)
    }

    /// What a value of a layer is called: its name in an IntGrid, or its tile's classes.
    fn value_names<'a>(&'a self, layer: &'a Layer, value: u32) -> &'a [String] {
        let named = layer.value_names.iter().find(|(known, _)| *known == value);
        let tile = self.tilesets.tile(value).filter(|_| layer.kind == Kind::Tiles);
        let classes = tile.map_or(&[][..], |tile| &tile.classes);
        named.map_or(classes, |(_, name)| std::slice::from_ref(name))
    }

    /// The first of those, or nothing.
    pub fn value_name<'a>(&'a self, layer: &'a Layer, value: u32) -> &'a str {
        self.value_names(layer, value).first().map_or("", String::as_str)
    }

    /// A value as the user knows it, as in `3 (water)`.
    fn value_label(&self, layer: &Layer, value: u32) -> String {
        match self.value_name(layer, value) {
            "" => layer.id(value).to_string(),
            name => format!("{} ({name})", layer.id(value)),
        }
    }

    fn value_listing(&self, layer: &Layer, values: &mut dyn Iterator<Item = u32>) -> String {
        values.take(256).map(|value| self.value_label(layer, value)).collect::<Vec<_>>().join(", ")
    }

    fn marks(&self, layer: &Layer, value: u32) -> Marks {
        if layer.kind == Kind::Tiles { self.tilesets.marks(value) } else { Marks::default() }
    }

    /// The file of a tileset that a layer uses and that was not supplied.
    fn missing_tileset(&self, layer: &Layer) -> Option<&str> {
        let tiles = layer.values.iter().map(|&(id, _)| id);
        let ids = tiles.chain(layer.objects.iter().map(|object| object.tile));
        ids.filter_map(|id| self.tilesets.of(id)).find(|set| set.is_missing).map(|set| &*set.source)
    }
}

fn paths<'a>(layers: impl IntoIterator<Item = &'a Layer>) -> String {
    listing(&mut layers.into_iter().map(|layer| layer.path.as_str()))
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
