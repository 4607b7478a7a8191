//! Maps of the Tiled editor: `.tmx` (XML) and `.tmj` (JSON).
//!
//! Groups are flattened. An infinite map is cropped to its tiles and ends, and its placement
//! remembers where they were.

mod data;
mod objects;
mod properties;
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

/// The cells that a map's compressed layers may hold together: 32 layers of the largest size.
const MOST_PACKED_CELLS: usize = 128 << 20;

/// How the map's pixels, in which objects are placed, lie on the screen.
#[derive(Clone, Copy)]
struct View {
    /// The size of a cell on the screen.
    tile: [f64; 2],
    is_isometric: bool,
}

impl View {
    /// The size of a cell in the map's pixels.
    fn cell(self) -> [f64; 2] {
        if self.is_isometric { [self.tile[1]; 2] } else { self.tile }
    }

    /// A step on the screen as one on the map.
    fn to_map(self, [x, y]: [f64; 2]) -> [f64; 2] {
        let across = x * self.tile[1] / self.tile[0];
        if self.is_isometric { [y + across, y - across] } else { [x, y] }
    }

    fn to_screen(self, [x, y]: [f64; 2]) -> [f64; 2] {
        let across = (x - y) * self.tile[0] / self.tile[1];
        if self.is_isometric { [across / 2.0, (x + y) / 2.0] } else { [x, y] }
    }
}

pub(super) fn is_map(tree: &Tree) -> bool {
    tree.text("tag") == "map" || tree.has("layers") && tree.has("tilewidth")
}

pub(super) fn read(map: &Tree, companions: &mut Companions) -> Result<Level> {
    let mut notes = Vec::new();
    let tile = map.pair("tilewidth", "tileheight").map(|side| if side > 0.0 { side } else { 1.0 });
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
    let is_isometric = map.text("orientation") == "isometric";
    let view = View { tile, is_isometric };
    let mut reading =
        Reading { view, size, is_infinite, tilesets, companions, layers: Vec::new(), unpacked: 0 };
    reading.group(map, &Parent::default())?;
    let Reading { mut layers, tilesets, .. } = reading;
    let [corner, size] =
        bounds(&layers).filter(|_| is_infinite).unwrap_or([[0; 2], size.map(|side| side as i64)]);
    for layer in &mut layers {
        layer.crop(corner, size)?;
    }
    let origin = Placement::new(view.cell(), [0.0; 2]).to_pixels(corner.map(|at| at as f64));
    Ok(Level { layers, is_top_down: false, is_infinite, is_isometric, origin, tilesets, notes })
}

/// The top left cell and the size of the rectangle around all tiles.
fn bounds(layers: &[Layer]) -> Option<[[i64; 2]; 2]> {
    let each = layers.iter().filter_map(|layer| layer.bounds).map(|[low, high]| (low, high));
    let (low, high) = each.reduce(|(low, high), (first, last)| {
        (
            [0, 1].map(|axis| low[axis].min(first[axis])),
            [0, 1].map(|axis| high[axis].max(last[axis])),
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
    cost: Option<f64>,
}

struct Reading<'a, 'b> {
    view: View,
    size: [u64; 2],
    is_infinite: bool,
    tilesets: Tilesets,
    companions: &'a mut Companions<'b>,
    layers: Vec<Layer>,
    /// The cells of the compressed layers so far.
    unpacked: usize,
}

impl Reading<'_, '_> {
    fn group(&mut self, group: &Tree, parent: &Parent) -> Result<()> {
        for tree in group.list("layers") {
            self.companions.spend(PART_BYTES)?;
            let name = tree.text("name");
            let is_named = [name, tree.text("class")].into_iter().any(names::is_collision);
            let marks = properties::marks(tree.get("properties"));
            let offset = self.view.to_map(tree.pair("offsetx", "offsety"));
            let own = Parent {
                path: format!("{}{}/", parent.path, excerpt(name)),
                offset: [0, 1].map(|axis| parent.offset[axis] + offset[axis]),
                is_collision: marks.collides.unwrap_or(is_named || parent.is_collision),
                cost: marks.cost.or(parent.cost),
            };
            let kind = match tree.text(if tree.has("tag") { "tag" } else { "type" }) {
                "layer" | "tilelayer" => Kind::Tiles,
                "objectgroup" => Kind::Objects,
                _ => {
                    self.group(tree, &own)?;
                    continue;
                }
            };
            let frame =
                Frame { size: [0; 2], placement: Placement::new(self.view.cell(), own.offset) };
            let mut layer = Layer::new(&parent.path, name, kind, frame);
            (layer.is_collision, layer.cost) = (own.is_collision, own.cost);
            layer.is_terrain = tree.text("class") == write::TERRAIN_CLASS;
            for object in tree.list("objects") {
                let object = objects::read(
                    object,
                    self.view,
                    own.offset,
                    &mut self.tilesets,
                    self.companions,
                )?;
                layer.objects.push(object);
            }
            match kind {
                Kind::Tiles => layer.fill(self.patches(tree)?)?,
                // Shapes carry their layer's offset; the grid that they fall on is the map's.
                _ => layer.frame.placement.origin = [0.0; 2],
            }
            self.companions.spend(size_of_val(&layer.values[..]))?;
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
            self.unpacked += count;
        }
        if self.unpacked > MOST_PACKED_CELLS {
            return Err(message!(
                "too-many-cells",
                "the map's compressed layers hold more than the limit of {limit} cells",
                limit = MOST_PACKED_CELLS
            ));
        }
        Ok(Patch {
            corner: part.pair("x", "y").map(|place| (place as i32).into()),
            width: width as usize,
            values: data::ids(layer, part.get("data"), count)?,
        })
    }
}
