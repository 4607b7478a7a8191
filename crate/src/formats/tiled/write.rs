//! A map as a Tiled file that needs no other.

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::checksum::CRC_32;
use crate::formats::writer::cell_costs;
use crate::grid::Placement;
use crate::{Grid, Pos};

/// The class of a layer whose tiles' `cost` properties count without being asked for.
pub(super) const TERRAIN_CLASS: &str = "evopath-terrain";

/// The text of a Tiled `.tmx` file: the walls on a tile layer named `Collision`, any terrain on one
/// whose tiles have a `cost` property, the ends as points, and each route as a polyline. A route's points are in cell units, where cell (0, 0) spans
/// 0 to 1.
///
/// It keeps the map's [`Placement`], scaled to the whole pixels that Tiled needs, or uses tiles of 16 pixels.
pub fn write_tiled(grid: &Grid, routes: &[Vec<[f64; 2]>]) -> String {
    let own = grid.placement().unwrap_or(Placement::new([16.0; 2], [0.0; 2]));
    let tile = own.tile.map(|side| (side + 0.5).floor().max(1.0));
    let origin = [0, 1].map(|axis| own.origin[axis] * (tile[axis] / own.tile[axis]));
    let placement = Placement::new(tile, origin);
    let (width, height) = (grid.width(), grid.height());
    let ([tile_width, tile_height], [left, top]) = (placement.tile, placement.origin);
    let tile_size = format!(r#"tilewidth="{tile_width}" tileheight="{tile_height}""#);
    let centre = |cell: Pos| placement.to_pixels([cell.x, cell.y].map(|at| f64::from(at) + 0.5));

    let mut id = 0;
    let mut object = |name: &str, class: &str, [x, y]: [f64; 2], shape: &str| {
        id += 1;
        format!(
            "  <object id=\"{id}\" name=\"{name}\" type=\"{class}\" x=\"{x}\" y=\"{y}\">\
             {shape}</object>\n"
        )
    };
    let mut ends = object("Start", "start", centre(grid.start()), "<point/>");
    for &exit in grid.exits() {
        ends += &object("Exit", "exit", centre(exit), "<point/>");
    }
    let mut lines = String::new();
    for (number, route) in (1..).zip(routes.iter().filter(|route| !route.is_empty())) {
        let first = placement.to_pixels(route[0]);
        let mut points = String::new();
        for [x, y] in corners(route).map(|point| placement.to_pixels(point)) {
            points += &format!(" {},{}", x - first[0], y - first[1]);
        }
        let shape = format!(r#"<polyline points="{}"/>"#, points.trim_start());
        lines += &object(&format!("Route {number}"), "route", first, &shape);
    }

    let (costs, terrain) = terrain(grid);
    let picture = tile.map(|side| (side as u32).min(512));
    let mut tiles = tile_element(0, "", picture, WALL_GREY);
    for (id, cost) in (1..).zip(&costs) {
        let property = format!(r#"<property name="cost" type="float" value="{cost}"/>"#);
        // The dearer, the darker.
        let grey = (96.0 + 144.0 / (1.0 + cost / 2.0)) as u8;
        tiles += &tile_element(id, &format!("<properties>{property}</properties>"), picture, grey);
    }
    let layer = |attributes: &str, ids: &mut dyn Iterator<Item = usize>| {
        format!(
            " <layer {attributes} width=\"{width}\" height=\"{height}\" offsetx=\"{left}\" \
             offsety=\"{top}\">\n  <data encoding=\"csv\">\n{}\n</data>\n </layer>\n",
            csv(ids, width as usize)
        )
    };
    let mut layers = String::new();
    if grid.has_costs() {
        let attributes = format!(r#"id="4" name="Terrain" class="{TERRAIN_CLASS}""#);
        layers += &layer(&attributes, &mut terrain.into_iter());
    }
    layers += &layer(r#"id="1" name="Collision""#, &mut grid.walls().iter().map(|&it| it.into()));

    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" tiledversion="1.10.2" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" {tile_size} infinite="0" nextlayerid="{next_layer}" nextobjectid="{next}">
 <tileset firstgid="1" name="Walls" {tile_size} tilecount="{tile_count}" columns="0">
{tiles} </tileset>
{layers} <objectgroup id="2" name="Ends">
{ends} </objectgroup>
 <objectgroup color="#d55e00" id="3" name="Routes">
{lines} </objectgroup>
</map>
"##,
        next = id + 1,
        next_layer = 4 + u8::from(grid.has_costs()),
        tile_count = 1 + costs.len(),
    )
}

const WALL_GREY: u8 = 0x48;

/// The costs other than the floor's, and each cell's tile id: 0 for floor, and for those from 2.
fn terrain(grid: &Grid) -> (Vec<f64>, Vec<usize>) {
    let mut costs = Vec::new();
    let id = |cost: f64| match costs.iter().position(|&known| known == cost) {
        _ if cost == 1.0 => 0,
        Some(place) => place + 2,
        None => {
            costs.push(cost);
            costs.len() + 1
        }
    };
    let ids = cell_costs(grid).map(id).collect();
    (costs, ids)
}

/// The picture is in the file. Tiled takes it from there when its `source` is empty, and other
/// readers insist on a `source` and a size.
fn tile_element(id: usize, properties: &str, size @ [width, height]: [u32; 2], grey: u8) -> String {
    format!(
        "  <tile id=\"{id}\">{properties}\n   <image format=\"png\" source=\"\" width=\"{width}\" \
         height=\"{height}\"><data encoding=\"base64\">{}</data></image>\n  </tile>\n",
        BASE64_STANDARD.encode(grey_png(size, grey))
    )
}

fn grey_png([width, height]: [u32; 2], grey: u8) -> Vec<u8> {
    const EIGHT_BIT_GREY: [u8; 5] = [8, 0, 0, 0, 0];
    let header = [&width.to_be_bytes()[..], &height.to_be_bytes(), &EIGHT_BIT_GREY].concat();
    // Each row begins with its filter, which is none.
    let row = [vec![0], vec![grey; width as usize]].concat();
    let pixels = compress_to_vec_zlib(&row.repeat(height as usize), 6);
    let mut png = b"\x89PNG\r\n\x1a\n".to_vec();
    for (name, data) in [(b"IHDR", header), (b"IDAT", pixels), (b"IEND", Vec::new())] {
        let chunk = [&name[..], &data].concat();
        png.extend((data.len() as u32).to_be_bytes());
        png.extend(&chunk);
        png.extend(CRC_32.checksum(&chunk).to_be_bytes());
    }
    png
}

fn csv(ids: &mut dyn Iterator<Item = usize>, width: usize) -> String {
    let mut text = String::new();
    for (index, id) in ids.enumerate() {
        text += if index == 0 {
            ""
        } else if index % width == 0 {
            ",\n"
        } else {
            ","
        };
        text += &id.to_string();
    }
    text
}

/// A route's points, but for those in the middle of a straight run of equal steps.
fn corners(route: &[[f64; 2]]) -> impl Iterator<Item = [f64; 2]> {
    let step = |to: usize| [0, 1].map(|axis| route[to][axis] - route[to - 1][axis]);
    let turns = move |&at: &usize| at == 0 || at + 1 == route.len() || step(at) != step(at + 1);
    (0..route.len()).filter(turns).map(|at| route[at])
}
