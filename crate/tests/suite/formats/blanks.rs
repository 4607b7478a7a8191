//! Maps whose floor is left blank.

use evopath::Grid;

use super::{digits, read};
use crate::terrains::scattered;

/// The rows of random maps that have something on each of their four edges.
fn maps() -> impl Iterator<Item = (Grid, Vec<String>)> {
    (0..3_000).map(|seed| scattered(seed, 7)).filter_map(|grid| {
        let text = (!grid.is_exit(grid.start())).then(|| digits(&grid))?;
        let rows: Vec<String> = text.split('/').map(String::from).collect();
        let is_edged =
            [&rows[0], &rows[rows.len() - 1]].iter().all(|row| row.contains(['1', '8', '9']))
                && rows.iter().any(|row| !row.starts_with('0'))
                && rows.iter().any(|row| !row.ends_with('0'));
        (is_edged && grid.width().min(grid.height()) > 1).then_some((grid, rows))
    })
}

fn spelt(rows: &[String], symbols: [&str; 4], comma: &str) -> Vec<String> {
    let cell = |digit| symbols["0189".find(digit).unwrap()];
    rows.iter().map(|row| row.chars().map(cell).collect::<Vec<_>>().join(comma)).collect()
}

fn assert_reads(file: &str, expected: &str) {
    assert_eq!(
        read(file).map(|map| digits(&map.grid)).as_deref(),
        Ok(expected),
        "\n{file}\n{file:?}"
    );
}

#[test]
fn a_drawing_with_spaces_for_floor_is_the_clean_map() {
    for (grid, rows) in maps() {
        let art = spelt(&rows, [" ", "#", "S", "G"], "");
        let is_spaced = art.iter().all(|row| !row.trim().contains("  "))
            && art.iter().all(|row| row.chars().skip(1).step_by(2).all(|c| c == ' '));
        // With no space left in it, a trimmed drawing is just ragged.
        if is_spaced || art.iter().all(|row| !row.trim_end().contains(' ')) {
            continue;
        }
        let trimmed =
            art.iter().map(|row| if row.trim().is_empty() { row } else { row.trim_end() });
        for file in [
            art.join("\n"),
            art.join("\r\n\r\n"),
            trimmed.collect::<Vec<_>>().join("\n") + "\n",
            format!("   \n  {} \n   \n", art.join(" \n  ")),
            format!("My maze\n\n{}\n", art.join("\n")),
            format!("maze = [\n  \"{}\",\n]", art.join("\",\n  \"")),
            format!("[[{}]]", spelt(&rows, ["' '", "'#'", "'S'", "'G'"], ", ").join("],\n[")),
        ] {
            assert_reads(&file, &digits(&grid));
        }
    }
}

#[test]
fn a_sheet_with_empty_cells_for_floor_is_the_clean_map() {
    let spellings =
        [["", "1", "8", "9"], [" ", "#", "S", "G"], ["\"\"", "\"1\"", "\"8\"", "\"9\""]];
    for (grid, rows) in maps() {
        for (symbols, comma) in
            spellings.into_iter().flat_map(|it| [",", ";", "\t"].map(|comma| (it, comma)))
        {
            let (sheet, margin) = (spelt(&rows, symbols, comma), comma.repeat(rows[0].len() + 1));
            let framed = sheet.join(&format!("{comma}\n{comma}"));
            assert_reads(&sheet.join("\n"), &digits(&grid));
            assert_reads(
                &format!("Maze{margin}\n{margin}\n{comma}{framed}{comma}\n{margin}\n"),
                &digits(&grid),
            );
        }
    }
}

#[test]
fn single_spaces_part_symbols_and_every_other_blank_is_floor() {
    for (file, expected) in [
        ("S  #\n    \n#  G", "8001/0000/1009"),
        ("8  1\n 11 \n1  9", "8001/0110/1009"),
        ("8,1,,\n,1,1,\n,,1,9", "8100/0110/0019"),
        ("8,0,1\n,,\n1,0,9", "801/000/109"),
        ("| 8 |   | 1 |\n|---|---|---|\n|   |   | 9 |", "801/009"),
        ("8 0 1\n1   9", "801/109"),
        ("\"S  #\",\n\"    \",\n\"#  G\"", "8001/0000/1009"),
        ("S # #\n# # G", "811/119"),
        ("# # # #\n# S   G\n# # # #", "1111/1809/1111"),
        ("S #\n// a comment\n##G", "801/119"),
        ("8 0 1\n     \n1 0 9", "801/109"),
    ] {
        assert_reads(file, expected);
    }
}
