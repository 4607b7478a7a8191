//! Any-angle routes, by pulling an 8-way one taut.
//!
//! Every change is kept only if it costs no more, so the result is never dearer than the 8-way
//! route. It passes each obstacle on much the same side, and so is not always the cheapest there is.

use super::route::{Route, steps};
use super::space::{STEPS, Space, stepped};
use crate::Pos;
use crate::grid::line_cost;

/// More passes than this gain next to nothing.
const PASSES: usize = 4;
/// The share by which two costs may differ through rounding alone.
const ROUNDING: f64 = 1e-12;

pub(super) fn pull_taut(space: &Space, turns: &[Pos]) -> Route {
    let cells: Vec<Pos> =
        [turns[0]].into_iter().chain(steps(space, turns).map(|it| it.1)).collect();
    let mut points = take_shortcuts(space, &cells);
    for _ in 0..PASSES {
        let tighter = take_shortcuts(space, &tighten(space, &points));
        if std::mem::replace(&mut points, tighter) == points {
            break;
        }
    }
    Route { cost: cost(space, &points), points }
}

/// What some lines cost, which is infinite if one touches a wall.
fn cost(space: &Space, points: &[Pos]) -> f64 {
    let line = |ends: &[Pos]| line_cost(ends[0], ends[1], |cell| space.cost(cell));
    points.windows(2).try_fold(0.0, |sum, ends| Some(sum + line(ends)?)).unwrap_or(f64::INFINITY)
}

/// From each point that is kept, goes straight to a far one, found by doubling and then halving.
fn take_shortcuts(space: &Space, points: &[Pos]) -> Vec<Pos> {
    let mut paid = vec![0.0];
    points.windows(2).for_each(|ends| paid.push(paid[paid.len() - 1] + cost(space, ends)));
    let is_shortcut = |from: usize, to: usize| {
        to < points.len()
            && cost(space, &[points[from], points[to]]) <= paid[to] * (1.0 + ROUNDING) - paid[from]
    };
    let (mut kept, mut from, last) = (vec![points[0]], 0, points.len() - 1);
    while from < last {
        let (mut to, mut stride) = (if is_shortcut(from, last) { last } else { from + 1 }, 1);
        while is_shortcut(from, to + stride) {
            (to, stride) = (to + stride, 2 * stride);
        }
        while stride > 1 {
            stride /= 2;
            to += if is_shortcut(from, to + stride) { stride } else { 0 };
        }
        kept.push(points[to]);
        from = to;
    }
    kept
}

/// Moves each turn to a cheaper place, or cuts it off with two.
fn tighten(space: &Space, points: &[Pos]) -> Vec<Pos> {
    let mut tighter = vec![points[0]];
    for rest in points[1..].windows(2) {
        let (before, after) = (tighter[tighter.len() - 1], rest[1]);
        tighter.extend(best_turn(space, before, rest[0], after));
    }
    tighter.extend(points[1..].last());
    tighter.dedup();
    tighter
}

/// The same cell twice, if it is still one turn.
fn best_turn(space: &Space, before: Pos, mut turn: Pos, after: Pos) -> [Pos; 2] {
    let (least, mut best) = (space.costs.cheapest().cost, cost(space, &[before, turn, after]));
    let mut improves = |first: Pos, second: Pos| {
        let length = before.distance(first) + first.distance(second) + second.distance(after);
        let to_beat = best * (1.0 - ROUNDING);
        if length * least < to_beat && space.fits(first) && space.fits(second) {
            best = best.min(cost(space, &[before, first, second, after]));
        }
        best < to_beat
    };
    let farthest = turn.distance(before).max(turn.distance(after)) as u32;
    let reaches = (0..=farthest.max(1).ilog2()).rev().map(|power| f64::from(1 << power));
    for reach in reaches.clone() {
        let slid = [toward(turn, before, reach), toward(turn, after, reach)];
        turn = slid.into_iter().find(|&to| improves(to, to)).unwrap_or(turn);
    }
    for step in STEPS {
        turn = Some(stepped(turn, step, 1)).filter(|&to| improves(to, to)).unwrap_or(turn);
    }
    let mut cuts = reaches.map(|reach| [before, after].map(|end| toward(turn, end, reach)));
    cuts.find(|&[first, second]| improves(first, second)).unwrap_or([turn; 2])
}

/// The cell that is `reach` along the line from one to another, or that other.
fn toward(from: Pos, to: Pos, reach: f64) -> Pos {
    let share = (reach / from.distance(to)).min(1.0);
    let between =
        |a: u32, b: u32| (f64::from(a) * (1.0 - share) + f64::from(b) * share + 0.5) as u32;
    Pos::new(between(from.x, to.x), between(from.y, to.y))
}
