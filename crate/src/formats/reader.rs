//! The way in: tells a file's format, and applies the user's choices.

use super::companions::{Companions, Fetch, not_the_map};
use super::legend::{Contents, Legend, Role};
use super::level::{Level, NamedObject};
use super::scen::Ends;
use super::symbols::Symbols;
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
    /// Roles for the file's symbols, tile ids or classes, IntGrid values or their names, layers,
    /// and objects' names or classes. What it leaves out keeps its usual meaning, or is floor.
    ///
    /// ```
    /// use evopath::formats::{Choices, Reader, Role};
    ///
    /// let mut choices = Choices::default();
    /// choices.legend = vec![("w".into(), Role::Wall), ("~".into(), Role::Cost(3.0))];
    /// let map = Reader::new(b"S~G\nw.w").choices(choices).read()?;
    /// assert_eq!(map.grid, "839/101".parse()?);
    /// # Ok::<(), evopath::Error>(())
    /// ```
    pub legend: Vec<(String, Role)>,
    /// The problem of the scenario file that gives the ends, from 0. The default is the longest.
    pub scenario: Option<usize>,
    /// The entrance, in place of the file's.
    pub start: Option<Pos>,
    /// The exits, in place of the file's.
    pub exits: Vec<Pos>,
}

/// Which cells of a layer, or of a typed grid, are walls.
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
    /// The named objects of a Tiled or LDtk level, such as spawn points.
    pub objects: Vec<NamedObject>,
}

/// A file that is taken apart, but not yet given meaning.
pub(crate) enum Parsed {
    Symbols(Symbols),
    /// A Tiled map or an LDtk project: the names of its levels, and the chosen one.
    Level {
        levels: Vec<String>,
        level: Result<Level>,
    },
}

impl<'a> Reader<'a> {
    /// A reader for the bytes of a file, in UTF-8, UTF-16 or a legacy encoding.
    pub fn new(file: &'a [u8]) -> Self {
        Self { file, choices: Choices::default(), companions: &|_| None, scenarios: None }
    }

    /// Sets the level, the legend, the walls or the ends.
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
    /// question: `unknown-symbol` for [`Choices::legend`],
    /// `choose-layer` for [`Choices::layers`], `choose-values` for [`Choices::walls`],
    /// and `missing-file` or `missing-tileset` for the companion named by the value `file`.
    pub fn read(&self) -> Result<Imported> {
        self.read_parsed(&self.parse()?)
    }

    /// As [`read`](Self::read), from what [`parse`](Self::parse) gave.
    pub(crate) fn read_parsed(&self, file: &Parsed) -> Result<Imported> {
        let mut partial = match file {
            Parsed::Level { level, .. } => {
                level.as_ref().map_err(Clone::clone)?.partial_map(&self.choices)?
            }
            Parsed::Symbols(symbols) => {
                let mut partial = symbols.partial_map(&self.choices)?;
                let is_unused = self.choices.walls == Some(Walls::Colliding);
                partial.notes.extend(self.unused_choices(is_unused));
                partial
            }
        };
        if let Some(ends) = self.scenario_ends(partial.cells())? {
            (partial.start, partial.exits) = (Some(ends.start), ends.exits);
            partial.notes.extend(ends.note);
        }
        let Choices { start, exits, .. } = &self.choices;
        partial.start = start.or(partial.start);
        if !exits.is_empty() {
            partial.exits.clone_from(exits);
        }
        let mut imported = partial.finish()?;
        if let (Parsed::Level { level: Ok(level), .. }, Some(at)) =
            (file, imported.grid.placement())
        {
            imported.objects = level.named_objects(at);
        }
        Ok(imported)
    }

    /// Applies the choices to a map that is read already, such as a link's, in place of the file's.
    pub(crate) fn apply(&self, grid: Grid) -> Result<Imported> {
        let own = || Ends { start: grid.start(), exits: grid.exits().to_vec(), note: None };
        let ends = self.scenario_ends((&grid).into())?.unwrap_or_else(own);
        let Choices { start, exits, .. } = &self.choices;
        let exits = if exits.is_empty() { &ends.exits } else { exits };
        let unused = [
            self.unused_choices(self.choices.walls.is_some()),
            Legend::new(&self.choices.legend).unused(),
        ];
        Ok(Imported {
            grid: grid.with_ends(start.unwrap_or(ends.start), exits)?,
            notes: unused.into_iter().flatten().chain(ends.note).collect(),
            objects: Vec::new(),
        })
    }

    /// The ends that the scenario file gives, unless there is none or both ends were chosen.
    fn scenario_ends(&self, map: Cells) -> Result<Option<Ends>> {
        let Choices { start, exits, scenario, .. } = &self.choices;
        let file = self.scenarios.filter(|_| start.is_none() || exits.is_empty());
        file.map(|file| scen::ends(map, &scen::read_scenarios(file)?, *scenario)).transpose()
    }

    /// For a map that has no levels or layers, a note if any were chosen.
    fn unused_choices(&self, has_unused_rule: bool) -> Option<Message> {
        let Choices { level, layers, .. } = &self.choices;
        (level.is_some() || !layers.is_empty() || has_unused_rule).then(|| {
            message!(
                "choices-unused",
                "only Tiled and LDtk files have levels and layers, so that choice was not used"
            )
        })
    }

    /// The slow part of reading. Of the choices, it depends only on the level, and on any symbols
    /// that the legend names and that would otherwise be skipped.
    pub(crate) fn parse(&self) -> Result<Parsed> {
        let text = text::decode(self.file)?;
        if let Some(tree) = editor_file(&text)? {
            let levels = ldtk::levels(&tree).into_iter().map(|(name, _)| name).collect();
            return Ok(Parsed::Level { levels, level: self.level_of(&tree) });
        }
        Ok(Parsed::Symbols(if movingai::is_map(&text) {
            movingai::read(&text)?
        } else if let Some(maze) = micromouse::is_maze(&text).then(|| micromouse::read(&text))
            // A roguelike's room has the top edge of a maze.
            && (maze.is_ok() || self.choices.legend.iter().all(|(what, _)| what != "|"))
        {
            maze?
        } else if scen::is_scenarios(&text) {
            return Err(not_the_map());
        } else {
            let ids = match &self.choices.walls {
                Some(Walls::Values(ids)) => ids.iter().take(64).map(u32::to_string).collect(),
                _ => Vec::new(),
            };
            let named = self.choices.legend.iter().map(|(what, _)| what).chain(&ids);
            typed::read(&text, &named.map(String::as_str).collect::<Vec<_>>())?
        }))
    }

    /// What the file holds, with the roles that the choices give it.
    pub(crate) fn contents(&self, file: &Parsed) -> Contents {
        match file {
            Parsed::Symbols(symbols) => symbols.contents(&self.choices),
            Parsed::Level { levels, level } => {
                let contents = level.as_ref().map(|level| level.contents(&self.choices));
                Contents { levels: levels.clone(), ..contents.unwrap_or_default() }
            }
        }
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
    } else if ["return {", "luaversion", "tilewidth"].iter().all(|word| text.contains(word)) {
        return Err(message!(
            "tiled-lua",
            "this is Tiled's Lua export; open the .tmx or .tmj file that it was made from"
        ));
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
