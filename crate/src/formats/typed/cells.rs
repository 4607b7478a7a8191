//! What a cell may look like.

use super::layout::{Layout, Splitter};
use super::source::COMMENT;
use crate::formats::Role;
use crate::formats::symbols::BLANK;
use crate::limits;

/// The symbols that a map is written in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alphabet {
    Digits,
    Art,
    /// Any numbers, such as tile ids.
    Numbers,
    /// Any characters or words.
    Letters,
}

impl Alphabet {
    /// Digits and art, the one with more symbols in `text` first.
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
        if art > digits || digits == 0 && text.contains('S') {
            [Self::Art, Self::Digits]
        } else {
            [Self::Digits, Self::Art]
        }
    }

    /// The usual symbols, for a message.
    pub fn usual(self) -> &'static str {
        if self.is_numeric() { "0 1 8 9" } else { "# . S G E" }
    }

    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Digits | Self::Numbers)
    }

    /// The symbol that a cell holds, however it is spelt.
    pub fn spelling(self, cell: &str) -> &str {
        match cell.len() {
            0 => BLANK,
            1 => cell,
            _ => whole(cell).filter(|_| self.is_numeric()).unwrap_or(cell),
        }
    }

    /// What a symbol usually means.
    pub fn role(self, symbol: &str) -> Option<Role> {
        let (is_art, has_digits) = (!self.is_numeric(), self != Self::Art);
        Some(match symbol {
            "S" => Role::Start,
            "G" | "E" => Role::Exit,
            "s" if is_art => Role::Start,
            "g" | "e" if is_art => Role::Exit,
            "." | BLANK | "·" | "□" if is_art => Role::Floor,
            "#" | "█" | "■" if is_art => Role::Wall,
            "0" if has_digits => Role::Floor,
            "1" if has_digits => Role::Wall,
            "8" if has_digits => Role::Start,
            "9" if has_digits => Role::Exit,
            _ => return None,
        })
    }

    /// Whether a cell is one that a map in this alphabet may well have.
    pub fn knows(self, cell: &str) -> bool {
        let symbol = self.spelling(cell);
        self.role(symbol).is_some()
            || self == Self::Digits && symbol == "5"
            || self == Self::Numbers && is_numeral(symbol)
    }

    /// How many cells a row seems to have, and how many of those are symbols. The count stops
    /// well past the limit.
    pub fn tally(self, row: &str) -> (usize, usize) {
        let cells = Splitter { alphabet: self, layout: Layout::Separated }.cells(row);
        let cells = cells.take(4 * limits::MAP_SIDE as usize).filter(|cell| !cell.is_empty());
        cells.fold((0, 0), |(all, known), cell| (all + 1, known + usize::from(self.knows(cell))))
    }
}

/// The digits of a whole number as programs print it: `1.`, `1,0`, `1.000e+00`, `0x01` or `1u8`.
fn whole(word: &str) -> Option<&str> {
    let word = word.strip_prefix("0x0").filter(|digit| digit.len() == 1).unwrap_or(word);
    let rest =
        word.strip_prefix('-').unwrap_or(word).trim_start_matches(|c: char| c.is_ascii_digit());
    let suffix = rest.strip_prefix(['.', ',']).map_or(rest, |zeros| zeros.trim_start_matches('0'));
    let is_whole = matches!(suffix, "" | "e+00" | "E+00" | "f" | "u" | "L" | "u8" | "i32");
    let digits = &word[..word.len() - rest.len()];
    let zeros = digits.len() - digits.trim_start_matches('0').len();
    (is_whole && !matches!(digits, "" | "-")).then(|| &digits[zeros.min(digits.len() - 1)..])
}

pub(super) fn number(word: &str) -> Option<u32> {
    whole(word)?.parse().ok()
}

/// Whether a word is a number of any kind: `37`, `-1`, `0.5`, `3.7e+01` or `0xff`.
pub(super) fn is_numeral(word: &str) -> bool {
    let mut rest = word.strip_prefix('-').unwrap_or(word).chars();
    rest.next().is_some_and(|c| c.is_ascii_digit())
        && rest.all(|c| c.is_ascii_digit() || ".eE+-".contains(c) || word.starts_with("0x"))
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | COMMENT | ',' | ';' | '|' | '&' | '\\' | '"' | '\'' | '`')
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

/// Whether words count up from 0 or 1, and far enough not to be cells.
pub(super) fn counts_up(words: &mut dyn Iterator<Item = &str>) -> bool {
    let mut numbers = words.map(|word| number(word.trim_end_matches(':')));
    let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
    let last = numbers.try_fold(first, |last, next| next.filter(|&next| next == last + 1));
    last.is_some_and(|last| last >= first + 2)
}
