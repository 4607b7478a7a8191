//! How often evolved brains arrive on public maps, beside two pilots written by hand, and how long
//! their training takes. The first line that it prints is a training's maps and trips, for
//! JavaScript to train on too.

use std::time::Instant;

use evopath::brain::{Curriculum, Drive, Pilot, Settings, Training, Trip};
use evopath::{Grid, Pos};
use evopath_bench::{Samples, Table, text, time};
use rayon::prelude::*;
use serde_json::{Value, json};

const MAPS: [&str; 8] = [
    "room-32-32-4",
    "maze-32-32-2",
    "random-32-32-20",
    "den312d",
    "lak303d",
    "Berlin_1_256",
    "warehouse-10-20-10-2-1",
    "arena",
];
const SEEDS: [u32; 3] = [1, 2, 3];
const TRIPS: usize = 300;
/// Those of the comparison with JavaScript.
const SHORT_TRAINING: u32 = 30;

fn main() {
    println!("{}", workload());
    let trainings = SEEDS.map(train);
    let mut table = Table::new("Default training natively, on every core", &["Seed", "Time"]);
    for (seed, trained) in SEEDS.iter().zip(&trainings) {
        table.row([text(seed), time(&[trained.seconds])]);
    }
    table.print();
    if let Some(samples) = Samples::find() {
        arrivals(&samples, &trainings);
    }
}

struct Trained {
    first: Pilot,
    last: Pilot,
    seconds: f64,
}

/// As `evopath train` does it.
fn train(seed: u32) -> Trained {
    let began = Instant::now();
    let mut training = Training::new(Settings::default(), &[], seed).unwrap();
    let first = Pilot::Brain(training.champion());
    let Settings { design, population, .. } = Settings::default();
    let slice = (population as usize).div_ceil(rayon::current_num_threads()) * design.weights();
    for _ in 0..Settings::GENERATIONS {
        training.breed();
        let score = |genomes| training.curriculum().score(&design, genomes, training.tasks());
        let scores = training.genomes().par_chunks(slice).flat_map_iter(score).collect();
        training.record(scores).unwrap();
    }
    let last = Pilot::Brain(training.champion());
    Trained { first, last, seconds: began.elapsed().as_secs_f64() }
}

fn arrivals(samples: &Samples, trainings: &[Trained; 3]) {
    let mut table = Table::new(
        "Trips of 15 to 40 steps that arrive, on maps that no brain trained on",
        &["Map", "Tracker", "Generation 0", "Wall follower", "Evolved", "Worst seed", "Best seed"],
    );
    let mut row = |name: &str, shares: [f64; 6]| {
        let percentages = shares.map(|share| text(format!("{:.1}%", 100.0 * share)));
        table.row([text(name)].into_iter().chain(percentages));
    };
    let mut means = [0.0; 6];
    for name in MAPS {
        let map = evopath::formats::read(samples.read(&format!("movingai/{name}.map"))).unwrap();
        let trips = trips(&map);
        let success = |pilot: &Pilot| {
            let arrives = |trip: &&Trip| {
                let mut drive = Drive::new(pilot, trip);
                drive.finish(&map);
                drive.has_arrived()
            };
            trips.iter().filter(arrives).count() as f64 / trips.len() as f64
        };
        let mean = |shares: [f64; 3]| shares.iter().sum::<f64>() / 3.0;
        let first = mean(trainings.each_ref().map(|it| success(&it.first)));
        let mut last = trainings.each_ref().map(|it| success(&it.last));
        last.sort_by(f64::total_cmp);
        let [tracker, follower] = [Pilot::Tracker, Pilot::WallFollower].map(|it| success(&it));
        let shares = [tracker, first, follower, mean(last), last[0], last[2]];
        means.iter_mut().zip(shares).for_each(|(mean, it)| *mean += it / MAPS.len() as f64);
        row(name, shares);
    }
    row("Mean", means);
    table.print();
}

/// Between random open cells, the same every time.
fn trips(map: &Grid) -> Vec<Trip> {
    let mut state: u64 = 1;
    let mut below = |limit: u32| {
        state = state * 48_271 % 2_147_483_647;
        (state % u64::from(limit)) as u32
    };
    let mut cell = || Pos::new(below(map.width()), below(map.height()));
    let ends = std::iter::repeat_with(|| (cell(), cell()));
    let near = ends.filter(|&(from, to)| from.manhattan(to) <= 40);
    let trips = Trip::plan(map, near).flatten();
    trips.filter(|trip| (15..=40).contains(&trip.shortest)).take(TRIPS).collect()
}

fn workload() -> Value {
    let (settings, curriculum) = (Settings::default(), Curriculum::new(&[], SEEDS[0]).unwrap());
    let tasks: Vec<_> =
        (0..=SHORT_TRAINING).map(|it| curriculum.tasks(it, settings.trips)).collect();
    let last_map = tasks.iter().flatten().map(|task| task.map).max().unwrap();
    let maps: Vec<Value> = (0..=last_map).map(|index| bordered(curriculum.map(index))).collect();
    let row = |map: usize, Trip { start, goal, shortest, .. }| {
        [map as u32, start.x, start.y, goal.x, goal.y, shortest]
    };
    let trips: Vec<Vec<_>> =
        tasks.iter().map(|all| all.iter().map(|task| row(task.map, task.trip)).collect()).collect();
    let design = &settings.design;
    let design = json!({
        "angles": design.angles().collect::<Vec<_>>(),
        "reach": design.reach,
        "hidden": design.hidden,
        "weights": design.weights(),
    });
    json!({
        "seed": SEEDS[0],
        "design": design,
        "settings": settings,
        "maps": maps,
        "trips": trips,
        "fitness": short_training_fitness(),
    })
}

/// The last generation's mean, which shows that JavaScript learns as much. That breeds no average.
fn short_training_fitness() -> f64 {
    let mut settings = Settings::default();
    settings.average = false;
    let mut training = Training::new(settings.clone(), &[], SEEDS[0]).unwrap();
    (0..SHORT_TRAINING).for_each(|_| training.step());
    let sum: f64 = training.scores().iter().map(|score| score.fitness(settings.trips)).sum();
    sum / f64::from(settings.population)
}

/// With a wall all round.
fn bordered(map: &Grid) -> Value {
    let (width, height) = (map.width() + 2, map.height() + 2);
    let is_wall = |x: u32, y: u32| x == 0 || y == 0 || !map.is_open(Pos::new(x - 1, y - 1));
    let walls = (0..width * height).map(|cell| u8::from(is_wall(cell % width, cell / width)));
    json!({ "width": width, "walls": walls.collect::<Vec<_>>() })
}
