//! `evopath solve`: one route, by evolution or by A*.

use std::sync::Arc;

use evopath::evolve::engine::SETTINGS;
use evopath::grid::{Directions, Movement};
use evopath::lab::run::{Diagnosis, Run, RunReport, Solution};
use evopath::{Grid, Pos};

use crate::map::MapArgs;
use crate::run::RunArgs;
use crate::{Outcome, Result, drawing, output};

const NICHE: &str = "Try --engine niche.";

#[derive(clap::Args)]
pub struct Args {
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    map: MapArgs,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let project = args.map.project()?;
    let spec = args.run.spec(&project)?;
    let (solution, summary, grid) = if args.run.is_search() {
        let movement = args.run.movement(&project);
        let solution = Solution::by_search(&project.grid, movement, spec.seed);
        let summary = summarise_search(&solution, &project.grid, movement);
        (solution, summary, project.grid)
    } else {
        let run = args.run.evolve(&project, &spec)?;
        let solution = Solution::of_run(&run);
        let summary = summarise_run(&run, &solution);
        (solution, summary, Arc::clone(run.grid()))
    };
    if args.json {
        output::json(&solution)?;
    } else {
        output::line(format!("{}\n\n{summary}", drawing::draw(&grid, &[&solution.path])))?;
    }
    Ok(if solution.solved { Outcome::Done } else { Outcome::NoRoute })
}

fn summarise_search(solution: &Solution, grid: &Grid, movement: Movement) -> String {
    let (Solution { length, cost, moves, .. }, Movement { directions, size, .. }) =
        (solution, movement);
    let result = match directions {
        _ if !solution.solved => format!("No route: {}.", why_no_route(grid, size)),
        Directions::Any => format!(
            "Reached the exit: cost {cost:.3} in {length} straight {}, by Theta*. A slightly cheaper \
             route may exist.",
            if *length == 1 { "line" } else { "lines" },
        ),
        Directions::Eight => {
            format!("Reached the exit: cost {cost:.3} in {}, the cheapest.", steps(*length))
        }
        _ if grid.has_costs() => {
            format!("Reached the exit: cost {cost} in {}, the cheapest.", steps(*length))
        }
        _ => format!("Reached the exit: {}, the shortest.", steps(*length)),
    };
    if movement == Movement::default() {
        return format!("{result}\nengine astar, moves {moves}");
    }
    format!("{result}\nengine astar, directions {directions}, size {size}, moves {moves}")
}

fn why_no_route(grid: &Grid, size: u32) -> String {
    let fits = |cell: &Pos| {
        (0..size * size).all(|at| grid.is_open(Pos::new(cell.x + at % size, cell.y + at / size)))
    };
    let body = format!("a body of {size} x {size}, placed by its top left cell,");
    if !fits(&grid.start()) {
        format!("{body} has no room at the entrance")
    } else if !grid.exits().iter().any(fits) {
        format!("{body} has no room at any exit")
    } else if size > 1 {
        format!("no way to the exit is {size} cells wide")
    } else {
        "the exit is walled off".into()
    }
}

fn summarise_run(run: &Run, solution: &Solution) -> String {
    let Solution { generation, length, cost, moves, seed, digest, .. } = *solution;
    let shortest = solution.optimal.unwrap_or(0);
    let report = run.report();
    let result = if let Some(at) = solution.solved_at.filter(|_| report.has_costs) {
        let [first, cheapest] = [report.first_cost, report.cheapest].map(|it| it.unwrap_or(cost));
        let best = format!("{cost} in {}", steps(length));
        let best = match report.best_at {
            Some(best_at) if best_at > at => {
                format!("{first}, down to {best} in generation {best_at}")
            }
            _ => best,
        };
        format!("Reached the exit in generation {at}: cost {best}; the cheapest costs {cheapest}.")
    } else if let Some(at) = solution.solved_at {
        let first = steps(report.first_length.unwrap_or(length));
        let since = match report.best_at {
            Some(best_at) if best_at > at => format!(", down to {length} in generation {best_at}"),
            _ => String::new(),
        };
        format!("Reached the exit in generation {at}: {first}{since}; the shortest is {shortest}.")
    } else {
        format!(
            "No route found by generation {generation}: {}\n\
             The walk shown is partial: it ends {} from the exit, by dx + dy.",
            why_not(&report, shortest),
            report.best_distance,
        )
    };
    let engine = run.spec().engine;
    format!(
        "{result}\nengine {engine}, seed {seed}, generation {generation}, moves {moves}, digest {digest}"
    )
}

fn why_not(report: &RunReport, shortest: u32) -> String {
    let differing = |share: Option<f32>| format!("{:.0}%", share.unwrap_or(0.0) * 100.0);
    let (cause, advice) = match report.diagnosis {
        Diagnosis::NoRoute | Diagnosis::WalledOff => return "the exit is walled off.".into(),
        Diagnosis::TooShort => (
            &*format!("the chromosome is shorter than the shortest route, of {}", steps(shortest)),
            NICHE,
        ),
        Diagnosis::BarelyLongEnough => (
            &*format!("the chromosome has few moves to spare, for a route of {}", steps(shortest)),
            NICHE,
        ),
        Diagnosis::Converged => (
            &*format!(
                "the gene pool has converged: two genomes differ at {} of their places, against {} \
                 at first",
                differing(report.gene_diversity),
                differing(report.first_gene_diversity),
            ),
            NICHE,
        ),
        Diagnosis::FlatFitness => ("every walk scores the same", "Try another --fitness."),
        Diagnosis::NoSelection => ("the fit are picked no more often than the rest", NICHE),
        Diagnosis::TooMuchMutation => {
            ("mutation undoes what is found faster than selection can keep it", NICHE)
        }
        Diagnosis::LocalPeak => {
            ("the best walk is stuck in a dead end, on a local peak of fitness", NICHE)
        }
        Diagnosis::Stalled => ("it has stopped getting nearer", NICHE),
        _ if report.finished => (
            "it was still searching at the limit of generations",
            "Raise --population or --length.",
        ),
        Diagnosis::Searching | Diagnosis::Exploring | Diagnosis::Arrived | Diagnosis::Shortest => {
            ("it was still searching", "Raise --generations.")
        }
    };
    let Some(cure) = &report.cure else { return format!("{cause}. {advice}") };
    let flags = SETTINGS.iter().filter_map(|it| Some(format!("--{it} {}", it.get(cure)?)));
    format!("{cause}. Try {}, or --engine niche.", flags.collect::<Vec<_>>().join(" "))
}

fn steps(count: u32) -> String {
    format!("{count} {}", if count == 1 { "step" } else { "steps" })
}
