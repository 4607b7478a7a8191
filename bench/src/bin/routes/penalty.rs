//! The usual way to several routes: run A* again and again, making the ground near each route
//! found so far dearer.
//!
//! It is given every fair advantage. A* has the exact distance as its heuristic and breaks ties by
//! fewest turns. Bulges are repaired, not thrown away. The set is the best subset of all the rounds'
//! routes, not the first that fit, and the rounds stop once the set is full.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use evopath::evolve::routes::Settings;
use evopath::{Grid, Move, Pos};

use crate::rules::{Flood, index, turns};

/// The cost of a step on fresh ground. A turn costs 1, so it only breaks ties.
const STEP: f64 = 10_000.0;

/// Up to `settings.count` routes, shortest first. Each round multiplies costs by `factor`.
pub fn routes(grid: &Grid, settings: Settings, factor: f64, rounds: u32) -> Vec<Vec<Pos>> {
    let (mut to_exit, mut flood) = (Flood::new(grid), Flood::new(grid));
    to_exit.spread(grid.exits(), u32::MAX);
    let Some(shortest) = to_exit.distance(grid.start()) else { return Vec::new() };
    let mut costs = vec![STEP; (grid.width() * grid.height()) as usize];
    let (mut pool, mut best) = (Vec::<Vec<Pos>>::new(), Vec::new());
    for _ in 0..rounds {
        let mut route = cheapest(grid, &costs, &to_exit);
        flood.halo(&route).iter().for_each(|&cell| costs[index(grid, cell)] *= factor);
        flood.tighten(&mut route);
        if flood.allows(&route, shortest as usize, settings) && !pool.contains(&route) {
            pool.push(route);
            pool.sort_by_key(|route| route.len());
            best =
                best_subset(&pool, &flood.compatibility(&pool, settings), settings.count as usize);
        }
        if best.len() == settings.count as usize {
            break;
        }
    }
    best.into_iter().map(|place| pool[place].clone()).collect()
}

/// A* over pairs of a cell and the axis on which it was entered.
fn cheapest(grid: &Grid, costs: &[f64], to_exit: &Flood) -> Vec<Pos> {
    let cell_of =
        |state: usize| Pos::new(state as u32 / 2 % grid.width(), state as u32 / 2 / grid.width());
    let left = |cell| u64::from(to_exit.distance(cell).unwrap_or(0)) * STEP as u64;
    let (mut spent, mut before) = (vec![u64::MAX; costs.len() * 2], vec![0; costs.len() * 2]);
    let mut open = BinaryHeap::new();
    for axis in 0..2 {
        let state = index(grid, grid.start()) * 2 + axis;
        spent[state] = 0;
        open.push((Reverse(left(grid.start())), 0, state));
    }
    while let Some((_, cost, state)) = open.pop() {
        let cell = cell_of(state);
        if cost > spent[state] {
            continue;
        }
        if left(cell) == 0 {
            let back = |&state: &usize| (spent[state] > 0).then(|| before[state]);
            let mut route: Vec<Pos> =
                std::iter::successors(Some(state), back).map(cell_of).collect();
            route.reverse();
            return route;
        }
        for direction in Move::ALL {
            let Some(next) = grid.try_move(cell, direction) else { continue };
            let (place, axis) = (index(grid, next), usize::from(next.x == cell.x));
            let cost = cost + costs[place] as u64 + u64::from(axis != state % 2);
            let next_state = place * 2 + axis;
            if cost < spent[next_state] {
                (spent[next_state], before[next_state]) = (cost, state);
                open.push((Reverse(cost + left(next)), cost, next_state));
            }
        }
    }
    unreachable!("the entrance is a known distance from an exit")
}

/// The places of the largest valid set in a sorted pool; among equals, the shortest and straightest.
fn best_subset(pool: &[Vec<Pos>], fits: &[Vec<bool>], most: usize) -> Vec<usize> {
    let prices: Vec<_> = pool.iter().map(|route| (route.len(), turns(route))).collect();
    let merit = |set: &Vec<usize>| {
        let total =
            set.iter().fold((0, 0), |sum, &at| (sum.0 + prices[at].0, sum.1 + prices[at].1));
        (set.len(), Reverse(total))
    };
    let shortest = (0..pool.len()).take_while(|&place| pool[place].len() == pool[0].len());
    let mut waiting: Vec<Vec<usize>> = shortest.map(|place| vec![place]).collect();
    let mut best = Vec::new();
    while let Some(set) = waiting.pop() {
        if set.len() < most {
            let later = set[set.len() - 1] + 1..pool.len();
            let joining = later.filter(|&other| set.iter().all(|&member| fits[member][other]));
            waiting.extend(joining.map(|other| [&set[..], &[other]].concat()));
        }
        best = std::cmp::max_by_key(best, set, merit);
    }
    best
}
