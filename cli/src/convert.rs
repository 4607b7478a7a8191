//! `evopath convert`: a map in another format.

use evopath::formats::{self, Format};
use evopath::lab::files;

use crate::map::MapArgs;
use crate::{Outcome, Result, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
    /// The format to print
    #[arg(long, value_name = "FORMAT", default_value = "digits")]
    #[arg(default_value_if("json", "true", "json"))]
    to: Target,
    /// Short for --to json
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// One row of 0, 1, 8 and 9 a line, with 2 to 7 for terrain
    Digits,
    /// A C array, as in the paper
    C,
    /// A JSON array of rows
    Json,
    /// A Moving AI map: the walls alone
    Movingai,
    /// A Moving AI scenario file: the ends that go with those walls
    Scen,
    /// A Tiled map (.tmx)
    Tiled,
    /// A project file, which holds all that a link does
    Project,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let project = args.map.project()?;
    let grid = &project.grid;
    let write = |format: Format| {
        if let Some(note) = format.loss(grid) {
            output::tell("note", &note);
        }
        formats::write(grid, format)
    };
    let text = match args.to {
        Target::Digits => write(Format::Digits)?,
        Target::C => write(Format::C)?,
        Target::Json => write(Format::Json)?,
        Target::Movingai => {
            output::tell("note", "this format has no entrance or exit; --to scen prints them");
            write(Format::MovingAi)?
        }
        Target::Scen => files::write_scenarios(grid, &format!("{}.map", args.map.stem())),
        Target::Tiled => write(Format::Tiled)?,
        Target::Project => project.to_file(),
    };
    output::line(text.trim_end())?;
    Ok(Outcome::Done)
}
