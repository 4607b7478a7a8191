//! Changing a run as it goes.

use std::sync::Arc;

use evopath::evolve::engine::RunSpec;
use evopath::lab::run::{AtArrival, Race, RunReport, Seek};
use evopath::{Digest, Grid, Pos};

use crate::classic::example;
use crate::history::spec;
use crate::terrains::assert_walkable;

fn go_to(race: &mut Race, generation: u32) {
    while race.seek(generation, AtArrival::KeepGoing, &mut || false) == Seek::Working {}
}

fn race_at(generation: u32, grid: &Arc<Grid>, specs: &[RunSpec]) -> Race {
    let mut race = Race::new(grid, specs).unwrap();
    go_to(&mut race, generation);
    race
}

fn genes(race: &Race) -> Vec<Vec<u8>> {
    (0..).map_while(|index| race.runs[0].inspect(index)).map(|one| one.genes).collect()
}

fn state(race: &Race) -> Vec<(Digest, Arc<Grid>, RunSpec, f64)> {
    let runs = race.runs.iter();
    runs.map(|it| (it.digest(), it.grid().clone(), it.spec().clone(), it.report().best_fitness))
        .collect()
}

fn with_exit(grid: &Grid, x: u32, y: u32) -> Arc<Grid> {
    grid.clone().with_ends(grid.start(), &[Pos::new(x, y)]).unwrap().into()
}

#[test]
fn the_same_population_carries_on_and_is_scored_afresh() {
    let grid = Arc::new(example("trap"));
    let mut race = race_at(20, &grid, &[spec("{}")]);
    let (before, moves) = (genes(&race), race.runs[0].report().moves);
    assert!(race.change(&grid, &[spec(r#"{"fitness":"-distance","mutation":0}"#)]).unwrap());
    let report = race.runs[0].report();
    assert_eq!((genes(&race), report.generation, report.moves), (before, 20, moves));
    assert_eq!((report.best_fitness, report.shifts_wheel), (-3.0, true));
    assert!(race.csv().lines().last().unwrap().contains("-distance"));
    assert_eq!(race.csv().matches("1/(distance+1)").count(), 20);
}

#[test]
fn what_cannot_carry_on_is_left_as_it_was() {
    let grid = Arc::new(example("trap"));
    let mut race = race_at(20, &grid, &[spec("{}")]);
    let before = state(&race);
    let others =
        [r#"{"length":99}"#, r#"{"encoding":"bits"}"#, r#"{"engine":"adaptive"}"#, r#"{"seed":5}"#];
    for other in others {
        assert_eq!(race.change(&grid, &[spec(other)]), Ok(false), "{other}");
    }
    assert_eq!(race.change(&example("field").into(), &[spec("{}")]), Ok(false));
    assert_eq!(race.change(&grid, &[spec(r#"{"fitness":"1/"}"#)]).unwrap_err().column(), Some(3));
    assert_eq!((state(&race), race.changes()), (before, &[][..]));

    let rivals = [spec("{}"), spec(r#"{"engine":"niche","population":2}"#)];
    let mut race = race_at(3, &grid, &rivals);
    assert_eq!(race.change(&with_exit(&grid, 1, 1), &rivals), Ok(false));
    assert_eq!(race.change(&grid, &[spec(r#"{"elites":1}"#), rivals[1].clone()]), Ok(true));
}

#[test]
fn back_and_a_record_replay_every_change() {
    let first = Arc::new(example("meadow"));
    let (a, b) = (r#"{"population":30}"#, r#"{"population":20,"engine":"climber"}"#);
    let novelty = r#"{"population":30,"fitness":"1/(seen+crowd)","islands":3}"#;
    let steps = [
        (7, first.clone(), [novelty, b]),
        (
            16,
            with_exit(&first, 3, 3),
            [novelty, r#"{"population":20,"engine":"climber","mutation":0.2}"#],
        ),
        (17, with_exit(&first, 9, 9), [a, b]),
        (48, first.clone(), [novelty, b]),
    ];
    let (mut race, mut lived) = (race_at(0, &first, &[a, b].map(spec)), Vec::new());
    for generation in 0..70 {
        go_to(&mut race, generation);
        if let Some((_, grid, specs)) = steps.iter().find(|step| step.0 == generation) {
            // A first thought, which the second replaces.
            assert!(race.change(&with_exit(&first, 20, 10), &[a, b].map(spec)).unwrap());
            assert!(race.change(grid, &specs.map(spec)).unwrap());
        }
        lived.push(state(&race));
    }
    let changes = serde_json::from_value(serde_json::to_value(race.changes()).unwrap()).unwrap();
    let mut recorded = Race::recorded(&first, &[novelty, b].map(spec), changes).unwrap();
    for generation in (0..70).map(|nth| nth * 29 % 70) {
        for race in [&mut race, &mut recorded] {
            go_to(race, generation);
            assert_eq!(state(race), lived[generation as usize], "{generation}");
        }
    }
    assert_eq!(recorded.csv(), race.csv());
}

#[test]
fn a_change_drops_what_came_after_and_one_that_is_put_back_is_none() {
    let (grid, usual) = (Arc::new(example("field")), [spec("{}")]);
    let mut race = race_at(40, &grid, &usual);
    let unchanged = (state(&race), race.csv());
    race.change(&grid, &[spec(r#"{"mutation":0.5}"#)]).unwrap();
    go_to(&mut race, 32);
    race.change(&with_exit(&grid, 1, 1), &usual).unwrap();
    assert_eq!((race.end(), race.changes().len(), race.csv().lines().count()), (32, 1, 34));
    race.change(&grid, &usual).unwrap();
    go_to(&mut race, 40);
    assert_eq!(((state(&race), race.csv()), race.changes()), (unchanged, &[][..]));
}

#[test]
fn when_the_exit_moves_it_has_to_arrive_again_and_play_stops_there() {
    let (grid, usual) = (Arc::new(example("meadow")), [spec(r#"{"seed":7}"#)]);
    let moved = with_exit(&grid, 34, 18);
    let mut race = race_at(35, &grid, &usual);
    race.change(&moved, &usual).unwrap();
    assert_eq!(race.runs[0].solved_at(), None);
    let play = |race: &mut Race| {
        assert_eq!(race.seek(900, AtArrival::Stop, &mut || true), Seek::Stopped);
        race.generation()
    };
    let second = play(&mut race);
    let RunReport { arrivals, best_at, .. } = race.runs[0].report();
    assert_eq!((arrivals, best_at), (vec![30, second], Some(second)));
    assert_walkable(&moved, &race.runs[0].best_path());
    assert_eq!(race.runs[0].best_path().last(), moved.exits().first());
    go_to(&mut race, 0);
    assert_eq!([play(&mut race), play(&mut race)], [30, second]);
}

#[test]
fn a_record_that_is_out_of_order_or_does_not_fit_is_refused() {
    let grid = Arc::new("809".parse().unwrap());
    for (engine, changes, code) in [
        ("{}", r#"[{"generation":0,"settings":{}}]"#, "out-of-range"),
        (
            "{}",
            r#"[{"generation":4,"settings":{}},{"generation":4,"settings":{}}]"#,
            "out-of-range",
        ),
        ("{}", r#"[{"generation":4,"settings":{"mutation":2}}]"#, "out-of-range"),
        ("{}", r#"[{"generation":4,"map":{"runs":[2,9]}}]"#, "edit-misfit"),
        ("{}", r#"[{"generation":4,"map":{"after":[[0,0],[3,0]]}}]"#, "edit-misfit"),
        ("{}", r#"[{"generation":4,"map":{"costs":[[2,2,1,4]]}}]"#, "edit-misfit"),
        ("{}", r#"[{"generation":4,"map":{"costs":[[1,1,1,4],[1,1,1,4]]}}]"#, "edit-misfit"),
        ("{}", r#"[{"generation":4,"map":{"costs":[[1,1,1,-4]]}}]"#, "cost-range"),
        ("{}", r#"[{"generation":4,"settings":{"length":7}}]"#, "cannot-carry-on"),
        (r#"{"engine":"niche"}"#, r#"[{"generation":4,"map":{"runs":[1,1]}}]"#, "cannot-carry-on"),
    ] {
        let refusal =
            Race::recorded(&grid, &[spec(engine)], serde_json::from_str(changes).unwrap());
        assert_eq!(refusal.err().map(|error| error.code()), Some(code), "{changes}");
    }
}
