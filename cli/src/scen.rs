//! `evopath scen`: 8-way A* against the lengths in a Moving AI scenario file.

use std::path::PathBuf;

use evopath::formats::{self, Scenario};
use evopath::search::{Algorithm, Neighbours, Search, route_length};
use indicatif::ProgressIterator;
use serde::Serialize;

use crate::map::{LegendArgs, explain, read_file, read_walls};
use crate::{Outcome, Result, output};

/// The files give their lengths to two decimals at worst.
const TOLERANCE: f64 = 0.01;
const MISSES_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// A map file, a link, or - for standard input
    map: PathBuf,
    /// Its scenario file
    scen: PathBuf,
    #[command(flatten)]
    legend: LegendArgs,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    scenarios: usize,
    matched: usize,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let grid = read_walls(&args.map, &args.legend)?;
    let in_file = |error| explain(&args.scen, &error);
    let problems = formats::read_scenarios(read_file(&args.scen)?).map_err(in_file)?;
    problems[0].check_size(grid.width(), grid.height()).map_err(in_file)?;

    let mut search = Search::ignoring_costs(&grid, Algorithm::AStar, Neighbours::Eight);
    let bar = output::progress(Some(problems.len() as u64), "scenarios");
    let mut misses = Vec::new();
    for (index, problem) in problems.iter().enumerate().progress_with(bar) {
        let found = search.route(problem.start, problem.goal).map(|route| route_length(&route));
        if found.is_none_or(|length| (length - problem.optimal).abs() > TOLERANCE) {
            misses.push(describe(index, problem, found));
        }
    }

    let report = Report { scenarios: problems.len(), matched: problems.len() - misses.len() };
    if args.json {
        output::json(&report)?;
    } else {
        let Report { scenarios, matched } = report;
        output::line(format!(
            "{matched} of {scenarios} lengths match 8-way A* within {TOLERANCE}."
        ))?;
        misses.iter().take(MISSES_SHOWN).try_for_each(output::line)?;
        if misses.len() > MISSES_SHOWN {
            output::line(format!("  and {} more", misses.len() - MISSES_SHOWN))?;
        }
    }
    Ok(Outcome::Done)
}

fn describe(index: usize, problem: &Scenario, found: Option<f64>) -> String {
    let Scenario { start, goal, optimal, .. } = problem;
    let found = found.map_or("no route".to_owned(), |length| format!("{length:.2}"));
    format!("  scenario {index}, {start} to {goal}: the file has {optimal:.2}, A* finds {found}")
}
