//! `evopath train`: evolves a brain on every core, and prints its file.

use std::path::PathBuf;

use evopath::brain::{Curriculum, Pilot, Sense, Settings, Training};
use evopath::evolve::classic::{Cut, Selection};
use evopath::limits;
use rayon::prelude::*;

use crate::map::{LegendArgs, read_walls};
use crate::{Outcome, Result, numbers, output};

/// How many times in a training its progress is put in words.
const REPORTS: u32 = 10;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// Maps to train on, whose ends are ignored [default: generated ones of many kinds]
    #[arg(value_name = "MAP")]
    maps: Vec<PathBuf>,
    #[command(flatten)]
    legend: LegendArgs,
    /// The seed [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// The generations to breed; 0 gives the best of the first, random brains
    #[arg(long, value_name = "N", value_parser = numbers::generation())]
    #[arg(default_value_t = Settings::GENERATIONS)]
    generations: u32,
    /// The threads to use, which make no difference to the brain [default: one for each core]
    #[arg(long, value_name = "N", value_parser = numbers::within(1..=255))]
    threads: Option<u32>,
    /// Changes nothing, since a brain file is always JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    design: DesignArgs,
    #[command(flatten)]
    evolution: EvolutionArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Brain")]
struct DesignArgs {
    /// Rays that feel for walls
    #[arg(long, value_name = "N", value_parser = numbers::within(0..=limits::FEELERS))]
    #[arg(default_value_t = Settings::default().design.feelers)]
    feelers: u32,
    /// The angle from straight ahead to the outermost feeler
    #[arg(long, value_name = "DEGREES", default_value_t = Settings::default().design.spread)]
    spread: u32,
    /// The length of a feeler, from 0.5 to 3
    #[arg(long, value_name = "CELLS", default_value_t = Settings::default().design.reach)]
    reach: f64,
    /// Senses to leave out: bearing, distance, sight, detour or winding
    #[arg(long, value_name = "SENSE,...", value_delimiter = ',', value_parser = sense)]
    without: Vec<Sense>,
    /// Hidden units
    #[arg(long, value_name = "N", value_parser = numbers::within(0..=limits::HIDDEN_UNITS))]
    #[arg(default_value_t = Settings::default().design.hidden)]
    hidden: u32,
    /// Hidden units do not see their values from the last decision
    #[arg(long)]
    no_memory: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Evolution")]
struct EvolutionArgs {
    /// Brains in a generation
    #[arg(long, value_name = "N", value_parser = numbers::within(2..=limits::BRAINS))]
    #[arg(default_value_t = Settings::default().population)]
    population: u32,
    /// Fresh trips for each generation
    #[arg(long, value_name = "N", value_parser = numbers::within(1..=limits::TRIPS))]
    #[arg(default_value_t = Settings::default().trips)]
    trips: u32,
    /// How many of the best pass on unchanged [default: a twelfth of the population]
    #[arg(long, value_name = "N")]
    elites: Option<u32>,
    /// No brain is bred as the average of the best quarter
    #[arg(long)]
    no_average: bool,
    /// roulette, rank or tournament:N
    #[arg(long, value_name = "NAME", default_value_t = Settings::default().selection)]
    selection: Selection,
    /// The probability that two parents are crossed
    #[arg(long, value_name = "P", default_value_t = Settings::default().crossover)]
    crossover: f64,
    /// one-point, two-point or uniform
    #[arg(long, value_name = "NAME", default_value_t = Settings::default().cut)]
    cut: Cut,
    /// The probability that a weight is nudged
    #[arg(long, value_name = "P", default_value_t = Settings::default().mutation)]
    mutation: f64,
    /// The standard deviation of a nudge at first
    #[arg(long, value_name = "SIZE", default_value_t = Settings::default().nudge)]
    nudge: f64,
}

fn sense(name: &str) -> Result<Sense> {
    let sense = serde_json::from_value(name.into());
    Ok(sense.map_err(|_| "expected bearing, distance, sight, detour or winding")?)
}

impl Args {
    fn settings(&self) -> Settings {
        let (given, mut settings) =
            (&self.evolution, Settings::with_population(self.evolution.population));
        settings.elites = given.elites.unwrap_or(settings.elites);
        settings.average = !given.no_average;
        (settings.trips, settings.selection) = (given.trips, given.selection);
        (settings.crossover, settings.cut) = (given.crossover, given.cut);
        (settings.mutation, settings.nudge) = (given.mutation, given.nudge);
        let (given, design) = (&self.design, &mut settings.design);
        (design.feelers, design.spread, design.reach) = (given.feelers, given.spread, given.reach);
        (design.hidden, design.memory) = (given.hidden, !given.no_memory);
        design.senses.retain(|sense| !given.without.contains(sense));
        settings
    }
}

pub fn run(args: &Args) -> Result<Outcome> {
    let maps = args.maps.iter().map(|map| read_walls(map, &args.legend));
    let maps = maps.collect::<Result<Vec<_>>>()?;
    let seed = output::seed_or_fresh(args.seed)?;
    let mut training = Training::unscored(args.settings(), &maps, seed)?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0) as usize);
    threads.build()?.install(|| train(&mut training, args.generations))?;

    let brain = training.champion();
    let (population, champion) = (training.digest(), brain.digest());
    output::tell("done", format!("seed {seed}, digest {population}, champion {champion}"));
    output::print(|out| out.write_all(brain.to_file().as_bytes()))?;
    Ok(Outcome::Done)
}

fn train(training: &mut Training, generations: u32) -> Result<()> {
    let (exam, questions) = Curriculum::unseen();
    let bar = output::progress(Some(generations.into()), "generations");
    loop {
        score(training)?;
        let generation = training.generation();
        if generation == generations || generation.is_multiple_of(generations.div_ceil(REPORTS)) {
            let champion = Pilot::Brain(training.champion());
            let seen = 100.0 * training.curriculum().success(&champion, training.tasks());
            let unseen = 100.0 * exam.success(&champion, &questions);
            let text = format!(
                "the champion arrives on {seen:.0}% of its trips, and {unseen:.0}% on unseen maps"
            );
            bar.suspend(|| output::tell(&format!("generation {generation}"), text));
        }
        if generation == generations {
            return Ok(());
        }
        training.breed();
        bar.inc(1);
    }
}

/// Gives each thread one slice of the population. More slices would leave more lanes idle.
fn score(training: &mut Training) -> Result<()> {
    let Settings { design, population, .. } = training.settings();
    let slice = (*population as usize).div_ceil(rayon::current_num_threads()) * design.weights();
    let score = |genomes| training.curriculum().score(design, genomes, training.tasks());
    let scores = training.genomes().par_chunks(slice).flat_map_iter(score).collect();
    Ok(training.record(scores)?)
}
