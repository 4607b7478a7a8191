//! Asks for a set of routes once, when a level loads, and gives each new guard one of them.
//!
//! Run it with `cargo run --example routes`.

use evopath::Grid;
use evopath::evolve::routes::{self, Settings};

const LEVEL: &str = "
S...........#.......
............#.......
...###..........##..
...###..........##..
........####........
........####........
..##.............#..
..##.......#.....#..
...........#.......G";

fn main() -> evopath::Result<()> {
    let level: Grid = LEVEL.parse()?;
    let seed = 7;
    let set = routes::evolve(&level, Settings::new(3), seed)?;

    for guard in 0..6 {
        let Some(route) = set.draw(seed, guard) else { break };
        print!("guard {guard} walks {} steps:", route.length());
        // For a body of radius 0.3 cells, straying at most 2 cells from the route.
        route.smoothed(&level, 0.3, 2.0)?.iter().for_each(|waypoint| print!(" {waypoint}"));
        println!();
    }
    Ok(())
}
