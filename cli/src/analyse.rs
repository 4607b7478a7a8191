//! `evopath analyse`: regions, choke points, and what cannot be reached.

use evopath::Grid;
use evopath::lab::analysis::{Access, access};
use evopath::search::{Analysis, Choke};
use serde::Serialize;

use crate::map::MapArgs;
use crate::{Outcome, Result, drawing, output};

const CHOKES_SHOWN: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    /// Also show where a body of N x N cells does not fit
    #[arg(long, value_name = "N", default_value_t = 1)]
    size: u32,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    map: MapArgs,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    analysis: Analysis,
    too_narrow: usize,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let grid = args.map.project()?.grid;
    let access = access(&grid, args.size)?;
    let too_narrow = access.iter().filter(|&&cell| cell == Access::TooNarrow).count();
    let report = Report { analysis: Analysis::of(&grid), too_narrow };
    if args.json {
        output::json(&report)?;
    } else {
        let chokes = &report.analysis.chokes;
        let (map, table) = (draw(&grid, chokes, &access), table(chokes));
        output::line(format_args!("{map}\n\n{table}{}", summary(&report, args.size)))?;
    }
    Ok(Outcome::Done)
}

fn draw(grid: &Grid, chokes: &[Choke], access: &[Access]) -> String {
    drawing::draw_with(grid, |rows| {
        for (mark, access) in rows.iter_mut().flatten().zip(access) {
            match access {
                Access::Unreachable => *mark = '?',
                Access::TooNarrow => *mark = ':',
                Access::Wall | Access::Free => {}
            }
        }
        for choke in chokes {
            for cell in &choke.cells {
                let mark = &mut rows[cell.y as usize][cell.x as usize];
                *mark = if choke.vital || *mark == '!' { '!' } else { '+' };
            }
        }
    })
}

/// The vital ones first, and then the narrowest.
fn table(chokes: &[Choke]) -> String {
    if chokes.is_empty() {
        return String::new();
    }
    let mut chokes: Vec<&Choke> = chokes.iter().collect();
    chokes.sort_by_key(|choke| (!choke.vital, choke.width));
    let mut text = String::from("Choke point   Width  Regions\n");
    for choke in chokes.iter().take(CHOKES_SHOWN) {
        let (at, width, [one, other]) = (choke.middle().to_string(), choke.width, choke.regions);
        let vital = if choke.vital { ", vital" } else { "" };
        text += &format!("{at:<12}  {width:>5}  {one} and {other}{vital}\n");
    }
    if chokes.len() > CHOKES_SHOWN {
        text += &format!("and {} more, which --json lists\n", chokes.len() - CHOKES_SHOWN);
    }
    text + "\n"
}

fn summary(Report { analysis, too_narrow }: &Report, size: u32) -> String {
    let vital = analysis.chokes.iter().filter(|choke| choke.vital).count();
    let mut lines = vec![
        format!("Regions: {}", analysis.regions.len()),
        format!("Choke points (+): {}", analysis.chokes.len()),
        format!("Of those, on every route to an exit (!): {vital}"),
        format!("Cells that the entrance cannot reach (?): {}", analysis.unreachable),
    ];
    if size > 1 {
        lines.push(format!("Other cells too narrow for a body of size {size} (:): {too_narrow}"));
    }
    lines.join("\n")
}
