//! From the characters of a formula to its numbers, words and signs.
//!
//! What a Chinese keyboard, a word processor or a spreadsheet puts in is read as what it means.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Token {
    pub kind: Kind,
    /// Its plain spelling.
    pub text: String,
    /// Which characters of the formula it is, from 0.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Digits and points, which may yet prove to be no number.
    Number,
    Word,
    /// One of `+ - * / ^ ( ) ,`.
    Sign(char),
    /// A character that has no meaning.
    Stray,
    End,
}

/// The tokens of a formula, with [`Kind::End`] last. A leading `=` is left out.
pub(super) fn tokens(formula: &str) -> Vec<Token> {
    let characters: Vec<char> = formula.chars().map(plain).collect();
    let at = |place: usize| characters.get(place).copied().unwrap_or('\0');
    let past = |mut place: usize, belongs: fn(char) -> bool| {
        while belongs(at(place)) {
            place += 1;
        }
        place
    };
    let mut start = past(0, |it| it == ' ');
    start += usize::from(at(start) == '=');
    let mut tokens = Vec::new();
    loop {
        start = past(start, |it| it == ' ');
        let (kind, end) = match at(start) {
            _ if start == characters.len() => (Kind::End, start),
            '0'..='9' | '.' => {
                let end = past(start, |it| it.is_ascii_digit() || it == '.');
                let digits = end + 1 + usize::from(matches!(at(end + 1), '+' | '-'));
                let has_exponent = at(end) == 'e' && at(digits).is_ascii_digit();
                let end = if has_exponent { past(digits, |it| it.is_ascii_digit()) } else { end };
                (Kind::Number, end)
            }
            'a'..='z' | '_' => {
                (Kind::Word, past(start, |it| it.is_ascii_alphanumeric() || it == '_'))
            }
            '*' if at(start + 1) == '*' => (Kind::Sign('^'), start + 2),
            sign @ ('+' | '-' | '*' | '/' | '^' | '(' | ')' | ',') => (Kind::Sign(sign), start + 1),
            _ => (Kind::Stray, start + 1),
        };
        tokens.push(Token {
            kind,
            text: String::from_iter(&characters[start..end]),
            span: start..end,
        });
        if kind == Kind::End {
            return tokens;
        }
        start = end;
    }
}

/// The ASCII character, in lower case, that a character stands for. Any other is left as it is.
fn plain(character: char) -> char {
    /// From an ASCII character to its full-width form.
    const WIDENING: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from((character as u32 - WIDENING) as u8),
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '×' | '·' | '⋅' | '∗' => '*',
        '÷' | '⁄' | '∕' => '/',
        'ˆ' => '^',
        '、' => ',',
        '。' => '.',
        // Spaces of no width come along with copied text.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
    .to_ascii_lowercase()
}
