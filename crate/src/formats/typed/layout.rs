//! How the rows of one map split into cells, blank ones included.

use super::cells::{Alphabet, is_separator, words};
use super::source::COMMENT;
use crate::formats::text::characters;

#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// Separators part the cells, or a row is one run of symbols.
    Separated,
    /// Each row begins with its number, as in a data frame.
    Numbered,
    /// Each cell is in quotes, where it may be blank.
    Quoted,
    /// Some `width` fields after a margin, any of which may be blank.
    Sheet { delimiter: char, margin: usize, width: usize },
    /// A space is an open cell, with a cell in every `pitch` characters from `indent` to `end`.
    Drawn { indent: usize, end: usize, pitch: usize },
    /// Every character is a cell, but for the spaces around the row.
    Packed,
}

/// Splits the rows of one map into cells.
#[derive(Clone, Copy)]
pub(super) struct Splitter {
    pub alphabet: Alphabet,
    pub layout: Layout,
}

impl Splitter {
    /// For the rows of an array.
    pub fn new(rows: &[&str], alphabet: Alphabet) -> Self {
        let is_blank = |cell: &str| cell.trim().is_empty();
        let is_quoted = rows.iter().any(|row| row.contains(',') && quoted(row).any(is_blank))
            && rows.iter().all(|row| quoted(row).all(|cell| cell.chars().nth(1).is_none()))
            && rows
                .iter()
                .all(|row| words(row).filter(|it| !it.is_empty()).count() <= quoted(row).count());
        let layout = if is_quoted { Some(Layout::Quoted) } else { drawn(rows, alphabet) };
        Self { alphabet, layout: layout.unwrap_or(Layout::Separated) }
    }

    /// For lines of text, of which some may be blank.
    pub fn of_lines(lines: &[&str], alphabet: Alphabet, is_numbered: bool) -> Self {
        let has_blanks = |layout: &Layout| {
            let splitter = Self { alphabet, layout: *layout };
            lines.iter().any(|row| splitter.is_row(row) && splitter.cells(row).any(str::is_empty))
        };
        let sheet = [';', ',', '|', '\t'].into_iter().find_map(|it| sheet(lines, it, is_numbered));
        match sheet.filter(has_blanks) {
            Some(layout) => Self { alphabet, layout },
            None if is_numbered => Self { alphabet, layout: Layout::Numbered },
            None => Self::new(lines, alphabet),
        }
    }

    pub fn spaces_are_floor(&self) -> bool {
        matches!(self.layout, Layout::Drawn { .. })
    }

    /// Whether a line between two rows is one too. A blank one is, if it spells blank cells.
    pub fn is_row(&self, line: &str) -> bool {
        words(line).next().is_some()
            || match self.layout {
                Layout::Sheet { delimiter, .. } => line.contains(delimiter),
                Layout::Drawn { .. } => !line.is_empty() && line.chars().all(|c| c == ' '),
                Layout::Quoted => quoted(line).next().is_some(),
                _ => false,
            }
    }

    pub fn cells<'a>(self, row: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let row = match self.layout {
            Layout::Drawn { indent, end, pitch } => {
                return Box::new(glyphs(row).take(end).skip(indent).step_by(pitch));
            }
            Layout::Sheet { delimiter, margin, width } => {
                return Box::new(fields(row, delimiter).skip(margin).take(width));
            }
            Layout::Packed => return Box::new(glyphs(row.trim())),
            Layout::Quoted => return Box::new(quoted(row)),
            Layout::Numbered => {
                row.trim_start_matches(is_separator).trim_start_matches(|c| !is_separator(c))
            }
            Layout::Separated => row,
        };
        let bare = row.trim_matches(is_separator);
        match self.alphabet {
            Alphabet::Art => Box::new(
                words(row).flat_map(|word| characters(word).chain(word.is_empty().then_some(word))),
            ),
            _ if bare.contains(is_separator) => Box::new(words(row)),
            _ => Box::new(characters(bare)),
        }
    }
}

/// The characters of a row, without the mark that asks for an emoji's picture.
fn glyphs(row: &str) -> impl Iterator<Item = &str> {
    characters(row).filter(|&glyph| glyph != "\u{fe0f}")
}

fn quoted(row: &str) -> impl Iterator<Item = &str> {
    row.split(['\'', '"']).skip(1).step_by(2)
}

fn fields(row: &str, delimiter: char) -> impl Iterator<Item = &str> {
    row.split(delimiter).map(|field| field.trim_matches([' ', '\t', '"', '\'', COMMENT]))
}

/// The columns of a sheet, if `delimiter` parts its cells. Wholly blank outer ones are left out.
pub(super) fn sheet(rows: &[&str], delimiter: char, is_numbered: bool) -> Option<Layout> {
    let (mut margin, mut end) = (usize::MAX, 0);
    for row in rows.iter().filter(|row| words(row).next().is_some()) {
        let filled = fields(row, delimiter).enumerate().filter(|(_, field)| !field.is_empty());
        for (column, field) in filled.skip(is_numbered.into()) {
            let is_decimal = |c| c == ',' && delimiter == ';' && field.ends_with('0');
            if field.len() > 1 && field.contains(|c| is_separator(c) && !is_decimal(c)) {
                return None;
            }
            (margin, end) = (margin.min(column), end.max(column + 1));
        }
    }
    let is_used = rows.iter().any(|row| row.contains(delimiter));
    (is_used && margin < end).then(|| Layout::Sheet { delimiter, margin, width: end - margin })
}

/// The layout of rows that use spaces for their floor, if these do.
fn drawn(rows: &[&str], alphabet: Alphabet) -> Option<Layout> {
    let filled = || rows.iter().copied().filter(|row| !row.trim().is_empty());
    let any = |test: &dyn Fn(&str) -> bool| filled().any(test);
    let differ = |measure: &dyn Fn(&str) -> usize| {
        filled().map(measure).min() != filled().map(measure).max()
    };
    let has_gaps = any(&|row| row.trim().contains(' '));
    let uses_spaces = match alphabet {
        Alphabet::Art if any(&|row| row.contains(['.', '·', '□'])) => {
            let is_even = !differ(&|row| row.trim().chars().count());
            has_gaps && is_even || !is_even && !differ(&|row| row.chars().count())
        }
        Alphabet::Art => rows.iter().any(|row| row.contains(' ')),
        Alphabet::Digits if any(&|row| row.contains('0')) => {
            !any(&|row| row.contains(|c| !"0189 ".contains(c)))
                && differ(&|row| words(row).count())
                && !differ(&|row| row.len())
        }
        Alphabet::Digits => {
            !any(&|row| row.contains(|c| !"189 ".contains(c)))
                && (differ(&|row| words(row).count())
                    || differ(&|row| row.len() - row.trim_start().len()))
                && any(&|row| row.contains("  ") || words(row).any(|word| word.len() > 1))
                && any(&|row| row.contains(' '))
        }
        Alphabet::Numbers | Alphabet::Letters => false,
    };
    let has_separators = any(&|row| row.trim().contains(|c| c != ' ' && is_separator(c)));
    (uses_spaces && !has_separators).then(|| drawing(rows))
}

/// The bounds of a drawing, within which a space is a cell unless there is one between all symbols.
pub(super) fn drawing(rows: &[&str]) -> Layout {
    let filled: Vec<&str> =
        rows.iter().map(|row| row.trim_end()).filter(|it| !it.is_empty()).collect();
    let indent = filled.iter().map(|row| row.len() - row.trim_start().len()).min().unwrap_or(0);
    let end = filled.iter().map(|row| glyphs(row).count()).max().unwrap_or(0);
    let is_packed = |row: &&str| glyphs(row).skip(indent + 1).step_by(2).any(|glyph| glyph != " ");
    let has_wide_gap = |row: &&str| row.trim().contains("  ");
    // A spaced-out border, or a symbol for floor, says that the gaps within it are spaced out too.
    let is_border = |row: &&str| {
        end >= indent + 5 && glyphs(row.trim()).count() == end - indent && !has_wide_gap(row)
    };
    let is_spaced = !filled.iter().any(is_packed)
        && filled.iter().any(|row| row.trim().contains(' '))
        && (!filled.iter().any(has_wide_gap)
            || filled.first().is_some_and(is_border)
            || filled.iter().any(|row| row.contains(['0', '.'])));
    Layout::Drawn { indent, end, pitch: if is_spaced { 2 } else { 1 } }
}
