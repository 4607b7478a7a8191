//! Tiled maps, as XML and as JSON.

use evopath::formats::{self, Reader, Walls};
use evopath::grid::Placement;
use miniz_oxide::deflate::{compress_to_vec, compress_to_vec_zlib};
use ruzstd::encoding::{self, CompressionLevel};

use super::{digits, notes, read, read_with, walls};

/// A map of 4 x 3 tiles of 10 pixels.
pub fn tmx(inside: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\" width=\"4\" height=\"3\" \
         tilewidth=\"10\" tileheight=\"10\">\n{inside}\n</map>\n"
    )
}

fn tmj(layers: &str, tilesets: &str) -> String {
    format!(
        r#"{{"width": 4, "height": 3, "tilewidth": 10, "tileheight": 10,
        "layers": [{layers}], "tilesets": [{tilesets}]}}"#
    )
}

/// A layer with one digit for each tile id.
pub fn layer(name: &str, ids: &str) -> String {
    let ids: Vec<String> = ids.replace('/', "").chars().map(String::from).collect();
    format!(r#"<layer name="{name}"><data encoding="csv">{}</data></layer>"#, ids.join(","))
}

pub fn objects(name: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{name}">{objects}</objectgroup>"#)
}

fn base64(bytes: &[u8]) -> String {
    const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let group = |three: &[u8]| {
        let bits =
            three.iter().zip([16, 8, 0]).fold(0, |bits, (&b, at)| bits | usize::from(b) << at);
        let length = three.len();
        (0..4)
            .map(move |i| if i > length { '=' } else { LETTERS[bits >> (18 - 6 * i) & 63].into() })
    };
    bytes.chunks(3).flat_map(group).collect()
}

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

/// The bytes in base64, with each compression.
pub fn packings(bytes: &[u8]) -> [(&'static str, String); 4] {
    let trailer = [crc32(bytes), bytes.len() as u32].map(u32::to_le_bytes).concat();
    let gzip = [b"\x1f\x8b\x08\x08\0\0\0\0\0\0name\0", &compress_to_vec(bytes, 1)[..], &trailer];
    [
        ("", bytes.to_vec()),
        ("zlib", compress_to_vec_zlib(bytes, 1)),
        ("gzip", gzip.concat()),
        ("zstd", encoding::compress_to_vec(bytes, CompressionLevel::Fastest)),
    ]
    .map(|(compression, packed)| (compression, base64(&packed)))
}

pub fn packed_tmx((compression, data): &(&str, String)) -> String {
    tmx(&format!(
        "<layer name=\"Collision\"><data encoding=\"base64\" compression=\"{compression}\">\n \
         {data}\n</data></layer>"
    ))
}

/// One map in every encoding of its layer, with each flip flag on some tile.
pub fn encodings() -> Vec<String> {
    let ids =
        [1, 0x8000_0001, 0x4000_0001, 0, 0x2000_0001, 0, 0, 0, 0xf000_0001, 0x8000_0000, 0, 1];
    let list = |spell: fn(u32) -> String, comma| ids.map(spell).join(comma);
    let xml = |data: String| tmx(&format!(r#"<layer name="Collision">{data}</layer>"#));
    let json =
        |data: String| tmj(&format!(r#"{{"type": "tilelayer", "name": "Collision", {data}}}"#), "");
    let tile = |id| if id == 0 { "<tile/>".into() } else { format!("<tile gid=\"{id}\"/>") };
    let mut files = vec![
        xml(format!("<data encoding=\"csv\">\n{}\n</data>", list(|id| id.to_string(), ",\n"))),
        xml(format!("<data>{}</data>", list(tile, "\n"))),
        json(format!("\"data\": [{}]", list(|id| id.to_string(), ","))),
        json(format!("\"data\": [{}]", list(|id| id.cast_signed().to_string(), ","))),
    ];
    for packing @ (compression, data) in &packings(&ids.map(u32::to_le_bytes).concat()) {
        let data = data.replace('/', "\\/");
        files.push(packed_tmx(packing));
        files.push(json(format!(
            r#""data": "{data}", "encoding": "base64", "compression": "{compression}""#
        )));
    }
    files
}

fn walls_of(file: &str) -> String {
    walls(&formats::read(file).unwrap())
}

#[test]
fn every_encoding_gives_the_same_walls() {
    for file in encodings() {
        assert_eq!(walls_of(&file), "###./#.../#..#", "{file}");
        assert_eq!(walls_of(&format!("\n```\n{file}\n```")), "###./#.../#..#");
    }
    assert_eq!(walls_of(&format!("// My level\n{INFINITE}")), "#.../...#");
}

#[test]
fn xml_may_have_a_dtd_comments_cdata_entities_and_either_quote() {
    let map = tmx("<!-- <a> --><layer name = 'R&amp;D &#x5899;&#62;' ><properties/><data \
                   encoding=\"csv\">1,0,0,0,<![CDATA[0,0,0,0]]>,0,0,0,0</data ></layer>");
    let map = map.replace("<map", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map");
    let map = read_with(&map, |it| it.layers = vec!["R&D 墙>".into()]).unwrap();
    assert_eq!(walls(&map.grid), "#.../..../....");
}

#[test]
fn with_no_plain_collision_data_the_layers_are_offered() {
    let map = tmx(&(layer("Ground", "1110/1111/1111") + &layer("Wall tops", "2300/0000/0004")));
    let question = read(&map).unwrap_err();
    assert_eq!(question.code(), "choose-layer");
    assert_eq!(question.value("layers"), Some(r#""Ground", "Wall tops""#));

    let chosen = |layers: &[&str], rule| {
        let layers = layers.iter().map(|&name| name.to_owned()).collect();
        read_with(&map, |it| (it.layers, it.walls) = (layers, rule)).map(|map| walls(&map.grid))
    };
    assert_eq!(chosen(&["wall TOPS"], None).unwrap(), "##../..../...#");
    assert_eq!(chosen(&["Ground"], Some(Walls::Empty)).unwrap(), "...#/..../....");
    assert_eq!(chosen(&[], Some(Walls::Values(vec![2, 4]))).unwrap(), "#.../..../...#");
    assert_eq!(chosen(&["Roof"], None).unwrap_err().code(), "no-such-layer");
}

#[test]
fn groups_hand_down_their_offset_and_their_meaning() {
    let inner = layer("A", "1000/0000/0000") + &layer("B", "0000/0000/0001");
    let map =
        tmx(&format!(r#"<group name="Collisions" offsetx="5" offsety="-2.5">{inner}</group>"#));
    let grid = formats::read(&map).unwrap();
    assert_eq!(walls(&grid), "#.../..../...#");
    assert_eq!(grid.placement(), Some(Placement::new([10.0; 2], [5.0, -2.5])));
    for name in ["B", "Collisions/B"] {
        let one = read_with(&map, |it| it.layers = vec![name.into()]).unwrap();
        assert_eq!(walls(&one.grid), "..../..../...#");
    }
}

pub const INFINITE: &str = r#"{"infinite": true, "width": 9999, "height": 1, "tilewidth": 8,
    "tileheight": 4, "layers": [
    {"type": "tilelayer", "name": "Unused", "chunks": []},
    {"type": "tilelayer", "name": "Walls", "chunks": [
        {"x": -2, "y": -2, "width": 2, "height": 2, "data": [0, 0, 0, 1]},
        {"x": 2, "y": 0, "width": 2, "height": 2, "data": [1, 0, 0, 0]}]},
    {"type": "objectgroup", "name": "Things", "objects": [
        {"class": "Player", "x": -4, "y": 2}, {"name": "goal", "x": 20, "y": -2}]}]}"#;

#[test]
fn an_infinite_map_is_cropped_and_keeps_its_origin() {
    let grid = formats::read(INFINITE).unwrap();
    assert_eq!(digits(&grid), "1009/8001");
    assert_eq!(grid.placement(), Some(Placement::new([8.0, 4.0], [-8.0, -4.0])));
}

pub const TILES: &str = r#"
    <tile id="0"><properties><property name="collides" type="bool" value="false"/></properties></tile>
    <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
    <tile id="2"><objectgroup><object x="0" y="0" width="9" height="9"/></objectgroup></tile>
    <tile id="3"><properties><property name="walkable" value="false"/></properties></tile>"#;

#[test]
fn tiles_collide_by_a_property_or_a_shape_in_their_own_tileset() {
    let sets = format!(r#"<tileset firstgid="1">{TILES}</tileset><tileset firstgid="5"/>"#);
    let map = read(&tmx(&(sets + &layer("World", "1234/5678/0000")))).unwrap();
    assert_eq!(walls(&map.grid), ".###/..../....");
    assert_eq!(notes(&map)[0], "walls-collide");

    let old = tmj(
        r#"{"type": "tilelayer", "name": "World", "data": [1,2,3,0,0,0,0,0,0,0,0,0]}"#,
        r#"{"firstgid": 1, "tileproperties": {"1": {"collides": true}, "2": {"collides": false}}}"#,
    );
    assert_eq!(walls_of(&old), ".#../..../....");
}

#[test]
fn a_tileset_is_asked_for_by_name_only_when_the_walls_depend_on_it() {
    let sets =
        r#"<tileset firstgid="1" source="../a.tsx"/><tileset firstgid="9" source="unused.tsx"/>"#;
    let map = tmx(&(sets.to_owned() + &layer("World", "1200/0000/0000")));
    let question = read(&map).unwrap_err();
    assert_eq!((question.code(), question.value("file")), ("missing-tileset", Some("../a.tsx")));
    assert!(read_with(&map, |it| it.layers = vec!["World".into()]).is_ok());

    let with = |tileset: String| {
        let fetch = |path: &str| (path == "../a.tsx").then(|| tileset.clone().into_bytes());
        Reader::new(map.as_bytes()).companions(&fetch).read().map(|map| walls(&map.grid))
    };
    let json = r#"{"tiles": [{"id": 1, "properties": [{"name": "solid", "value": true}]}]}"#;
    assert_eq!(with(format!("<tileset>{TILES}</tileset>")).unwrap(), ".#../..../....");
    assert_eq!(with(json.into()).unwrap(), ".#../..../....");
    assert_eq!(with("<tileset><tile".into()).unwrap_err().code(), "bad-companion");
}

pub const SHAPES: [(&str, &str); 10] = [
    (r#"<object x="10" y="0" width="20" height="10"/>"#, ".##./..../...."),
    (r#"<object x="8.5" y="-1" width="23" height="12"/>"#, ".##./..../...."),
    (r#"<object x="0" y="11" width="30" height="2"/>"#, "..../###./...."),
    (r#"<object x="10" y="0" width="20" height="10" rotation="90"/>"#, "#.../#.../...."),
    (r#"<object x="0" y="0" width="40" height="30"><ellipse/></object>"#, ".##./####/.##."),
    (r#"<object x="0" y="0"><polygon points="0,0 28,0 0,28"/></object>"#, "##../#.../...."),
    (r#"<object x="5" y="5"><polyline points="0,0 30,0 30,10"/></object>"#, "####/...#/...."),
    (r#"<object gid="1" x="10" y="30" width="10" height="20"/>"#, "..../.#../.#.."),
    (r#"<object x="-90" y="20" width="900" height="900"/>"#, "..../..../####"),
    (r#"<object x="5" y="5"><point/></object>"#, "..../..../...."),
];

#[test]
fn a_shape_walls_the_cells_that_it_covers_or_runs_along() {
    for (shape, expected) in SHAPES {
        assert_eq!(walls_of(&tmx(&objects("Collision", shape))), expected, "{shape}");
    }
}

#[test]
fn named_objects_are_the_ends_and_are_moved_off_walls_with_a_note() {
    let ends = r#"<object name="Rat" type="spawn" x="35" y="5"/>
        <object name="Spawn Point" x="5" y="2"/>
        <object name="North exit" x="20" y="10" width="20" height="20"/>"#;
    let map = read(&tmx(&(layer("Walls", "1000/1000/0001") + &objects("Things", ends)))).unwrap();
    assert_eq!(digits(&map.grid), "1800/1099/0091");
    assert_eq!(notes(&map), ["walls-layer", "end-moved"]);
}

#[test]
fn an_object_inherits_from_its_template() {
    let map = tmx(&objects("Collision", r#"<object template="box.tx" x="10" y="10"/>"#));
    assert_eq!(read(&map).unwrap_err().value("file"), Some("box.tx"));
    let fetch = |_: &str| Some(br#"<template><object width="20" height="10"/></template>"#.into());
    let grid = Reader::new(map.as_bytes()).companions(&fetch).read().unwrap().grid;
    assert_eq!(walls(&grid), "..../.##./....");
}

#[test]
fn maps_without_square_cells_are_refused_by_name() {
    let turned = |to| read(&tmx(&layer("Walls", "1000/0000/0000")).replace("orthogonal", to));
    for orientation in ["hexagonal", "staggered"] {
        assert!(turned(orientation).unwrap_err().to_string().contains(orientation));
    }
    assert_eq!(notes(&turned("isometric").unwrap())[0], "isometric");
}

#[test]
fn compressed_layers_may_together_unpack_to_more_than_a_file_s_limit() {
    let mut cells = vec![0; 4 << 20];
    cells[4] = 1;
    let data = base64(&compress_to_vec_zlib(&cells, 1));
    let layer = |name| {
        format!(
            r#"<layer name="{name}"><data encoding="base64" compression="zlib">{data}</data></layer>"#
        )
    };
    let map = tmx(&(layer("Decor").repeat(8) + &layer("Collision")));
    let grid =
        formats::read(map.replace("\"4\"", "\"1024\"").replace("\"3\"", "\"1024\"")).unwrap();
    assert!(grid.is_open((0, 0).into()) && !grid.is_open((1, 0).into()));
}

#[test]
fn a_large_tile_s_shape_is_flipped_scaled_and_moved_with_it() {
    let set = r#"<tileset firstgid="1" tilewidth="20" tileheight="20"><tile id="0"><objectgroup>
        <object x="0" y="10" width="10" height="10"/></objectgroup></tile></tileset>"#;
    let on_layer =
        |flags: u32| layer("A", "0000/0100/0000").replace(",1,", &format!(",{},", flags << 29 | 1));
    let object = |more: &str| objects("A", &format!(r#"<object x="0" y="20" {more}/>"#));
    for (placed, expected) in [
        (on_layer(0), "..../.#../...."),
        (on_layer(0b100), "..../..#./...."),
        (on_layer(0b010), ".#../..../...."),
        (on_layer(0b001), "..#./..../...."),
        (object(r#"gid="1" width="40" height="20""#), "..../##../...."),
        (object(r#"gid="2147483649""#), "..../.#../...."),
        (object(r#"gid="1" rotation="90""#), "..../..../#..."),
    ] {
        assert_eq!(walls_of(&tmx(&format!("{set}{placed}"))), expected, "{placed}");
    }
    let plain = r#"<tileset firstgid="1" tilewidth="20" tileheight="20"/>"#.to_owned();
    assert_eq!(walls_of(&tmx(&(plain + &layer("Collision", "0000/0100/0000")))), ".##./.##./....");
    let moved = set.replace("<tile ", r#"<tileoffset x="10" y="10"/><tile "#);
    assert_eq!(walls_of(&tmx(&(moved + &on_layer(0)))), "..../..../..#.");
}

#[test]
fn a_template_s_tile_counts_in_its_own_tileset_even_if_the_map_does_not_list_that() {
    let fetch = |path: &str| match path {
        "t/rock.tj" => {
            Some(br#"{"tileset": {"firstgid": 1, "source": "a.tsx"}, "object": {"gid": 2}}"#.into())
        }
        "t/a.tsx" => Some(format!("<tileset>{TILES}</tileset>").into_bytes()),
        _ => None,
    };
    let rock = objects("Things", r#"<object template="t/rock.tj" x="10" y="10"/>"#);
    for sets in ["", r#"<tileset firstgid="1"/><tileset firstgid="7" source="t/a.tsx"/>"#] {
        let map = Reader::new(tmx(&format!("{sets}{rock}")).as_bytes()).companions(&fetch).read();
        assert_eq!(walls(&map.unwrap().grid), ".#../..../....");
    }
}

#[test]
fn an_infinite_map_grows_up_and_left_to_its_entrance() {
    let grid =
        formats::read(INFINITE.replace(r#""x": -4, "y": 2"#, r#""x": -12, "y": -6"#)).unwrap();
    assert_eq!(digits(&grid), "80000/01009/00001");
    assert_eq!(grid.placement().unwrap().origin, [-16.0, -8.0]);
}
