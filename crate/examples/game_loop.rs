//! Evolves a route a few generations a frame, so that the game never waits for it.
//!
//! Run it with `cargo run --example game_loop`.

use evopath::evolve::niche::{Niche, Settings};
use evopath::{Grid, Pos};

const LEVEL: &str = "\
#########################
#.......................#
#.#####################.#
#.....................#.#
#.....................#.#
#...........S.........#G#
#.....................#.#
#.....................#.#
#.#####################.#
#.......................#
#########################";

/// A count, not a time, so that the game plays out the same on every machine.
const GENERATIONS_PER_FRAME: u32 = 2;

/// A monster that thinks until it has its route, and then walks it.
enum Monster<'a> {
    Thinking(Box<Niche<&'a Grid>>),
    Walking(std::vec::IntoIter<Pos>),
    Done,
}

impl Monster<'_> {
    fn update(&mut self, frame: u32) {
        match self {
            Self::Thinking(run) if !run.is_finished() => {
                for _ in 0..GENERATIONS_PER_FRAME {
                    run.step();
                }
                let cells = run.archive().cells_reached();
                match run.best_length() {
                    Some(steps) => println!("frame {frame}: a route of {steps} steps so far"),
                    None => println!("frame {frame}: {cells} cells explored"),
                }
            }
            Self::Thinking(run) if run.solved_at().is_some() => {
                *self = Self::Walking(run.best_path().into_iter());
            }
            Self::Walking(route) => match route.next() {
                Some(cell) => println!("frame {frame}: at {cell}"),
                None => *self = Self::Done,
            },
            // It has finished with no route, so there is none.
            Self::Thinking(_) | Self::Done => *self = Self::Done,
        }
    }
}

fn main() -> evopath::Result<()> {
    let level: Grid = LEVEL.parse()?;
    // 20 children of 16 moves each: at most 640 moves a frame.
    let run = Niche::new(&level, Settings::new(20, 16), 2007)?;
    let mut monster = Monster::Thinking(Box::new(run));

    let mut frame = 0;
    while !matches!(monster, Monster::Done) {
        // Input, physics and drawing go here.
        monster.update(frame);
        frame += 1;
    }
    Ok(())
}
