//! What a game relies on when it holds evopath's types or brings a terrain of its own.

use std::fmt::Debug;

use evopath::arena::Arena;
use evopath::brain::{Brain, Drive};
use evopath::evolve::Terrain;
use evopath::evolve::classic::{Classic, Course};
use evopath::evolve::niche::{self, Niche};
use evopath::evolve::routes::{self, Evolver, RouteSet};
use evopath::search::{Analysis, FlowField, Pathfinder, Search};
use evopath::steer::Crowd;
use evopath::{Error, Grid, Move, Pos};

use crate::terrains::scattered;

/// Each fails to compile if its type could not be a resource of a threaded game engine.
const _: () = {
    const fn can_be_shared<T: Clone + Debug + Send + Sync + 'static>() {}
    can_be_shared::<(Grid, Error, Search, Arena, Crowd)>();
    can_be_shared::<(Pathfinder, FlowField, Analysis, Brain, Drive)>();
    can_be_shared::<(Course, Classic, Niche<Grid>, Evolver<Grid>, RouteSet)>();
};

/// A map on which some moves work one way only, as over a ledge.
struct Ledges(Grid);

impl Terrain for Ledges {
    fn size(&self) -> (u32, u32) {
        self.0.size()
    }

    fn start(&self) -> Pos {
        self.0.start()
    }

    fn exits(&self) -> &[Pos] {
        self.0.exits()
    }

    fn can_move(&self, from: Pos, direction: Move) -> bool {
        self.0.can_move(from, direction) && (from.x * 7 + from.y * 3 + direction as u32) % 11 > 1
    }
}

impl Ledges {
    fn allows(&self, path: &[Pos]) -> bool {
        path.windows(2).all(|step| {
            let leads_there = |&way: &Move| self.0.try_move(step[0], way) == Some(step[1]);
            Move::ALL.into_iter().filter(leads_there).any(|way| self.can_move(step[0], way))
        })
    }
}

#[test]
fn the_niche_engine_keeps_to_one_way_moves() {
    for seed in 0..100 {
        let ledges = Ledges(scattered(seed, 20));
        let mut run = Niche::new(&ledges, niche::Settings::default(), seed).unwrap();
        while !run.is_finished() {
            run.step();
        }
        assert!(ledges.allows(&run.best_path()), "seed {seed}");
    }
}

#[test]
fn evolving_routes_comes_to_an_end_even_with_one_way_moves() {
    for seed in 0..100 {
        let ledges = Ledges(scattered(seed, 12));
        let mut evolver = Evolver::new(&ledges, routes::Settings::new(3), seed).unwrap();
        (0..5_000).for_each(|_| evolver.step());
        assert!(evolver.is_finished(), "seed {seed}");
    }
}
