//! Mazes drawn with posts and walls, as in micromouse contests.
//!
//! ```text
//! o---o---o     +--+--+
//! | S   G |     |S   G|
//! o---o---o     +--+--+
//! ```
//! Every post, wall and room becomes a cell, so one step in the maze is two moves on the map.

use super::Role;
use super::partial::PartialMap;
use super::symbols::{BLANK, Gatherer, Symbols, unknown_symbol};
use super::text::{characters, cut_off, fault, offset, ragged_row};
use crate::{Error, Pos, Result, limits};

/// The top edge of a drawing.
struct Edge<'a> {
    line: &'a str,
    indent: usize,
    post: u8,
    /// Characters from one post to the next.
    pitch: usize,
    rooms: usize,
}

impl<'a> Edge<'a> {
    fn find(text: &'a str) -> Option<Self> {
        let mut lines = text.lines().filter(|line| !line.trim().is_empty()).take(20);
        let edge = lines.find_map(Self::parse)?;
        // A table of digits may have a frame of the same kind.
        let is_table = lines.next().is_some_and(|row| row.contains(['0', '1']));
        (!is_table).then_some(edge)
    }

    fn parse(line: &'a str) -> Option<Self> {
        let drawn = line.trim_matches([' ', '\t']).as_bytes();
        let post = *drawn.first().filter(|post| b"o+".contains(post))?;
        let pitch = drawn[1..].iter().position(|&c| c == post)? + 1;
        let fits =
            |(at, c): (usize, &u8)| if at % pitch == 0 { *c == post } else { b"- ".contains(c) };
        let indent = line.len() - line.trim_start().len();
        (pitch > 1 && drawn.contains(&b'-') && drawn.iter().enumerate().all(fits)).then(|| Self {
            line,
            indent,
            post,
            pitch,
            rooms: (drawn.len() - 1) / pitch,
        })
    }

    /// Whether a line belongs to the drawing, as its row `y`.
    fn continues(&self, y: usize, line: &str) -> bool {
        let first = line.as_bytes().get(self.indent).copied();
        if y.is_multiple_of(2) {
            first == Some(self.post)
        } else {
            first == Some(b'|') || line.trim_end().ends_with('|')
        }
    }
}

pub(super) fn is_maze(text: &str) -> bool {
    Edge::find(text).is_some()
}

pub(super) fn read(text: &str) -> Result<Symbols> {
    let edge = Edge::find(text).ok_or_else(|| cut_off(text))?;
    let lines = || text[offset(text, edge.line)..].lines().filter(|line| !line.trim().is_empty());
    let height = lines().enumerate().take_while(|&(y, line)| edge.continues(y, line)).count();
    if let Some(stray) = lines().nth(height)
        && lines().nth(height + 1).is_some_and(|next| next.trim().len() == edge.line.trim().len())
    {
        let found = stray.trim_start().get(..1).unwrap_or(stray);
        return Err(misplaced(text, found));
    }
    let width = 2 * edge.rooms + 1;
    limits::map_area(width as u64, height as u64)?;
    let (mut cells, mut has_gap) = (Gatherer::new(text), Vec::new());
    for (y, line) in lines().take(height).enumerate() {
        let row = line.strip_prefix(&edge.line[..edge.indent]).unwrap_or(line);
        let symbols = read_row(text, &edge, row, y)?;
        has_gap.push(symbols.contains(&None));
        for symbol in symbols {
            cells.push(symbol.unwrap_or(BLANK), symbol.unwrap_or(row))?;
        }
    }
    let is_contest = edge.post == b'o';
    if height < 3 || height % 2 == 0 || is_contest && !has_gap[0] && has_gap[height - 1] {
        return Err(cut_off(text));
    }
    let mut maze = cells.finish(width, SYMBOLS, &role);
    maze.custom = is_contest.then_some(follow_custom);
    Ok(maze)
}

const SYMBOLS: &str = "o + - | S G";

fn role(symbol: &str) -> Option<Role> {
    match symbol {
        "o" | "+" | "-" | "|" => Some(Role::Wall),
        "S" | "s" => Some(Role::Start),
        "G" | "g" | "E" => Some(Role::Exit),
        _ => None,
    }
}

fn misplaced(text: &str, symbol: &str) -> Error {
    fault(unknown_symbol(symbol, SYMBOLS, &mut [symbol].into_iter()), text, symbol)
}

/// What is drawn in each cell of a row.
fn read_row<'a>(text: &str, edge: &Edge, row: &'a str, y: usize) -> Result<Vec<Option<&'a str>>> {
    let row = row.trim_end();
    let (found, expected) = (row.chars().count(), edge.rooms * edge.pitch + 1);
    let mut cells = vec![None; 2 * edge.rooms + 1];
    // A row of rooms may stop short at a gap in the outer wall, which a contest maze never has.
    if found > expected || found < expected && (y.is_multiple_of(2) || edge.post == b'o') {
        let found = 2 * found.saturating_sub(1) / edge.pitch + 1;
        return Err(fault(ragged_row(found, cells.len()), text, row));
    }
    for (at, symbol) in characters(row).enumerate().filter(|(_, symbol)| *symbol != BLANK) {
        let x = at / edge.pitch * 2 + usize::from(at % edge.pitch > 0);
        let fits = match (symbol, x % 2, y % 2) {
            ("o" | "+", 0, 0) | ("-", 1, 0) | ("|", 0, 1) => true,
            (_, 1, 1) => role(symbol) != Some(Role::Wall),
            _ => role(symbol).is_none(),
        };
        if !fits || cells[x].is_some_and(|other| other != symbol) {
            return Err(misplaced(text, symbol));
        }
        cells[x].get_or_insert(symbol);
    }
    Ok(cells)
}

/// In a contest the mouse starts at the bottom left and the goal is the centre.
fn follow_custom(partial: &mut PartialMap) {
    if partial.start.is_none() {
        partial.start = Some(Pos::new(1, partial.height - 2));
        partial.notes.push(message!(
            "contest-start",
            "the maze marks no start, so it is at the bottom left, as in a contest"
        ));
    }
    if partial.exits.is_empty() {
        let middle = |side: u32| [(side / 2 - 1) | 1, (side / 2) | 1];
        for y in middle(partial.height) {
            partial.exits.extend(middle(partial.width).map(|x| Pos::new(x, y)));
        }
        partial.notes.push(message!(
            "contest-goal",
            "the maze marks no goal, so it is the centre, as in a contest"
        ));
    }
}
