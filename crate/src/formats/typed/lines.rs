//! Finds a map that has one row a line, between any title and footer.

use super::cells::{Alphabet, counts_up, is_numeral, is_separator, number, words};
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
    let mut notes: Vec<_> =
        above.into_iter().chain(below).map(|line| skipped(text, line)).collect();
    let has_header = lines().take_while(|line| !inside(line)).any(is_header);
    let numbered = if alphabet == Alphabet::Numbers && !has_header { LONG_COUNT } else { 0 };
    let mut rows: Vec<&str> = all_lines(text).filter(inside).take(MOST_ROWS).collect();
    if alphabet == Alphabet::Art
        && rows.iter().all(|row| unquoted(row).is_some() || row.trim().is_empty())
    {
        rows = rows.into_iter().filter_map(unquoted).collect();
    }
    let is_numbered = is_numbered(&rows, alphabet, numbered);
    if is_numbered && !has_header {
        notes.push(message!(
            "row-numbers",
            "the first column counts up, so it was skipped as row numbers"
        ));
    }
    let splitter = Splitter::of_lines(&rows, alphabet, is_numbered);
    rows.retain(|row| splitter.is_row(row));
    Ok(Table { rows, splitter, notes })
}

/// The inside of a line that is one string, as in `"#S #",`.
fn unquoted(line: &str) -> Option<&str> {
    let line = line.trim().trim_end_matches(',');
    let inside =
        |quote| line.strip_prefix(quote)?.strip_suffix(quote).filter(|it| !it.contains(quote));
    inside('"').or_else(|| inside('\''))
}

/// Whether the first column counts up, through `least` rows or more.
fn is_numbered(rows: &[&str], alphabet: Alphabet, least: usize) -> bool {
    let firsts = || rows.iter().filter_map(|row| words(row).next());
    alphabet.is_numeric()
        && rows.iter().any(|row| words(row).nth(1).is_some())
        && firsts().count() >= least
        && counts_up(&mut firsts())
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
    let is_numeric = || {
        alphabet.is_numeric()
            && words(line).all(|word| word.is_empty() || number(word).is_some() || is_numeral(word))
    };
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
