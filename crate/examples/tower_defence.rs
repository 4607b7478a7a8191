//! A tower defence: creeps stream to the base, and find a new way each time that a tower goes up.
//!
//! Run it with `cargo run --example tower_defence`.

use std::collections::HashMap;

use evopath::grid::Movement;
use evopath::search::Pathfinder;
use evopath::steer::{AgentId, Crowd, EventKind, Settings};
use evopath::{Grid, Pos};

const LEVEL: &str = "\
#####################
#.........#.........#
#.....#.......#.....#
#S....#...#...#....G#
#.....#.......#.....#
#.........#.........#
#####################";

/// Where the player builds, every three seconds. The last would close the only way.
const PLANS: [(u32, u32); 4] = [(10, 2), (6, 5), (14, 1), (10, 4)];
const CREEPS: u32 = 30;
const FRAME: f64 = 1.0 / 60.0;
/// A tower's reach in cells, and the share of a creep's health that it takes in a second.
const REACH: f64 = 2.0;
const DAMAGE: f64 = 0.6;

fn centre(cell: Pos) -> [f64; 2] {
    [f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5]
}

fn main() -> evopath::Result<()> {
    let level: Grid = LEVEL.parse()?;
    let (gate, base) = (level.start(), level.exits()[0]);
    let mut finder = Pathfinder::new(&level, Movement::default())?;
    let mut crowd = Crowd::new(level, 2007);
    // The crowd only moves bodies. Health, towers and the score are the game's own.
    let mut health: HashMap<AgentId, f64> = HashMap::new();
    let (mut towers, mut plans) = (Vec::new(), PLANS.into_iter().map(Pos::from));
    let (mut shot, mut through) = (0, 0);

    for frame in 0.. {
        if frame % 30 == 0 && frame / 30 < CREEPS {
            let creep = crowd.add(centre(gate), Settings::new(3.0, 0.3).varied())?;
            crowd.send(creep, centre(base))?;
            health.insert(creep, 1.0);
        }

        if let Some(site) = (frame % 180 == 0).then(|| plans.next()).flatten() {
            finder.set_wall(site, true)?;
            if finder.route(gate, base).is_some() {
                crowd.set_wall(site, true)?;
                towers.push(centre(site));
                println!("frame {frame}: a tower goes up at {site}");
            } else {
                finder.set_wall(site, false)?;
                println!("frame {frame}: a tower at {site} would close the way");
            }
        }

        for event in crowd.step(FRAME)? {
            // One that is `Blocked` has been walled in, and is lost.
            through += u32::from(event.kind == EventKind::Arrived);
            crowd.remove(event.id);
            health.remove(&event.id);
        }

        for [x, y] in &towers {
            let is_in_reach = |[cx, cy]: [f64; 2]| (cx - x).hypot(cy - y) <= REACH;
            let target = crowd.agents().iter().find(|creep| is_in_reach(creep.position()));
            let Some(id) = target.map(|creep| creep.id()) else { continue };
            health.entry(id).and_modify(|left| *left -= DAMAGE * FRAME);
            if health[&id] <= 0.0 {
                shot += 1;
                crowd.remove(id);
                health.remove(&id);
            }
        }

        if frame / 30 >= CREEPS && crowd.agents().is_empty() {
            break;
        }
    }
    println!("Of {CREEPS} creeps, {shot} were shot and {through} got through.");
    Ok(())
}
