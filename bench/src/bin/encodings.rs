//! Each encoding on the micromouse mazes, with selection and without. Nothing is timed.

use evopath::evolve::classic::{Classic, Course, Encoding, Settings};
use evopath::search::shortest_route;
use evopath_bench::{Samples, Table, text};

const SEEDS: u32 = 10;
const POPULATION: u32 = 200;
const GENERATIONS: u32 = 200;
/// So early that selection has hardly begun.
const EARLY: u32 = 2;
/// With their lengths. A gene along a corridor tries many moves, so the others get more genes.
const ENCODINGS: [(Encoding, u32); 3] =
    [(Encoding::Moves, 1_000), (Encoding::Bits, 1_000), (Encoding::Corridors, 100)];

fn main() {
    let Some(samples) = Samples::find() else { return };
    let courses: Vec<Course> = samples
        .levels()
        .filter(|(name, grid)| name.starts_with("micromouse/") && shortest_route(grid).is_some())
        .map(|(_, grid)| Course::new(&grid).unwrap())
        .collect();
    let title = format!(
        "Encodings on {} micromouse mazes, {SEEDS} seeds each (population {POPULATION}, \
         {GENERATIONS} generations)",
        courses.len()
    );
    let early = format!("By generation {EARLY}");
    let columns = ["Encoding", "Length", "Breeding", "Runs that arrive", &early];
    let mut table = Table::new(&title, &columns);
    for (encoding, length) in ENCODINGS {
        for (name, mut settings) in [
            ("paper", Settings::paper(length)),
            ("climber", Settings::climber(length)),
            ("random", Settings::random(length)),
        ] {
            (settings.encoding, settings.population) = (encoding, POPULATION);
            let runs = courses.iter().flat_map(|course| (0..SEEDS).map(move |seed| (course, seed)));
            let arrivals: Vec<_> =
                runs.map(|(course, seed)| arrival(course, &settings, seed)).collect();
            let share = |last: u32| {
                let count = arrivals.iter().flatten().filter(|&&at| at <= last).count();
                let percent = 100.0 * count as f64 / arrivals.len() as f64;
                text(format!("{percent:.0}% ({count} of {})", arrivals.len()))
            };
            table.row([
                text(encoding),
                length.into(),
                text(name),
                share(GENERATIONS),
                share(EARLY),
            ]);
        }
    }
    table.print();
}

fn arrival(course: &Course, settings: &Settings, seed: u32) -> Option<u32> {
    let mut run = Classic::new(course, settings, seed).unwrap();
    while run.solved_at().is_none() && run.generation() < GENERATIONS {
        run.step();
    }
    run.solved_at()
}
