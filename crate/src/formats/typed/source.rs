//! Source code and word-processor habits, cleared away one character for one so that lines and
//! columns still hold.

use super::cells::Alphabet;
use crate::formats::text::narrow;

/// What stands for each character of a comment: white space that is never a blank cell.
pub(super) const COMMENT: char = '\r';

/// The text with its comments blanked, and plain ASCII for full-width and curly characters.
pub(super) fn without_comments(text: &str, alphabet: Alphabet) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let length = comment_length(rest, plain.chars().next_back(), alphabet);
        if length == 0 {
            plain.push(narrow(c));
        }
        plain.extend(rest[..length].chars().map(|c| if c == '\n' { c } else { COMMENT }));
        rest = &rest[length.max(c.len_utf8())..];
    }
    plain
}

/// The length of the comment that `rest` begins with, or 0.
fn comment_length(rest: &str, before: Option<char>, alphabet: Alphabet) -> usize {
    let line = || rest.find('\n').unwrap_or(rest.len());
    let may_open = || {
        alphabet.is_numeric() && before.is_none_or(|c| c.is_whitespace() || ",;[]{})".contains(c))
    };
    match rest.as_bytes() {
        [b'/', b'/', ..] => line(),
        [b'/', b'*', ..] => rest[2..].find("*/").map_or(rest.len(), |end| end + 4),
        _ if rest.starts_with("#define") => 0,
        [b'#' | b'%', ..] | [b'-', b'-', ..] if may_open() && !goes_on_as_row(&rest[1..]) => line(),
        _ => 0,
    }
}

/// Whether only cells follow on this line, which makes a `#` before them a slip, not a comment. A
/// spreadsheet's `#DIV/0!` or `#N/A` is such a slip.
fn goes_on_as_row(rest: &str) -> bool {
    let rest = rest.trim_start_matches(|c: char| c.is_ascii_uppercase() || "/!?".contains(c));
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || " \t,;!".contains(c));
    let cells = &rest[..rest.len() - after.len()];
    (after.is_empty() || after.starts_with('\n')) && cells.contains(['0', '1'])
}
