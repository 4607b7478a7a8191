//! `evopath convert`: a map in another format.

use evopath::formats::{self, Format};

use crate::map::MapArgs;
use crate::{Outcome, Result, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
    /// The format to print
    #[arg(long, value_name = "FORMAT", default_value = "digits")]
    to: Target,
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
}

pub fn run(args: &Args) -> Result<Outcome> {
    let grid = args.map.grid()?;
    let format = match args.to {
        Target::Digits => Format::Digits,
        Target::C => Format::C,
        Target::Json => Format::Json,
        Target::Movingai => Format::MovingAi,
    };
    output::line(formats::write(&grid, format)?.trim_end())?;
    Ok(Outcome::Done)
}
