//! `evopath link`: a URL that opens a run or a search in the page.

use evopath::lab::link;
use evopath::lab::project::{Project, RunDisplay, RunSection, View};
use evopath::lab::search::SearchSpec;

use crate::map::MapArgs;
use crate::run::{RunArgs, changes};
use crate::{Outcome, Result, numbers, output};

#[derive(clap::Args)]
pub struct Args {
    /// The generation to open at [default: 0, or where --generations or --keep-going would end]. For astar, the cells expanded; without it the search plays
    #[arg(long, value_name = "N", value_parser = numbers::generation())]
    generation: Option<u32>,
    /// The address of the page
    #[arg(long, value_name = "URL", default_value = "http://localhost:4173/")]
    base: String,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    map: MapArgs,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let mut project = args.map.project()?;
    // A link or project of another view stays as it is, unless the options ask for a run.
    let asks_for_a_run = args.generation.is_some() || args.run != RunArgs::default();
    if args.run.is_search() {
        args.run.spec(&project)?;
        let search = SearchSpec::new(args.run.movement(&project));
        project.sections.search = Some(SearchSpec { step: args.generation, ..search });
        project.sections.view = View::Search;
    } else if asks_for_a_run || project.sections.view == View::Evolve {
        project.sections.run = Some(section(args, &project)?);
        project.sections.view = View::Evolve;
    }
    let page = args.base.split('#').next().unwrap_or_default();
    let url = format!("{page}#{}", link::encode(&project));
    if args.json { output::json(&serde_json::json!({ "link": url })) } else { output::line(url) }?;
    Ok(Outcome::Done)
}

fn section(args: &Args, project: &Project) -> Result<RunSection> {
    let settings = args.run.spec(project)?;
    let linked = project.sections.run.clone().unwrap_or_default();
    let generation = match args.generation {
        Some(generation) => generation,
        None if args.run.sets_an_end() => args.run.evolve(project, &settings)?.generation(),
        None => linked.generation,
    };
    if (&settings, generation) == (&linked.settings, linked.generation) {
        return Ok(linked);
    }
    // The later timeline and the chosen individual belong to the run that was linked.
    let shown = RunDisplay { chosen: None, ..linked.shown };
    let changes = changes(project, &settings);
    Ok(RunSection { settings, generation, end: None, shown, changes, ..linked })
}
