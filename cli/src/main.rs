//! The `evopath` command. Each subcommand is a module with its `Args` and a `run`.

mod analyse;
mod arena;
mod convert;
mod drawing;
mod drive;
mod link;
mod map;
mod numbers;
mod output;
mod routes;
mod run;
mod scen;
mod settings;
mod solve;
mod train;
mod tune;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Evolve routes, tune a genetic algorithm and convert game maps.
#[derive(Parser)]
#[command(name = "evopath", version)]
#[command(after_help = "Exit status: 0 done, 1 no route found, 2 bad input.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Find a route from the entrance to an exit
    Solve(solve::Args),
    /// Print a link that opens a run in the page
    Link(link::Args),
    /// Run NPCs and a player on autopilot
    Arena(arena::Args),
    /// Evolve a set of routes that a player would see as different
    Routes(routes::Args),
    /// Evolve a brain that finds its way on maps it has never seen, and print its file
    Train(train::Args),
    /// Send a brain, the paper's tracker or a wall follower on trips
    Drive(drive::Args),
    /// Find the regions of a map, and the choke points between them
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// Print a map in another format
    Convert(convert::Args),
    /// Find good settings by experiment, or compare your own variants
    Tune(tune::Args),
    /// Check 8-way A* against a Moving AI scenario file
    Scen(scen::Args),
}

/// How a command ended, when its input was good.
#[derive(Clone, Copy)]
enum Outcome {
    Done = 0,
    NoRoute = 1,
}

/// Any error is bad input: it goes to standard error, and the exit status is 2.
type Result<T, E = Box<dyn std::error::Error + Send + Sync>> = std::result::Result<T, E>;

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Solve(args) => solve::run(&args),
        Command::Link(args) => link::run(&args),
        Command::Arena(args) => arena::run(&args),
        Command::Routes(args) => routes::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Drive(args) => drive::run(&args),
        Command::Analyse(args) => analyse::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Scen(args) => scen::run(&args),
    };
    match outcome {
        Ok(outcome) => ExitCode::from(outcome as u8),
        Err(error) => {
            output::tell("error", error);
            ExitCode::from(2)
        }
    }
}
