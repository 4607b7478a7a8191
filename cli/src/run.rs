//! The options that `solve` and `link` share: which run, and how far to take it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use evopath::evolve::classic::{Cut, Selection};
use evopath::lab::project::Project;
use evopath::lab::run::{AtArrival, Engine, Run, RunSpec};
use evopath::limits;

use crate::{Result, numbers, output};

/// Where a classic run gives up, unless told otherwise.
const CLASSIC_GENERATIONS: u32 = 1_000;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Run", allow_negative_numbers = true)]
pub struct RunArgs {
    /// How to find the way [default: niche]
    #[arg(long)]
    engine: Option<Method>,
    /// The same seed gives the same run [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// The last generation to run [default: 1000; for niche, as many as it takes]
    #[arg(long, value_name = "N", value_parser = numbers::generation())]
    generations: Option<u32>,
    /// Go on after the first arrival, to shorten the route
    #[arg(long)]
    keep_going: bool,
    /// Individuals in a generation [default: twice the length; for niche, 200]
    #[arg(long, value_name = "N", value_parser = numbers::within(2..=limits::POPULATION))]
    population: Option<u32>,
    /// Genes in a chromosome [default: 100]; for niche, in each new tail [default: 16]
    #[arg(long, value_name = "N", value_parser = numbers::length())]
    length: Option<u32>,
    /// The probability that two parents are crossed [paper: 0.6]
    #[arg(long, value_name = "P")]
    crossover: Option<f64>,
    /// The probability that a gene mutates [paper: 0.05]
    #[arg(long, value_name = "P")]
    mutation: Option<f64>,
    /// How parents are chosen: roulette, rank or tournament:N [paper: roulette]
    #[arg(long, value_name = "SCHEME")]
    selection: Option<Selection>,
    /// How many of the best are kept unchanged [paper: 0]
    #[arg(long, value_name = "N")]
    elites: Option<u32>,
    /// Where crossover cuts: one-point, two-point or uniform [paper: one-point]
    #[arg(long)]
    cut: Option<Cut>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Method {
    /// The paper's genetic algorithm
    Paper,
    /// The same, with an elite and rates that follow fitness
    Adaptive,
    /// Random walks with no selection: the control
    Random,
    /// Evolution that solves any map with a route
    Niche,
    /// A* search: the quickest way to one shortest route
    Astar,
}

impl RunArgs {
    pub fn is_search(&self) -> bool {
        self.engine == Some(Method::Astar)
    }

    /// Whether the options say how far to run.
    pub fn sets_an_end(&self) -> bool {
        self.generations.is_some() || self.keep_going
    }

    /// The options, over the settings of the link if the map came from one.
    pub fn spec(&self, project: &Project) -> Result<RunSpec> {
        let linked = project.sections.run.map(|run| run.settings);
        let base = linked.unwrap_or(RunSpec::new(Engine::Niche, 0));
        let spec = RunSpec {
            engine: match self.engine {
                None => base.engine,
                Some(Method::Paper) => Engine::Paper,
                Some(Method::Adaptive) => Engine::Adaptive,
                Some(Method::Random) => Engine::Random,
                Some(Method::Niche | Method::Astar) => Engine::Niche,
            },
            seed: output::seed_or_fresh(self.seed.or(project.sections.seed()))?,
            population: self.population.or(base.population),
            length: self.length.or(base.length),
            crossover: self.crossover.or(base.crossover),
            mutation: self.mutation.or(base.mutation),
            selection: self.selection.or(base.selection),
            elites: self.elites.or(base.elites),
            cut: self.cut.or(base.cut),
        };
        spec.check()?;
        self.note_unused(&spec);
        Ok(spec)
    }

    fn note_unused(&self, spec: &RunSpec) {
        let operators = [
            ("--crossover", self.crossover.is_some()),
            ("--mutation", self.mutation.is_some()),
            ("--selection", self.selection.is_some()),
            ("--elites", self.elites.is_some()),
            ("--cut", self.cut.is_some()),
        ];
        let given: Vec<&str> = operators.iter().filter(|it| it.1).map(|it| it.0).collect();
        if !given.is_empty() && !matches!(spec.engine, Engine::Paper | Engine::Adaptive) {
            let given = given.join(", ");
            output::tell("note", format!("only --engine paper and adaptive use {given}"));
        }
    }

    /// Runs to where the options say, or else to the link's generation, arrival or no.
    pub fn evolve(&self, project: &Project, spec: &RunSpec) -> Result<Run> {
        let linked = project.sections.run.map(|run| run.generation);
        let usual = (spec.engine != Engine::Niche).then_some(CLASSIC_GENERATIONS);
        let last = self.generations.or(linked).or(usual);
        let keeps_going = self.keep_going || self.generations.is_none() && linked.is_some();

        let mut run = Run::new(Arc::clone(&project.grid), spec)?;
        if keeps_going || run.solved_at().is_none() {
            let at_arrival = if keeps_going { AtArrival::KeepGoing } else { AtArrival::Stop };
            seek_with_progress(&mut run, last, at_arrival);
        }
        Ok(run)
    }
}

fn seek_with_progress(run: &mut Run, last: Option<u32>, at_arrival: AtArrival) {
    let bar = output::progress(last.map(u64::from), "generations");
    loop {
        let began = Instant::now();
        let mut has_time = || began.elapsed() < PROGRESS_INTERVAL;
        if run.seek(last.unwrap_or(limits::GENERATIONS), at_arrival, &mut has_time) {
            return;
        }
        bar.set_position(run.generation().into());
    }
}
