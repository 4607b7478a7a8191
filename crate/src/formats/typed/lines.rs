//! Finds a map that has one row a line, between any title and footer.

use super::cells::{Alphabet, counts_up, is_separator, number, words};
use super::{MOST_ROWS, Table};
use crate::formats::text::{excerpt, not_a_map, offset, place};
use crate::{Result, limits};

pub(super) fn find(text: &str, alphabet: Alphabet) -> Result<Table<'_>> {
    let kept: Vec<&str> = rows(text).take(MOST_ROWS).collect();
    let lines = || kept.iter().copied();
    let best = lines().map(|line| alphabet.tally(line)).max_by_key(|&(all, known)| (known, !all));
    let width = best.map_or(0, |(all, _)| all);
    let is_row = |line: &&str| is_row(line, width, alphabet);
    let first = lines().find(|line| is_row(line) && !is_size(line, width, alphabet));
    let Some((first, last)) = first.zip(lines().rfind(is_row)) else {
        return Err(not_a_map());
    };
    let span = offset(text, first)..=offset(text, last);
    let inside = |line: &&str| span.contains(&offset(text, line));
    if kept.len() == MOST_ROWS && lines().filter(inside).count() > limits::MAP_SIDE as usize {
        limits::map_area(width as u64, rows(text).count() as u64)?;
    }
    let mut table = Table { rows: lines().filter(inside).collect(), notes: Vec::new() };
    let above = lines().next().filter(|line| !inside(line));
    let below = lines().find(|line| offset(text, line) > *span.end());
    for line in above.into_iter().chain(below) {
        let note = message!(
            "text-skipped",
            "the text from \"{text}\" on is not part of the map, and was skipped",
            text = excerpt(line.trim_matches(is_separator))
        );
        table.notes.push(note.on_line(place(text, line).0));
    }
    Ok(table)
}

/// The lines that hold something. In a text of one line, a bracket, `/` or `;` may end a row.
pub(super) fn rows(text: &str) -> impl Iterator<Item = &str> {
    let line = text.trim_matches(is_separator);
    let has_several_cells = |row: &str| row.trim_matches(is_separator).chars().nth(1).is_some();
    let end = match line {
        _ if line.contains('\n') => '\n',
        _ if line.contains(']') => ']',
        _ if line.contains('}') => '}',
        _ if line.contains('/') => '/',
        _ if line.contains(';') && line.split(';').all(has_several_cells) => ';',
        _ => '\n',
    };
    // What is left of a table's frame is blank too.
    let is_blank = |line: &str| line.chars().all(|c| is_separator(c) || "-+=:".contains(c));
    let lines = text.split([end, '\n']).filter(move |line| !is_blank(line));
    // YAML puts a dash before each row.
    lines.map(|line| line.trim_start().strip_prefix("- [").unwrap_or(line))
}

/// Whether a line is meant as a row, even if it has a slip in it.
fn is_row(line: &str, width: usize, alphabet: Alphabet) -> bool {
    let (all, known) = alphabet.tally(line);
    if counts_up(&mut words(line)) {
        return false;
    }
    let is_numeric = || alphabet == Alphabet::Digits && words(line).all(is_integer);
    known * 5 >= all * 4
        || all == width && known > 0 && known * 2 >= all
        || all == width && is_numeric()
}

/// Whether a line gives the map's size, as the input of a programming exercise begins.
fn is_size(line: &str, width: usize, alphabet: Alphabet) -> bool {
    alphabet.tally(line).0 != width
        && words(line).nth(2).is_none()
        && words(line).any(|word| !word.starts_with('0') && word.parse() == Ok(width))
}

fn is_integer(word: &str) -> bool {
    number(word).is_some() || word.trim_start_matches('-').bytes().all(|c| c.is_ascii_digit())
}
