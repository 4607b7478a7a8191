//! Finds a map that is an array in source code or JSON.
//!
//! Any pair of brackets may be the map: one that holds rows in brackets, rows in quotes, or plain
//! cells. The one that looks most like a map wins, so the rest of a program does no harm.

use super::cells::{Alphabet, words};
use super::flat::{self, Sizes};
use super::layout::Splitter;
use super::{MOST_ROWS, Table, lines};
use crate::formats::Role;
use crate::formats::text::{cut_off, fault, offset, place};
use crate::{Result, limits};

/// An open bracket.
struct Group<'a> {
    start: usize,
    closer: u8,
    /// The insides of the brackets directly within it.
    children: Vec<&'a str>,
    /// Whether it holds brackets within brackets.
    is_deep: bool,
    /// Whether it holds named fields or statements.
    is_code: bool,
}

struct Candidate<'a> {
    rows: Vec<&'a str>,
    has_start: bool,
    symbols: usize,
    /// Whether each cell is a single symbol, as the numbers of a program's other arrays seldom are.
    is_clean: bool,
    /// A cell that lies between its rows.
    stray: Option<&'a str>,
}

impl Candidate<'_> {
    /// Of arrays with an entrance the first is the map, and of others the largest. A short list
    /// of sizes or colours may hold an 8 by chance.
    fn beats(&self, earlier: &Self) -> bool {
        let is_larger = self.symbols > earlier.symbols;
        match (self.has_start, earlier.has_start) {
            (true, true) => {
                is_larger && (!earlier.is_clean || earlier.rows.len() == 1 && self.rows.len() > 1)
            }
            (true, false) => is_larger || !self.is_list(),
            (false, true) => is_larger && earlier.is_list(),
            (false, false) => is_larger,
        }
    }

    fn is_list(&self) -> bool {
        self.rows.len() == 1 && !self.is_clean
    }
}

pub(super) fn find(text: &str, alphabet: Alphabet) -> Result<Option<Table<'_>>> {
    let (mut best, mut maps) = (None::<Candidate>, 0);
    let sizes = Sizes::named_in(text);
    let unclosed = each_array(text, &mut |group, inside| {
        let Some(mut next) = weigh(rows_of(text, group, inside, &sizes), alphabet) else { return };
        next.stray = stray_cell(inside, &group.children, alphabet);
        let wraps = |best: &Candidate| offset(text, best.rows[0]) >= group.start;
        if next.rows.len() == 1 && best.as_ref().is_some_and(wraps) {
            return;
        }
        maps += usize::from(next.has_start && !next.is_list());
        if best.as_ref().is_none_or(|best| next.beats(best)) {
            best = Some(next);
        }
    })?;
    let Some(Candidate { rows, stray, .. }) = best else { return Ok(None) };
    if unclosed.is_some_and(|start| start <= offset(text, rows[0])) {
        return Err(cut_off(text));
    }
    if let Some(cell) = stray {
        let error =
            message!("stray-cell", "this cell is in no row: a bracket is missing before it");
        return Err(fault(error, text, cell));
    }
    if let Some(gap) = text.find(" ... ").filter(|_| alphabet.is_numeric())
        && (offset(text, rows[0])..offset(text, rows[rows.len() - 1])).contains(&gap)
    {
        let error = message!(
            "elided-array",
            "part of the array was left out when it was printed; save it with numpy.savetxt"
        );
        return Err(fault(error, text, &text[gap + 1..]));
    }
    let mut table = Table { splitter: Splitter::new(&rows, alphabet), rows, notes: Vec::new() };
    if maps > 1 {
        let note = message!("several-arrays", "the file holds several arrays; this one was read");
        table.notes.push(note.on_line(place(text, table.rows[0]).0));
    }
    Ok(Some(table))
}

/// Visits each pair of brackets that could be an array, inner ones first, with its inside. Gives
/// the start of the first list that is never closed.
fn each_array<'a>(
    text: &'a str,
    visit: &mut dyn FnMut(&Group<'a>, &'a str),
) -> Result<Option<usize>> {
    let mut open: Vec<Group> = Vec::new();
    let mut close = |open: &mut Vec<Group<'a>>, end: usize| {
        let Some(group) = open.pop() else { return };
        let inside = &text[group.start..end];
        if !group.is_deep && !group.is_code {
            visit(&group, inside);
        }
        if let Some(parent) = open.last_mut() {
            parent.is_deep |= !group.children.is_empty();
            if !inside.trim().is_empty() && parent.children.len() < MOST_ROWS {
                parent.children.push(inside);
            }
        }
    };
    for (at, byte) in text.bytes().enumerate() {
        match (byte, open.last_mut()) {
            (b'(' | b'[' | b'{', _) => {
                if open.len() == limits::NESTING {
                    return Err(fault(limits::too_deep(), text, &text[at..]));
                }
                let closer = if byte == b'(' { b')' } else { byte + 2 };
                open.push(Group {
                    start: at + 1,
                    closer,
                    children: vec![],
                    is_deep: false,
                    is_code: false,
                });
            }
            (b':' | b'=', Some(group)) => group.is_code = true,
            (_, Some(group)) if byte == group.closer => close(&mut open, at),
            _ => {}
        }
    }
    let unclosed =
        open.iter().find(|group| !group.is_code && group.closer != b')').map(|group| group.start);
    while !open.is_empty() {
        close(&mut open, text.len());
    }
    Ok(unclosed)
}

/// A cell of an array of rows that lies outside them all.
fn stray_cell<'a>(inside: &'a str, rows: &[&'a str], alphabet: Alphabet) -> Option<&'a str> {
    let ends = rows.iter().map(|row| offset(inside, row) + row.len());
    let starts = rows.iter().skip(1).map(|row| offset(inside, row)).chain([inside.len()]);
    let mut between = ends.zip(starts).flat_map(|(end, start)| words(&inside[end..start]));
    between.find(|word| alphabet.is_numeric() && alphabet.knows(word) && rows.len() < MOST_ROWS)
}

/// The rows that an array would have, or none if it is just one row of a larger table.
fn rows_of<'a>(
    text: &'a str,
    group: &Group<'a>,
    inside: &'a str,
    sizes: &Sizes<'_>,
) -> Vec<&'a str> {
    if !group.children.is_empty() {
        return group
            .children
            .iter()
            .map(|row| strings(row).filter(|all| all.len() == 1).map_or(*row, |all| all[0]))
            .collect();
    }
    if let Some(rows) = strings(inside).filter(|rows| rows.len() > 1) {
        return rows;
    }
    let before = text[..group.start - 1].trim_end();
    let is_row = before.ends_with([',', '[', '{', ']', '}']) && !before.ends_with("[]");
    if group.closer == b')' || is_row {
        return Vec::new();
    }
    let rows: Vec<&str> = lines::rows(inside).take(MOST_ROWS).collect();
    if let Some(width) = sizes.width_of(before, inside, rows.len()) {
        return flat::reshape(inside, width);
    }
    let is_whole_map = before.ends_with(['=', ':']) && inside.contains('8') && inside.contains('9');
    let is_unclosed = group.start + inside.len() == text.len();
    if rows.len() > 1 || is_whole_map || is_unclosed { rows } else { Vec::new() }
}

/// The strings of a list such as `"#S#", "#G#"`, if each is more than one cell.
fn strings(inside: &str) -> Option<Vec<&str>> {
    let quote = inside.chars().find(|c| "\"'".contains(*c))?;
    let rows: Vec<&str> = inside.split(quote).skip(1).step_by(2).take(MOST_ROWS).collect();
    let is_row = |row: &&str| row.chars().nth(1).is_some() && !row.contains('\n');
    rows.iter().all(is_row).then_some(rows)
}

/// The rows as a candidate, if they are mostly symbols.
fn weigh(rows: Vec<&str>, alphabet: Alphabet) -> Option<Candidate<'_>> {
    let tallies = rows.iter().map(|row| alphabet.tally(row));
    let (all, symbols) = tallies.fold((0, 0), |sum, row| (sum.0 + row.0, sum.1 + row.1));
    if symbols < 2 || symbols * 3 < all * 2 {
        return None;
    }
    let splitter = Splitter::new(&rows, alphabet);
    let cells = || rows.iter().flat_map(|row| splitter.cells(row)).map(|it| alphabet.spelling(it));
    let has_start = cells().any(|symbol| alphabet.role(symbol) == Some(Role::Start));
    let is_clean = cells().all(|symbol| symbol.chars().nth(1).is_none());
    Some(Candidate { rows, has_start, symbols, is_clean, stray: None })
}
