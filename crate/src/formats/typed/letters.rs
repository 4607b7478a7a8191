//! Finds a map in a game's own letters, by its shape alone: rows that are alike.

use std::collections::BTreeMap;

use super::cells::{Alphabet, is_separator};
use super::layout::{Layout, Splitter, drawing, sheet};
use super::{MOST_ROWS, Table, gather, lines};
use crate::formats::symbols::{BLANK, Symbols, is_named};
use crate::formats::text::{narrow, offset};
use crate::{Result, limits};

/// `None` if the text has nothing like a grid. `named` are symbols that the user says it has.
pub(super) fn read(text: &str, named: &[&str]) -> Option<Result<Symbols>> {
    let text = &text.chars().map(narrow).collect::<String>();
    let is_named = |cell: &str| named.iter().any(|what| is_named(cell, what));
    let table = in_source(text).or_else(|| in_lines(text, &is_named))?;
    let cells = table.rows.iter().take(64).flat_map(|row| table.splitter.cells(row).take(256));
    let counts = tally(&mut cells.filter(|cell| !cell.trim().is_empty()));
    let (all, commonest) = (counts.values().sum::<usize>(), *counts.values().max()?);
    // Prose has lines of all lengths, and no letter that is a third of them.
    let is_even = table.rows.iter().all(|row| row.chars().count() == table.rows[0].chars().count());
    let repeats = commonest * 3 >= all || is_even && counts.len() * 2 <= all;
    let is_grid = table.rows.len() > 1 && all >= 4 && repeats;
    (is_grid || counts.keys().any(|cell| is_named(cell)))
        .then(|| gather(text, table, Alphabet::Letters, named))
}

fn tally<'a>(cells: &mut dyn Iterator<Item = &'a str>) -> BTreeMap<&'a str, usize> {
    let mut counts = BTreeMap::new();
    cells.for_each(|cell| *counts.entry(cell).or_default() += 1);
    counts
}

fn splitter(layout: Layout) -> Splitter {
    Splitter { alphabet: Alphabet::Letters, layout }
}

/// The longest list of strings in source code: each a row, or each a cell of a row in brackets.
fn in_source(text: &str) -> Option<Table<'_>> {
    let (mut lists, mut rest) = (Vec::<Vec<&str>>::new(), &text[text.find(['[', '{', '('])?..]);
    let mut strings = 0..limits::MAP_SIDE.pow(2);
    while let Some(at) = rest.find(['"', '\'']).filter(|_| strings.next().is_some()) {
        let (gap, quote, after) = (&rest[..at], char::from(rest.as_bytes()[at]), &rest[at + 1..]);
        let Some(end) = after.find([quote, '\n']) else { break };
        let is_comma =
            |line: &str| matches!(line.split("//").next().map(str::trim), Some("" | ","));
        match lists.last_mut() {
            _ if !after[end..].starts_with(quote) => {}
            Some(list) if gap.lines().all(is_comma) => list.push(&after[..end]),
            _ => lists.push(vec![&after[..end]]),
        }
        rest = &after[end + 1..];
    }
    let longest = lists.iter().filter(|list| list.len() > 1).max_by_key(|list| list.len())?;
    let alike = || lists.iter().filter(|list| list.len() == longest.len());
    let are_cells = longest.iter().all(|cell| cell.chars().nth(1).is_none())
        || alike().count() > 1
            && longest.iter().all(|cell| cell.chars().all(char::is_alphanumeric));
    if !are_cells {
        let rows: Vec<&str> = longest.iter().copied().take(MOST_ROWS).collect();
        return Some(Table { splitter: splitter(spelling(&rows)), rows, notes: Vec::new() });
    }
    let row = |list: &Vec<&str>| {
        let last = list[list.len() - 1];
        &text[offset(text, list[0]) - 1..=offset(text, last) + last.len()]
    };
    let rows = lists.iter().filter(|list| list.len() > 1).map(row).take(MOST_ROWS).collect();
    Some(Table { rows, splitter: splitter(Layout::Quoted), notes: Vec::new() })
}

/// A character for a cell, where a space is floor if the rows have any.
fn spelling(rows: &[&str]) -> Layout {
    let has_spaces = rows.iter().any(|row| row.trim_end().contains(' ') || row.trim().is_empty());
    let is_even = rows.iter().all(|row| row.len() == rows[0].len());
    if has_spaces || is_even { drawing(rows) } else { Layout::Packed }
}

fn in_lines<'a>(text: &'a str, is_named: &dyn Fn(&str) -> bool) -> Option<Table<'a>> {
    let end = if text.trim().contains('\n') || is_named("/") { '\n' } else { '/' };
    let all = text.split([end, '\n']).filter(|line| !line.is_empty());
    let all: Vec<&str> = all.take(MOST_ROWS).collect();
    let delimiter = ['\t', ';', ',', ' '].into_iter().find(|&it| parts_cells(&all, it, is_named));
    let rough = splitter(delimiter.map_or(Layout::Packed, |delimiter| Layout::Sheet {
        delimiter,
        margin: 0,
        width: usize::MAX,
    }));
    let sample = |line| rough.cells(line).take(256).filter(|cell| !cell.trim().is_empty());
    // The map's width is that of the lines that most repeat themselves, or what the legend names.
    let widths: Vec<usize> = all.iter().map(|line| rough.cells(line).count()).collect();
    let mut votes = BTreeMap::new();
    for (line, &width) in all.iter().zip(&widths) {
        let commonest = tally(&mut sample(line)).into_values().max().unwrap_or(0);
        let alike = commonest.max(sample(line).filter(|cell| is_named(cell)).count());
        *votes.entry(width).or_insert(0) += 100 * alike * alike / sample(line).count().max(1);
    }
    let width = votes.into_iter().max_by_key(|&(_, votes)| votes)?.0;
    let full = all.iter().zip(&widths).filter(|(_, found)| **found == width);
    let in_lines = tally(&mut full.flat_map(|(line, _)| tally(&mut sample(line)).into_keys()));
    let rows_are_alike = in_lines.values().any(|&lines| lines > 1);
    let is_row = |&index: &usize| {
        let (line, is_full) = (all[index], widths[index] == width);
        let is_shared =
            |cell: &&str| is_named(cell) || in_lines.get(cell).is_some_and(|&n| n > is_full.into());
        let (cells, shared) = (sample(line).count(), sample(line).filter(is_shared).count());
        let is_heading = rows_are_alike
            && tally(&mut sample(line)).len() > 2
            && sample(line).all(|cell| cell.chars().all(char::is_alphanumeric) && !is_named(cell));
        cells > 0 && (shared * 2 > cells || is_full && !is_heading)
    };
    let first = (0..all.len()).find(is_row)?;
    // A file of several Sokoban levels has a title or a comment between them.
    let goes_on = |index: &usize| {
        is_row(index) || widths[*index] == width || sample(all[*index]).next().is_none()
    };
    let last = (first..all.len()).take_while(goes_on).filter(is_row).last()?;
    let mut rows = all[first..=last].to_vec();
    let layout = match delimiter {
        Some(delimiter) => sheet(&rows, delimiter, false)?,
        None => spelling(&rows),
    };
    rows.retain(|row| !row.trim().is_empty() || splitter(layout).is_row(row));
    let outside = [&all[..first], &all[last + 1..]];
    let skipped = outside
        .iter()
        .filter_map(|lines| lines.iter().find(|line| !line.chars().all(is_separator)));
    let notes = skipped.map(|line| lines::skipped(text, line)).collect();
    Some(Table { rows, splitter: splitter(layout), notes })
}

/// Whether most lines have as many of `delimiter` as the next, with a cell between each two.
fn parts_cells(lines: &[&str], delimiter: char, is_named: &dyn Fn(&str) -> bool) -> bool {
    let count = |line: &str| line.matches(delimiter).count();
    let is_word = |field: &str| match delimiter {
        // Single letters between spaces are a drawing's business.
        ' ' => field.chars().nth(1).is_some() && is_named(field),
        _ => {
            field.trim().chars().nth(1).is_none()
                || field.trim().chars().all(|c| c.is_alphanumeric() || "-_\"".contains(c))
        }
    };
    let is_parted = |line: &str| match delimiter {
        ' ' => line.split(BLANK).any(is_word),
        _ => line.split(delimiter).all(is_word) && !is_named(delimiter.encode_utf8(&mut [0; 4])),
    };
    let alike = lines.windows(2).filter(|two| {
        count(two[0]) > 0
            && count(two[0]) == count(two[1])
            && two.iter().any(|line| is_parted(line))
    });
    alike.count() * 2 >= lines.len().max(2) - 1
}
