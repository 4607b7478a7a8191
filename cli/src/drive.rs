//! `evopath drive`: a brain, or a pilot written by hand, on the trips of one map.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use evopath::brain::{Brain, Drive, Pilot, STRIDE, Trip};
use evopath::{Grid, Pos, formats, search};
use indicatif::ProgressIterator;
use serde::Serialize;

use crate::map::{MapArgs, explain, read_file};
use crate::{Outcome, Result, drawing, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
    /// A brain file, tracker for the paper's tracking, or wall-follower for Bug2 [default: the
    /// brain that comes with evopath]
    #[arg(long, value_name = "FILE|tracker|wall-follower")]
    brain: Option<PathBuf>,
    /// A Moving AI scenario file, each of whose problems is a trip [default: one trip, from the
    /// entrance to the nearest exit]
    #[arg(long, value_name = "SCEN")]
    trips: Option<PathBuf>,
    /// Print every trip with its trail, as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    arrived: bool,
    start: Pos,
    goal: Pos,
    /// The steps of the shortest 4-way route, if there is one.
    shortest: Option<u32>,
    trail: Vec<[f64; 2]>,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let pilot = pilot(args.brain.as_deref())?;
    let (map, ends, outcome) = match &args.trips {
        Some(path) => {
            let map = args.map.walls()?;
            let ends = read_ends(path, &map)?;
            (map, ends, Outcome::Done)
        }
        None => {
            let map = Grid::clone(&args.map.project()?.grid);
            let nearest = search::shortest_route(&map).and_then(|route| route.last().copied());
            let ends = vec![(map.start(), nearest.unwrap_or(map.exits()[0]))];
            (map, ends, if nearest.is_some() { Outcome::Done } else { Outcome::NoRoute })
        }
    };
    let bar = output::progress(Some(ends.len() as u64), "trips");
    let trips = ends.iter().zip(Trip::plan(&map, ends.iter().copied())).progress_with(bar);
    let mut reports = trips.map(|(&ends, trip)| drive(&map, &pilot, ends, trip));
    if args.json {
        output::print(|out| stream(out, reports))?;
    } else if args.trips.is_some() {
        output::line(summarise(reports))?;
    } else if let Some(report) = reports.next() {
        drop(reports);
        output::line(describe(&map, &report))?;
    }
    Ok(outcome)
}

fn pilot(name: Option<&Path>) -> Result<Pilot> {
    let Some(path) = name else { return Ok(Pilot::Brain(Brain::shipped())) };
    Ok(match path.to_str() {
        Some("tracker") => Pilot::Tracker,
        Some("wall-follower") => Pilot::WallFollower,
        _ => Pilot::Brain(Brain::read(read_file(path)?).map_err(|error| explain(path, &error))?),
    })
}

fn read_ends(path: &Path, map: &Grid) -> Result<Vec<(Pos, Pos)>> {
    let in_file = |error| explain(path, &error);
    let problems = formats::read_scenarios(read_file(path)?).map_err(in_file)?;
    problems[0].check_size(map.width(), map.height()).map_err(in_file)?;
    Ok(problems.iter().map(|problem| (problem.start, problem.goal)).collect())
}

/// Where there is no route there is no time to spend, so the body stays at its start, if it fits.
fn drive(map: &Grid, pilot: &Pilot, (start, goal): (Pos, Pos), trip: Option<Trip>) -> Report {
    let Some(trip) = trip else {
        let centre = [start.x, start.y].map(|cells| f64::from(cells) + 0.5);
        let trail = map.is_open(start).then_some(centre).into_iter().collect();
        return Report { arrived: false, start, goal, shortest: None, trail };
    };
    let mut drive = Drive::new(pilot, &trip);
    let rounded = |point: [f64; 2]| point.map(|cells| (cells * 1e4).round() / 1e4);
    let trail = drive.finish(map).into_iter().map(rounded).collect();
    Report { arrived: drive.has_arrived(), start, goal, shortest: Some(trip.shortest), trail }
}

/// Writes each trip as it is made, since all of them may not fit in memory.
fn stream(out: &mut dyn Write, reports: impl Iterator<Item = Report>) -> io::Result<()> {
    write!(out, r#"{{"trips":["#)?;
    for (index, report) in reports.enumerate() {
        write!(out, "{}", if index == 0 { "" } else { "," })?;
        serde_json::to_writer(&mut *out, &report)?;
    }
    writeln!(out, "]}}")
}

impl Report {
    /// The time taken, as a multiple of the shortest 4-way route's.
    fn slowness(&self) -> f64 {
        let steps = f64::from(self.shortest.unwrap_or_default().max(1));
        self.trail.len().saturating_sub(1) as f64 * f64::from(STRIDE) / steps
    }
}

fn summarise(reports: impl Iterator<Item = Report>) -> String {
    let (mut trips, mut arrivals, mut impossible, mut slowness) = (0, 0, 0, 0.0);
    for report in reports {
        trips += 1;
        arrivals += u32::from(report.arrived);
        impossible += u32::from(report.shortest.is_none());
        slowness += if report.arrived { report.slowness() } else { 0.0 };
    }
    let share = 100.0 * f64::from(arrivals) / f64::from(trips);
    let mut text = format!("Arrived on {arrivals} of {trips} trips ({share:.1}%)");
    if arrivals > 0 {
        let mean = slowness / f64::from(arrivals);
        text += &format!(", on average in {mean:.2} times the time of the shortest 4-way route");
    }
    text + &if impossible > 0 { format!(". {impossible} had no route.") } else { ".".into() }
}

fn describe(map: &Grid, report: &Report) -> String {
    let Report { start, goal, .. } = report;
    let cells: Vec<Pos> = report.trail.iter().map(|&[x, y]| Pos::new(x as u32, y as u32)).collect();
    let slowness = report.slowness();
    let verdict = match report.shortest {
        None => format!("There is no route from {start} to an exit."),
        Some(steps) if report.arrived => format!(
            "Arrived at {goal} in {slowness:.2} times the time of the shortest 4-way route, \
             which has {steps} steps."
        ),
        Some(steps) => format!(
            "Did not reach {goal} in {slowness:.0} times the time of the shortest 4-way route, \
             which has {steps} steps."
        ),
    };
    format!("{}\n\n{verdict}", drawing::draw(map, &[&cells]))
}
