//! Maps of the Tiled editor: `.tmx` (XML) and `.tmj` (JSON).
//!
//! Groups are flattened. An infinite map is cropped to its non-empty cells, and its placement
//! remembers where they were.

mod data;
mod objects;
mod tilesets;
mod write;

pub use write::write_tiled;

use super::companions::Companions;
use super::level::{Frame, Kind, Layer, Level, Patch, Tilesets, names};
use super::text::excerpt;
use super::tree::Tree;
use crate::grid::Placement;
use crate::{Result, limits};

/// What a layer or a tileset counts as against the limit, which so allows some thousands of them.
const PART_BYTES: usize = 8 << 10;

pub(super) fn is_map(tree: &Tree) -> bool {
    tree.text("tag") == "map" || tree.has("layers") && tree.has("tilewidth")
}

pub(super) fn read(map: &Tree, companions: &mut Companions) -> Result<Level> {
    let mut notes = Vec::new();
    let mut tile =
        map.pair("tilewidth", "tileheight").map(|side| if side > 0.0 { side } else { 1.0 });
    match map.text("orientation") {
        "hexagonal" => {
            return Err(message!(
                "hexagonal",
                "this map is hexagonal; only square grids can be read"
            ));
        }
        "staggered" => {
            return Err(message!(
                "staggered",
                "this map is staggered; only square grids can be read"
            ));
        }
        "isometric" => {
            tile[0] = tile[1];
            notes.push(message!(
                "isometric",
                "this map is isometric: it is shown from above, and its pixels are those in which \
                 Tiled places objects"
            ));
        }
        _ => {}
    }
    let size = map.pair("width", "height").map(|side| side as u64);
    let is_infinite = map.get("infinite").is_true();
    if !is_infinite {
        limits::map_area(size[0], size[1])?;
    }
    let tilesets = tilesets::read(map, companions)?;
    let mut reading =
        Reading { tile, size, is_infinite, tilesets, companions, layers: Vec::new(), unpacked: 0 };
    reading.group(map, &Parent::default())?;
    let Reading { mut layers, tilesets, .. } = reading;
    let [corner, size] =
        bounds(&layers).filter(|_| is_infinite).unwrap_or([[0; 2], size.map(|side| side as i64)]);
    for layer in &mut layers {
        layer.crop(corner, size)?;
    }
    Ok(Level { layers, tilesets, notes })
}

/// The top left cell and the size of the rectangle around all tiles.
fn bounds(layers: &[Layer]) -> Option<[[i64; 2]; 2]> {
    let cells = layers.iter().flat_map(Layer::cells).map(|(cell, _)| (cell, cell));
    let (low, high) = cells.reduce(|(low, high), (cell, _)| {
        (
            [0, 1].map(|axis| low[axis].min(cell[axis])),
            [0, 1].map(|axis| high[axis].max(cell[axis])),
        )
    })?;
    Some([low, [0, 1].map(|axis| high[axis] - low[axis] + 1)])
}

/// What a group hands down to its layers.
#[derive(Default)]
struct Parent {
    path: String,
    offset: [f64; 2],
    is_collision: bool,
}

struct Reading<'a, 'b> {
    tile: [f64; 2],
    size: [u64; 2],
    is_infinite: bool,
    tilesets: Tilesets,
    companions: &'a mut Companions<'b>,
    layers: Vec<Layer>,
    /// Bytes that compressed layers have unpacked to so far.
    unpacked: usize,
}

impl Reading<'_, '_> {
    fn group(&mut self, group: &Tree, parent: &Parent) -> Result<()> {
        for tree in group.list("layers") {
            self.companions.spend(PART_BYTES)?;
            let name = tree.text("name");
            let is_named = [name, tree.text("class")].into_iter().any(names::is_collision);
            let own = Parent {
                path: format!("{}{}/", parent.path, excerpt(name)),
                offset: [0, 1].map(|i| parent.offset[i] + tree.pair("offsetx", "offsety")[i]),
                is_collision: tilesets::says_collides(tree.get("properties"))
                    .unwrap_or(is_named || parent.is_collision),
            };
            let kind = match tree.text(if tree.has("tag") { "tag" } else { "type" }) {
                "layer" | "tilelayer" => Kind::Tiles,
                "objectgroup" => Kind::Objects,
                _ => {
                    self.group(tree, &own)?;
                    continue;
                }
            };
            let frame = Frame { size: [0; 2], placement: Placement::new(self.tile, own.offset) };
            let mut layer = Layer::new(&parent.path, name, kind, frame);
            layer.is_collision = own.is_collision;
            for object in tree.list("objects") {
                let object = objects::read(object, own.offset, &self.tilesets, self.companions)?;
                layer.objects.push(object);
            }
            match kind {
                Kind::Tiles => layer.patches = self.patches(tree)?,
                // Shapes carry their layer's offset; the grid that they fall on is the map's.
                _ => layer.frame.placement.origin = [0.0; 2],
            }
            self.layers.push(layer);
        }
        Ok(())
    }

    fn patches(&mut self, layer: &Tree) -> Result<Vec<Patch>> {
        // An infinite map's layer has no chunks at all until something is drawn on it.
        let is_blank = !matches!(layer.get("data"), Tree::Ids(ids) if !ids.is_empty())
            && layer.text("data").trim().is_empty();
        if layer.has("chunks") || self.is_infinite && is_blank {
            return layer.list("chunks").iter().map(|chunk| self.patch(layer, chunk)).collect();
        }
        Ok(vec![self.patch(layer, layer)?])
    }

    fn patch(&mut self, layer: &Tree, part: &Tree) -> Result<Patch> {
        let own_size = part.pair("width", "height").map(|side| side as u64);
        let [width, height] = if part.has("width") { own_size } else { self.size };
        let count = limits::map_area(width, height)?;
        if !layer.text("compression").is_empty() {
            self.unpacked += count * size_of::<u32>();
        }
        if self.unpacked > limits::FILE_BYTES {
            return Err(limits::too_many_bytes());
        }
        Ok(Patch {
            corner: part.pair("x", "y").map(|place| (place as i32).into()),
            width: width as usize,
            values: data::ids(layer, part.get("data"), count)?,
        })
    }
}
