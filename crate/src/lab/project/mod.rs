//! All that a person can save or share: a map, and a section for each view of it.

mod file;
mod sections;

use std::sync::Arc;

pub use sections::{RunDisplay, RunPanel, RunSection, SearchSection, Sections, View};

use crate::{Grid, Result};

/// The format version of links and project files.
pub(super) const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Project {
    pub grid: Arc<Grid>,
    pub sections: Sections,
}

impl Project {
    /// Refuses sections that are past the limits.
    pub fn new(grid: impl Into<Arc<Grid>>, sections: Sections) -> Result<Self> {
        sections.check()?;
        Ok(Self { grid: grid.into(), sections })
    }
}
