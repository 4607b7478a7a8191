//! Arrays with no brackets around their rows, whose width is told elsewhere in the source.

use super::MOST_ROWS;
use super::cells::{is_separator, words};
use crate::formats::text::offset;

/// The numbers that a source gives for widths and heights, as in `"width": 20` or `ROWS = 10`.
pub(super) struct Sizes {
    widths: Vec<usize>,
    heights: Vec<usize>,
}

impl Sizes {
    pub fn named_in(text: &str) -> Self {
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
        Self { widths: named(&["width", "cols", "columns"]), heights: named(&["height", "rows"]) }
    }

    /// The width of the array `inside`, which is laid out in `lines` lines and declared at the end
    /// of `before`. A size counts if it fits the cells exactly. A width with no height may belong
    /// to something else, so it counts only where the lines say nothing.
    pub fn width_of(&self, before: &str, inside: &str, lines: usize) -> Option<usize> {
        let count = words(inside).count();
        let fits = |width: usize, height: usize| width.checked_mul(height) == Some(count);
        if let Some([_, width]) = declared_size(before).filter(|&[h, w]| fits(w, h) && count > 0) {
            return Some(width);
        }
        let mut widths = self.widths.iter().copied().filter(|width| (2..count).contains(width));
        let exact =
            widths.clone().find(|&width| self.heights.iter().any(|&height| fits(width, height)));
        let has_no_rows = lines == 1 || lines == count;
        exact.or_else(|| widths.find(|&width| has_no_rows && count.is_multiple_of(width)))
    }
}

/// The runs of digits in a text; `None` for each other character.
fn numbers(text: &str) -> impl Iterator<Item = Option<usize>> {
    text.split(|c: char| !c.is_ascii_digit()).map(|word| word.parse().ok())
}

/// The `[10][20]` or `[10 * 20]` that ends a declaration.
fn declared_size(before: &str) -> Option<[usize; 2]> {
    let declaration = before.trim_end_matches(['=', ' ']).strip_suffix(']')?;
    let start = declaration.char_indices().rev().take(16).last()?.0;
    let sizes: Vec<usize> = numbers(&declaration[start..]).flatten().collect();
    sizes.last_chunk().copied()
}

/// The rows of `width` cells.
pub(super) fn reshape(inside: &str, width: usize) -> Vec<&str> {
    let starts = words(inside).step_by(width).take(MOST_ROWS).map(|word| offset(inside, word));
    let mut cuts: Vec<usize> = starts.collect();
    cuts.push(inside.len());
    cuts.windows(2).map(|cut| inside[cut[0]..cut[1]].trim_matches(is_separator)).collect()
}
