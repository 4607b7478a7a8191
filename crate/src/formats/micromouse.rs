//! Mazes drawn with posts and walls, as in micromouse contests.
//!
//! ```text
//! o---o---o     +--+--+
//! | S   G |     |S   G|
//! o---o---o     +--+--+
//! ```
//! Every post, wall and room becomes a cell, so one step in the maze is two moves on the map.

use super::partial::PartialMap;
use super::text::{cut_off, fault, offset, ragged_row, unknown_symbol};
use crate::{Pos, Result};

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

pub(super) fn read(text: &str) -> Result<PartialMap> {
    let edge = Edge::find(text).ok_or_else(|| cut_off(text))?;
    let lines = || text[offset(text, edge.line)..].lines().filter(|line| !line.trim().is_empty());
    let height = lines().enumerate().take_while(|&(y, line)| edge.continues(y, line)).count();
    if let Some(stray) = lines().nth(height)
        && lines().nth(height + 1).is_some_and(|next| next.trim().len() == edge.line.trim().len())
    {
        let found = stray.trim_start().get(..1).unwrap_or(stray);
        return Err(fault(unknown_symbol(found, SYMBOLS), text, found));
    }
    let mut partial = PartialMap::open(2 * edge.rooms as u64 + 1, height as u64)?;
    for (y, line) in lines().take(height).enumerate() {
        let row = line.strip_prefix(&edge.line[..edge.indent]).unwrap_or(line);
        read_row(text, &edge, row, y as u32, &mut partial)?;
    }
    let is_contest = edge.post == b'o';
    let bottom = &partial.walls[partial.walls.len() - partial.width as usize..];
    let is_fenced = !partial.walls[..bottom.len()].contains(&false);
    if height < 3 || height % 2 == 0 || is_contest && is_fenced && bottom.contains(&false) {
        return Err(cut_off(text));
    }
    if is_contest {
        follow_custom(&mut partial);
    }
    Ok(partial)
}

const SYMBOLS: &str = "o + - | S G";

fn read_row(text: &str, edge: &Edge, row: &str, y: u32, partial: &mut PartialMap) -> Result<()> {
    let row = row.trim_end();
    let (found, expected) = (row.chars().count(), edge.rooms * edge.pitch + 1);
    // A row of rooms may stop short at a gap in the outer wall, which a contest maze never has.
    if found > expected || found < expected && (y.is_multiple_of(2) || edge.post == b'o') {
        return Err(fault(
            ragged_row(2 * found.saturating_sub(1) / edge.pitch + 1, partial.width as usize),
            text,
            row,
        ));
    }
    for (at, c) in row.char_indices() {
        let cell = Pos::new((at / edge.pitch * 2 + usize::from(at % edge.pitch > 0)) as u32, y);
        let here = &row[at..at + c.len_utf8()];
        match (c, cell.x % 2, y % 2) {
            (' ', ..) => {}
            ('o' | '+', 0, 0) | ('-', 1, 0) | ('|', 0, 1) => {
                let index = partial.index(cell);
                partial.walls[index] = true;
            }
            ('S' | 's', 1, 1) => {
                partial.mark_start(cell).map_err(|error| fault(error, text, here))?
            }
            ('G' | 'g' | 'E', 1, 1) => partial.exits.push(cell),
            _ => return Err(fault(unknown_symbol(here, SYMBOLS), text, here)),
        }
    }
    Ok(())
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
