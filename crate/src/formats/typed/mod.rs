//! Maps as people type or save them: the paper's digits, ASCII art, or a game's own symbols.
//!
//! [`source`] clears away comments, [`arrays`] or [`lines`] finds the rows, and [`cells`] splits
//! them. Those go by the symbols that they know; [`letters`] goes by shape alone. Every piece is a
//! slice of one text, so a fault can always be placed. Text is skipped only where it cannot be a
//! row: a row with a slip in it is an error, never a title.

mod arrays;
mod cells;
mod flat;
mod layout;
mod letters;
mod lines;
mod source;

use cells::{Alphabet, is_numeral};
use layout::Splitter;

use super::Role;
use super::symbols::{BLANK, Gatherer, Symbols, is_named};
use super::text::{fault, ragged_row};
use super::tree::parse_number;
use crate::{Message, Result, limits};

/// Rows past this many are not kept: the map is too tall in any case.
const MOST_ROWS: usize = 4 * limits::MAP_SIDE as usize;

/// The rows of a map, not yet split into cells.
struct Table<'a> {
    rows: Vec<&'a str>,
    splitter: Splitter,
    notes: Vec<Message>,
}

/// Finds the grid. `named` are the symbols that the user says it has.
///
/// Digits or art with both ends are taken at once. Otherwise the text is also read as numbers and
/// as letters, and the reading wins that holds more of `named`, or else more rows.
pub(super) fn read(text: &str, named: &[&str]) -> Result<Symbols> {
    let held = |grid: &Symbols| {
        named.iter().filter(|what| grid.symbols.iter().any(|it| is_named(&it.text, what))).count()
    };
    let is_plain = |grid: &Symbols| {
        grid.symbols.iter().all(|it| it.usual.is_some_and(|role| !matches!(role, Role::Cost(_))))
    };
    let is_whole = |grid: &Symbols| grid.has_ends() && grid.unknown().is_none();
    // Reading a large map again is slow, and of no use if nothing was skipped.
    let is_all_numbers = |grid: &Symbols| {
        grid.notes.is_empty()
            && held(grid) == named.len()
            && grid.symbols.iter().all(|it| is_numeral(&it.text))
    };
    let mut best = read_usual(text, named);
    match &best {
        Ok(grid) if is_plain(grid) && grid.has_ends() && held(grid) == named.len() => return best,
        Ok(grid) if is_plain(grid) && is_all_numbers(grid) && !text.contains('8') => return best,
        Err(error) if !["not-a-map", "ragged-row", "unknown-symbol"].contains(&error.code()) => {
            return best;
        }
        _ => {}
    }
    let numbers = has_digits(text).then(|| read_as(text, Alphabet::Numbers, named));
    let takes_numbers = match (&numbers, &best) {
        (Some(Ok(grid)), Ok(old)) if held(grid) != held(old) => held(grid) > held(old),
        (Some(Ok(grid)), Ok(old)) => {
            is_whole(grid) || !is_plain(old) && grid.height() >= old.height()
        }
        (Some(Ok(grid)), Err(error)) => {
            let is_grid = grid.width.min(grid.height()) > 1 || held(grid) > 0;
            is_grid || is_whole(grid) && error.code() == "not-a-map"
        }
        // Among tile ids, a row with a slip in it has too few of the paper's digits to be seen.
        (Some(Err(error)), Ok(old)) => {
            error.line().is_some() && old.unknown().is_some() && !old.notes.is_empty()
        }
        _ => false,
    };
    best = numbers.filter(|_| takes_numbers).unwrap_or(best);
    if best.as_ref().is_ok_and(is_all_numbers) {
        return best;
    }
    match (letters::read(text, named), &best) {
        (Some(Ok(grid)), Ok(old)) => {
            let has_letters =
                grid.symbols.iter().any(|it| it.text != BLANK && !is_numeral(&it.text));
            let is_taller = has_letters && grid.height() > old.height() && !is_whole(old);
            if held(&grid) > held(old) || held(&grid) == held(old) && is_taller {
                Ok(grid)
            } else {
                best
            }
        }
        (Some(Ok(grid)), Err(_)) if grid.unknown().is_some() || held(&grid) > 0 => Ok(grid),
        (Some(Err(error)), Err(old)) if old.code() == "not-a-map" => Err(error),
        _ => best,
    }
}

fn has_digits(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// The text as digits or as art, whichever it has more of.
fn read_usual(text: &str, named: &[&str]) -> Result<Symbols> {
    let is_whole = |read: &Result<Symbols>| {
        read.as_ref().is_ok_and(|grid| grid.has_ends() && grid.unknown().is_none())
    };
    let [likely, other] = Alphabet::by_likelihood(text);
    let first = read_as(text, likely, named);
    let has_other = other == Alphabet::Art || has_digits(text);
    if is_whole(&first) || !has_other || !text.contains(['S', 's', '8']) {
        return first;
    }
    // A banner of `#` above a small array can outweigh its digits.
    Some(read_as(text, other, named)).filter(is_whole).unwrap_or(first)
}

fn read_as(text: &str, alphabet: Alphabet, named: &[&str]) -> Result<Symbols> {
    let text = &source::without_comments(text, alphabet);
    let table = match arrays::find(text, alphabet)? {
        Some(table) => table,
        None => lines::find(text, alphabet)?,
    };
    gather(text, table, alphabet, named)
}

fn gather(text: &str, table: Table, alphabet: Alphabet, named: &[&str]) -> Result<Symbols> {
    let Table { rows, splitter, notes } = table;
    let widths: Vec<usize> = rows.iter().map(|row| splitter.cells(row).count()).collect();
    let width = usual_width(&widths, &splitter);
    limits::map_area(width as u64, rows.len() as u64)?;
    // Editors trim the spaces that end a line. But a wall that stops short is a cut-off file.
    let is_cut_off = !text.ends_with('\n')
        && widths.iter().rev().skip(1).all(|&found| found == width)
        && splitter.cells(rows[0]).all(|cell| cell != BLANK);
    let mut cells = Gatherer::new(text);
    let finish = |cells: Gatherer| cells.finish(width, alphabet.usual(), &|it| alphabet.role(it));
    for (row, &found) in rows.iter().zip(&widths) {
        for cell in splitter.cells(row).take(limits::MAP_SIDE as usize) {
            cells.push(alphabet.spelling(cell), cell)?;
        }
        if found > width || found < width && (!splitter.spaces_are_floor() || is_cut_off) {
            // A stray letter makes a row too long, and is the better thing to point at.
            let mut so_far = finish(cells);
            so_far.symbols.retain(|symbol| !is_numeral(&symbol.text));
            let ragged = fault(ragged_row(found, width), text, row.trim_start());
            return Err(so_far.unknown().filter(|_| named.is_empty()).unwrap_or(ragged));
        }
        (found..width).try_for_each(|_| cells.push(BLANK, row))?;
    }
    let mut grid = finish(cells);
    grid.notes = notes;
    for symbol in
        grid.symbols.iter_mut().filter(|it| is_numeral(&it.text) && it.text.contains(['e', 'E']))
    {
        // As numpy saves 37: 3.700000000000000000e+01.
        if let Some(number) =
            parse_number(&symbol.text).filter(|it| it.abs() < 1e9 && it.fract() == 0.0)
        {
            symbol.text = (number as i32).to_string();
        }
    }
    give_digits_meaning(&mut grid);
    Ok(grid)
}

/// The width of most rows, so that the odd one out gets the blame even when it is the first.
fn usual_width(widths: &[usize], splitter: &Splitter) -> usize {
    let widths = &widths[..widths.len().min(limits::MAP_SIDE as usize)];
    let votes = |width: &usize| match splitter.spaces_are_floor() {
        true => *width,
        false => widths.iter().filter(|other| *other == width).count(),
    };
    widths.iter().copied().rev().max_by_key(votes).unwrap_or(0)
}

/// Beside an 8 and a 9, the digits between are terrain. A 5 with an 8 alone is Buckland's.
fn give_digits_meaning(grid: &mut Symbols) {
    let has_terrain = grid.has("8") && grid.has("9");
    let is_buckland = !has_terrain
        && grid.has("5")
        && grid.has("8")
        && grid.symbols.iter().all(|symbol| symbol.usual.is_some() || symbol.text == "5");
    for symbol in &mut grid.symbols {
        symbol.usual = match symbol.text.as_bytes() {
            [digit @ b'2'..=b'7'] if has_terrain => Some(Role::Cost((digit - b'0').into())),
            b"5" if is_buckland => Some(Role::Start),
            b"8" if is_buckland => Some(Role::Exit),
            _ => symbol.usual,
        };
    }
    if is_buckland {
        grid.notes.push(message!(
            "buckland",
            "the map has a 5 and no 9, so it was read in Buckland's spelling: 5 is the entrance \
             and 8 the exit"
        ));
    }
}
