//! A map as a Tiled file that needs no other.

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::checksum::CRC_32;
use crate::grid::Placement;
use crate::{Grid, Pos};

/// The text of a Tiled `.tmx` file: the walls on a tile layer named `Collision`, the ends as
/// points, and each route as a polyline. A route's points are in cell units, where cell (0, 0) spans
/// 0 to 1.
///
/// It keeps the map's [`Placement`], or uses tiles of 16 pixels.
pub fn write_tiled(grid: &Grid, routes: &[Vec<[f64; 2]>]) -> String {
    let placement = grid.placement().unwrap_or(Placement::new([16.0; 2], [0.0; 2]));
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

    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" {tile_size} infinite="0" nextlayerid="4" nextobjectid="{next}">
 <tileset firstgid="1" name="Walls" {tile_size} tilecount="1" columns="0">
  <tile id="0">
   <image format="png"><data encoding="base64">{image}</data></image>
  </tile>
 </tileset>
 <layer id="1" name="Collision" width="{width}" height="{height}" offsetx="{left}" offsety="{top}">
  <data encoding="csv">
{cells}
</data>
 </layer>
 <objectgroup id="2" name="Ends">
{ends} </objectgroup>
 <objectgroup color="#d55e00" id="3" name="Routes">
{lines} </objectgroup>
</map>
"##,
        next = id + 1,
        image = BASE64_STANDARD
            .encode(grey_png(placement.tile.map(|side| (side as u32).clamp(1, 512)))),
        cells = csv(grid).trim_end_matches([',', '\n']),
    )
}

/// The picture of a wall tile.
fn grey_png([width, height]: [u32; 2]) -> Vec<u8> {
    const EIGHT_BIT_GREY: [u8; 5] = [8, 0, 0, 0, 0];
    let header = [&width.to_be_bytes()[..], &height.to_be_bytes(), &EIGHT_BIT_GREY].concat();
    // Each row begins with its filter, which is none.
    let row = [vec![0], vec![0x48; width as usize]].concat();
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

fn csv(grid: &Grid) -> String {
    let mut text = String::new();
    for row in grid.walls().chunks_exact(grid.width() as usize) {
        text.extend(row.iter().map(|&wall| if wall { "1," } else { "0," }));
        text.push('\n');
    }
    text
}

/// A route's points, but for those in the middle of a straight run of equal steps.
fn corners(route: &[[f64; 2]]) -> impl Iterator<Item = [f64; 2]> {
    let step = |to: usize| [0, 1].map(|axis| route[to][axis] - route[to - 1][axis]);
    let turns = move |&at: &usize| at == 0 || at + 1 == route.len() || step(at) != step(at + 1);
    (0..route.len()).filter(turns).map(|at| route[at])
}
