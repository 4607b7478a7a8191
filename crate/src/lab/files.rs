//! What opening and saving need beyond [`crate::formats`]: links and projects among the files,
//! the outline from which a user picks walls, and scenario files.

use serde::Serialize;

use super::link;
use super::project::Project;
use crate::formats::level::Kind;
use crate::formats::{self, Reader};
use crate::search::{Algorithm, Neighbours, Search, route_length};
use crate::{Grid, Pos, Result};

/// The project in a file, if that holds a link or is a project file.
pub fn read_project(file: &[u8]) -> Option<Result<Project>> {
    let text = formats::decode(file).ok()?;
    if link::is_link(&text) {
        Some(link::decode(&text))
    } else {
        Project::is_file(&text).then(|| Project::from_file(&text))
    }
}

/// The part that a file plays among several that are opened together.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum FileRole {
    /// A map, as far as a glance can tell.
    Map,
    /// An LDtk level, which is a map too when its project is not there.
    Level,
    Scenarios,
    /// A tileset or a template.
    Companion,
    /// A picture, or anything else that is not text.
    Other,
}

impl FileRole {
    pub fn of(file: &[u8]) -> Self {
        let Ok(text) = formats::decode(file) else { return Self::Other };
        let has = |key| text.contains(key);
        if formats::is_scenarios(&text) {
            Self::Scenarios
        } else if has("\"layerInstances\"") && !has("\"defs\"") {
            Self::Level
        } else if has("<map") || has("\"layers\"") {
            Self::Map
        } else if has("<tileset") || has("<template") || has("\"tilewidth\"") || has("\"template\"")
        {
            Self::Companion
        } else {
            Self::Map
        }
    }
}

/// What there is to choose from in a Tiled or LDtk file. Other formats have nothing.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Outline {
    /// The names of an LDtk project's levels.
    pub levels: Vec<String>,
    /// The layers of the chosen level; none if that cannot be read.
    pub layers: Vec<LayerOutline>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LayerOutline {
    pub path: String,
    #[cfg_attr(feature = "wasm", tsify(type = "'tiles' | 'intgrid' | 'objects'"))]
    pub kind: &'static str,
    /// Its objects, or its cells that are not empty.
    pub count: u32,
    /// Each tile id or IntGrid value in use, with its name and how often it is used.
    pub values: Vec<(u32, String, u32)>,
}

impl Outline {
    const MOST_VALUES: usize = 1_000;

    pub fn of(reader: &Reader) -> Result<Self> {
        let Some((levels, level)) = reader.levels()? else { return Ok(Self::default()) };
        let level = level.unwrap_or_default();
        let layers = level.layers.iter().map(|layer| {
            let named = |(value, count)| (value, level.value_name(layer, value).to_owned(), count);
            LayerOutline {
                path: layer.path.clone(),
                kind: match layer.kind {
                    Kind::Tiles => "tiles",
                    Kind::IntGrid => "intgrid",
                    Kind::Objects => "objects",
                },
                count: layer.count() as u32,
                values: layer.values(Self::MOST_VALUES).into_iter().map(named).collect(),
            }
        });
        Ok(Self { levels, layers: layers.collect() })
    }
}

/// A map's ends as a Moving AI `.scen` for the file `map_name`: one problem for each exit. An exit
/// that cannot be reached has length 0.
pub fn write_scenarios(grid: &Grid, map_name: &str) -> String {
    let mut search = Search::new(grid, Algorithm::AStar, Neighbours::Eight);
    let (width, height, start @ Pos { x, y }) = (grid.width(), grid.height(), grid.start());
    let mut text = String::from("version 1\n");
    for &exit in grid.exits() {
        let length = search.route(start, exit).map_or(0.0, |route| route_length(&route));
        let (bucket, length) = (length as u32 / 4, (length * 1e8).round() / 1e8);
        text += &format!(
            "{bucket}\t{map_name}\t{width}\t{height}\t{x}\t{y}\t{}\t{}\t{length}\n",
            exit.x, exit.y
        );
    }
    text
}
