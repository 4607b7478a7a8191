//! Routes and fields against a plain relaxation that shares nothing with them.

use super::*;
use crate::grid::sketch;
use crate::limits;
use crate::rng::Rng;

const ALL_DIRECTIONS: [Directions; 3] = [Directions::Four, Directions::Eight, Directions::Any];
const COSTS: [f64; 6] = [1.0, 1.0, 0.01, 0.25, 3.0, 1000.0];

/// A map kept in the plainest way, beside the pathfinder that is told of its edits.
struct Model {
    size: (i32, i32),
    walls: Vec<bool>,
    costs: Vec<f64>,
    movement: Movement,
}

impl Model {
    /// Every tenth is long enough for a scan to cross from one word to the next.
    fn random(seed: u32, rng: &mut Rng) -> (Self, Pathfinder) {
        let sides =
            [1 + rng.below(if seed.is_multiple_of(10) { 140 } else { 20 }), 1 + rng.below(12)];
        let (width, height) = (sides[seed as usize / 10 % 2], sides[1 - seed as usize / 10 % 2]);
        let movement = Movement::new(ALL_DIRECTIONS[rng.index(3)], [1, 1, 1, 2, 3][rng.index(5)]);
        let density = [0.01, 0.1, 0.3][rng.index(3)] / f64::from(movement.size);
        let walls: Vec<bool> = (0..width * height).map(|i| i > 0 && rng.chance(density)).collect();
        let kinds = [1, 1, COSTS.len()][rng.index(3)];
        let cost = |&wall: &bool| if wall { 1.0 } else { COSTS[rng.index(kinds)] };
        let costs: Vec<f64> = walls.iter().map(cost).collect();
        let grid = Grid::new(width, height, walls.clone(), Pos::new(0, 0), &[Pos::new(0, 0)]);
        let finder = Pathfinder::new(&grid.unwrap().with_costs(&costs).unwrap(), movement);
        (Self { size: (width as i32, height as i32), walls, costs, movement }, finder.unwrap())
    }

    fn any_cell(&self, rng: &mut Rng) -> Pos {
        Pos::new(rng.below(self.size.0 as u32), rng.below(self.size.1 as u32))
    }

    fn index(&self, cell: Pos) -> usize {
        (cell.y * self.size.0 as u32 + cell.x) as usize
    }

    fn cells(&self) -> impl Iterator<Item = Pos> {
        (0..self.size.1 as u32).flat_map(|y| (0..self.size.0 as u32).map(move |x| Pos::new(x, y)))
    }

    fn fits(&self, x: i32, y: i32) -> bool {
        let side = self.movement.size as i32;
        let is_open = |x, y| !self.walls[(y * self.size.0 + x) as usize];
        (0..=self.size.0 - side).contains(&x)
            && (0..=self.size.1 - side).contains(&y)
            && (y..y + side).all(|y| (x..x + side).all(|x| is_open(x, y)))
    }

    /// What one step costs, if it is allowed. As a line, it lies half in each cell.
    fn step(&self, from: Pos, to: Pos, is_line: bool) -> Option<f64> {
        let [x, y, to_x, to_y] = [from.x, from.y, to.x, to.y].map(|at| at as i32);
        let longest = if self.movement.directions == Directions::Four { 1.0 } else { 1.5 };
        let corners = [(x, y), (to_x, y), (x, to_y), (to_x, to_y)];
        (from.distance(to) <= longest && corners.iter().all(|&(x, y)| self.fits(x, y))).then(|| {
            let [left, entered] = [from, to].map(|cell| self.costs[self.index(cell)]);
            from.distance(to) * if is_line { left.midpoint(entered) } else { entered }
        })
    }

    fn costs_to(&self, goals: &[Pos], is_line: bool) -> Vec<f64> {
        let mut left = vec![f64::INFINITY; self.walls.len()];
        let mut changed: std::collections::VecDeque<Pos> = goals.iter().copied().collect();
        changed.retain(|goal| self.fits(goal.x as i32, goal.y as i32));
        changed.iter().for_each(|&goal| left[self.index(goal)] = 0.0);
        while let Some(to) = changed.pop_front() {
            for near in 0..9 {
                let from = Pos::new((to.x + near % 3).max(1) - 1, (to.y + near / 3).max(1) - 1);
                let Some(step) = self.step(from, to, is_line) else { continue };
                if left[self.index(to)] + step < left[self.index(from)] {
                    left[self.index(from)] = left[self.index(to)] + step;
                    changed.push_back(from);
                }
            }
        }
        left
    }

    /// What a leg costs, step by step. It panics if one is not allowed.
    fn walk(&self, mut from: Pos, to: Pos) -> f64 {
        let toward = |at: u32, to: u32| at.wrapping_add_signed(to.cmp(&at) as i32);
        let mut paid = 0.0;
        while from != to {
            let next = Pos::new(toward(from.x, to.x), toward(from.y, to.y));
            (paid, from) = (paid + self.step(from, next, false).unwrap(), next);
        }
        paid
    }

    /// What a line costs, by clipping it to each cell. It panics if it touches a closed one.
    fn fly(&self, from: Pos, to: Pos) -> f64 {
        let clip = |from: u32, to: u32, at: u32| {
            let edge = |side: f64| {
                (f64::from(at) + side - f64::from(from)) / (f64::from(to) - f64::from(from))
            };
            (edge(-0.5).min(edge(0.5)), edge(-0.5).max(edge(0.5)))
        };
        let paid = self.cells().map(|cell| {
            let (across, down) = (clip(from.x, to.x, cell.x), clip(from.y, to.y, cell.y));
            let share = across.1.min(down.1).min(1.0) - across.0.max(down.0).max(0.0);
            assert!(share < -1e-9 || self.fits(cell.x as i32, cell.y as i32));
            share.max(0.0) * self.costs[self.index(cell)]
        });
        paid.sum::<f64>() * from.distance(to)
    }
}

fn is_near(found: f64, expected: f64) -> bool {
    found == expected || (found - expected).abs() <= 1e-6 * found.min(expected)
}

#[test]
fn routes_are_cheapest_after_any_edit_whether_prepared_or_not() {
    let mut found = 0;
    for seed in 0..240 {
        let rng = &mut Rng::new(seed);
        let (mut model, mut finder) = Model::random(seed, rng);
        let is_any = model.movement.directions == Directions::Any;
        let mut cell = model.any_cell(rng);
        for _ in 0..12 {
            cell = if rng.chance(0.3) { cell } else { model.any_cell(rng) };
            let index = model.index(cell);
            match rng.below(if seed % 2 == 0 { 3 } else { 5 }) {
                0 => finder.prepare(),
                1 | 2 => model.walls[index] ^= true,
                _ => model.costs[index] = COSTS[rng.index(COSTS.len())],
            }
            finder.set_cost(cell, model.costs[index]).unwrap();
            finder.set_wall(cell, model.walls[index]).unwrap();
            let to = model.any_cell(rng);
            let left = model.costs_to(&[to], is_any);
            for from in [(); 6].map(|()| model.any_cell(rng)) {
                let (route, least) = (finder.route(from, to), left[model.index(from)]);
                assert_eq!(route.is_some(), least.is_finite(), "seed {seed}");
                let Some(Route { points, cost }) = route else { continue };
                let leg = if is_any { Model::fly } else { Model::walk };
                let paid = points.windows(2).map(|ends| leg(&model, ends[0], ends[1])).sum();
                assert_eq!((points[0], points[points.len() - 1]), (from, to));
                assert!(is_near(cost, paid), "seed {seed}: it says {cost}, but pays {paid}");
                assert!(is_near(cost, least) || is_any && cost < least, "seed {seed}");
                assert!(points.windows(3).all(turns), "seed {seed}: {points:?}");
                found += 1;
            }
        }
    }
    assert!(found > 5_000);
}

fn turns(points: &[Pos]) -> bool {
    let from_first = |at: usize| {
        [(points[at].x, points[0].x), (points[at].y, points[0].y)].map(|(a, b)| a as i32 - b as i32)
    };
    from_first(1)[0] * from_first(2)[1] != from_first(1)[1] * from_first(2)[0]
}

#[test]
fn a_flow_field_leads_every_cell_to_its_cheapest_goal() {
    for seed in 0..100 {
        let rng = &mut Rng::new(seed);
        let (model, finder) = Model::random(seed, rng);
        let goals = [(); 3].map(|()| model.any_cell(rng));
        let (field, left) = (finder.flow(&goals), model.costs_to(&goals, false));
        for cell in model.cells() {
            let cost = field.cost(cell).unwrap_or(f64::INFINITY);
            assert!(is_near(cost, left[model.index(cell)]), "seed {seed}");
            assert_eq!(field.next(cell).is_some(), cost.is_finite() && !goals.contains(&cell));
            if let Some(next) = field.next(cell) {
                let step = model.step(cell, next, false).unwrap();
                assert!(is_near(cost, step + left[model.index(next)]), "seed {seed}");
            }
        }
    }
}

fn cost_across(map: &Grid, directions: Directions, size: u32) -> Option<f64> {
    let mut finder = Pathfinder::new(map, Movement::new(directions, size)).unwrap();
    finder.route(map.start(), map.exits()[0]).map(|route| route.cost)
}

#[test]
fn a_road_a_wide_body_and_a_corner_cost_what_they_should() {
    let road = sketch("80009/00000").with_costs(&[[1.0; 5], [0.25; 5]].concat()).unwrap();
    assert_eq!(cost_across(&road, Directions::Four, 1), Some(2.25));
    let gap = sketch("8000090/0010000/0010000/0000000/0000000");
    let by_size = [1, 2, 3].map(|size| cost_across(&gap, Directions::Four, size));
    assert_eq!(by_size, [Some(5.0), Some(11.0), None]);
    let pillar = sketch("8000/0100/0009");
    assert_eq!(cost_across(&pillar, Directions::Eight, 1), Some(3.0 + 2f64.sqrt()));
    assert_eq!(cost_across(&sketch("80000/00000/00009"), Directions::Any, 1), Some(20f64.sqrt()));
}

#[test]
fn landmarks_serve_again_once_an_opened_door_is_shut() {
    let mut finder = Pathfinder::new(&sketch("80109/00000"), Movement::default()).unwrap();
    finder.prepare();
    let edits = [((0, 1), true), ((2, 0), false), ((0, 1), false), ((2, 0), true)];
    let validity = edits.map(|(cell, is_wall)| {
        finder.set_wall(cell.into(), is_wall).unwrap();
        finder.landmarks.as_ref().unwrap().are_valid()
    });
    assert_eq!(validity, [true, false, false, true]);
}

#[test]
fn an_edit_past_a_limit_is_refused_and_changes_nothing() {
    let map = sketch(&format!("8{}9", "0".repeat(298)));
    let too_large = Pathfinder::new(&map, Movement::new(Directions::Four, limits::BODY_SIZE + 1));
    assert_eq!(too_large.unwrap_err().code(), "out-of-range");
    let mut finder = Pathfinder::new(&map, Movement::default()).unwrap();
    assert_eq!(finder.set_wall(Pos::new(0, 1), true).unwrap_err().code(), "cell-off-map");
    assert_eq!(finder.set_cost(Pos::new(0, 0), f64::NAN).unwrap_err().code(), "cost-range");
    (2..=255).for_each(|x| finder.set_cost(Pos::new(x, 0), x.into()).unwrap());
    assert_eq!(finder.set_cost(Pos::new(1, 0), 0.5).unwrap_err().code(), "too-many-costs");
    finder.set_cost(Pos::new(2, 0), 0.5).unwrap();
    assert_eq!(finder.route(Pos::new(0, 0), Pos::new(3, 0)).unwrap().cost, 4.5);
    assert_eq!(finder.route(Pos::new(0, 0), Pos::new(u32::MAX, 0)), None);
}
