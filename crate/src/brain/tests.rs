//! The vector code against plain geometry, and against itself one lane at a time.

use super::feelers::feel;
use super::lanes::{LANES, Vectors};
use super::nearby::{Nearby, Surroundings};
use super::*;
use crate::rng::Rng;
use crate::{Grid, Pos};

fn is_wall(map: &Grid, [x, y]: [f64; 2]) -> bool {
    x < 0.0 || y < 0.0 || !map.is_open(Pos::new(x as u32, y as u32))
}

/// The distance to the nearest wall, if that is under a cell.
fn clearance(map: &Grid, [x, y]: [f64; 2]) -> f64 {
    let cells =
        (0..9).map(|n| [x.floor() + f64::from(n % 3 - 1), y.floor() + f64::from(n / 3 - 1)]);
    let gap = |at: f64, low: f64| (low - at).max(at - low - 1.0).max(0.0);
    let walls = cells.filter(|&cell| is_wall(map, cell));
    walls.map(|[left, top]| gap(x, left).hypot(gap(y, top))).fold(1.0, f64::min)
}

/// Random brains, which run into walls at every angle.
fn blunderers(design: Design) -> Training {
    Training::new(Settings { design, trips: 8, ..Settings::with_population(5) }, &[], 3).unwrap()
}

#[test]
fn a_feeler_ends_where_a_walk_in_tiny_steps_meets_a_wall() {
    let ((exam, tasks), mut rng) = (Curriculum::unseen(), Rng::new(1));
    for task in tasks.iter().cycle().take(2_000) {
        let (map, cell) = (exam.map(task.map), task.trip.start);
        let offset = [rng.unit(), rng.unit()];
        let (sin, cos) = (rng.unit() * std::f64::consts::TAU).sin_cos();
        let (x, y) = (f64::from(cell.x) + offset[0], f64::from(cell.y) + offset[1]);
        let mut lengths = (0..3_000).map(|step| f64::from(step) / 1e3);
        let walked = lengths.find(|length| is_wall(map, [x + cos * length, y + sin * length]));

        let offset = Vectors::all(offset.map(|part| part as f32));
        let surroundings = Surroundings::new([Nearby::of(map, cell); LANES], offset);
        let felt = feel(&surroundings, Vectors::all([cos as f32, sin as f32])).as_array()[0];
        let error = f64::from(felt.min(REACH)) - walked.unwrap_or(3.0);
        assert!(error.abs() < 2e-3, "{felt}, not {walked:?}, from {x}, {y} along {cos}, {sin}");
    }
}

#[test]
fn no_pilot_comes_too_near_a_wall_or_outruns_its_stride() {
    let ((exam, tasks), training) = (Curriculum::unseen(), blunderers(Design::default()));
    let brains = (0..5).map(|index| training.brain(index)).chain([Brain::shipped()]);
    for pilot in brains.map(Pilot::Brain).chain([Pilot::Tracker, Pilot::WallFollower]) {
        for task in &tasks[..24] {
            let map = exam.map(task.map);
            let trail = Drive::new(&pilot, &task.trip).finish(map);
            assert!(trail.len() as u32 <= 1 + 16 * task.trip.shortest);
            for &[[x, y], [to_x, to_y]] in trail.array_windows() {
                assert!((to_x - x).hypot(to_y - y) < 0.25001);
                for point in [[to_x, to_y], [x.midpoint(to_x), y.midpoint(to_y)]] {
                    assert!(clearance(map, point) > 0.3005, "{point:?} on {task:?}");
                }
            }
        }
    }
}

#[test]
fn a_score_in_a_batch_is_that_of_the_same_trips_driven_alone() {
    let usual = Design::default();
    let designs = [
        Design { hidden: 3, memory: false, feelers: 1, ..usual.clone() },
        Design { hidden: 0, feelers: 0, senses: Vec::new(), ..usual.clone() },
        usual,
    ];
    for training in designs.map(blunderers) {
        for (index, score) in training.scores().iter().enumerate() {
            let (brain, maps) = (training.brain(index), training.curriculum());
            assert_eq!(maps.score(brain.design(), brain.genome(), training.tasks()), [*score]);
            let mut arrivals = 0;
            for task in training.tasks() {
                let mut drive = Drive::new(&Pilot::Brain(brain.clone()), &task.trip);
                drive.finish(maps.map(task.map));
                arrivals += u32::from(drive.has_arrived());
            }
            assert_eq!(arrivals, score.arrivals);
        }
    }
}

#[test]
fn a_decision_is_the_documented_sums_of_its_weights() {
    let (exam, tasks) = Curriculum::unseen();
    for memory in [true, false] {
        let brain = blunderers(Design { hidden: 3, memory, ..Design::default() }).brain(0);
        let mut drive = Drive::new(&Pilot::Brain(brain.clone()), &tasks[0].trip);
        let mut hidden = vec![0.0; 3];
        for _ in 0..20 {
            drive.step(exam.map(tasks[0].map));
            let (driver, mut genome) = (drive.driver().unwrap(), brain.genome());
            let mut rows = brain.design().rows().map(|row| genome.split_off(..row).unwrap());
            let mut sum = |hidden: &[f32]| -> f32 {
                let values = driver.inputs().chain([1.0]).chain(hidden.iter().copied());
                let weights = rows.next().unwrap().iter().map(|&gene| f32::from(gene) / 16.0);
                weights.zip(values).map(|(weight, value)| weight * value).sum()
            };
            let softsign = |sum: f32| sum / (1.0 + sum.abs());
            hidden = (0..3).map(|_| softsign(sum(&hidden))).collect();
            assert_eq!(driver.hidden().collect::<Vec<_>>(), hidden);
            let outputs = [softsign(sum(&hidden)), (1.0 + sum(&hidden)).clamp(0.0, 1.0)];
            assert_eq!(driver.outputs(), outputs);
        }
    }
}

#[test]
fn walls_out_of_reach_of_a_trail_leave_it_unchanged() {
    let ((exam, tasks), pilot) = (Curriculum::unseen(), Pilot::Brain(Brain::shipped()));
    for task in &tasks[..16] {
        let map = exam.map(task.map);
        let trail = Drive::new(&pilot, &task.trip).finish(map);
        let is_in_reach = |cell: Pos| {
            let gap = |at: f64, low: u32| ((at - f64::from(low) - 0.5).abs() - 0.5).max(0.0);
            trail.iter().any(|&[x, y]| gap(x, cell.x).hypot(gap(y, cell.y)) <= 3.001)
        };
        let flipped = |(index, &wall): (usize, &bool)| wall == is_in_reach(map.pos(index));
        let walls: Vec<bool> = map.walls().iter().enumerate().map(flipped).collect();
        assert_ne!(walls, map.walls());
        let start = task.trip.start;
        let other = Grid::new(map.width(), map.height(), walls, start, &[start]).unwrap();
        assert_eq!(Drive::new(&pilot, &task.trip).finish(&other), trail);
    }
}

#[test]
fn the_wall_follower_always_arrives_if_it_has_the_time() {
    let (exam, tasks) = Curriculum::unseen();
    for task in &tasks {
        let mut drive = Drive::new(&Pilot::WallFollower, &task.trip);
        while !drive.has_arrived() {
            assert!(drive.decisions() < 50_000, "{task:?}");
            drive.step(exam.map(task.map));
        }
    }
}
