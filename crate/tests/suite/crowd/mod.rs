//! A crowd, as a game commands it.

mod orders;
mod properties;
mod routing;
mod squads;

use evopath::steer::{AgentId, Crowd, Event, EventKind, Settings};
use evopath::{Grid, Pos};

const FIELD: &str = include_str!("../../../../www/examples/field.txt");

fn crowd(digits: &str) -> Crowd {
    Crowd::new(digits.parse::<Grid>().unwrap(), 1)
}

fn open(width: u32, height: u32) -> Grid {
    let walls = vec![false; (width * height) as usize];
    Grid::new(width, height, walls, Pos::new(0, 0), &[Pos::new(1, 0)]).unwrap()
}

fn centre(cell: Pos) -> [f64; 2] {
    [f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5]
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn position(crowd: &Crowd, id: AgentId) -> [f64; 2] {
    crowd.agent(id).unwrap().position()
}

/// Adds a body, and sends it.
fn launch(crowd: &mut Crowd, settings: Settings, from: [f64; 2], to: [f64; 2]) -> AgentId {
    let id = crowd.add(from, settings).unwrap();
    crowd.send(id, to).unwrap();
    id
}

fn run(crowd: &mut Crowd, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| crowd.tick()).collect()
}

/// Ticks until an order ends.
#[track_caller]
fn outcome(crowd: &mut Crowd) -> EventKind {
    (0..20_000).find_map(|_| crowd.tick().pop()).expect("an order should end").kind
}
