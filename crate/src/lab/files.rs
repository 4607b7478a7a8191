//! What opening and saving need beyond [`crate::formats`]: links and projects among the files,
//! choices as they are typed, what a file holds, and scenario files.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::link;
use super::project::Project;
pub use crate::formats::legend::{Contents, Entry, EntryKind};
use crate::formats::{self, Imported, Reader, Role, Walls};
use crate::search::{Neighbours, Search};
use crate::{Grid, Message, Pos, Result};

/// The project in a file, if that holds a link or is a project file.
pub fn read_project(file: &[u8]) -> Option<Result<Project>> {
    project_text(file).map(|text| parse_project(&text))
}

/// The text of a file, if that holds a link or is a project file.
pub fn project_text(file: &[u8]) -> Option<String> {
    formats::decode(file).ok().filter(|text| link::is_link(text) || Project::is_file(text))
}

/// The project in a link, or in the text of a project file.
pub fn parse_project(text: &str) -> Result<Project> {
    if link::is_link(text) { link::decode(text) } else { Project::from_file(text) }
}

/// A project's map with a reader's choices, as if it had been that reader's file.
pub fn apply_choices(reader: &Reader, map: Grid) -> Result<Imported> {
    reader.apply(map)
}

/// What a reader's file holds, with the roles that its choices give.
pub fn contents(reader: &Reader) -> Result<Contents> {
    Ok(reader.contents(&reader.parse()?))
}

/// A line of a legend as it is typed: `WHAT=ROLE`, where WHAT may itself be or hold a `=`.
pub fn parse_legend(line: &str) -> Result<(String, Role)> {
    let (what, role) = line.rsplit_once('=').ok_or_else(|| {
        message!("bad-legend", "a line of a legend is WHAT=ROLE, such as w=wall or 37=2.5")
    })?;
    Ok((what.to_owned(), role.parse()?))
}

/// A rule for walls as it is typed: `filled`, `empty`, `colliding`, or numbers as `1,4-7`.
pub fn parse_walls(rule: &str) -> Result<Walls> {
    const MOST_VALUES: usize = 1 << 20;
    let range = |item: &str| {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        Some(first.trim().parse().ok()?..=last.trim().parse().ok()?).filter(|it| !it.is_empty())
    };
    let values = || {
        let ranges: Vec<RangeInclusive<u32>> = rule.split(',').map(range).collect::<Option<_>>()?;
        let values: Vec<u32> = ranges.into_iter().flatten().take(MOST_VALUES + 1).collect();
        (values.len() <= MOST_VALUES).then_some(Walls::Values(values))
    };
    match rule {
        "filled" => Ok(Walls::Filled),
        "empty" => Ok(Walls::Empty),
        "colliding" => Ok(Walls::Colliding),
        _ => values().ok_or_else(|| {
            message!(
                "bad-walls",
                "walls must be filled, empty, colliding, or up to {limit} numbers as 1,4-7",
                limit = MOST_VALUES
            )
        }),
    }
}

/// Whether a map that was read with these notes may well be text that was never meant as one: a
/// number, a date, a row of dots, or a small array in some code.
///
/// The fewer of its ends it marks, the larger it must be. A single row or column must run from its
/// entrance to an exit.
pub fn is_hardly_a_map(map: &Grid, notes: &[Message]) -> bool {
    let has = |code| notes.iter().any(|note| note.code() == code);
    let side = map.width().min(map.height());
    if has("ends-placed") {
        side < 4
    } else if has("start-placed") || has("exit-placed") {
        side < 3
    } else {
        let length = map.width().max(map.height()) - 1;
        let spans = map.exits().iter().any(|exit| exit.manhattan(map.start()) == length);
        side < 2 && (!spans || has("text-skipped"))
    }
}

/// The part that a file plays among several that are opened together.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum FileRole {
    /// A map, as far as a glance can tell.
    Map,
    /// An LDtk level, which is a map too when its project is not there.
    Level,
    Scenarios,
    Brain,
    /// NPCs for the arena.
    Cast,
    /// A tileset or a template.
    Companion,
    /// A picture, or anything else that is not text.
    Other,
}

impl FileRole {
    pub fn of(file: &[u8]) -> Self {
        let Ok(text) = formats::decode(file) else { return Self::Other };
        let has = |key| text.contains(key);
        if formats::is_scenarios(&text) {
            Self::Scenarios
        } else if has("\"evopath_cast\"") {
            Self::Cast
        } else if is_brain(&text) {
            Self::Brain
        } else if has("\"layerInstances\"") && !has("\"defs\"") {
            Self::Level
        } else if has("<map") || has("\"layers\"") {
            Self::Map
        } else if has("<tileset") || has("<template") || has("\"tilewidth\"") || has("\"template\"")
        {
            Self::Companion
        } else {
            Self::Map
        }
    }
}

/// Whether text is meant as a brain file, sound or not. A project may hold one, but is none.
fn is_brain(text: &str) -> bool {
    let has_keys = text.contains("\"feelers\"") && text.contains("\"weights\"");
    (has_keys || text.contains("\"evopath-brain\"")) && !Project::is_file(text)
}

/// A map's ends as a Moving AI `.scen` for the file `map_name`: one problem for each exit. An exit
/// that cannot be reached has length 0.
pub fn write_scenarios(grid: &Grid, map_name: &str) -> String {
    let (width, height, Pos { x, y }) = (grid.width(), grid.height(), grid.start());
    let mut text = String::from("version 1\n");
    for (exit, length) in grid.exits().iter().zip(Search::exit_lengths(grid, Neighbours::Eight)) {
        let length = length.unwrap_or(0.0);
        let (bucket, length) = (length as u32 / 4, (length * 1e8).round() / 1e8);
        text += &format!(
            "{bucket}\t{map_name}\t{width}\t{height}\t{x}\t{y}\t{}\t{}\t{length}\n",
            exit.x, exit.y
        );
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_hardly(text: &str) -> bool {
        let map = Reader::new(text.as_bytes()).read().unwrap();
        is_hardly_a_map(&map.grid, &map.notes)
    }

    #[test]
    fn a_rule_for_walls_is_a_word_or_a_list_of_ranges() {
        assert_eq!(parse_walls("empty"), Ok(Walls::Empty));
        assert_eq!(parse_walls("1, 4-6"), Ok(Walls::Values(vec![1, 4, 5, 6])));
        for rule in ["", "solid", "7-4", "1,,2", "-1", "0-4000000000"] {
            assert_eq!(parse_walls(rule).unwrap_err().code(), "bad-walls", "{rule}");
        }
    }

    #[test]
    fn numbers_dates_dots_and_small_arrays_are_hardly_maps() {
        let numbers =
            ["100", "1,0,0", "1998", "1980", "800", "1000000", "0\n0\n1", "100\n100\n100"];
        let others = ["10/10/10", "10/09/10", "...", "Well\n...", "Page\n89", "m = [[1,0],[0,0]]"];
        for text in numbers.into_iter().chain(others) {
            assert!(is_hardly(text), "{text}");
        }
        for text in ["809", "9\n0\n8", "81/09", "S.#\n..G", "800/010/000", "0000/0110/0100/0000"] {
            assert!(!is_hardly(text), "{text}");
        }
    }
}
