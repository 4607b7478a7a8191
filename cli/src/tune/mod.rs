//! `evopath tune`: an experiment on an engine's settings, spread over every core.

mod text;
mod variants;

use std::sync::{Arc, Mutex};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use evopath::evolve::engine::{LENGTH, Problem, RunSpec, SETTINGS, Setting};
use evopath::lab::project::{Project, Sections};
use evopath::lab::tune::{Clock, Experiment, Kind, TuneReport, TuneSpec};
use evopath::{Grid, Message};
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde_json::{Map, Value, json};
use variants::{Given, VariantArgs};

use crate::map::MapArgs;
use crate::{Outcome, Result, numbers, output};

const CHOSEN: [&str; 7] =
    ["engine", "population", "length", "crossover", "mutation", "selection", "elites"];

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
#[command(group = clap::ArgGroup::new("comparison").args(["compare", "against", "variant"])
    .multiple(true).conflicts_with_all(["free_length", "sweep", "curves"]))]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
    /// The seed of the whole experiment [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Let the search change the length too, though a long chromosome arrives by luck
    #[arg(long, conflicts_with_all = ["sweep", "curves"])]
    free_length: bool,
    /// Instead, sweep two settings, each as NAME or NAME=A,B,C [default: crossover mutation]
    #[arg(long, num_args = 0..=2, value_names = ["X", "Y"], value_parser = axis)]
    sweep: Option<Vec<(&'static Setting, String)>>,
    /// Instead, measure success against generation for the presets
    #[arg(long, conflicts_with = "sweep")]
    curves: bool,
    /// Instead, compare the variants of a link or project; --variant and --against imply it
    #[arg(long)]
    compare: bool,
    /// What a comparison counts [default: generations]
    #[arg(long, value_name = "UNIT", value_parser = clock())]
    against: Option<Clock>,
    /// Runs for each result [default: 2000; 50 in a sweep; 1000 for curves; 200 to compare]
    #[arg(long, value_name = "N")]
    runs: Option<u32>,
    /// The generation at which a run has failed [default: 1000; 100 in a sweep or curves; 200 to compare]
    #[arg(long, value_name = "N", value_parser = numbers::generation())]
    generations: Option<u32>,
    /// About the most moves to simulate, in millions [default: 5000]
    #[arg(long, value_name = "N")]
    budget: Option<u32>,
    /// Threads to use, which does not change the result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    settings: VariantArgs,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let Project { grid, sections } = args.map.project()?;
    let spec = args.spec(sections)?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from));
    let experiment = threads.build()?.install(|| conduct(&grid, &spec))?;
    let report = experiment.report();
    if args.json {
        output::json(&to_json(&spec, &report))?;
    } else if args.csv {
        output::print(|out| out.write_all(experiment.csv().as_bytes()))?;
        output::tell("seed", spec.base.seed);
        report.verdict.iter().chain(&report.notes).for_each(|note| output::tell("note", note));
    } else {
        output::line(text::describe(&spec, &report))?;
    }
    let arrived = match spec.kind {
        Kind::Find => report.best.is_some(),
        _ => report.arms.iter().any(|arm| arm.arrivals > 0),
    };
    Ok(if arrived { Outcome::Done } else { Outcome::NoRoute })
}

impl Args {
    /// The flags, over a link's experiment, or failing that the settings of its run.
    fn spec(&self, sections: Sections) -> Result<TuneSpec> {
        let search = |base| TuneSpec { kind: Kind::Find, base, ..TuneSpec::default() };
        let any_seed = sections.seed();
        let linked = sections.experiment.or(sections.run.map(|run| search(run.settings)));
        let seed = self.seed.or(linked.as_ref().map(|spec| spec.base.seed)).or(any_seed);
        let mut spec = linked.unwrap_or(search(RunSpec::default()));
        spec.base.seed = output::seed_or_fresh(seed)?;
        spec.runs = self.runs.or(spec.runs);
        spec.generations = self.generations.or(spec.generations);
        spec.budget = self.budget.unwrap_or(spec.budget);
        if self.free_length {
            (spec.kind, spec.free_length) = (Kind::Find, true);
        }
        if self.curves {
            spec.kind = Kind::Curves;
        }
        if let Some(axes) = &self.sweep {
            spec.kind = Kind::Sweep;
            match &axes[..] {
                [] => {}
                [x, y] => {
                    ((spec.x, spec.x_values), (spec.y, spec.y_values)) = (x.clone(), y.clone())
                }
                _ => {
                    return Err(
                        "--sweep takes two settings, as in --sweep population mutation".into()
                    );
                }
            }
        }
        if self.compare || self.against.is_some() || self.settings.names_any() {
            spec.kind = Kind::Compare;
        }
        if spec.kind == Kind::Compare { self.add_variants(spec) } else { self.rebase(spec) }
    }

    fn add_variants(&self, spec: TuneSpec) -> Result<TuneSpec> {
        let variants = self.settings.variants(spec.variants, spec.base.seed)?;
        if variants.len() < 2 {
            return Err("a comparison needs two variants or more, as in --variant paper --variant slow --mutation 0.01".into());
        }
        Ok(TuneSpec { variants, against: self.against.unwrap_or(spec.against), ..spec })
    }

    /// Puts the settings that were given into the base.
    fn rebase(&self, mut spec: TuneSpec) -> Result<TuneSpec> {
        let given = &self.settings.shared;
        if *given == Given::default() {
            return Ok(spec);
        }
        // They are for the engine that is measured, which may not be the linked one.
        spec.base.engine = given.engine.unwrap_or(spec.base.engine);
        let base = spec.base();
        if base.engine != spec.base.engine {
            spec.stand_in().into_iter().for_each(|note| output::tell("note", note));
        }
        given.settings.check_taken_by(base.engine.name)?;
        spec.base = RunSpec { engine: base.engine, ..given.over(base) };
        let is_unused = |setting: &&&Setting| match spec.kind {
            Kind::Find => !setting.redesigns && **setting != LENGTH,
            Kind::Sweep if [spec.x, spec.y].contains(setting) => true,
            _ => !spec.base.engine.takes(setting),
        };
        for setting in SETTINGS.iter().filter(is_unused) {
            if setting.get(&given.settings).is_some() {
                output::tell("note", format!("this experiment does not hold --{setting}"));
            }
        }
        Ok(spec)
    }
}

fn clock() -> impl TypedValueParser<Value = Clock> {
    let names = PossibleValuesParser::new([Clock::Generations, Clock::Moves].map(Clock::name));
    names.map(|name| if name == Clock::Moves.name() { Clock::Moves } else { Clock::Generations })
}

fn axis(text: &str) -> Result<(&'static Setting, String)> {
    let (name, values) = text.split_once('=').unwrap_or((text, ""));
    Ok((name.parse()?, values.into()))
}

/// Runs an experiment to its end, a round at a time.
fn conduct(grid: &Arc<Grid>, spec: &TuneSpec) -> Result<Experiment> {
    let (mut experiment, problem) = (Experiment::new(grid, spec)?, Problem::new(Arc::clone(grid)));
    let bar = output::progress(Some(100), "percent");
    while !experiment.is_done() {
        let jobs: Vec<_> = std::iter::from_fn(|| experiment.next_job()).collect();
        let shared = Mutex::new(&mut experiment);
        jobs.into_iter().par_bridge().try_for_each(|(number, job)| -> Result<()> {
            let trials = job.work(&problem)?;
            let mut experiment = shared.lock().map_err(|_| "a thread failed")?;
            experiment.submit(number, &trials);
            bar.set_position((experiment.progress() * 100.0) as u64);
            Ok(())
        })?;
    }
    Ok(experiment)
}

fn to_json(spec: &TuneSpec, report: &TuneReport) -> Value {
    let said = |note: &Message| json!({ "code": note.code(), "message": note.to_string() });
    json!({
        "best": report.best.as_ref().map(|best| flags(spec, best)),
        "trials": report.trials,
        "moves": report.moves as u64,
        "seed": spec.base.seed,
        "gain": report.gain,
        "verdict": report.verdict.as_ref().map(said),
        "notes": report.notes.iter().map(said).collect::<Vec<_>>(),
        "arms": report.arms,
        "table": report.table,
        "curves": report.curves,
        "comparison": report.comparison,
    })
}

/// Settings as the flags of `solve`: those that the search chooses, and those that it held.
fn flags(spec: &TuneSpec, run: &RunSpec) -> Map<String, Value> {
    let held = spec.redesigned();
    let Value::Object(mut flags) = json!(run) else { return Map::new() };
    flags.retain(|key, _| CHOSEN.contains(&&key[..]) || held.iter().any(|(it, _)| it.key == key));
    flags
}
