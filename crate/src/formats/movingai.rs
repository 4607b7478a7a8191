//! Moving AI benchmark maps: a header, then one letter a cell.
//!
//! `S` and `G` are terrain here (swamp and ground), not ends. Water cannot be entered from land,
//! so it counts as wall.

use super::Role;
use super::symbols::{Gatherer, Symbols};
use super::text::{characters, cut_off, fault, ragged_row};
use crate::{Grid, Result, limits};

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The value of a header line such as `height 32`.
fn field<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let (key, value) = line.split_once(char::is_whitespace)?;
    key.eq_ignore_ascii_case(name).then(|| value.trim())
}

pub(super) fn is_map(text: &str) -> bool {
    let header = || lines(text).take(8);
    let has = |name| header().any(|line| field(line, name).is_some());
    header().any(|line| field(line, "type").is_some_and(|kind| kind.starts_with("octile")))
        || has("height") && has("width") && header().any(|line| line == "map")
}

pub(super) fn read(text: &str) -> Result<Symbols> {
    let mut lines = lines(text);
    let (mut width, mut height) = (None, None);
    let end = loop {
        let line = lines.next().ok_or_else(|| cut_off(text))?;
        if line.eq_ignore_ascii_case("map") || line.starts_with(['.', '@']) {
            break line;
        }
        width = width.or(field(line, "width"));
        height = height.or(field(line, "height"));
    };
    let bad_header = |part| {
        let error = message!(
            "movingai-header",
            "a Moving AI map begins with the lines \"type octile\", \"height H\", \"width W\" \
             and \"map\", where H and W are whole numbers"
        );
        fault(error, text, part)
    };
    let side = |value: Option<_>| {
        let value: &str = value.ok_or_else(|| bad_header(end))?;
        value.parse::<u64>().map_err(|_| bad_header(value))
    };
    let (width, height) = (side(width)?, side(height)?);
    limits::map_area(width, height)?;
    if !end.eq_ignore_ascii_case("map") {
        return Err(bad_header(end));
    }
    let mut cells = Gatherer::new(text);
    for _ in 0..height {
        let row = lines.next().ok_or_else(|| cut_off(text))?;
        let found = row.chars().count();
        if found != width as usize {
            return Err(fault(ragged_row(found, width as usize), text, row));
        }
        characters(row).try_for_each(|letter| cells.push(letter, letter))?;
    }
    if let Some(extra) = lines.next().filter(|line| characters(line).all(|c| role(c).is_some())) {
        let error = message!("extra-row", "more rows than the {height} of the header", height);
        return Err(fault(error, text, extra));
    }
    Ok(cells.finish(width as usize, ". G S @ O T W", &role))
}

fn role(letter: &str) -> Option<Role> {
    match letter {
        "." | "G" | "S" => Some(Role::Floor),
        "@" | "O" | "T" | "W" => Some(Role::Wall),
        _ => None,
    }
}

/// The walls alone: the format keeps its ends in a scenario file.
pub(super) fn write(grid: &Grid) -> String {
    let mut text = format!("type octile\nheight {}\nwidth {}\nmap\n", grid.height(), grid.width());
    for row in grid.walls().chunks_exact(grid.width() as usize) {
        text.extend(row.iter().map(|&wall| if wall { '@' } else { '.' }));
        text.push('\n');
    }
    text
}
