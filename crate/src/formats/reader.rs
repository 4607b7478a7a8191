//! The way in: tells a file's format, and applies the user's choices.

use super::companions::{Companions, Fetch, not_the_map};
use super::level::Level;
use super::partial::PartialMap;
use super::scen::Ends;
use super::tree::Tree;
use super::{ldtk, micromouse, movingai, scen, text, tiled, typed, xml};
use crate::grid::Cells;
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
    companions: Fetch<'a>,
    scenarios: Option<&'a [u8]>,
}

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
    /// it, relative to the map's own folder. A file that it lacks matters only if the walls
    /// depend on it.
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
    /// If the file is damaged, past a [limit](crate::limits) or no map at all. Some codes ask a
    /// question: `choose-layer` for [`Choices::layers`], `choose-values` for [`Choices::walls`],
    /// and `missing-file` or `missing-tileset` for the companion named by the value `file`.
    pub fn read(&self) -> Result<Imported> {
        let mut partial = self.partial_map()?;
        if let Some(ends) = self.scenario_ends(partial.cells())? {
            (partial.start, partial.exits) = (Some(ends.start), ends.exits);
            partial.notes.extend(ends.note);
        }
        let Choices { start, exits, .. } = &self.choices;
        partial.start = start.or(partial.start);
        if !exits.is_empty() {
            partial.exits.clone_from(exits);
        }
        partial.finish()
    }

    /// Applies the choices to a map that is read already, such as a link's, in place of the file's.
    pub(crate) fn apply(&self, grid: Grid) -> Result<Imported> {
        let own = || Ends { start: grid.start(), exits: grid.exits().to_vec(), note: None };
        let ends = self.scenario_ends((&grid).into())?.unwrap_or_else(own);
        let Choices { start, exits, .. } = &self.choices;
        let exits = if exits.is_empty() { &ends.exits } else { exits };
        Ok(Imported {
            grid: grid.with_ends(start.unwrap_or(ends.start), exits)?,
            notes: self.unused_choices().into_iter().chain(ends.note).collect(),
        })
    }

    /// The ends that the scenario file gives, unless there is none or both ends were chosen.
    fn scenario_ends(&self, map: Cells) -> Result<Option<Ends>> {
        let Choices { start, exits, scenario, .. } = &self.choices;
        let file = self.scenarios.filter(|_| start.is_none() || exits.is_empty());
        file.map(|file| scen::ends(map, &scen::read_scenarios(file)?, *scenario)).transpose()
    }

    /// For a map that has no levels or layers, a note if any were chosen.
    fn unused_choices(&self) -> Option<Message> {
        let Choices { level, layers, walls, .. } = &self.choices;
        (level.is_some() || !layers.is_empty() || walls.is_some()).then(|| {
            message!(
                "choices-unused",
                "only Tiled and LDtk files have levels and layers, so that choice was not used"
            )
        })
    }

    fn partial_map(&self) -> Result<PartialMap> {
        let text = text::decode(self.file)?;
        if let Some(tree) = editor_file(&text)? {
            return self.level_of(&tree)?.partial_map(&self.choices);
        }
        let mut partial = if movingai::is_map(&text) {
            movingai::read(&text)?
        } else if micromouse::is_maze(&text) {
            micromouse::read(&text)?
        } else if scen::is_scenarios(&text) {
            return Err(not_the_map());
        } else {
            typed::read(&text)?
        };
        partial.notes.extend(self.unused_choices());
        Ok(partial)
    }

    /// For a Tiled or LDtk file, the names of its levels and the chosen one.
    pub(crate) fn levels(&self) -> Result<Option<(Vec<String>, Result<Level>)>> {
        Ok(editor_file(&text::decode(self.file)?)?.map(|tree| {
            (ldtk::levels(&tree).into_iter().map(|(name, _)| name).collect(), self.level_of(&tree))
        }))
    }

    fn level_of(&self, tree: &Tree) -> Result<Level> {
        let companions = &mut Companions::new(self.companions);
        if tiled::is_map(tree) {
            tiled::read(tree, companions)
        } else {
            ldtk::read(tree, self.choices.level.as_deref(), companions)
        }
    }
}

/// The contents of a Tiled map or an LDtk project, or `None` for any other text.
fn editor_file(text: &str) -> Result<Option<Tree>> {
    const KEYS: [&str; 6] =
        ["layers", "tilewidth", "template", "__header__", "jsonVersion", "layerInstances"];
    let has_key = |key| text.contains(&format!("\"{key}\""));
    let is_comment = |line: &&str| line.trim().is_empty() || line.starts_with("//");
    let body = text.lines().find(|line| !is_comment(line)).unwrap_or(text);
    let tree = if xml::is_xml(text) {
        xml::parse(text)?
    } else if body.trim_start().starts_with('{') && KEYS.into_iter().any(has_key) {
        // JSON has no comments, but a file may have been given a heading. Its lines still count.
        let (heading, json) = text.split_at(text::offset(text, body));
        Tree::from_json(&("\n".repeat(heading.matches('\n').count()) + json))?
    } else {
        return Ok(None);
    };
    match tree.text(if tree.has("tag") { "tag" } else { "type" }) {
        _ if tiled::is_map(&tree) || ldtk::is_project(&tree) => Ok(Some(tree)),
        "tileset" | "template" => Err(not_the_map()),
        "svg" => Err(text::picture()),
        _ if xml::is_xml(text) => Err(text::not_a_map()),
        _ => Ok(None),
    }
}
