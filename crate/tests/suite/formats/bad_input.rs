//! Bad input is refused with its cause and its place.

use evopath::{formats, limits};

use super::tiled::{encodings, layer, packed_tmx, packings, tmx};

/// Each file with the code of its error, and `line:column` if it has a place.
fn assert_refused(cases: &[(&str, &str)]) {
    let verdict = |file: &str| match formats::read(file) {
        Ok(grid) => format!("read as {}", super::digits(&grid)),
        Err(error) => match error.line().zip(error.column()) {
            Some((line, column)) => format!("{} {line}:{column}", error.code()),
            None => error.code().to_owned(),
        },
    };
    let wrong = cases.iter().filter(|(file, expected)| verdict(file) != *expected);
    let wrong: Vec<_> =
        wrong.map(|(file, _)| (file.get(..200).unwrap_or(file), verdict(file))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_ragged_row_is_blamed_wherever_it_is() {
    assert_refused(&[
        ("111\n8009\n1111", "ragged-row 1:1"),
        ("1111\n800\n1119", "ragged-row 2:1"),
        ("11111111111\n80000000009\n11", "ragged-row 3:1"),
        ("[[8,0],\n [0,0,0],\n [0,9]]", "ragged-row 2:3"),
        ("####\n#S.\n#.G#", "ragged-row 2:1"),
        ("type octile\nheight 2\nwidth 2\nmap\n...\n..", "ragged-row 5:1"),
        ("o---o---o\n| S   G\no---o---o", "ragged-row 2:1"),
    ]);
}

#[test]
fn a_row_with_a_slip_is_never_taken_for_a_title_or_a_comment() {
    assert_refused(&[
        ("11x1\n8009\n1111", "unknown-symbol 1:3"),
        ("1111\n8009\n11O1", "unknown-symbol 3:3"),
        ("111l11\n80009\n11111", "unknown-symbol 1:4"),
        ("2222\n8000\n1111", "unknown-symbol 1:1"),
        ("1111\n#009\n8111", "unknown-symbol 2:1"),
        ("#DIV/0!,1,1\n8,0,9", "unknown-symbol 1:1"),
        ("8,0,9\n#N/A,1,1", "unknown-symbol 2:1"),
        ("8，0，0\n1，7，1", "unknown-symbol 2:3"),
        ("8,0,9\n1,10,1", "unknown-symbol 2:3"),
        ("8,0,9\n1,0.5,1", "unknown-symbol 2:3"),
        ("8,0,9\n1,-1,1", "unknown-symbol 2:3"),
        ("809\nand then\n111", "unknown-symbol 2:1"),
        ("#?##\n#SG#\n####", "unknown-symbol 1:2"),
        ("type octile\nheight 1\nwidth 2\nmap\n.x", "unknown-symbol 5:2"),
        ("o---o---o\n| S x G |\no---o---o", "unknown-symbol 2:5"),
        (" o---o---o\n墙 S   G |\n o---o---o", "unknown-symbol 2:1"),
        ("[[1 8 ... 0 1]\n [1 0 ... 9 1]]", "elided-array 1:7"),
    ]);
}

#[test]
fn an_array_that_lacks_any_one_bracket_is_refused_or_read_whole() {
    assert_refused(&[("[[8,0,1],0,0,1],[0,0,9]]", "stray-cell 1:10")]);
    for array in ["m = {\n{8,0,1},\n{0,0,1},\n{0,0,9}\n};", "[[8,0,1],[0,0,1],[0,0,9]]"] {
        for (at, _) in array.match_indices(['{', '}', '[', ']']) {
            let file = format!("{}{}", &array[..at], &array[at + 1..]);
            let read = formats::read(&file).map(|grid| super::digits(&grid));
            assert!(read.as_deref().unwrap_or("801/001/009") == "801/001/009", "{file}: {read:?}");
        }
    }
}

#[test]
fn a_second_entrance_is_pointed_out() {
    assert_refused(&[
        ("809\n080", "two-entrances 2:2"),
        ("S.G\n..S", "two-entrances 2:3"),
        ("o---o---o\n| S   S |\no---o---o", "two-entrances 2:7"),
    ]);
}

#[test]
fn what_is_no_map_is_named() {
    assert_refused(&[
        ("", "empty-file"),
        ("\u{feff} \r\n", "empty-file"),
        ("Dear reader,\nthis is a letter.", "not-a-map"),
        ("{\"name\": \"evopath\"}", "not-a-map"),
        ("<html><body/></html>", "not-a-map"),
        ("<svg xmlns=\"http://www.w3.org/2000/svg\"/>", "picture"),
        ("GIF89a", "picture"),
        ("PK\x03\x04", "packed-file"),
        ("\x7fELF\x02\x01\x01\0\0\x03", "binary-file"),
        ("<tileset name=\"a\"/>", "companion-alone"),
        ("version 1\n0\ta.map\t4\t2\t3\t0\t1\t0\t2", "companion-alone"),
        ("111/111", "too-few-open"),
        ("<map>\n<a></b></map>", "bad-xml 2:4"),
        ("{\"layers\":\n [é}", "bad-json 2:3"),
        (&tmx(&layer("Collision", "1000/0000")), "layer-count"),
        (&tmx(&layer("Collision", "x")), "damaged-layer"),
        (&tmx(&layer("Collision", "1111/1111/1111")), "all-walls"),
        (&packed_tmx(&("lzma", String::new())), "unknown-compression"),
    ]);
    assert_eq!(formats::read(b"\x89PNG\r\n\x1a\n").unwrap_err().code(), "picture");
}

#[test]
fn a_file_that_knows_its_end_is_refused_wherever_it_is_cut() {
    let mut files = encodings();
    files.extend(
        [
            "int map[3][3] = {\n{8,0,0},\n{0,9,0},\n{1,1,1}}",
            "[[8, 0, 9], [0, 0, 0], [1, 1, 1]]",
            "[\"S.G\", \"...\", \"###\"]",
            "type octile\nheight 2\nwidth 3\nmap\n...\n...",
            "o---o---o\n| S   G |\no   o---o\n|       |\no---o---o",
        ]
        .map(String::from),
    );
    for file in &files {
        for end in 0..file.trim_end().len() {
            assert!(formats::read(&file[..end]).is_err(), "{}", &file[..end]);
        }
        let code = formats::read(&file[..file.trim_end().len() - 1]).unwrap_err().code();
        assert!(["cut-off", "ragged-row"].contains(&code), "{code} for {file}");
    }
}

#[test]
fn whatever_is_past_a_limit_is_refused_by_that_limit() {
    let far_chunks = super::tiled::INFINITE.replace(r#""x": 2,"#, r#""x": 2000000000,"#);
    let deep = "<group>".repeat(64) + &"</group>".repeat(64);
    let vast = r#"<object x="0" y="0" width="99999" height="99999"/>"#.repeat(60);
    let vast = tmx(&format!(r#"<objectgroup name="Collision">{vast}</objectgroup>"#));
    assert_refused(&[
        (&"0".repeat(limits::FILE_BYTES + 1), "too-many-bytes"),
        (&"0".repeat(2049), "map-size"),
        (&"00\n".repeat(2049), "map-size"),
        (&format!("[{}]", "[0,0],".repeat(2049)), "map-size"),
        ("type octile\nheight 4000000000\nwidth 4000000000\nmap\n.", "map-size"),
        (&tmx("").replace("width=\"4\"", "width=\"1e12\""), "map-size"),
        (
            &super::tiled::INFINITE.replace(r#"tilewidth": 8"#, r#"tilewidth": 1e308"#),
            "pixel-range",
        ),
        (&far_chunks, "map-size"),
        (&"[".repeat(100_000), "too-deep 1:65"),
        (&format!("{{\"layers\":{}", "[".repeat(100_000)), "too-deep 1:74"),
        ("<!DOCTYPE map [<!ENTITY a \"aa\">]><map/>", "bad-xml 1:1"),
        (&tmx(&"<objectgroup/>".repeat(10_000)), "too-many-bytes"),
        (&tmx(&deep), "too-deep 3:442"),
        (&vast.replace("\"4\"", "\"2048\"").replace("\"3\"", "\"2048\""), "too-many-shapes"),
    ]);
    for bomb in &packings(&vec![0; 1 << 20])[1..] {
        assert_refused(&[(&packed_tmx(bomb), "layer-overflows")]);
    }
}
