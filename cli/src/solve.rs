//! `evopath solve`: one route, by evolution or by A*.

use evopath::lab::run::{Diagnosis, Run, RunReport, Solution};

use crate::map::MapArgs;
use crate::run::RunArgs;
use crate::{Outcome, Result, drawing, output};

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
    let (solution, summary) = if args.run.is_search() {
        let solution = Solution::by_search(&project.grid, spec.seed);
        let summary = summarise_search(&solution);
        (solution, summary)
    } else {
        let run = args.run.evolve(&project, &spec)?;
        let solution = Solution::of_run(&run);
        let summary = summarise_run(&run, &solution);
        (solution, summary)
    };
    if args.json {
        output::json(&solution)?;
    } else {
        output::line(format!("{}\n\n{summary}", drawing::draw(&project.grid, &[&solution.path])))?;
    }
    Ok(if solution.solved { Outcome::Done } else { Outcome::NoRoute })
}

fn summarise_search(solution: &Solution) -> String {
    let result = match solution.optimal {
        Some(length) => format!("Reached the exit: {}, the shortest.", steps(length)),
        None => "No route: the exit is walled off.".into(),
    };
    format!("{result}\nengine astar, moves {}", solution.moves)
}

fn summarise_run(run: &Run, solution: &Solution) -> String {
    let Solution { generation, length, moves, seed, digest, .. } = *solution;
    let shortest = solution.optimal.unwrap_or(0);
    let report = run.report();
    let result = if let Some(at) = solution.solved_at {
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
    match report.diagnosis {
        Diagnosis::NoRoute | Diagnosis::WalledOff => "the exit is walled off.".into(),
        Diagnosis::TooShort => format!(
            "the chromosome is shorter than the shortest route, of {}. \
             Raise --length, or try --engine niche.",
            steps(shortest)
        ),
        Diagnosis::DeadEnd => "the best walk is stuck in a dead end. Try --engine niche.".into(),
        Diagnosis::Stalled => "it has stopped getting nearer. Try --engine niche.".into(),
        Diagnosis::Searching if report.finished => {
            "it was still searching at the limit of generations. Raise --population or --length."
                .into()
        }
        Diagnosis::Searching | Diagnosis::Arrived | Diagnosis::Shortest => {
            "it was still searching. Raise --generations.".into()
        }
    }
}

fn steps(count: u32) -> String {
    format!("{count} {}", if count == 1 { "step" } else { "steps" })
}
