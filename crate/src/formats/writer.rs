//! The way out: a map as text that reads back the same.

use super::{movingai, write_tiled};
use crate::{Grid, Message, Pos, Result};

/// A format that [`write()`] can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One row a line: 0 open, 1 wall, 8 the entrance, 9 an exit, and 2 to 7 terrain at that cost.
    Digits,
    /// Those digits as a C array, as in the paper.
    C,
    /// Those digits as a JSON array of rows.
    Json,
    /// A Moving AI `.map`, which holds the walls but not the ends.
    MovingAi,
    /// A Tiled `.tmx`. [`write_tiled`] adds routes to it.
    Tiled,
}

impl Format {
    /// A note, if a map has terrain costs that this format cannot hold.
    pub fn loss(self, grid: &Grid) -> Option<Message> {
        let mut cells = cell_costs(grid).enumerate().filter(|&(_, cost)| cost != 1.0);
        let is_end = |index| grid.pos(index) == grid.start() || grid.is_exit(grid.pos(index));
        let is_open = |index: usize| !grid.walls()[index];
        match self {
            Self::Tiled => None,
            Self::MovingAi => cells.any(|(index, _)| is_open(index)).then(|| {
                message!(
                    "costs-lost",
                    "this format holds no terrain costs, so they are lost; Tiled's keeps them"
                )
            }),
            Self::Digits | Self::C | Self::Json => {
                let is_lost =
                    |(index, cost)| is_open(index) && (digit(cost) == b'0' || is_end(index));
                cells.any(is_lost).then(|| {
                    message!(
                        "some-costs-lost",
                        "digits hold only whole costs from 2 to 7, and none under an end, so other \
                         costs are lost; Tiled's format keeps them"
                    )
                })
            }
        }
    }
}

/// The cost of each cell, in reading order.
pub(super) fn cell_costs(grid: &Grid) -> impl Iterator<Item = f64> {
    (0..grid.height()).flat_map(move |y| (0..grid.width()).map(move |x| grid.cost(Pos::new(x, y))))
}

/// The digit for an open cell.
fn digit(cost: f64) -> u8 {
    if (2.0..=7.0).contains(&cost) && cost == cost.floor() { b'0' + cost as u8 } else { b'0' }
}

/// The text of a map's file. [`Format::loss`] says whether that leaves out costs.
///
/// # Errors
/// If the format is one of digits and the entrance is also an exit, which no digit can say.
pub fn write(grid: &Grid, format: Format) -> Result<String> {
    Ok(match format {
        Format::Digits => rows(grid, ["", "", ""], "\n")? + "\n",
        Format::C => {
            let (width, height) = (grid.width(), grid.height());
            let rows = rows(grid, ["    {", ", ", "}"], ",\n")?;
            format!("const int map[{height}][{width}] = {{\n{rows}\n}};\n")
        }
        Format::Json => format!("[\n{}\n]\n", rows(grid, ["  [", ", ", "]"], ",\n")?),
        Format::MovingAi => movingai::write(grid),
        Format::Tiled => write_tiled(grid, &[]),
    })
}

fn rows(grid: &Grid, [open, comma, close]: [&str; 3], between: &str) -> Result<String> {
    if grid.is_exit(grid.start()) {
        return Err(message!(
            "ends-coincide",
            "the entrance is also an exit, which this format cannot hold"
        ));
    }
    let mut digits: Vec<u8> = grid
        .walls()
        .iter()
        .zip(cell_costs(grid))
        .map(|(&wall, cost)| if wall { b'1' } else { digit(cost) })
        .collect();
    digits[grid.index(grid.start())] = b'8';
    for &exit in grid.exits() {
        digits[grid.index(exit)] = b'9';
    }
    let mut text = String::new();
    for (y, row) in digits.chunks_exact(grid.width() as usize).enumerate() {
        text += if y > 0 { between } else { "" };
        for (x, &digit) in row.iter().enumerate() {
            text += if x > 0 { comma } else { open };
            text.push(digit.into());
        }
        text += close;
    }
    Ok(text)
}
