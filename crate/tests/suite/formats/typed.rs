//! One map, in each way that people type or save it.

use evopath::formats;

use super::{digits, notes, read};

const MAP: &str = "1801/0010/1091";

fn assert_all_read(files: &[&str]) {
    let results = files.iter().map(|file| (file, formats::read(file).map(|grid| digits(&grid))));
    let wrong: Vec<_> = results.filter(|(_, read)| read.as_deref() != Ok(MAP)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// The map with each cell spelt by `cell` and followed by `comma`, but the last of a row.
fn spelt(cell: impl Fn(char) -> String, comma: &str) -> Vec<String> {
    MAP.split('/').map(|row| row.chars().map(&cell).collect::<Vec<_>>().join(comma)).collect()
}

#[test]
fn any_separator_goes_with_any_spelling_of_a_cell_and_any_line_end() {
    let spellings = ["_", "\"_\"", "'_'", "_.", "_.0", "_.000000000000000000e+00", "0x0_", "0_"];
    for comma in [" ", ",", ", ", ";", "\t", "，", "、", "；", "\u{3000}", "\u{a0}", " | ", ",\t"]
    {
        for spelling in spellings {
            let rows = spelt(|digit| spelling.replace('_', &digit.to_string()), comma);
            for end in ["\n", "\r\n", "\r", "\n\n", "\r\r\n", &format!("{comma}\n")] {
                assert_all_read(&[&rows.join(end), &(rows.join(end) + end)]);
            }
        }
    }
}

#[test]
fn plain_text_may_have_titles_footers_and_comments() {
    assert_all_read(&[
        MAP,
        "  1801  \n  0010\n  1091",
        "１８０１\n００１０\n１０９１",
        "Maze 1 (4 x 3)\n\n1801\n0010\n1091\n\n0 = open, 1 = wall, 8 = start, 9 = exit",
        "Level 1\n=======\n1801\n0010\n1091",
        "地图 1\n1 8 0 1\n0 0 1 0\n1 0 9 1",
        "3 4\n1801\n0010\n1091",
        "4x3\n1801\n0010\n1091",
        "# saved by numpy\n1 8 0 1 # top\n# the middle\n0 0 1 0\n1 0 9 1",
        "######################\n# My map\n######################\n1801\n0010\n1091",
        "```text\n1801\n0010\n1091\n```",
        "1 S 0 1\n0 0 1 0\n1 0 G 1",
        "1801\n0010\n1091\n\u{1a}",
    ]);
}

#[test]
fn a_spreadsheet_may_add_headers_margins_and_decimals() {
    assert_all_read(&[
        "sep=;\n1;8;0;1\n0;0;1;0\n1;0;9;1",
        "My maze,,,,\n,,,,\n,1,8,0,1\n,0,0,1,0\n,1,0,9,1\n,,,,",
        "1,8,0,1,,,\n0,0,1,0,,,\n1,0,9,1,,,",
        "A,B,C,D\n1,8,0,1\n0,0,1,0\n1,0,9,1",
        "0,1,2,3\n1,8,0,1\n0,0,1,0\n1,0,9,1",
        ",0,1,2,3\n0,1,8,0,1\n1,0,0,1,0\n2,1,0,9,1",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",1,8,0,1\n\"2\",0,0,1,0\n\"3\",1,0,9,1",
        "   0  1  2  3\n0  1  8  0  1\n1  0  0  1  0\n2  1  0  9  1",
        "1,00;8,00;0,00;1,00\n0,00;0,00;1,00;0,00\n1,00;0,00;9,00;1,00",
        "\"1,8,0,1\"\n\"0,0,1,0\"\n\"1,0,9,1\"",
        "| 1 | 8 | 0 | 1 |\n|---|---|---|---|\n| 0 | 0 | 1 | 0 |\n| 1 | 0 | 9 | 1 |",
        "+---+---+---+---+\n| 1 | 8 | 0 | 1 |\n| 0 | 0 | 1 | 0 |\n| 1 | 0 | 9 | 1 |\n+---+---+---+---+",
    ]);
}

#[test]
fn an_array_is_found_in_the_source_of_any_language() {
    assert_all_read(&[
        "int map[3][4] = {{1,8,0,1},{0,0,1,0},{1,0,9,1}};",
        "/* 8 start,\n 9 exit */ int m[H][W] = {\n{1,8,0,1}, // 0\n// {1,1,1,1},\n{0,0,1,0},\n{1,0,9,1},\n};",
        "const int map[3][4] = {1,8,0,1,0,0,1,0,1,0,9,1};",
        "const int map[3][4] = {1,8,0,1,0,0,\n1,0,1,0,9,1};",
        "const int map[MAP_HEIGHT][MAP_WIDTH] = {1,8,0,1,\n0,0,1,0,\n1,0,9,1};",
        "int map[3][4] =\n{\n1,8,0,1,\n0,0,1,0,\n1,0,9,1\n};",
        "#define WIDTH 4\nuint8_t map[] = {1,8,0,1,0,0,1,0,1,0,9,1};",
        "#define H 3\n#define W 4\nint map[H][W] = {1,8,0,1,0,0,1,0,1,0,9,1};",
        "const int NX = 4, NY = 3;\nint map[NY * NX] = {1,8,0,1,0,0,\n1,0,1,0,9,1};",
        "enum { W = 4, H = 3 };\nint map[W * H] = {1,8,0,1,0,0,1,0,1,0,9,1};",
        "int sizes[]={8,9,10};\nint map[3][4] = {{1,8,0,1},{0,0,1,0},{1,0,9,1}};",
        "ends = [8, 9]\nrgb = [[8,9,1],[0,0,255]]\nm = [[1,8,0,1],[0,0,1,0],[1,0,9,1]]",
        "{1,8,0,1},\n{0,0,1,0},\n{1,0,9,1}",
        "class A { int[][] m = new int[][] { new int[] {1,8,0,1}, new int[] {0,0,1,0}, new int[] {1,0,9,1} }; }",
        "{1,8,0,1},{0,0,1,0},{1,0,9,1}",
        "int[,] m = new int[3,4] { {1,8,0,1}, {0,0,1,0}, {1,0,9,1} };",
        "const M: [[u8; 4]; 3] = [[1u8,8,0,1],[0,0,1,0],[1,0,9,1]];",
        "let m = vec![vec![1,8,0,1], vec![0,0,1,0], vec![1,0,9,1]];",
        "val m = arrayOf(intArrayOf(1,8,0,1), intArrayOf(0,0,1,0), intArrayOf(1,0,9,1))",
        "local m = { -- the map\n{1,8,0,1}, -- row 1\n{0,0,1,0},\n{1,0,9,1} }",
        "m = ((1,8,0,1), # it's [top]\n(0,0,1,0),\n(1,0,9,1))",
        "array([[1, 8, 0, 1],\n [0, 0,\n 1, 0],\n [1, 0, 9, 1]], dtype=uint8)",
        "[[1. 8. 0. 1.]\n [0. 0. 1. 0.]\n [1. 0. 9. 1.]]",
        "[1, 8, 0, 1]\n[0, 0, 1, 0]\n[1, 0, 9, 1]",
        "m = [1 8 0 1; 0 0 1 0; 1 0 9 1]; % MATLAB",
        "m = [1,8,0,1;\n0,0,1,0;\n1,0,9,1];",
        "grid:\n  - [1, 8, 0, 1]\n  - [0, 0, 1, 0]\n  - [1, 0, 9, 1]",
        "[\"1801\", \"0010\", \"1091\"]",
        "{\"name\": \"a\", \"size\": [4, 3], \"grid\": [[1,8,0,1],[0,0,1,0],[1,0,9,1]]}",
        "{\"width\": 4, \"height\": 3, \"cells\": [1,8,0,1,0,0,1,0,1,0,9,1]}",
        "{\"height\": 3, \"cells\": [\n1,\n8,\n0,\n1,\n0,\n0,\n1,\n0,\n1,\n0,\n9,\n1\n], \"width\": 4}",
        "#include <stdio.h>\nint dirs[8][2] = {{0,1},{1,0},{1,1},{0,0},{0,1},{1,0},{1,1},{0,0}};\n\
         int main() {\n  int m[3][4] = {{1,8,0,1},{0,0,1,0},{1,0,9,1}};\n  \
         for (int i = 0; i < 3; i++) printf(\"%d :)\", m[i][0]);\n}",
        "int map[3][4]=｛｛1，8，0，1｝，｛0，0，1，0｝，｛1，0，9，1｝｝；",
    ]);
}

#[test]
fn art_may_be_dotted_spaced_quoted_or_blank_floored() {
    assert_all_read(&[
        "#S.#\n..#.\n#.G#",
        "#S.#/..#./#.E#",
        "My maze\n\n#S.#\n..#.\n#.G#\n\nS = start, G = goal",
        "3 4\n#S.#\n..#.\n#.G#",
        "#S #\n  # \n# G#",
        "#S #\n  #\n# G#",
        "    #S #\n      #\n    # G#",
        "# S . #\n. . # .\n# . G #",
        "#,S,.,#\n.,.,#,.\n#,.,G,#",
        "█S·█\n··█·\n█·G█",
        "maze = [\n  \"#S #\",\n  \"  # \",\n  \"# G#\",\n]",
        "maze = \"\"\"\n#S.#\n..#.\n#.G#\n\"\"\"",
        "const char *m[] = {\"#S.#\", \"..#.\", \"#.G#\"};",
        "char m[3][4] = {{'#','S','.','#'},{'.','.','#','.'},{'#','.','G','#'}};",
        "m = [['#','S',' ','#'],[' ',' ','#',' '],['#',' ','G','#']]",
        "m = [list('#S.#'), list('..#.'), list('#.G#')]",
    ]);
}

#[test]
fn every_common_encoding_is_read() {
    let text = "迷宫\r\n1，8，0，1\r\n0，0，1，0\r\n1，0，9，1\r\n";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; 11] = [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(MAP, u16::to_le_bytes),
        utf16(MAP, u16::to_be_bytes),
        utf16(&MAP.replace('/', "\r\n"), u16::to_le_bytes),
        // GBK, with full-width commas and a title whose last byte alone would be `{`.
        b"\xc3\xd4\xb9\xac\x88\x7b\n1\xa3\xac8\xa3\xac0\xa3\xac1\n0 0 1 0\n1 0 9 1".into(),
        b"int m[3][4] = { // \xb5\xd8\xcd\xbc\n{1,8,0,1},{0,0,1,0},{1,0,9,1}};".into(),
        // With no word to go by: full-width digits in GBK, and Western no-break spaces.
        b"\xa3\xb1\xa3\xb8\xa3\xb0\xa3\xb1\n0010\n1091".into(),
        b"1\xa08\xa00\xa01\n0 0 1 0\n1 0 9 1".into(),
        b"Labyrinthe ferm\xe9\n1801\n0010\n1091".into(),
    ];
    for file in files {
        assert_eq!(formats::read(&file).map(|grid| digits(&grid)).as_deref(), Ok(MAP), "{file:?}");
    }
}

#[test]
fn skipped_text_and_other_arrays_get_a_note() {
    assert_eq!(notes(&read("Title\n809\n000\nThe end").unwrap()), ["text-skipped"; 2]);
    let two = read("a = [[8,9],[0,1]]\nb = [[9,8,0],[0,0,0]]").unwrap();
    assert_eq!((digits(&two.grid).as_str(), notes(&two)), ("89/01", vec!["several-arrays"]));
}

#[test]
fn a_layer_chosen_for_a_file_without_layers_gets_a_note() {
    let map = super::read_with("809", |it| it.layers = vec!["Walls".into()]).unwrap();
    assert_eq!(notes(&map), ["choices-unused"]);
}

#[test]
fn buckland_s_digits_are_read_as_such_with_a_note() {
    for file in
        ["5008/1111", "const int map[2][4] = {5, 0, 0, 8,\n 1, 1, 1, 1};", "5 0 0 8\n1 1 1 1"]
    {
        let map = read(file).unwrap();
        assert_eq!((digits(&map.grid).as_str(), notes(&map)), ("8009/1111", vec!["buckland"]));
    }
    assert_eq!(read("5001").unwrap_err().code(), "unknown-symbol");
}

#[test]
fn missing_ends_go_far_apart_in_the_largest_region_with_a_note() {
    for (file, placed, note) in [
        ("01000/01110/01000", "01900/01110/01800", "ends-placed"),
        ("0800/1110", "0800/1119", "exit-placed"),
        ("0900/1110", "0900/1118", "start-placed"),
        ("8100", "8109", "exit-placed"),
    ] {
        let map = read(file).unwrap();
        assert_eq!((digits(&map.grid).as_str(), notes(&map)), (placed, vec![note]));
    }
}
