//! Maps and spies for the tests of blind evolution.

use std::cell::RefCell;
use std::collections::HashSet;

use evopath::evolve::Terrain;
use evopath::{Grid, Move, Pos};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A map of random size with scattered walls and one to three exits. It may have no route.
pub fn scattered(seed: u32, longest_side: u32) -> Grid {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let [width, height] = [(); 2].map(|()| rng.random_range(1..=longest_side));
    let density = rng.random_range(0.0..0.4);
    let ends: Vec<Pos> = (0..rng.random_range(2..=4))
        .map(|_| Pos::new(rng.random_range(0..width), rng.random_range(0..height)))
        .collect();
    let walls = cells(width, height).map(|cell| !ends.contains(&cell) && rng.random_bool(density));
    Grid::new(width, height, walls.collect(), ends[0], &ends[1..]).unwrap()
}

/// The same with terrain: a few costs from below 1 to far above, scattered or in bands.
pub fn costly(seed: u32, longest_side: u32) -> Grid {
    const COSTS: [f64; 9] = [0.01, 0.25, 0.3, 0.5, 1.0, 1.1, 2.0, 7.0, 1000.0];
    let (grid, mut rng) =
        (scattered(seed, longest_side), Xoshiro256PlusPlus::seed_from_u64(!u64::from(seed)));
    let palette = [(); 4].map(|()| COSTS[rng.random_range(0..COSTS.len())]);
    let costs: Vec<f64> = cells(grid.width(), grid.height())
        .map(|cell| {
            if seed.is_multiple_of(2) {
                rng.random_range(0..4)
            } else {
                cell.x / 3 * (cell.y / 2) % 4
            }
        })
        .map(|place| palette[place as usize])
        .collect();
    grid.with_costs(&costs).unwrap()
}

/// Every cell of a map, in reading order.
pub fn cells(width: u32, height: u32) -> impl Iterator<Item = Pos> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
}

/// Panics unless `path` walks from the entrance by single steps over open cells.
pub fn assert_walkable(grid: &Grid, path: &[Pos]) {
    assert_eq!(path[0], grid.start());
    assert!(path.windows(2).all(|step| step[0].manhattan(step[1]) == 1 && grid.is_open(step[1])));
}

/// A terrain that panics if a move is tried from a cell that no earlier move has led to, or
/// the cost of such a cell is asked.
pub struct Spy<'a> {
    grid: &'a Grid,
    reached: RefCell<HashSet<Pos>>,
    touched: RefCell<HashSet<Pos>>,
}

impl<'a> Spy<'a> {
    /// Walks may set out from `origins` alone.
    pub fn new(grid: &'a Grid, origins: &[Pos]) -> Self {
        let reached = RefCell::new(origins.iter().copied().collect());
        Self { grid, reached, touched: RefCell::default() }
    }

    /// The map with every cell flipped that no move has touched, and how many those are. If it has
    /// costs, those that are opened become the cheapest of roads.
    pub fn with_the_rest_flipped(&self) -> (Grid, usize) {
        let (grid, touched) = (self.grid, self.touched.borrow());
        let flips = |cell| !touched.contains(&cell) && cell != grid.start() && !grid.is_exit(cell);
        let (width, height) = (grid.width(), grid.height());
        let walls = cells(width, height).map(|cell| grid.is_open(cell) == flips(cell)).collect();
        let flipped = Grid::new(width, height, walls, grid.start(), grid.exits()).unwrap();
        let cost = |cell| if flips(cell) && grid.has_costs() { 0.01 } else { grid.cost(cell) };
        let flipped =
            flipped.with_costs(&cells(width, height).map(cost).collect::<Vec<_>>()).unwrap();
        (flipped, cells(width, height).filter(|&cell| flips(cell)).count())
    }
}

impl Terrain for Spy<'_> {
    fn size(&self) -> (u32, u32) {
        self.grid.size()
    }

    fn start(&self) -> Pos {
        self.grid.start()
    }

    fn exits(&self) -> &[Pos] {
        self.grid.exits()
    }

    fn can_move(&self, from: Pos, direction: Move) -> bool {
        assert!(self.reached.borrow().contains(&from), "no walk has reached {from}");
        let (dx, dy) = direction.offset();
        let to = Pos::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
        self.touched.borrow_mut().insert(to);
        self.reached.borrow_mut().extend(self.grid.try_move(from, direction));
        self.grid.is_open(to)
    }

    fn cost(&self, cell: Pos) -> f64 {
        assert!(self.reached.borrow().contains(&cell), "no walk has stepped on {cell}");
        self.grid.cost(cell)
    }

    fn has_costs(&self) -> bool {
        self.grid.has_costs()
    }
}
