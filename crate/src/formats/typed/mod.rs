//! Maps as people type or save them: the paper's digits, or ASCII art.
//!
//! [`source`] clears away comments, [`arrays`] or [`lines`] finds the rows, and [`cells`] splits
//! them. Every piece is a slice of one text, so a fault can always be placed. Text is skipped only
//! where it cannot be a row: a row with a slip in it is an error, never a title.

mod arrays;
mod cells;
mod flat;
mod lines;
mod source;

use cells::{Alphabet, Splitter};

use super::partial::PartialMap;
use super::text::{fault, ragged_row, unknown_symbol};
use crate::{Message, Result, limits};

/// Rows past this many are not kept: the map is too tall in any case.
const MOST_ROWS: usize = 4 * limits::MAP_SIDE as usize;

/// The rows of a map, not yet split into cells.
#[derive(Default)]
struct Table<'a> {
    rows: Vec<&'a str>,
    notes: Vec<Message>,
}

pub(super) fn read(text: &str) -> Result<PartialMap> {
    let has_ends = |read: &Result<PartialMap>| {
        read.as_ref().is_ok_and(|partial| partial.start.is_some() && !partial.exits.is_empty())
    };
    let [likely, other] = Alphabet::by_likelihood(text);
    let first = read_as(text, likely);
    if has_ends(&first) || !text.contains(['S', 's', '8']) {
        return first;
    }
    // A banner of `#` above a small array can outweigh its digits.
    Some(read_as(text, other)).filter(has_ends).unwrap_or(first)
}

fn read_as(text: &str, alphabet: Alphabet) -> Result<PartialMap> {
    let text = &source::without_comments(text, alphabet);
    let Table { rows, notes } = match arrays::find(text, alphabet)? {
        Some(table) => table,
        None => lines::find(text, alphabet)?,
    };
    let splitter = Splitter::new(&rows, alphabet);
    let width = usual_width(&rows, &splitter);
    let mut partial = PartialMap::open(width as u64, rows.len() as u64)?;
    partial.notes = notes;

    let symbols = || rows.iter().flat_map(|row| splitter.cells(row)).map(|c| alphabet.symbol(c));
    let has = |digit| symbols().any(|symbol| symbol == Some(digit));
    let is_buckland = has(5) && has(8) && !has(9);
    if is_buckland {
        partial.notes.push(message!(
            "buckland",
            "the map has a 5 and no 9, so it was read in Buckland's spelling: 5 is the entrance \
             and 8 the exit"
        ));
    }
    for (y, row) in rows.iter().enumerate() {
        let mut found = 0;
        for cell in splitter.cells(row) {
            let index = y * width + found.min(width - 1);
            mark(&mut partial, index, cell, alphabet, is_buckland)
                .map_err(|e| fault(e, text, cell))?;
            found += 1;
        }
        // Editors trim the spaces that end a line, but a short last row is a cut-off file.
        let is_trimmed = splitter.spaces_are_floor() && found < width && y + 1 < rows.len();
        if found != width && !is_trimmed {
            return Err(fault(ragged_row(found, width), text, row.trim_start()));
        }
    }
    Ok(partial)
}

/// The width of most rows, so that the odd one out gets the blame even when it is the first.
fn usual_width(rows: &[&str], splitter: &Splitter) -> usize {
    let rows = rows.iter().take(limits::MAP_SIDE as usize);
    let widths: Vec<usize> = rows.map(|row| splitter.cells(row).count()).collect();
    let votes = |width: &usize| match splitter.spaces_are_floor() {
        true => *width,
        false => widths.iter().filter(|other| *other == width).count(),
    };
    widths.iter().copied().rev().max_by_key(votes).unwrap_or(0)
}

fn mark(
    partial: &mut PartialMap,
    index: usize,
    cell: &str,
    of: Alphabet,
    buckland: bool,
) -> Result<()> {
    match (of.symbol(cell), buckland) {
        (Some(0), _) => {}
        (Some(1), _) => partial.walls[index] = true,
        (Some(8), false) | (Some(5), true) => partial.mark_start(partial.pos(index))?,
        (Some(9), false) | (Some(8), true) => partial.exits.push(partial.pos(index)),
        _ if cell.is_empty() => {
            return Err(message!(
                "empty-cell",
                "this cell is empty; use one of {allowed}",
                allowed = of.legend()
            ));
        }
        _ => return Err(unknown_symbol(cell, of.legend())),
    }
    Ok(())
}
