//! The options that `solve` and `link` share: which run, and how far to take it.

use std::time::{Duration, Instant};

use evopath::evolve::engine::{ENGINES, NICHE, Nature, RunSpec, SETTINGS};
use evopath::grid::{Directions, Movement};
use evopath::lab::project::Project;
use evopath::lab::run::{AtArrival, Change, Race, Run};
use evopath::limits;

use crate::settings::{self, Method, SettingArgs};
use crate::{Result, numbers, output};

/// Where a run that may never arrive gives up, unless told otherwise.
const USUAL_GENERATIONS: u32 = 1_000;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Run", allow_negative_numbers = true)]
pub struct RunArgs {
    /// How to find the way [default: niche]
    #[arg(long, value_parser = settings::method())]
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
    /// For astar: 4, 8, or any, which is straight lines at any angle [default: 4]
    #[arg(long, value_name = "4|8|any")]
    directions: Option<Directions>,
    /// For astar: the body covers N x N cells, and is placed by its top left one [default: 1]
    #[arg(long, value_name = "N", value_parser = numbers::within(1..=limits::BODY_SIZE))]
    size: Option<u32>,
    #[command(flatten)]
    settings: SettingArgs,
}

impl RunArgs {
    pub fn is_search(&self) -> bool {
        self.engine == Some(Method::AStar)
    }

    /// How A* moves: as the options say, or else as the link's search does.
    pub fn movement(&self, project: &Project) -> Movement {
        let linked = project.sections.search.unwrap_or_default().movement();
        Movement::new(
            self.directions.unwrap_or(linked.directions),
            self.size.unwrap_or(linked.size),
        )
    }

    /// Whether the options say how far to run.
    pub fn sets_an_end(&self) -> bool {
        self.generations.is_some() || self.keep_going
    }

    /// The options, over the settings of the link if the map came from one.
    pub fn spec(&self, project: &Project) -> Result<RunSpec> {
        let linked = project.sections.run.as_ref().map(|run| run.settings.clone());
        let base = linked.unwrap_or(RunSpec::new(NICHE, 0));
        let engine = match self.engine {
            None => base.engine,
            Some(Method::Evolution(engine)) => engine,
            Some(Method::AStar) => NICHE,
        };
        self.settings.0.check_taken_by(if self.is_search() { "astar" } else { engine.name })?;
        let given = [self.directions.and(Some("directions")), self.size.and(Some("size"))];
        if let Some(flag) = given.into_iter().flatten().next().filter(|_| !self.is_search()) {
            return Err(format!("the {engine} engine does not take {flag}; only astar does").into());
        }
        let seed = output::seed_or_fresh(self.seed.or(project.sections.seed()))?;
        let spec = RunSpec { engine, seed, ..self.settings.0.clone() }.over(base);
        spec.check()?;
        self.note_unused(&spec);
        let had_changes = project.sections.run.iter().any(|run| !run.changes.is_empty());
        if had_changes && changes(project, &spec).is_empty() {
            output::tell("note", "with other settings it runs without the link's recorded changes");
        }
        Ok(spec)
    }

    fn note_unused(&self, spec: &RunSpec) {
        let given = SETTINGS.iter().filter(|setting| setting.get(&self.settings.0).is_some());
        let unused: Vec<_> = given.filter(|setting| !spec.engine.takes(setting)).collect();
        let users = |setting| {
            let users = ENGINES.iter().filter(|engine| engine.takes(setting));
            let names: Vec<_> = users.map(|engine| engine.name).collect();
            names.join(" and ").replacen(" and", ",", names.len().saturating_sub(2))
        };
        for alike in unused.chunk_by(|a, b| users(a) == users(b)) {
            let flags: Vec<_> = alike.iter().map(|setting| format!("--{setting}")).collect();
            let (users, flags) = (users(alike[0]), flags.join(", "));
            output::tell("note", format!("only --engine {users} use {flags}"));
        }
    }

    /// Runs to where the options say, or else to the link's generation, arrival or no.
    pub fn evolve(&self, project: &Project, spec: &RunSpec) -> Result<Run> {
        let linked = project.sections.run.as_ref().map(|run| run.generation);
        let usual = (spec.engine.nature != Nature::Complete).then_some(USUAL_GENERATIONS);
        let last = self.generations.or(linked).or(usual);
        let keeps_going = self.keep_going || self.generations.is_none() && linked.is_some();

        let race =
            Race::recorded(&project.grid, std::slice::from_ref(spec), changes(project, spec))?;
        let mut run = race.runs.into_iter().next().expect("a race of one has a run").uncharted();
        if keeps_going || run.solved_at().is_none() {
            let at_arrival = if keeps_going { AtArrival::KeepGoing } else { AtArrival::Stop };
            seek_with_progress(&mut run, last, at_arrival);
        }
        Ok(run)
    }
}

/// What was changed as the linked run went, which holds only if `spec` is that run's.
pub fn changes(project: &Project, spec: &RunSpec) -> Vec<Change> {
    let linked =
        project.sections.run.iter().filter(|run| run.settings.resolved() == spec.resolved());
    linked.flat_map(|run| run.changes.clone()).collect()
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
