//! Two pilots written by hand, to measure brains against.

use super::lanes::Vectors;
use crate::{Move, Pos};

/// What the tracker adds to its velocity in one decision, as a share of its top speed. It is the
/// arena's default: 0.25 pixels a tick on a top speed of 2, for the 4 ticks of a stride.
const TRACKING_RATE: f32 = 0.5;

/// The paper's tracking: it accelerates toward the goal, up to its top speed.
pub(super) fn track(velocity: [f32; 2], to_goal: [f32; 2]) -> [f32; 2] {
    let toward = unit(to_goal);
    let velocity = [0, 1].map(|axis| velocity[axis] + toward[axis] * TRACKING_RATE);
    velocity.map(|part| part / length(velocity).max(1.0))
}

fn length(vector: [f32; 2]) -> f32 {
    Vectors::all(vector).length().as_array()[0]
}

fn unit(vector: [f32; 2]) -> [f32; 2] {
    vector.map(|part| part / length(vector).max(1e-6))
}

/// Bug2 (Lumelsky and Stepanov, 1987). It keeps to the line from its start to the goal. At a wall
/// it follows the wall until it is back on that line, nearer the goal than where it left it.
///
/// It thinks in cells, so that it never misses a door or the line, and always arrives if it has
/// the time. It always goes at full speed, turns at once, and cuts corners.
#[derive(Clone, Debug)]
pub(super) struct WallFollower {
    start: Pos,
    goal: Pos,
    /// The cell that it is making for.
    next: Pos,
    /// The place on the line of the furthest cell that it has reached.
    progress: u32,
    following: Option<Following>,
}

#[derive(Clone, Copy, Debug)]
struct Following {
    heading: Move,
    wall_on_left: bool,
}

impl WallFollower {
    pub fn new(start: Pos, goal: Pos) -> Self {
        Self { start, goal, next: start, progress: 0, following: None }
    }

    /// The velocity that it wants at an offset in a cell, given how far it feels along each move.
    pub fn steer(&mut self, cell: Pos, offset: [f32; 2], feel: impl Fn(Move) -> f32) -> [f32; 2] {
        if cell == self.next && cell != self.goal {
            self.next = self.choose(cell, feel).map_or(cell, |way| cell.moved(way));
        }
        let cells = [self.next.x as f32 - cell.x as f32, self.next.y as f32 - cell.y as f32];
        unit([0, 1].map(|axis| cells[axis] + 0.5 - offset[axis]))
    }

    fn choose(&mut self, cell: Pos, feel: impl Fn(Move) -> f32) -> Option<Move> {
        let is_open = |way: &Move| feel(*way) > 1.0;
        let place = cell.manhattan(self.start);
        let is_on_line = place < self.start.manhattan(self.goal) && cell == self.line(place);
        if is_on_line && (place > self.progress || self.following.is_none()) {
            self.progress = place;
            let ahead = self.line(place + 1);
            let way = Move::ALL.into_iter().find(|&way| cell.moved(way) == ahead)?;
            if is_open(&way) {
                self.following = None;
                return Some(way);
            }
            let promise = |way: Move| (is_open(&way), self.gain(cell, way));
            let goes_right = promise(turned(way, false)) >= promise(turned(way, true));
            let wall_on_left = self.following.map_or(goes_right, |old| old.wall_on_left);
            self.following = Some(Following { heading: turned(way, !wall_on_left), wall_on_left });
        }
        let Following { heading, wall_on_left } = self.following.as_mut()?;
        let wallward = turned(*heading, *wall_on_left);
        let ways = [wallward, *heading, wallward.opposite(), heading.opposite()];
        *heading = ways.into_iter().find(is_open)?;
        Some(*heading)
    }

    /// The cell so many 4-way steps along the line.
    fn line(&self, place: u32) -> Pos {
        let (start, goal) = (self.start, self.goal);
        let steps = start.manhattan(goal);
        let across = (place * start.x.abs_diff(goal.x) + steps / 2) / steps;
        let toward = |from: u32, to: u32, by: u32| if to > from { from + by } else { from - by };
        Pos::new(toward(start.x, goal.x, across), toward(start.y, goal.y, place - across))
    }

    /// How far the goal lies in the direction of a move.
    fn gain(&self, cell: Pos, way: Move) -> i32 {
        let (dx, dy) = way.offset();
        dx * (self.goal.x as i32 - cell.x as i32) + dy * (self.goal.y as i32 - cell.y as i32)
    }
}

/// A quarter turn.
fn turned(way: Move, left: bool) -> Move {
    let leftward = match way {
        Move::Up => Move::Left,
        Move::Left => Move::Down,
        Move::Down => Move::Right,
        Move::Right => Move::Up,
    };
    if left { leftward } else { leftward.opposite() }
}
