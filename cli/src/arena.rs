//! `evopath arena`: NPCs and a player on autopilot, tick by tick.

use std::io::{self, Write};

use evopath::arena::State;
use evopath::lab::arena::{ArenaSpec, Replay};
use evopath::lab::name_of;
use evopath::{Grid, Pos, limits};
use serde::Serialize;

use crate::map::MapArgs;
use crate::{Outcome, Result, drawing, numbers, output};

const DEFAULT_TICKS: u32 = 600;
/// The most NPCs that are listed one by one.
const LISTED: usize = 26;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    map: MapArgs,
    /// The ticks to run, at 60 to a second [default: 600, or a link's]
    #[arg(long, value_name = "N", value_parser = numbers::within(0..=limits::TICKS))]
    ticks: Option<u32>,
    /// The seed [default: a fresh one, or a link's]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Print every tick, as JSON
    #[arg(long)]
    json: bool,
}

/// An NPC in one frame.
#[derive(Serialize)]
struct NpcFrame {
    x: f64,
    y: f64,
    state: State,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let project = args.map.project()?;
    let (any_seed, linked) = (project.sections.seed(), project.sections.arena);
    let seed = args.seed.or(linked.as_ref().map(|spec| spec.seed)).or(any_seed);
    let seed = output::seed_or_fresh(seed)?;
    let ticks = args.ticks.or(linked.as_ref().map(|spec| spec.tick)).unwrap_or(DEFAULT_TICKS);
    let mut replay = Replay::new(project.grid, ArenaSpec { seed, ..linked.unwrap_or_default() })?;
    if args.json {
        output::print(|out| stream_frames(out, &mut replay, ticks, seed))?;
    } else {
        let progress = output::progress(Some(ticks.into()), "ticks");
        while replay.arena().tick() < ticks && replay.step() {
            progress.inc(1);
        }
        drop(progress);
        output::line(describe(&replay, seed))?;
    }
    Ok(Outcome::Done)
}

/// Writes each frame as it is made, since all of them may not fit in memory.
fn stream_frames(
    out: &mut dyn Write,
    replay: &mut Replay,
    ticks: u32,
    seed: u32,
) -> io::Result<()> {
    write!(out, r#"{{"seed":{seed},"radius":{},"frames":["#, replay.arena().radius())?;
    let mut player = Vec::new();
    while replay.arena().tick() < ticks && replay.step() {
        write!(out, "{}", if player.is_empty() { "" } else { "," })?;
        serde_json::to_writer(&mut *out, &frame(replay))?;
        player.push(replay.arena().player().position());
    }
    write!(out, r#"],"player":"#)?;
    serde_json::to_writer(&mut *out, &player)?;
    let outcome = serde_json::to_string(&replay.arena().outcome())?;
    writeln!(out, r#","outcome":{outcome},"digest":"{}"}}"#, replay.digest())
}

/// The NPCs, or the bodies of a game.
fn frame(replay: &Replay) -> Vec<NpcFrame> {
    let npcs = replay.arena().npcs().iter().map(|npc| (npc.position(), npc.state()));
    let figures = replay.figures(1.0).into_iter().flatten().map(|it| ([it.x, it.y], it.state));
    npcs.chain(figures).map(|([x, y], state)| NpcFrame { x, y, state }).collect()
}

/// The map with the player as `@` and the NPCs as letters, and a line on each.
fn describe(replay: &Replay, seed: u32) -> String {
    let (arena, bodies) = (replay.arena(), frame(replay));
    let labels = ('a'..='z').chain(std::iter::repeat('o'));
    let npcs = arena.npcs().iter().zip(labels.clone());
    let player = arena.player();
    let marks = bodies.iter().map(|body| [body.x, body.y]).zip(labels);
    let mut lines = vec![draw(arena.map(), marks.chain([(player.position(), '@')])), String::new()];
    let line = |label, name: &str, [x, y]: [f64; 2], health: f64, state: &str| {
        format!("{label}  {name:13}{x:8.2},{y:<8.2} health {:3.0}%  {state}", 100.0 * health)
    };
    let outcome = arena.outcome().map_or_else(String::new, |outcome| name_of(&outcome));
    lines.push(line('@', "player", player.position(), player.health(), &outcome).trim_end().into());
    lines.extend(npcs.take(LISTED).map(|(npc, label)| {
        let behaviour = name_of(&npc.profile().behaviour);
        line(label, &behaviour, npc.position(), npc.health(), &name_of(&npc.state()))
    }));
    let (count, tick, digest) = (bodies.len(), arena.tick(), replay.digest());
    lines.push(format!("\n{count} NPCs after {tick} ticks. Seed {seed}, digest {digest}."));
    lines.join("\n")
}

fn draw(map: &Grid, marks: impl Iterator<Item = ([f64; 2], char)>) -> String {
    let mut letters: Vec<char> = drawing::draw(map, &[]).chars().collect();
    for ([x, y], label) in marks {
        let cell = Pos::new(x as u32, y as u32);
        letters[(cell.y * (map.width() + 1) + cell.x) as usize] = label;
    }
    letters.into_iter().collect()
}
