//! Short searches that keep a body moving: back to its route when it has been pushed off or a new
//! wall is in the way, or toward its goal while it waits for a route.

use super::agent::{Agent, Progress};
use super::ground::{Area, Ground, Space};
use super::route::{LONGEST, Origin, Route, straighten};
use super::search::Search;
use super::work::Work;
use crate::Pos;

/// The most cells that one detour expands.
const REACH: u32 = 256;
/// How far along its leg a body tries to get back on it.
const REJOIN: [f64; 3] = [2.0, 4.0, 8.0];

/// Finds detours for those who are lost, in turn from `next`, which it moves on.
pub(super) fn run(agents: &mut [Agent], ground: &Ground, next: &mut usize, work: &mut Work) {
    for _ in 0..agents.len() {
        if !work.is_left() {
            return;
        }
        *next = (*next + 1) % agents.len();
        let agent = &mut agents[*next];
        if agent.plan.progress == Progress::Lost {
            agent.detour(ground.space(agent.radius()), work);
        }
    }
}

impl Agent {
    fn detour(&mut self, space: Space, work: &mut Work) {
        let Some(target) = self.target() else { return };
        let at = self.at;
        self.plan.progress = Progress::Walking;
        if let Some(leg) = self.plan.route.leg(at, target) {
            let rejoin = REJOIN.map(|distance| leg.ahead(distance).cell());
            if let Some(&cell) = rejoin.iter().find(|&&cell| space.is_open(cell))
                && let Some(turns) = approach(space, self, cell, work)
                && turns.last() == Some(&cell)
            {
                return self.plan.route.prepend(at, &turns);
            }
        }
        let goal = target.cell();
        self.plan.route = Route::default();
        match approach(space, self, goal, work) {
            None => self.plan.progress = Progress::Blocked,
            Some(turns) if turns == [at.cell()] && goal != at.cell() => {
                self.plan.progress = Progress::Waiting;
            }
            Some(turns) => self.plan.route = Route::new(at, &turns, goal, Origin::Provisional),
        }
    }
}

/// The turns of a way to a cell, or to the nearest to it that a short search finds. There are none
/// if the search shows that there is no way.
fn approach(space: Space, agent: &Agent, goal: Pos, work: &mut Work) -> Option<Vec<Pos>> {
    let mut search = Search::new(space, agent.at.cell());
    let mut nearest = search.source;
    work.begin_search(space);
    search.aim_at(space, Area::of(goal), true);
    for _ in 0..REACH {
        work.spend(1);
        let cell = search.expand(space)?;
        if cell.distance(goal) < nearest.distance(goal) {
            nearest = cell;
        }
        if cell == goal {
            break;
        }
    }
    let mut cells: Vec<Pos> = search.way_back(nearest).collect();
    cells.reverse();
    Some(straighten(space, agent.at, &cells, LONGEST, work))
}
