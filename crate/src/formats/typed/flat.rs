//! Arrays with no brackets around their rows, whose width is told elsewhere in the source.

use super::MOST_ROWS;
use super::cells::{is_separator, words};
use crate::formats::text::offset;

/// The numbers that a source gives for widths and heights, as in `"width": 20` or `ROWS = 10`.
pub(super) struct Sizes<'a> {
    /// Names that stand for numbers, as in `#define W 4` or `const int H = 3`.
    constants: Vec<(&'a str, usize)>,
    widths: Vec<usize>,
    heights: Vec<usize>,
}

impl<'a> Sizes<'a> {
    pub fn named_in(text: &'a str) -> Self {
        let constants = constants(text).take(1_000).collect();
        let text = text.to_ascii_lowercase();
        let named = |names: &[&str]| {
            let mut sizes = Vec::new();
            for name in names {
                let values = text.split(name).skip(1).take(8);
                let values =
                    values.map(|value| value.trim_start_matches([' ', '\t', '"', ':', '=']));
                sizes.extend(values.filter_map(|value| numbers(value).next()?));
            }
            sizes
        };
        Self {
            constants,
            widths: named(&["width", "cols", "columns"]),
            heights: named(&["height", "rows"]),
        }
    }

    /// The width of the array `inside`, which is laid out in `lines` lines and declared at the end
    /// of `before`. A size counts if it fits the cells exactly. A width with no height may belong
    /// to something else, so it counts only where the lines say nothing.
    pub fn width_of(&self, before: &str, inside: &str, lines: usize) -> Option<usize> {
        let count = words(inside).count();
        let fits = |width: usize, height: usize| width.checked_mul(height) == Some(count);
        if let Some([_, width]) = self.declared(before).filter(|&[h, w]| fits(w, h) && count > 0) {
            return Some(width);
        }
        let mut widths = self.widths.iter().copied().filter(|width| (2..count).contains(width));
        let exact =
            widths.clone().find(|&width| self.heights.iter().any(|&height| fits(width, height)));
        let has_no_rows = lines == 1 || lines == count;
        exact.or_else(|| widths.find(|&width| has_no_rows && count.is_multiple_of(width)))
    }

    /// The `[10][20]`, `[H][W]` or `[H * W]` that ends a declaration, as height and width.
    fn declared(&self, before: &str) -> Option<[usize; 2]> {
        let declaration = before.trim_end_matches(['=', ' ']).strip_suffix(']')?;
        let start = declaration.char_indices().rev().take(100).last()?.0;
        let mut names = declaration[start..].rsplit(|c| !is_in_name(c)).filter(|it| !it.is_empty());
        let (last, first) = (names.next()?, names.next()?);
        let size = |name: &str| {
            let known = self.constants.iter().find(|(known, _)| *known == name);
            known.map(|&(_, size)| size).or(name.parse().ok())
        };
        // A product may be written either way round.
        let name = first.rsplit('_').next()?.to_ascii_lowercase();
        let is_turned =
            declaration.rsplit('[').next()?.contains('*') && name.starts_with(['w', 'c', 'x']);
        Some(if is_turned { [size(last)?, size(first)?] } else { [size(first)?, size(last)?] })
    }
}

/// The runs of digits in a text; `None` for each other character.
fn numbers(text: &str) -> impl Iterator<Item = Option<usize>> {
    text.split(|c: char| !c.is_ascii_digit()).map(|word| word.parse().ok())
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Each name that a number follows.
fn constants(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let words = || text.split(|c| !is_in_name(c)).filter(|word| !word.is_empty());
    let named = words()
        .zip(words().skip(1))
        .filter(|(name, _)| !name.starts_with(|c: char| c.is_ascii_digit()));
    named.filter_map(|(name, value)| Some((name, value.trim_end_matches(['u', 'U']).parse().ok()?)))
}

/// The rows of `width` cells.
pub(super) fn reshape(inside: &str, width: usize) -> Vec<&str> {
    let starts = words(inside).step_by(width).take(MOST_ROWS).map(|word| offset(inside, word));
    let mut cuts: Vec<usize> = starts.collect();
    cuts.push(inside.len());
    cuts.windows(2).map(|cut| inside[cut[0]..cut[1]].trim_matches(is_separator)).collect()
}
