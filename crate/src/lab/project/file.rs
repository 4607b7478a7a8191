//! The project file: what a link holds, as JSON that a person can read and a diff can show.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Project, Sections, VERSION};
use crate::grid::{FLOOR, Placement};
use crate::{Error, Grid, Pos, Result, limits};

/// The file's first key. Its value is the format version.
const MARK: &str = "\"evopath\"";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "evopath")]
    _version: u32,
    /// A row of `0` and `1` each.
    walls: Vec<String>,
    costs: Option<Costs>,
    start: Pos,
    exits: Vec<Pos>,
    placement: Option<Placement>,
    #[serde(default)]
    sections: Sections,
}

/// Only on a map that has any.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Costs {
    table: Vec<f64>,
    /// For each cell, a place in the table from 0.
    rows: Vec<Vec<u8>>,
}

impl Costs {
    /// The key and its value, with a line for each row.
    fn write(grid: &Grid) -> String {
        let table = json(&[&[FLOOR], grid.costs().table()].concat());
        let rows = grid.costs().kinds().chunks(grid.width() as usize);
        let rows: Vec<String> = rows.map(|row| format!("    {}", json(&row))).collect();
        format!("\"costs\": {{ \"table\": {table}, \"rows\": [\n{}\n  ] }}", rows.join(",\n"))
    }

    fn put_on(self, grid: Grid) -> Result<Grid> {
        let (width, mut costs) = (grid.width() as usize, Vec::new());
        for (row, places) in (1..).zip(&self.rows) {
            costs.extend(places.iter().filter_map(|&place| self.table.get(usize::from(place))));
            if places.len() != width || costs.len() != row * width {
                return Err(message!(
                    "project-cost-row",
                    "row {row} of the project's costs must be {width} places in their table, counted from 0",
                    row,
                    width,
                ));
            }
        }
        grid.with_kept_costs(&costs)
    }
}

impl Project {
    pub fn to_file(&self) -> String {
        let grid = &self.grid;
        let row = |walls: &[bool]| {
            let digits: String = walls.iter().map(|&wall| if wall { '1' } else { '0' }).collect();
            format!("    \"{digits}\"")
        };
        let rows: Vec<String> = grid.walls().chunks(grid.width() as usize).map(row).collect();
        let mut fields = vec![
            format!("{MARK}: {VERSION}"),
            format!("\"walls\": [\n{}\n  ]", rows.join(",\n")),
            format!("\"start\": {}", json(&grid.start())),
            format!("\"exits\": {}", json(&grid.exits())),
            format!("\"placement\": {}", json(&grid.placement())),
            format!("\"sections\": {}", self.sections.to_json()),
        ];
        if grid.has_costs() {
            fields.insert(2, Costs::write(grid));
        }
        format!("{{\n  {}\n}}\n", fields.join(",\n  "))
    }

    /// Whether text is meant as a project file, sound or not.
    pub fn is_file(text: &str) -> bool {
        // With its version damaged, its walls would otherwise be read as a map with no ends.
        let keys = [MARK, "\"walls\"", "\"start\"", "\"exits\""];
        declared_version(text).is_some() || keys.iter().all(|key| text.contains(key))
    }

    /// # Errors
    /// Names the place of a fault, or says that the file is from a newer release.
    pub fn from_file(text: &str) -> Result<Self> {
        if text.len() > limits::FILE_BYTES {
            return Err(limits::too_many_bytes());
        }
        if declared_version(text) > Some(VERSION) {
            return Err(message!(
                "project-newer",
                "this project was saved by a newer version of evopath"
            ));
        }
        let file: File = serde_json::from_str(text).map_err(|error| unreadable(text, error))?;
        let (width, height) = (file.walls.first().map_or(0, String::len), file.walls.len());
        limits::map_area(width as u64, height as u64)?;
        let is_sound = |row: &String| row.len() == width && row.trim_matches(['0', '1']).is_empty();
        if let Some(row) = file.walls.iter().position(|row| !is_sound(row)) {
            return Err(message!(
                "project-row",
                "row {row} of the project's walls must be {width} digits, each 0 or 1",
                row = row + 1,
                width,
            ));
        }
        let walls = file.walls.concat().bytes().map(|digit| digit == b'1').collect();
        let mut grid = Grid::new(width as u32, height as u32, walls, file.start, &file.exits)?;
        if let Some(costs) = file.costs {
            grid = costs.put_on(grid)?;
        }
        Self::new(grid.with_placement(file.placement), file.sections)
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Read without parsing the rest, which a newer version may lay out in any way.
fn declared_version(text: &str) -> Option<u32> {
    let (_, after) = text.trim_start().strip_prefix('{')?.split_once(MARK)?;
    let value = after.trim_start().strip_prefix(':')?.trim_start();
    value.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}

/// A fault in the file's own terms. serde tells its kinds apart only by their wording.
fn unreadable(text: &str, error: serde_json::Error) -> Error {
    // serde calls a list that is too long bad syntax, so the syntax is checked by itself.
    let syntax = serde_json::from_str::<IgnoredAny>(text).err();
    let (is_json, error) = (syntax.is_none(), syntax.unwrap_or(error));
    if error.is_eof() {
        return message!("project-cut-off", "this project file is cut off").on_line(error.line());
    }
    let wording = error.to_string();
    let named = |kind| Some(wording.strip_prefix(kind)?.split_once('`')?.0);
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let line_start: usize = lines.map(str::len).sum();
    let before = &text[..text.floor_char_boundary(line_start + error.column())];
    let fault = if let Some(key) = named("unknown field `") {
        message!("project-unknown-key", "a project file has no key \"{key}\" here", key)
    } else if let Some(key) = named("missing field `") {
        message!("project-missing-key", "this project file lacks the key \"{key}\"", key)
    } else if let Some(key) = named("duplicate field `") {
        message!("project-repeated-key", "this project file gives the key \"{key}\" twice", key)
    } else if let Some(key) = last_key(before).filter(|_| is_json) {
        message!("project-value", "the key \"{key}\" of a project file cannot have this value", key)
    } else {
        message!("project-damaged", "this project file is not valid JSON")
    };
    fault.at(error.line(), before.get(line_start..).map_or(1, |line| line.chars().count().max(1)))
}

/// The last key in some JSON that is cut off.
fn last_key(json: &str) -> Option<&str> {
    json.rmatch_indices(':').find_map(|(colon, _)| {
        Some(json[..colon].trim_end().strip_suffix('"')?.rsplit_once('"')?.1)
    })
}
