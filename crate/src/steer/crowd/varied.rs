//! Dealing evolved routes to bodies that are already on their way.
//!
//! One set is bred at a time, a little in each tick, and serves all who go from about the same place
//! to about the same goal. A body joins its route by a short search, since it has walked on.

use std::collections::VecDeque;

use super::agent::Agent;
use super::ground::{Ground, Space};
use super::route::{Origin, Route, straighten};
use super::search::Search;
use super::trip::Trip;
use super::work::Work;
use crate::Pos;
use crate::evolve::routes::{Evolver, RouteSet, Settings, Stage};

/// How many times as dear as the cheapest way an evolved one may be, once it is joined. Evolution's
/// own stretch is less, but is counted in steps along the axes.
pub(super) const STRETCH: f64 = 1.6;
/// A way shorter than this is not varied.
const SHORTEST: f64 = 6.0;
/// The most generations of whole routes that a set is given.
const GENERATIONS: u32 = 48;
/// On a trip within this many cells, generations are quick and forks are near, so a tick has more.
const SMALL_TRIP: u32 = 64 * 64;
const SMALL_TRIP_GENERATIONS: u32 = 3;
/// The finished sets that are kept.
const KEPT: usize = 32;
/// The cells that a search for the route expands before each look for it.
const JOIN_REACH: [u32; 3] = [9, 120, 1_500];

/// Where a body stands with evolved routes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Variety {
    #[default]
    Content,
    Wanted,
    /// It will be dealt one from the set with this number.
    Promised(u32),
}

#[derive(Clone, Debug)]
struct Set {
    number: u32,
    /// That of the ground when its breeding began.
    version: u32,
    size: u32,
    start: Pos,
    goal: Pos,
    /// The cell that its routes count from.
    corner: Pos,
    routes: RouteSet,
    dealt: u32,
}

#[derive(Clone, Debug)]
struct Breeding {
    set: Set,
    evolver: Evolver<Trip>,
    each_tick: u32,
    generations: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Varied {
    seed: u32,
    breeding: Option<Box<Breeding>>,
    /// Oldest first.
    sets: VecDeque<Set>,
    next_number: u32,
    /// The body whose turn it was last.
    turn: usize,
}

impl Varied {
    pub fn new(seed: u32) -> Self {
        Self { seed, breeding: None, sets: VecDeque::new(), next_number: 0, turn: 0 }
    }

    pub fn run(&mut self, agents: &mut [Agent], ground: &Ground, work: &mut Work) {
        self.breed();
        let (first, count) = (self.turn + 1, agents.len());
        for index in (first..first + count).map(|index| index % count) {
            let agent = &mut agents[index];
            if agent.plan.variety == Variety::Content || !agent.is_routed() {
                continue;
            }
            if agent.leader().is_some() || agent.remaining() < SHORTEST {
                agent.plan.variety = Variety::Content;
            }
            if agent.plan.variety == Variety::Wanted {
                self.promise(agent, ground);
            }
            if let Variety::Promised(number) = agent.plan.variety
                && self.breeding.as_ref().is_none_or(|breeding| breeding.set.number != number)
                && work.is_left()
            {
                self.deal(number, agent, ground.space(agent.radius()), work);
                self.turn = index;
            }
        }
    }

    pub fn bytes(&self) -> usize {
        let routes = self.sets.iter().flat_map(|set| set.routes.routes());
        routes.map(|route| size_of_val(route.cells())).sum::<usize>()
            + self.breeding.as_ref().map_or(0, |breeding| breeding.evolver.bytes())
    }

    fn breed(&mut self) {
        let Some(mut breeding) = self.breeding.take() else { return };
        for _ in 0..breeding.each_tick {
            breeding.evolver.step();
            let stage = breeding.evolver.stage();
            breeding.generations += u32::from(stage == Stage::Growing);
            // Polishing is left out, since a route is straightened as it is dealt.
            if matches!(stage, Stage::Polishing | Stage::Finished)
                || breeding.generations == GENERATIONS
            {
                if self.sets.len() == KEPT {
                    self.sets.pop_front();
                }
                let routes = breeding.evolver.set().clone();
                return self.sets.push_back(Set { routes, ..breeding.set });
            }
        }
        self.breeding = Some(breeding);
    }

    /// Promises a body a route from a set that suits it, or from a new one if none is being bred.
    fn promise(&mut self, agent: &mut Agent, ground: &Ground) {
        let space = ground.space(agent.radius());
        let (here, goal) = (agent.at.cell(), agent.plan.route.goal);
        let near = (agent.remaining() / 8.0).clamp(2.0, 12.0);
        let current = self.sets.iter().filter(|set| set.version == ground.version);
        let mut sets = current.chain(self.breeding.as_ref().map(|breeding| &breeding.set));
        let suits = |set: &&Set| {
            set.size == space.size && set.start.distance(here).max(set.goal.distance(goal)) <= near
        };
        if let Some(set) = sets.find(suits) {
            agent.plan.variety = Variety::Promised(set.number);
        } else if self.breeding.is_none() {
            let number = self.next_number;
            self.next_number = number.wrapping_add(1);
            agent.plan.variety = Variety::Promised(number);

            let trip = Trip::along(space, agent.at, &agent.plan.route);
            let each_tick =
                if trip.area.count() <= SMALL_TRIP { SMALL_TRIP_GENERATIONS } else { 1 };
            let (version, size, corner) = (ground.version, space.size, trip.area.0);
            let routes = RouteSet::default();
            let set = Set { number, version, size, start: here, goal, corner, routes, dealt: 0 };
            let evolver = Evolver::new(trip, Settings::default(), self.seed.wrapping_add(number));
            let breeding = |evolver| Box::new(Breeding { set, evolver, each_tick, generations: 0 });
            self.breeding = evolver.ok().map(breeding);
        }
    }

    /// Gives a body the next route of a set, unless that is now cut or too far out of its way.
    fn deal(&mut self, number: u32, agent: &mut Agent, space: Space, work: &mut Work) {
        agent.plan.variety = Variety::Content;
        let Some(set) = self.sets.iter_mut().find(|set| set.number == number) else { return };
        let Some(drawn) = set.routes.draw(self.seed, set.dealt) else { return };
        set.dealt = set.dealt.wrapping_add(1);
        let on_map = |cell: &Pos| Pos::new(cell.x + set.corner.x, cell.y + set.corner.y);
        let cells: Vec<Pos> = drawn.cells().iter().map(on_map).collect();
        let Some(cells) = join(space, agent.at.cell(), &cells, work) else { return };

        // Longer legs would pull every route across open ground into one line.
        let turns = straighten(space, agent.at, &cells, (cells.len() / 5).max(4), work);
        let route = Route::new(agent.at, &turns, set.goal, Origin::Evolved);
        let own = agent.plan.route.cost(space, agent.at, work).unwrap_or(agent.remaining());
        if route.cost(space, agent.at, work).is_some_and(|cost| cost <= STRETCH * own) {
            agent.adopt(route);
        }
    }
}

/// The cells from one to the nearest of a route's, and on along that, if it is near enough.
fn join(space: Space, from: Pos, route: &[Pos], work: &mut Work) -> Option<Vec<Pos>> {
    let mut search = Search::new(space, from);
    work.begin_search(space);
    JOIN_REACH.into_iter().find_map(|reach| {
        work.spend((0..reach).map_while(|_| search.expand(space)).count() as u32);
        work.scan(route.len());
        let reached = route.iter().enumerate().filter_map(|(at, &it)| Some((at, search.cost(it)?)));
        let (place, _) = reached.reduce(|best, next| if next.1 <= best.1 { next } else { best })?;
        let mut cells: Vec<Pos> = search.way_back(route[place]).collect();
        cells.reverse();
        cells.extend(&route[place + 1..]);
        Some(cells)
    })
}
