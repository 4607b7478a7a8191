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
    /// One row of 0, 1, 8 and 9 a line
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
    let text = match args.to {
        Target::Digits => formats::write(grid, Format::Digits)?,
        Target::C => formats::write(grid, Format::C)?,
        Target::Json => formats::write(grid, Format::Json)?,
        Target::Movingai => {
            output::tell("note", "this format has no entrance or exit; --to scen prints them");
            formats::write(grid, Format::MovingAi)?
        }
        Target::Scen => files::write_scenarios(grid, &format!("{}.map", args.map.stem())),
        Target::Tiled => formats::write(grid, Format::Tiled)?,
        Target::Project => project.to_file(),
    };
    output::line(text.trim_end())?;
    Ok(Outcome::Done)
}
