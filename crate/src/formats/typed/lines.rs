//! Finds a map that has one row a line, between any title and footer.

use super::cells::{Alphabet, counts_up, is_separator, number, words};
use super::layout::Splitter;
use super::{MOST_ROWS, Table};
use crate::formats::text::{excerpt, not_a_map, offset, place};
use crate::{Message, Result, limits};

/// Among any numbers, fewer than this many may count up by chance.
const LONG_COUNT: usize = 5;

pub(super) fn find(text: &str, alphabet: Alphabet) -> Result<Table<'_>> {
    let kept: Vec<&str> = rows(text).take(MOST_ROWS).collect();
    let lines = || kept.iter().copied();
    let best = lines().map(|line| alphabet.tally(line)).max_by_key(|&(all, known)| (known, !all));
    let width = best.map_or(0, |(all, _)| all);
    let is_header = |line: &str| {
        let count = words(line).count();
        (alphabet != Alphabet::Numbers || count >= LONG_COUNT || count + 1 == width)
            && counts_up(&mut words(line))
    };
    let is_row = |line: &&str| !is_header(line) && is_row(line, width, alphabet);
    let first = lines().find(|line| is_row(line) && !is_size(line, width, alphabet));
    let Some((first, last)) = first.zip(lines().rfind(is_row)) else {
        return Err(not_a_map());
    };
    let span = offset(text, first)..=offset(text, last);
    let inside = |line: &&str| span.contains(&offset(text, line));
    if kept.len() == MOST_ROWS && lines().filter(inside).count() > limits::MAP_SIDE as usize {
        limits::map_area(width as u64, rows(text).count() as u64)?;
    }
    let above = lines().next().filter(|line| !inside(line));
    let below = lines().find(|line| offset(text, line) > *span.end());
    let notes = above.into_iter().chain(below).map(|line| skipped(text, line)).collect();
    let has_header = lines().take_while(|line| !inside(line)).any(is_header);
    let numbered = if alphabet == Alphabet::Numbers && !has_header { LONG_COUNT } else { 0 };
    let mut rows: Vec<&str> = all_lines(text).filter(inside).take(MOST_ROWS).collect();
    let splitter = Splitter::of_lines(&rows, alphabet, numbered);
    rows.retain(|row| splitter.is_row(row));
    Ok(Table { rows, splitter, notes })
}

pub(super) fn skipped(text: &str, line: &str) -> Message {
    let note = message!(
        "text-skipped",
        "the text from \"{text}\" on is not part of the map, and was skipped",
        text = excerpt(line.trim_matches(is_separator))
    );
    note.on_line(place(text, line).0)
}

/// The lines that hold something.
pub(super) fn rows(text: &str) -> impl Iterator<Item = &str> {
    all_lines(text).filter(|line| !line.chars().all(is_separator))
}

/// The lines that have any length. In a text of one line, a bracket, `/` or `;` may end a row.
fn all_lines(text: &str) -> impl Iterator<Item = &str> {
    let line = text.trim_matches(is_separator);
    let has_several_cells = |row: &str| row.trim_matches(is_separator).chars().nth(1).is_some();
    let end = match line {
        _ if line.contains('\n') => '\n',
        _ if line.contains(']') => ']',
        _ if line.contains('}') => '}',
        _ if line.contains('/') => '/',
        _ if line.contains(';')
            && !text.trim().contains('\n')
            && line.split(';').all(has_several_cells) =>
        {
            ';'
        }
        _ => '\n',
    };
    let is_frame = |line: &str| {
        let is_rule = |c| "-+=:".contains(c);
        line.chars().all(|c| is_separator(c) || is_rule(c)) && line.contains(is_rule)
    };
    let lines = text.split([end, '\n']).filter(move |line| !line.is_empty() && !is_frame(line));
    // YAML puts a dash before each row.
    lines.map(|line| line.trim_start().strip_prefix("- [").unwrap_or(line))
}

/// Whether a line is meant as a row, even if it has a slip in it.
fn is_row(line: &str, width: usize, alphabet: Alphabet) -> bool {
    let (all, known) = alphabet.tally(line);
    let is_numeric = || alphabet.is_numeric() && words(line).all(is_integer);
    known * 5 >= all * 4
        || all == width && known > 0 && known * 2 >= all
        || all == width && is_numeric()
}

/// Whether a line gives the map's size, as the input of a programming exercise begins.
fn is_size(line: &str, width: usize, alphabet: Alphabet) -> bool {
    let is_sparse_row = line.matches([',', ';', '\t', '|']).nth(1).is_some()
        && words(line).all(|word| word.is_empty() || Alphabet::Digits.knows(word));
    alphabet.tally(line).0 != width
        && !is_sparse_row
        && words(line).nth(2).is_none()
        && words(line).any(|word| !word.starts_with('0') && word.parse() == Ok(width))
}

fn is_integer(word: &str) -> bool {
    number(word).is_some() || word.trim_start_matches('-').bytes().all(|c| c.is_ascii_digit())
}
