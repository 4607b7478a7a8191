//! Bytes into text, and places in that text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::{Error, Result, limits};

/// The text of a file, with `\n` for every line end and no byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(limits::too_many_bytes());
    }
    refuse_binary(bytes)?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    // DOS ended its text files with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\x1a']);
    if text.contains('\0') && text.contains(|c| matches!(c, '\x01'..='\x08' | '\x0e'..='\x1f')) {
        return Err(message!("binary-file", "this is a binary file, not a map"));
    }
    let mut plain = String::with_capacity(text.len());
    let mut previous = '\n';
    // UTF-16 with no byte-order mark has a NUL beside each ASCII character.
    for c in text.chars().filter(|c| !matches!(c, '\0' | '\u{feff}' | '\u{200b}')) {
        match c {
            '\n' if previous == '\r' => {}
            '\r' | '\u{2028}' => plain.push('\n'),
            _ => plain.push(c),
        }
        previous = c;
    }
    // Text copied from a chat or a README brings its Markdown fence along.
    if plain.contains("```") {
        let is_fence = |line: &str| {
            line.trim().strip_prefix("```").is_some_and(|language| !language.contains('`'))
        };
        plain = plain
            .split_inclusive('\n')
            .map(|line| if is_fence(line) { "\n" } else { line })
            .collect();
    }
    if plain.trim().is_empty() {
        return Err(message!("empty-file", "the file is empty"));
    }
    Ok(plain)
}

fn refuse_binary(bytes: &[u8]) -> Result<()> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', _, b'a', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Err(picture()),
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] | [0x1f, 0x8b, ..] => Err(message!(
            "packed-file",
            "this is a workbook, a document or an archive; save the map as CSV or text, or unpack it"
        )),
        _ => Ok(()),
    }
}

pub(super) fn picture() -> Error {
    message!("picture", "this is a picture, not a map; open the level's text, Tiled or LDtk file")
}

/// Where `part`, a slice of `text`, begins in it.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The line and column, from 1, at which `part`, a slice of `text`, begins.
pub(super) fn place(text: &str, part: &str) -> (usize, usize) {
    let before = &text[..offset(text, part)];
    let line = before.rsplit('\n').next().unwrap_or_default();
    (before.matches('\n').count() + 1, line.chars().count() + 1)
}

/// The line and column of each of many offsets, in one pass over the text.
pub(super) fn places(text: &str, offsets: &[usize]) -> Vec<(usize, usize)> {
    let mut order: Vec<usize> = (0..offsets.len()).collect();
    order.sort_by_key(|&index| offsets[index]);
    let (mut places, mut place, mut at) = (vec![(1, 1); offsets.len()], (1, 1), 0);
    for index in order {
        for c in text[at..offsets[index]].chars() {
            place = if c == '\n' { (place.0 + 1, 1) } else { (place.0, place.1 + 1) };
        }
        (places[index], at) = (place, offsets[index]);
    }
    places
}

/// Places a fault at `part`, a slice of `text`.
pub(super) fn fault(error: Error, text: &str, part: &str) -> Error {
    let (line, column) = place(text, part);
    error.at(line, column)
}

/// Each character of `text` as a slice of it.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(at, c)| &text[at..at + c.len_utf8()])
}

/// The user's text, made safe and short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let mut short: String = text.chars().take(LONGEST).map(shown).collect();
    if text.chars().nth(LONGEST).is_some() {
        short.push('…');
    }
    short
}

pub(super) fn ragged_row(found: usize, expected: usize) -> Error {
    message!(
        "ragged-row",
        "this row has {found} cells, but the map is {expected} wide",
        found,
        expected
    )
}

/// For a file that stops in the middle of something.
pub(super) fn cut_off(text: &str) -> Error {
    let error = message!(
        "cut-off",
        "the file ends too early: it is cut off, or a closing bracket is missing"
    );
    fault(error, text, &text[text.trim_end().len()..])
}

/// Names for a message, each in quotes.
pub(super) fn listing(names: &mut dyn Iterator<Item = &str>) -> String {
    const MOST: usize = 100;
    let mut quoted: Vec<_> =
        names.take(MOST).map(|name| format!("\"{}\"", excerpt(name))).collect();
    quoted.extend(names.next().map(|_| "…".to_owned()));
    quoted.join(", ")
}

pub(super) fn not_a_map() -> Error {
    message!(
        "not-a-map",
        "no map was found: expected rows of 0, 1, 8 and 9, ASCII art, or a Moving AI, \
             micromouse, Tiled or LDtk file"
    )
}

/// Plain ASCII for a full-width or curly character.
pub(super) fn narrow(c: char) -> char {
    match c {
        '\n' | '\t' | ' '..='~' => c,
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '、' => ',',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}
