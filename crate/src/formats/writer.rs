//! The way out: a map as text that reads back the same.

use super::{movingai, write_tiled};
use crate::{Grid, Result};

/// A format that [`write()`] can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One row a line: 0 open, 1 wall, 8 the entrance and 9 an exit.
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

/// The text of a map's file.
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
    let mut digits: Vec<u8> = grid.walls().iter().map(|&wall| b'0' + u8::from(wall)).collect();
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
