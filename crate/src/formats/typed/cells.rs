//! What a cell may look like, and how a row splits into cells.

use crate::formats::text::characters;
use crate::limits;

/// The symbols that a map is written in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alphabet {
    Digits,
    Art,
}

impl Alphabet {
    /// Both alphabets, the one with more symbols in `text` first.
    pub fn by_likelihood(text: &str) -> [Self; 2] {
        let (mut digits, mut art, mut previous) = (0, 0, ' ');
        for c in text.chars() {
            match c {
                '0' | '1' | '8' | '9' | '０' | '１' => digits += 1,
                '#' | '█' | '■' | '＃' => art += 1,
                '.' if !previous.is_ascii_digit() => art += 1,
                _ => {}
            }
            previous = c;
        }
        if art > digits { [Self::Art, Self::Digits] } else { [Self::Digits, Self::Art] }
    }

    pub fn legend(self) -> &'static str {
        match self {
            Self::Digits => "0 1 8 9",
            Self::Art => "# . S G E",
        }
    }

    /// A cell as the paper's digit, or Buckland's 5.
    pub fn symbol(self, cell: &str) -> Option<u32> {
        match (self, cell) {
            (_, "S") | (Self::Art, "s") => Some(8),
            (_, "G" | "E") | (Self::Art, "g" | "e") => Some(9),
            (Self::Art, "." | " " | "·" | "□") => Some(0),
            (Self::Art, "#" | "█" | "■") => Some(1),
            (Self::Art, _) => None,
            (Self::Digits, _) => number(cell).filter(|digit| matches!(digit, 0 | 1 | 5 | 8 | 9)),
        }
    }

    /// How many cells a row seems to have, and how many of those are symbols. The count stops
    /// well past the limit.
    pub fn tally(self, row: &str) -> (usize, usize) {
        let cells = Splitter { alphabet: self, layout: Layout::Separated }.cells(row);
        let cells = cells.take(4 * limits::MAP_SIDE as usize).filter(|cell| !cell.is_empty());
        cells.fold((0, 0), |(all, known), cell| {
            (all + 1, known + usize::from(self.symbol(cell).is_some()))
        })
    }
}

/// A whole number as programs print it: `1`, `1.`, `1,0`, `1.000e+00`, `0x01`, `1u8` or `1f`.
pub(super) fn number(word: &str) -> Option<u32> {
    if let [digit @ b'0'..=b'9'] = word.as_bytes() {
        return Some((digit - b'0').into());
    }
    let word = word.strip_prefix("0x0").filter(|digit| digit.len() == 1).unwrap_or(word);
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let suffix = rest.strip_prefix(['.', ',']).map_or(rest, |zeros| zeros.trim_start_matches('0'));
    let is_whole = matches!(suffix, "" | "e+00" | "E+00" | "f" | "u" | "L" | "u8" | "i32");
    word[..word.len() - rest.len()].parse().ok().filter(|_| is_whole)
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | ',' | ';' | '|' | '&' | '\\' | '"' | '\'' | '`')
        || matches!(c, '[' | ']' | '{' | '}' | '(' | ')')
}

/// The words of a row, between its separators. A cell left blank between two commas, semicolons or
/// tabs is an empty word.
pub(super) fn words(row: &str) -> impl Iterator<Item = &str> {
    let mut rest = row.trim_matches(is_separator);
    // Where semicolons part the cells, a comma is a decimal point.
    let has_decimal_commas = rest.contains(';') && rest.contains(",0") && !rest.contains(",1");
    let parts = move |c| is_separator(c) && !(c == ',' && has_decimal_commas);
    std::iter::from_fn(move || {
        let word = rest.trim_start_matches(parts);
        let gap = &rest[..rest.len() - word.len()];
        if gap.len() > 1 && (gap.matches([',', ';']).count() > 1 || gap == "\t\t") {
            rest = word;
            return Some(&gap[1..1]);
        }
        let (word, after) = word.split_at(word.find(parts).unwrap_or(word.len()));
        rest = after;
        (!word.is_empty()).then_some(word)
    })
}

#[derive(Clone, Copy)]
enum Layout {
    /// Separators part the cells, or a row is one run of symbols.
    Separated,
    /// Each row begins with its number, as in a data frame.
    Numbered,
    /// Art with each cell in quotes, where it may be a space.
    Quoted,
    /// Art in which a space is an open cell, with a cell in every `pitch` characters.
    Drawn { indent: usize, pitch: usize },
}

/// Splits the rows of one map into cells.
#[derive(Clone, Copy)]
pub(super) struct Splitter {
    alphabet: Alphabet,
    layout: Layout,
}

impl Splitter {
    pub fn new(rows: &[&str], alphabet: Alphabet) -> Self {
        let layout = match alphabet {
            Alphabet::Art
                if rows.iter().any(|row| row.contains("' ',") || row.contains("\" \",")) =>
            {
                Layout::Quoted
            }
            Alphabet::Art => drawn(rows).unwrap_or(Layout::Separated),
            Alphabet::Digits if is_numbered(rows) => Layout::Numbered,
            Alphabet::Digits => Layout::Separated,
        };
        Self { alphabet, layout }
    }

    pub fn spaces_are_floor(&self) -> bool {
        matches!(self.layout, Layout::Drawn { .. })
    }

    pub fn cells<'a>(self, row: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let row = match self.layout {
            Layout::Drawn { indent, pitch } => {
                return Box::new(characters(row.trim_end()).skip(indent).step_by(pitch));
            }
            Layout::Quoted => return Box::new(row.split(['\'', '"']).skip(1).step_by(2)),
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
            Alphabet::Digits if bare.contains(is_separator) => Box::new(words(row)),
            Alphabet::Digits => Box::new(characters(bare)),
        }
    }
}

/// Whether words count up from 0 or 1, and far enough not to be cells.
pub(super) fn counts_up(words: &mut dyn Iterator<Item = &str>) -> bool {
    let mut numbers = words.map(|word| number(word.trim_end_matches(':')));
    let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
    let last = numbers.try_fold(first, |last, next| next.filter(|&next| next == last + 1));
    last.is_some_and(|last| last >= first + 2)
}

fn is_numbered(rows: &[&str]) -> bool {
    rows.iter().all(|row| words(row).nth(1).is_some())
        && counts_up(&mut rows.iter().filter_map(|row| words(row).next()))
}

/// The layout of art that uses spaces for its floor.
fn drawn(rows: &[&str]) -> Option<Layout> {
    let any = |test: &dyn Fn(&str) -> bool| rows.iter().any(|row| test(row));
    let length = |row: &str| row.trim().chars().count();
    let first = length(rows.first()?);
    if !any(&|row| row.trim().contains(' '))
        || any(&|row| row.trim().contains(|c| c != ' ' && is_separator(c)))
        || any(&|row| row.contains('.')) && any(&|row| length(row) != first)
    {
        return None;
    }
    let indent = rows.iter().map(|row| row.len() - row.trim_start().len()).min()?;
    let is_packed = any(&|row| row.chars().skip(indent + 1).step_by(2).any(|c| c != ' '));
    Some(Layout::Drawn { indent, pitch: if is_packed { 1 } else { 2 } })
}
