//! The `evopath` command. Each subcommand is a module with its `Args` and a `run`.

mod convert;
mod drawing;
mod map;
mod output;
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
    /// Print a map in another format
    Convert(convert::Args),
    /// Find good settings for the paper's algorithm by experiment
    Tune(tune::Args),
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
        Command::Convert(args) => convert::run(&args),
        Command::Tune(args) => tune::run(&args),
    };
    match outcome {
        Ok(outcome) => ExitCode::from(outcome as u8),
        Err(error) => {
            output::tell("error", error);
            ExitCode::from(2)
        }
    }
}
