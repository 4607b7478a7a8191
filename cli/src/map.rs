//! The `MAP` argument that every command takes, and the options that go with it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use evopath::formats::{Choices, Imported, Reader, Role, Walls};
use evopath::lab::project::{Project, Sections};
use evopath::lab::{files, link};
use evopath::{Grid, Pos, limits};

use crate::{Result, output};

#[derive(clap::Args)]
pub struct MapArgs {
    /// A map file in any format, a project file, a link, or - for standard input
    map: PathBuf,
    /// The entrance, counted from 0 at the top left
    #[arg(long, value_name = "X,Y", value_parser = cell, help_heading = "Map")]
    #[arg(allow_hyphen_values = true)]
    start: Option<Pos>,
    /// An exit; repeat it for several
    #[arg(long, value_name = "X,Y", value_parser = cell, help_heading = "Map")]
    #[arg(allow_hyphen_values = true)]
    exit: Vec<Pos>,
    #[command(flatten)]
    legend: LegendArgs,
    /// The Tiled or LDtk layer that holds the walls; repeat it for several
    #[arg(long, value_name = "NAME", help_heading = "Map")]
    layer: Vec<String>,
    /// Which cells are walls: filled, empty, colliding, or tile ids or IntGrid values as 1,4-7
    #[arg(long, value_name = "RULE", value_parser = files::parse_walls, help_heading = "Map")]
    walls: Option<Walls>,
    /// An LDtk level: its name, World/Level, or its place from 0
    #[arg(long, value_name = "NAME", help_heading = "Map")]
    level: Option<String>,
    /// A Moving AI scenario file to take the ends from [default: the one beside the map]
    #[arg(id = "scenario_file", long = "scen", value_name = "FILE", help_heading = "Map")]
    scen: Option<PathBuf>,
    /// Which of its problems, from 0 [default: the longest]
    #[arg(long, value_name = "N", help_heading = "Map")]
    scenario: Option<usize>,
}

#[derive(clap::Args)]
pub struct LegendArgs {
    /// What a symbol, tile, value, layer or object is: wall, floor, start, exit or a cost; repeat it
    #[arg(long, value_name = "WHAT=ROLE", value_parser = files::parse_legend)]
    #[arg(allow_hyphen_values = true, help_heading = "Map")]
    legend: Vec<(String, Role)>,
}

impl LegendArgs {
    fn choices(&self) -> Choices {
        let mut choices = Choices::default();
        choices.legend.clone_from(&self.legend);
        choices
    }
}

impl MapArgs {
    /// The map, with the settings of its views if it comes from a link or a project file. Notes
    /// on how it was read are printed.
    pub fn project(&self) -> Result<Project> {
        let (map, sections) = self.read()?;
        for note in &map.notes {
            output::tell("note", note);
        }
        Ok(Project::new(map.grid, sections)?)
    }

    /// The map alone, when its ends do not matter, and so with no notes.
    pub fn walls(&self) -> Result<Grid> {
        Ok(self.read()?.0.grid)
    }

    fn read(&self) -> Result<(Imported, Sections)> {
        Ok(match open(&self.map)? {
            Opened::File(file) => {
                (self.import(&file, |reader| reader.read())?, Sections::default())
            }
            Opened::Project(project) => {
                let Project { grid, sections } = *project;
                let map = Arc::unwrap_or_clone(grid);
                (self.import(&[], |reader| files::apply_choices(reader, map))?, sections)
            }
        })
    }

    /// The name of the map's file without its extension, or `map` if it is no file.
    pub fn stem(&self) -> &str {
        self.map
            .file_stem()
            .and_then(|stem| stem.to_str())
            .filter(|_| self.map.is_file())
            .unwrap_or("map")
    }

    /// Gives `read` a reader with every option set.
    fn import(
        &self,
        file: &[u8],
        read: impl FnOnce(&Reader) -> evopath::Result<Imported>,
    ) -> Result<Imported> {
        let folder = self.map.parent().unwrap_or(Path::new(""));
        let companion = |path: &str| read_companion(folder, path);
        let mut reader = Reader::new(file).choices(self.choices()).companions(&companion);
        let scenario_file = self.scenario_file();
        let scenarios = scenario_file.as_deref().map(read_file).transpose()?;
        if let Some(scenarios) = &scenarios {
            reader = reader.scenarios(scenarios);
        } else if self.scenario.is_some() {
            return Err("--scenario needs a scenario file; name one with --scen".into());
        }
        Ok(read(&reader).map_err(|error| {
            let at_fault = scenario_file.as_ref().filter(|_| error.code().contains("scenario"));
            explain(at_fault.unwrap_or(&self.map), &error)
        })?)
    }

    fn choices(&self) -> Choices {
        let mut choices = self.legend.choices();
        choices.level.clone_from(&self.level);
        choices.layers.clone_from(&self.layer);
        choices.walls.clone_from(&self.walls);
        choices.scenario = self.scenario;
        choices.start = self.start;
        choices.exits.clone_from(&self.exit);
        choices
    }

    /// The file named by `--scen`, or one beside a `.map` under a name that the benchmarks use.
    fn scenario_file(&self) -> Option<PathBuf> {
        self.scen.clone().or_else(|| {
            let stem = self.map.file_name()?.to_str()?.strip_suffix(".map")?;
            let endings = [".map.scen", ".scen", "-random-1.scen", "-even-1.scen"];
            let beside = endings.map(|ending| self.map.with_file_name(format!("{stem}{ending}")));
            beside.into_iter().find(|path| path.is_file())
        })
    }
}

enum Opened {
    Project(Box<Project>),
    /// The bytes of a map, still to be read.
    File(Vec<u8>),
}

fn as_link(map: &Path) -> Option<&str> {
    map.to_str().filter(|text| link::is_link(text) && !map.exists())
}

fn open(map: &Path) -> Result<Opened> {
    if let Some(text) = as_link(map) {
        return Ok(Opened::Project(link::decode(text)?.into()));
    }
    let file = read_file(map)?;
    let project = files::read_project(&file).transpose().map_err(|error| explain(map, &error))?;
    Ok(project.map(Box::new).map_or(Opened::File(file), Opened::Project))
}

/// A map whose ends do not matter, and so needs no other options and gives no notes.
pub fn read_walls(map: &Path, legend: &LegendArgs) -> Result<Grid> {
    Ok(match open(map)? {
        Opened::Project(project) => Arc::unwrap_or_clone(project.grid),
        Opened::File(file) => {
            let read = Reader::new(&file).choices(legend.choices()).read();
            read.map_err(|error| explain(map, &error))?.grid
        }
    })
}

/// The bytes of a file or of standard input, up to just past the limit, which the reader reports.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(|error| format!("cannot read {}: {error}", path.display()).into())
}

/// A file that the map names: where it says, or else right beside the map.
fn read_companion(folder: &Path, path: &str) -> Option<Vec<u8>> {
    let path = PathBuf::from(path.replace('\\', "/"));
    let places = [folder.join(&path), folder.join(path.file_name()?)];
    read_file(&places.iter().find(|place| place.is_file())?.canonicalize().ok()?).ok()
}

/// An error with the file that it is in, and the option that would mend it.
pub fn explain(path: &Path, error: &evopath::Error) -> String {
    let example = error.value("found").unwrap_or_default().replace('\'', r"'\''");
    let hint = match error.code() {
        "unknown-symbol" => &format!(
            "\nSay what each is, as in --legend '{example}=wall'; the roles are wall, floor, start, \
             exit or a cost."
        ),
        "choose-layer" => "\nName it with --legend NAME=wall, or with --layer and --walls.",
        "choose-values" => "\nName each with --legend VALUE=wall, or list them with --walls.",
        "missing-tileset" => "\nPut it where the map says or beside the map, or use --layer.",
        "missing-file" => "\nPut it where the map says, or beside the map.",
        _ => "",
    };
    let name = match path {
        _ if path == Path::new("-") => Path::new("standard input"),
        _ if as_link(path).is_some() => Path::new("the link"),
        _ => path,
    };
    format!("{}: {error}{hint}", name.display())
}

fn cell(text: &str) -> Result<Pos> {
    let pair = text.split_once(',');
    let cell = pair.and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    Ok(cell.ok_or("expected X,Y: two whole numbers from 0, such as 3,12")?.into())
}
