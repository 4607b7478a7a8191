//! The arena, through its public API and through its recorded runs.

mod behaviours;
mod brains;
mod chasers;
mod collision;
mod escape;
mod games;
mod replays;
mod terrain;
mod zones;

use evopath::arena::{Arena, Behaviour, Control, Profile};
use evopath::{Grid, Pos};

const STAND: Control = Control::Heading([0.0, 0.0]);

/// An arena whose player stands still at the entrance.
fn still(map: Grid, seed: u32) -> Arena {
    let mut arena = Arena::new(map, seed);
    arena.control(STAND).unwrap();
    arena
}

fn map(digits: &str) -> Grid {
    digits.parse().unwrap()
}

/// A square with no walls, the entrance in its middle and the exit in its top left corner.
fn field(side: u32) -> Grid {
    let walls = vec![false; (side * side) as usize];
    Grid::new(side, side, walls, Pos::new(side / 2, side / 2), &[Pos::new(0, 0)]).unwrap()
}

fn profile(behaviour: Behaviour, change: impl FnOnce(&mut Profile)) -> Profile {
    let mut profile = Profile::new(behaviour);
    change(&mut profile);
    profile
}

fn run(arena: &mut Arena, ticks: u32) {
    (0..ticks).for_each(|_| arena.step());
}

/// Steps until something holds, and returns the ticks that took.
#[track_caller]
fn run_until(arena: &mut Arena, limit: u32, mut holds: impl FnMut(&Arena) -> bool) -> u32 {
    let ticks = (1..=limit).find(|_| {
        arena.step();
        holds(arena)
    });
    ticks.unwrap_or_else(|| panic!("it did not happen in {limit} ticks: {arena:#?}"))
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// From the first NPC to the player.
fn gap(arena: &Arena) -> f64 {
    distance(arena.npcs()[0].position(), arena.player().position())
}
