//! A team against a pack. `cargo test --test suite a_team -- --nocapture` prints the catches.

use std::sync::Arc;

use evopath::grid::generate::{Style, generate};
use evopath::steer::Quarry;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};

use super::*;

const SPEED: f64 = 4.0;

/// Whether four hunters from one spot come within 0.9 cells of a faster quarry in 75 seconds.
fn is_caught(map: Grid, seed: u32, as_team: bool) -> bool {
    let (map, mut rng) = (Arc::new(map), Rng::seed_from_u64(seed.into()));
    let cells = || Pos::new(rng.random_range(0..map.width()), rng.random_range(0..map.height()));
    let mut places = std::iter::repeat_with(cells).filter(|&cell| map.is_open(cell)).map(centre);
    let den = places.next().unwrap();
    let start = places.find(|&place| distance(place, den) > 8.0).unwrap();

    let mut crowd = Crowd::new(Arc::clone(&map), seed);
    let hunters = [0; 4].map(|_| crowd.add(den, Settings::new(SPEED, 0.3)).unwrap());
    let mut quarry = Quarry::new(&map, start, 1.25 * SPEED).unwrap();
    (0..75 * 60).any(|_| {
        if as_team {
            crowd.hunt(&hunters, quarry.position()).unwrap();
        } else {
            hunters.iter().for_each(|&id| crowd.send(id, quarry.position()).unwrap());
        }
        crowd.tick();
        let places = hunters.map(|id| position(&crowd, id));
        quarry.flee(&map, &places, SPEED);
        places.iter().any(|&place| distance(place, quarry.position()) <= 0.9)
    })
}

fn compare(name: &str, map: impl Fn(u32) -> Grid) {
    let catches = |as_team| (0..30).filter(|&seed| is_caught(map(seed), seed, as_team)).count();
    let (team, pack) = (catches(true), catches(false));
    println!("{name}: the team caught {team} of 30, and the pack {pack}");
    assert!(team >= 27 && team > pack);
}

#[test]
fn a_team_catches_a_faster_quarry_in_looped_mazes() {
    compare("Looped mazes", |seed| generate(Style::Loops, 31, 21, seed).unwrap());
}

#[test]
fn a_team_catches_a_faster_quarry_on_the_field() {
    compare("The field", |_| FIELD.parse().unwrap());
}
