//! The way in: tells a file's format, and applies the user's choices.

use super::draft::Draft;
use super::{micromouse, movingai, scen, text, typed};
use crate::{Grid, Message, Pos, Result};

/// Reads a map, with choices and companion files.
///
/// ```
/// use evopath::formats::{Choices, Reader};
///
/// let mut choices = Choices::default();
/// choices.start = Some((0, 0).into());
/// let map = Reader::new(b"000\n110\n000").choices(choices).read()?;
/// assert_eq!(map.grid.exits(), [(0, 2).into()]);
/// assert_eq!(map.notes[0].code(), "exit-placed");
/// # Ok::<(), evopath::Error>(())
/// ```
pub struct Reader<'a> {
    file: &'a [u8],
    choices: Choices,
    companions: Companions<'a>,
    scenarios: Option<&'a [u8]>,
}

/// Fetches a file by the path that the map gives for it.
pub(super) type Companions<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

/// What the user wants of a file. Whatever is left out is taken from the file where it is plain.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Choices {
    /// An LDtk level: its name, `World/Level`, or its place in the project from 0.
    pub level: Option<String>,
    /// The Tiled or LDtk layers that hold the walls, each by its name or as `Group/Layer`.
    pub layers: Vec<String>,
    /// Which cells of those layers are walls.
    pub walls: Option<Walls>,
    /// The problem of the scenario file that gives the ends, from 0. The default is the longest.
    pub scenario: Option<usize>,
    /// The entrance, in place of the file's.
    pub start: Option<Pos>,
    /// The exits, in place of the file's.
    pub exits: Vec<Pos>,
}

/// Which cells of a Tiled or LDtk layer are walls.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Walls {
    /// Those that hold a tile or a value, or lie under a shape.
    Filled,
    /// Those that hold nothing, as when the layer is the floor.
    Empty,
    /// Those whose tile has a `collides` property or a collision shape.
    Colliding,
    /// Those that hold one of these tile ids or IntGrid values.
    Values(Vec<u32>),
}

/// A map, and how it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The map.
    pub grid: Grid,
    /// Everything that was assumed or skipped, to show to the user.
    pub notes: Vec<Message>,
}

impl<'a> Reader<'a> {
    /// A reader for the bytes of a file, in UTF-8, UTF-16 or a legacy encoding.
    pub fn new(file: &'a [u8]) -> Self {
        Self { file, choices: Choices::default(), companions: &|_| None, scenarios: None }
    }

    /// Sets the level, the walls or the ends.
    #[must_use]
    pub fn choices(mut self, choices: Choices) -> Self {
        self.choices = choices;
        self
    }

    /// Supplies tilesets, templates and level files. `fetch` is given each path as the map spells
    /// it, relative to the map's own folder, and only when that file is needed.
    #[must_use]
    pub fn companions(mut self, fetch: &'a dyn Fn(&str) -> Option<Vec<u8>>) -> Self {
        self.companions = fetch;
        self
    }

    /// Takes the ends from a Moving AI `.scen` file.
    #[must_use]
    pub fn scenarios(mut self, file: &'a [u8]) -> Self {
        self.scenarios = Some(file);
        self
    }

    /// Reads the map. Ends that it lacks are placed far apart, with a note.
    ///
    /// # Errors
    /// If the file is damaged, past a [limit](crate::limits) or no map at all. The code
    /// `choose-layer` asks for [`Choices::layers`], and `missing-file` for the companion named by
    /// its value `file`.
    pub fn read(&self) -> Result<Imported> {
        let mut draft = self.draft()?;
        let Choices { start, exits, scenario, .. } = &self.choices;
        if let Some(file) = self.scenarios
            && (start.is_none() || exits.is_empty())
        {
            scen::take_ends(&mut draft, &scen::read_scenarios(file)?, *scenario)?;
        }
        draft.start = start.or(draft.start);
        if !exits.is_empty() {
            draft.exits.clone_from(exits);
        }
        draft.finish()
    }

    fn draft(&self) -> Result<Draft> {
        let text = text::decode(self.file)?;
        if movingai::is_map(&text) {
            movingai::read(&text)
        } else if micromouse::is_maze(&text) {
            micromouse::read(&text)
        } else {
            typed::read(&text)
        }
    }
}
