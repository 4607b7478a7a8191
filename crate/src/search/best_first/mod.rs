//! The one loop behind A*, Dijkstra and greedy best-first. They differ only in a cell's priority.
//!
//! Its helpers are always inlined, so that it stays quick in WebAssembly that is built for size.

mod with_costs;

use super::frontier::{Frontier, SPAN};
use super::goals::Goals;
use super::weighted::Weighted;
use super::{Algorithm, DIAGONAL, Mark, Neighbours, STRAIGHT, length};
use crate::{Grid, Pos, limits};

/// The four straight steps, then the four diagonal ones.
const STEPS: [(i32, i32); 8] =
    [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// A wall costs less than any way to it, so that no step ever improves on it.
const WALL: u32 = 0;
const START: u32 = 1;
const UNSEEN: u32 = u32::MAX;
/// Joins the step by which a cell was reached once that cell is expanded.
const CLOSED: u8 = 8;

// A step raises A*'s priority by at most twice its cost; greedy's is at most a dx + dy.
const _: () = assert!(2 * DIAGONAL < SPAN && 2 * (limits::MAP_SIDE - 1) < SPAN);

/// A search of one map, which can be stepped, finished, and asked again between other cells.
///
/// It keeps its own copy of the map. Making one takes time in line with the map's area; each
/// [`route`](Self::route) after that, only in line with the cells that it reaches.
///
/// ```
/// use evopath::search::{Algorithm, Neighbours, Search, route_length};
/// use evopath::{Grid, Pos};
///
/// let grid = Grid::new(8, 8, vec![false; 64], Pos::new(0, 0), &[Pos::new(7, 0)])?;
/// let mut search = Search::new(&grid, Algorithm::AStar, Neighbours::Eight);
///
/// // From the entrance to an exit, a cell at a time.
/// while let Some(cell) = search.step() {
///     println!("expanded {cell}");
/// }
/// assert_eq!(search.expanded(), 8);
///
/// // Between any two cells.
/// let route = search.route(Pos::new(1, 1), Pos::new(4, 5)).unwrap();
/// assert_eq!(route_length(&route), 1.0 + 3.0 * 2f64.sqrt());
/// # Ok::<(), evopath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    algorithm: Algorithm,
    neighbours: Neighbours,
    size: (u32, u32),
    /// The shortest known way to each cell, inside a border of walls. With `weighted`, it says only
    /// whether there is one.
    costs: Vec<u32>,
    /// For each cell reached, the index in `STEPS` of the step into it, and perhaps `CLOSED`.
    arrivals: Vec<u8>,
    frontier: Frontier<(u16, u16)>,
    /// Only on a map with costs, where it takes the place of `frontier`.
    weighted: Option<Box<Weighted>>,
    goals: Goals,
    expanded: u32,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    /// The cell to expand next, already off the frontier.
    Next(Pos),
    Found(Pos),
    NoRoute,
}

impl Search {
    /// A search from the map's entrance to the nearest exit, with nothing expanded yet. On a map
    /// with costs, the nearest is the cheapest to reach.
    pub fn new(grid: &Grid, algorithm: Algorithm, neighbours: Neighbours) -> Self {
        let mut search = Self::ignoring_costs(grid, algorithm, neighbours);
        if grid.has_costs() && algorithm != Algorithm::Greedy {
            search.weighted = Some(Box::new(Weighted::new(grid)));
            search.restart(grid.start(), grid.exits());
        }
        search
    }

    /// The same, as if every open cell cost 1.
    pub fn ignoring_costs(grid: &Grid, algorithm: Algorithm, neighbours: Neighbours) -> Self {
        let size = (grid.width(), grid.height());
        let width = size.0 as usize;
        let mut costs = vec![WALL; (width + 2) * (size.1 as usize + 2)];
        let rows = costs.chunks_exact_mut(width + 2).skip(1);
        for (row, walls) in rows.zip(grid.walls().chunks_exact(width)) {
            for (cost, &wall) in row[1..].iter_mut().zip(walls) {
                *cost = if wall { WALL } else { UNSEEN };
            }
        }
        let mut search = Self {
            algorithm,
            neighbours,
            size,
            arrivals: vec![0; costs.len()],
            costs,
            frontier: Frontier::new(),
            weighted: None,
            goals: Goals::new(grid.exits(), size, neighbours),
            expanded: 0,
            state: State::NoRoute,
        };
        search.begin(grid.start());
        search
    }

    /// Forgets what was found, and starts afresh from a cell to the nearest of some goals.
    ///
    /// There is no route from or to a wall or a cell off the map. More than one goal costs a pass
    /// over the map, unless they are those of the last search.
    pub fn restart(&mut self, from: Pos, goals: &[Pos]) {
        let stride = self.stride();
        for (x, y) in self.frontier.clear() {
            let index = padded(Pos::new(x.into(), y.into()), stride);
            (self.costs[index], self.arrivals[index]) = (UNSEEN, 0);
        }
        self.clear_weighted();
        (self.expanded, self.state) = (0, State::NoRoute);
        let goals: Vec<Pos> = goals.iter().copied().filter(|&goal| self.is_open(goal)).collect();
        if self.is_open(from) && !goals.is_empty() {
            if self.goals.cells() != goals {
                self.goals = Goals::new(&goals, self.size, self.neighbours);
            }
            self.begin(from);
        }
    }

    /// The route between two cells, both included: [`restart`](Self::restart), then
    /// [`finish`](Self::finish).
    pub fn route(&mut self, from: Pos, to: Pos) -> Option<Vec<Pos>> {
        self.restart(from, &[to]);
        self.finish()
    }

    /// Expands one cell and returns it, or returns `None` if the search is over.
    pub fn step(&mut self) -> Option<Pos> {
        let State::Next(cell) = self.state else { return None };
        let index = padded(cell, self.stride());
        self.arrivals[index] |= CLOSED;
        self.expanded += 1;
        self.state = if self.goals.distance(cell) == 0 {
            State::Found(cell)
        } else if self.weighted.is_some() {
            self.expand_weighted(cell)
        } else {
            self.open_neighbours(cell, index);
            self.pop()
        };
        Some(cell)
    }

    /// Runs to the end, and returns the route if there is one.
    pub fn finish(&mut self) -> Option<Vec<Pos>> {
        while self.step().is_some() {}
        self.path()
    }

    /// Whether the search has reached a goal, or run out of cells.
    pub fn is_done(&self) -> bool {
        !matches!(self.state, State::Next(_))
    }

    /// The cells expanded so far, counting the start and the goal.
    pub fn expanded(&self) -> u32 {
        self.expanded
    }

    /// The route found, both ends included. It is `None` until a goal is reached, and a single
    /// cell when the start is a goal.
    pub fn path(&self) -> Option<Vec<Pos>> {
        let State::Found(mut cell) = self.state else { return None };
        let mut path = vec![cell];
        while self.costs[padded(cell, self.stride())] != START {
            cell = self.previous(cell);
            path.push(cell);
        }
        path.reverse();
        Some(path)
    }

    /// What the search knows of each cell, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        (0..self.size.1).flat_map(move |y| {
            let first = padded(Pos::new(0, y), self.stride());
            let row = first..first + self.size.0 as usize;
            self.costs[row.clone()].iter().zip(&self.arrivals[row]).map(|cell| match cell {
                (_, CLOSED..) => Mark::Closed,
                (&WALL | &UNSEEN, _) => Mark::Unseen,
                _ => Mark::Open,
            })
        })
    }

    /// The length of a shortest route from the entrance to each exit, by one run of Dijkstra's.
    pub(crate) fn exit_lengths(grid: &Grid, neighbours: Neighbours) -> Vec<Option<f64>> {
        let mut search = Self::ignoring_costs(grid, Algorithm::Dijkstra, neighbours);
        let (stride, mut exits_left) = (search.stride(), grid.exits().len());
        // The straight and the diagonal steps to each cell that has been expanded.
        let mut steps = vec![[0; 2]; search.costs.len()];
        while let State::Next(cell) = search.state
            && exits_left > 0
        {
            let index = padded(cell, stride);
            if cell != grid.start() {
                steps[index] = steps[padded(search.previous(cell), stride)];
                steps[index][usize::from(search.arrivals[index] >= 4)] += 1;
            }
            exits_left -= usize::from(grid.is_exit(cell));
            search.arrivals[index] |= CLOSED;
            search.open_neighbours(cell, index);
            search.state = search.pop();
        }
        let length =
            |index: usize| (search.arrivals[index] >= CLOSED).then(|| length(steps[index]));
        grid.exits().iter().map(|&exit| length(padded(exit, stride))).collect()
    }

    /// The cell from which a cell was reached.
    fn previous(&self, cell: Pos) -> Pos {
        let (dx, dy) = STEPS[usize::from(self.arrivals[padded(cell, self.stride())] % CLOSED)];
        shifted(cell, (-dx, -dy))
    }

    fn begin(&mut self, from: Pos) {
        if self.weighted.is_some() {
            return self.begin_weighted(from);
        }
        self.open(from, START, 0);
        self.state = self.pop();
    }

    #[inline(always)]
    fn open_neighbours(&mut self, cell: Pos, index: usize) {
        let stride = self.stride();
        let (straight, diagonal) = match self.algorithm {
            // One cost for all but the start, so that a cell keeps the first way found to it.
            Algorithm::Greedy => (START + 1, START + 1),
            _ => (self.costs[index] + STRAIGHT, self.costs[index] + DIAGONAL),
        };
        // A bit for each step that beats the known way. Branches here would be hard to predict.
        let (costs, above, below) = (&self.costs[..], index - stride, index + stride);
        let (up, down, left, right) =
            (costs[above], costs[below], costs[index - 1], costs[index + 1]);
        let mut better = bits(straight < up, straight < down, straight < left, straight < right);
        if self.neighbours == Neighbours::Eight {
            let (up, down, left, right) = (up != WALL, down != WALL, left != WALL, right != WALL);
            better |= bits(
                up & left & (diagonal < costs[above - 1]),
                up & right & (diagonal < costs[above + 1]),
                down & left & (diagonal < costs[below - 1]),
                down & right & (diagonal < costs[below + 1]),
            ) << 4;
        }
        while better != 0 {
            let step = better.trailing_zeros() as u8;
            better &= better - 1;
            let cost = if step < 4 { straight } else { diagonal };
            self.open(shifted(cell, STEPS[usize::from(step)]), cost, step);
        }
    }

    #[inline(always)]
    fn open(&mut self, cell: Pos, cost: u32, step: u8) {
        let index = padded(cell, self.stride());
        (self.costs[index], self.arrivals[index]) = (cost, step);
        let priority = match self.algorithm {
            Algorithm::AStar => cost + self.goals.distance(cell),
            Algorithm::Dijkstra => cost,
            Algorithm::Greedy => self.goals.distance(cell) / STRAIGHT,
        };
        self.frontier.push(priority, (cell.x as u16, cell.y as u16));
    }

    /// The next cell to expand. A cell is queued again when a cheaper way to it is found, so its
    /// older entries are passed over here.
    #[inline(always)]
    fn pop(&mut self) -> State {
        while let Some((x, y)) = self.frontier.pop() {
            let cell = Pos::new(x.into(), y.into());
            if self.arrivals[padded(cell, self.stride())] < CLOSED {
                return State::Next(cell);
            }
        }
        State::NoRoute
    }

    fn is_open(&self, cell: Pos) -> bool {
        cell.x < self.size.0
            && cell.y < self.size.1
            && self.costs[padded(cell, self.stride())] != WALL
    }

    #[inline(always)]
    fn stride(&self) -> usize {
        self.size.0 as usize + 2
    }
}

/// A cell's place in an array that has a border.
#[inline(always)]
fn padded(cell: Pos, stride: usize) -> usize {
    (cell.y as usize + 1) * stride + cell.x as usize + 1
}

#[inline(always)]
fn shifted(cell: Pos, (dx, dy): (i32, i32)) -> Pos {
    Pos::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy))
}

#[inline(always)]
fn bits(a: bool, b: bool, c: bool, d: bool) -> u8 {
    u8::from(a) | u8::from(b) << 1 | u8::from(c) << 2 | u8::from(d) << 3
}
