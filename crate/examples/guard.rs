//! A guard in a game loop: the player walks into its sight, stands to fight, and sees it off.
//!
//! Run it with `cargo run --example guard`.

use evopath::Grid;
use evopath::arena::{Arena, Control, Profile, State, TICKS_PER_SECOND};

const LEVEL: &str = "
    ##################
    #S.......#.......#
    #................#
    #........#......G#
    ##################";

fn main() -> evopath::Result<()> {
    let level: Grid = LEVEL.parse()?;
    let exit = level.exits()[0];
    let mut arena = Arena::new(level, 7);

    let mut profile = Profile::guard();
    profile.speed = 2.2;
    let guard = arena.add(profile, [12.5, 2.5])?;

    let mut last_state = None;
    while arena.outcome().is_none() && arena.tick() < 60 * TICKS_PER_SECOND {
        // A game would read its keys here.
        let state = arena.npc(guard).map(|npc| npc.state());
        if matches!(state, Some(State::Chase | State::Attack)) {
            arena.control(Control::Heading([0.0, 0.0]))?;
            arena.strike();
        } else {
            arena.control(Control::GoTo(exit))?;
        }

        arena.step();

        // And it would draw here.
        for npc in arena.npcs().iter().filter(|npc| Some(npc.state()) != last_state) {
            let (tick, [x, y], health) = (arena.tick(), npc.position(), 100.0 * npc.health());
            println!("tick {tick:3}: {:?} at ({x:.1}, {y:.1}), health {health:.0}%", npc.state());
        }
        last_state = arena.npc(guard).map(|npc| npc.state());
    }
    if let Some(outcome) = arena.outcome() {
        println!("tick {:3}: {outcome:?}", arena.tick());
    }
    Ok(())
}
