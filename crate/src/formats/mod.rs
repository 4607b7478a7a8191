//! Reading and writing maps.
//!
//! The format is told from the content: the paper's digits however they were typed or saved, ASCII
//! art, Moving AI, micromouse, Tiled or LDtk. [`read`] and [`str::parse`] give just the map. A
//! [`Reader`] also takes a legend, other choices and companion files, and says what it had to assume.
//!
//! ```
//! use evopath::formats::{self, Format};
//! use evopath::{Grid, Pos};
//!
//! let grid: Grid = "809/010".parse()?;
//! assert_eq!(grid.exits(), [Pos::new(2, 0)]);
//! assert_eq!(formats::read("S.G\n.#.")?, grid);
//! assert_eq!(formats::write(&grid, Format::Digits)?, "809\n010\n");
//! # Ok::<(), evopath::Error>(())
//! ```

mod companions;
mod ldtk;
pub(crate) mod legend;
pub(crate) mod level;
mod micromouse;
mod movingai;
mod partial;
mod reader;
mod scen;
mod symbols;
mod text;
mod tiled;
mod tree;
mod typed;
mod writer;
mod xml;

use std::str::FromStr;

pub use legend::Role;
pub use level::NamedObject;
#[cfg(any(feature = "wasm-files", feature = "wasm-package"))]
pub(crate) use reader::Parsed;
pub use reader::{Choices, Imported, Reader, Walls};
pub(crate) use scen::is_scenarios;
pub use scen::{Scenario, read_scenarios};
pub(crate) use text::decode;
pub use tiled::write_tiled;
pub use writer::{Format, write};

use crate::{Error, Grid, Result};

/// Reads a map in any format, dropping the notes that a [`Reader`] would give.
///
/// # Errors
/// As [`Reader::read`].
pub fn read(file: impl AsRef<[u8]>) -> Result<Grid> {
    Ok(Reader::new(file.as_ref()).read()?.grid)
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(text)
    }
}
