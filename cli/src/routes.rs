//! `evopath routes`: a set of routes that a player would see as different.

use evopath::evolve::routes::{Route, RouteSet};
use evopath::lab::analysis::bottleneck;
use evopath::lab::project::Sections;
use evopath::lab::routes::{self, ExportFormat, ExportSpec, RoutesRun, RoutesSpec};
use evopath::search::shortest_route;
use evopath::{Pos, limits};
use serde_json::json;

use crate::map::MapArgs;
use crate::{Outcome, Result, drawing, numbers, output};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
    /// The most routes wanted, up to 50 [default: 5]
    #[arg(short = 'k', long, value_name = "N", value_parser = numbers::within(1..=limits::ROUTES))]
    count: Option<u32>,
    /// How many times as long as the shortest a route may be, or with costs as dear as the cheapest [default: 1.3]
    #[arg(long, value_name = "R")]
    stretch: Option<f64>,
    /// The share of a route that may lie within 2 steps of another [default: 0.7]
    #[arg(long, value_name = "R")]
    overlap: Option<f64>,
    /// The same seed gives the same set [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Print the result as JSON
    #[arg(long, conflicts_with = "export")]
    json: bool,
    #[command(flatten)]
    file: ExportArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Export")]
struct ExportArgs {
    /// Print the routes as a file for a game
    #[arg(long, value_name = "FORMAT")]
    export: Option<Format>,
    /// Which cells become waypoints [default: corners]
    #[arg(long, requires = "export")]
    shape: Option<Shape>,
    /// For smooth: the body's radius in cells, up to 0.5 [default: 0.35]
    #[arg(long, value_name = "R", requires = "export")]
    radius: Option<f64>,
    /// For smooth: how many cells a line may stray from its route, or inf [default: 4]
    #[arg(long, value_name = "R", requires = "export")]
    leeway: Option<f64>,
    /// The width of a cell in pixels [default: the map's own]
    #[arg(long, value_name = "PIXELS", requires = "export")]
    tile: Option<f64>,
    /// What x and y count [default: pixels if there is a tile size]
    #[arg(long, requires = "export")]
    units: Option<Units>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Json,
    Csv,
    /// The map as a .tmx file, with the routes as polylines
    Tiled,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Shape {
    /// Every cell
    Cells,
    /// The ends and the turns
    Corners,
    /// Cells joined by lines of sight; --radius and --leeway imply it
    Smooth,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Units {
    /// Columns and rows
    Cells,
    /// The centres of cells, in the game's pixels
    Pixels,
}

impl Args {
    /// The options, over a link's settings. Its generation holds only for the run that it names.
    fn spec(&self, sections: &Sections) -> Result<RoutesSpec> {
        let linked = sections.routes;
        let seed = self.seed.or(linked.map(|linked| linked.seed)).or(sections.seed());
        let base = linked.unwrap_or_default();
        let spec = RoutesSpec {
            count: self.count.unwrap_or(base.count),
            stretch: self.stretch.unwrap_or(base.stretch),
            overlap: self.overlap.unwrap_or(base.overlap),
            seed: output::seed_or_fresh(seed)?,
            ..base
        };
        Ok(if spec == base { spec } else { RoutesSpec { generation: None, ..spec } })
    }
}

impl ExportArgs {
    /// The options, over a link's export settings.
    fn spec(&self, base: ExportSpec) -> Option<ExportSpec> {
        let implied = self.radius.or(self.leeway).and(Some(Shape::Smooth));
        Some(ExportSpec {
            format: match self.export? {
                Format::Json => ExportFormat::Json,
                Format::Csv => ExportFormat::Csv,
                Format::Tiled => ExportFormat::Tiled,
            },
            shape: self.shape.or(implied).map_or(base.shape, |shape| match shape {
                Shape::Cells => routes::Shape::Cells,
                Shape::Corners => routes::Shape::Corners,
                Shape::Smooth => routes::Shape::Smooth,
            }),
            radius: self.radius.unwrap_or(base.radius),
            leeway: self.leeway.unwrap_or(base.leeway),
            tile: self.tile.or(base.tile),
            units: match self.units {
                Some(Units::Cells) => Some(routes::Units::Cells),
                Some(Units::Pixels) => Some(routes::Units::Pixels),
                // A tile size that is given here asks for pixels.
                None => base.units.filter(|_| self.tile.is_none()),
            },
        })
    }
}

pub fn run(args: &Args) -> Result<Outcome> {
    let project = args.map.project()?;
    let spec = args.spec(&project.sections)?;
    let export = args.file.spec(spec.export.unwrap_or_default());
    export.as_ref().map(ExportSpec::check).transpose()?;
    let mut run = RoutesRun::new(project.grid, spec)?;
    evolve(&mut run);

    let optimal = shortest_route(run.grid()).map(|route| route.len() - 1);
    if let Some(export) = export {
        output::line(run.export(&export)?.trim_end())?;
        output::tell("note", verdict(&run, optimal));
    } else if args.json {
        output::json(&report(&run, optimal))?;
    } else {
        let set = run.evolver().set();
        let paths: Vec<&[Pos]> = set.routes().iter().map(Route::cells).collect();
        let map = drawing::draw(run.grid(), &paths);
        output::line(format_args!(
            "{map}\n\n{}{}",
            table(set, run.grid().has_costs()),
            verdict(&run, optimal)
        ))?;
    }
    Ok(if run.evolver().set().routes().is_empty() { Outcome::NoRoute } else { Outcome::Done })
}

fn evolve(run: &mut RoutesRun) {
    let progress = output::progress(None, "generations");
    while !run.seek(run.spec().generation.unwrap_or(u32::MAX), &mut || false) {
        progress.set_position(run.evolver().generation().into());
        progress.set_message(format!("({} found)", run.evolver().set().routes().len()));
    }
}

fn report(run: &RoutesRun, optimal: Option<usize>) -> serde_json::Value {
    let (evolver, set) = (run.evolver(), run.evolver().set());
    let routes = set.routes().iter().enumerate().map(|(place, route)| {
        let overlaps = (0..).map_while(|other| set.overlap(place, other));
        json!({
            "path": route.cells(),
            "length": route.length(),
            "cost": route.cost(),
            "turns": route.turns(),
            "overlaps": overlaps.collect::<Vec<_>>(),
        })
    });
    json!({
        "routes": routes.collect::<Vec<_>>(),
        "optimal": optimal,
        "seed": run.spec().seed,
        "generation": evolver.generation(),
        "digest": evolver.digest(),
    })
}

/// A line for each route, with the most that it overlaps another.
fn table(set: &RouteSet, has_costs: bool) -> String {
    let Some(cheapest) = set.routes().first() else { return String::new() };
    let costs = |cell: String| if has_costs { format!("  {cell:>8}") } else { String::new() };
    let mut text = format!("Route  Steps{}  Stretch  Turns  Overlap\n", costs("Cost".into()));
    for (place, route) in set.routes().iter().enumerate() {
        let (label, steps, turns) = (drawing::label(place), route.length(), route.turns());
        let stretch = if steps == 0 { 1.0 } else { route.cost() / cheapest.cost() };
        let cost = costs(format!("{:.2}", route.cost()));
        let others = (0..set.routes().len()).filter(|&other| other != place);
        let overlap = others.filter_map(|other| set.overlap(place, other)).fold(0.0, f64::max);
        text +=
            &format!("{label:>5}  {steps:>5}{cost}  {stretch:>7.2}  {turns:>5}  {overlap:>7.2}\n");
    }
    text + "\n"
}

fn verdict(run: &RoutesRun, optimal: Option<usize>) -> String {
    let (RoutesSpec { count, seed, .. }, evolver) = (run.spec(), run.evolver());
    let found = evolver.set().routes().len();
    let summary = format!("Found {found} of {count} routes with seed {seed}");
    match optimal {
        None => "There is no route: walls cut the entrance off from every exit.".into(),
        Some(_) if !evolver.is_finished() => {
            format!("{summary} by generation {}.", evolver.generation())
        }
        Some(_) if found == count as usize => format!("{summary}."),
        Some(_) => {
            format!(
                "{summary}. {}A higher --stretch or --overlap may make room for more.",
                why(run)
            )
        }
    }
}

/// Names the choke points that may be why a set is short.
fn why(run: &RoutesRun) -> String {
    let chokes = bottleneck(run.grid(), run.spec().stretch, run.evolver().set().routes().len());
    let places = chokes.iter().map(|choke| choke.middle().to_string());
    let places = places.collect::<Vec<_>>().join(" or ");
    match chokes.len() {
        0 => String::new(),
        _ => format!("Every route within the stretch must pass the choke point at {places}. "),
    }
}
