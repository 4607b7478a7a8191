use std::sync::Arc;

use serde_json::json;

use super::*;
use crate::brain::{Brain, Curriculum, Drive, Pilot, Settings, Training, Trip};
use crate::formats::Reader;
use crate::lab::link;
use crate::lab::project::{Project, Sections};
use crate::{Grid, Pos};

const CUP: &str = "000000000000/000001110000/080000010090/000001110000/000000000000";

fn map(rows: &str) -> Arc<Grid> {
    Reader::new(rows.replace('/', "\n").as_bytes()).read().unwrap().grid.into()
}

fn small(trains_on: TrainsOn) -> BrainsSpec {
    let settings = Settings { trips: 3, ..Settings::with_population(13) };
    BrainsSpec { seed: 5, settings, trains_on, ..BrainsSpec::default() }
}

fn trained(examiner: &Examiner, spec: &BrainsSpec, parts: usize, last: u32) -> BrainsRun {
    let mut run = BrainsRun::new(map(CUP), spec.clone()).unwrap();
    while run.known() <= last {
        let answers = (0..parts).map(|part| examiner.work(run.job(part, parts)).unwrap());
        run.submit(&answers.collect::<Vec<_>>()).unwrap();
    }
    run.seek(last, &mut || true);
    run
}

#[test]
fn each_row_of_the_csv_ends_with_the_seed_and_every_setting() {
    let spec = small(TrainsOn::ThisMap);
    let csv = trained(&Examiner::new(&map(CUP), spec.clone()).unwrap(), &spec, 1, 1).csv();
    let (header, rows) = csv.split_once('\n').unwrap();
    let columns: Vec<&str> = header.split(',').collect();
    for keys in [json!(spec.settings), json!(spec.settings.design)] {
        for key in keys.as_object().unwrap().keys().filter(|key| *key != "design") {
            assert!(columns.contains(&key.as_str()), "{key}");
        }
    }
    let settings = ",5,this_map,7,90,3,bearing distance sight detour winding,6,true,\
        13,3,1,true,tournament:4,0.9,uniform,0.1,0.6";
    let fits = |row: &str| row.ends_with(settings) && row.split(',').count() == columns.len();
    assert_eq!(rows.lines().map(fits).collect::<Vec<_>>(), [true, true], "{csv}");
}

#[test]
fn any_number_of_workers_gives_the_plain_training_and_back_finds_each_generation_again() {
    for spec in [TrainsOn::Generated, TrainsOn::ThisMap].map(small) {
        let examiner = Examiner::new(&map(CUP), spec.clone()).unwrap();
        let mut plain = Training::new(spec.settings.clone(), spec.maps(&map(CUP)), 5).unwrap();
        let mut digests = vec![plain.digest()];
        for _ in 0..9 {
            plain.step();
            digests.push(plain.digest());
        }
        let [alone, mut many] = [1, 16].map(|parts| trained(&examiner, &spec, parts, 9));
        assert_eq!(alone.csv(), many.csv());

        let (report, (unseen, exam)) = (many.report().unwrap(), Curriculum::unseen());
        assert_eq!(report.champion, plain.champion());
        assert_eq!(report.champion, many.ranked()[0]);
        let champion = Pilot::Brain(report.champion);
        assert_eq!(report.success.unseen, unseen.success(&champion, &exam));
        assert_eq!(report.success.trained, plain.curriculum().success(&champion, plain.tasks()));
        assert_eq!(report.wall_follower, unseen.success(&Pilot::WallFollower, &exam));
        for generation in [8, 0, 3, 9] {
            many.seek(generation, &mut || true);
            assert_eq!(many.report().unwrap().digest, digests[generation as usize]);
        }
        assert_eq!(many.submit(&[]).unwrap_err().code(), "out-of-range");
        assert_eq!(many.known(), 10);
    }
}

#[test]
fn only_new_walls_under_a_training_on_this_map_make_it_another() {
    let [walled, moved] = [CUP.replacen('0', "1", 1), CUP.replace("90/", "09/")].map(|it| map(&it));
    for (trains_on, survives) in [(TrainsOn::Generated, true), (TrainsOn::ThisMap, false)] {
        let (run, spec) = (BrainsRun::new(map(CUP), small(trains_on)).unwrap(), small(trains_on));
        assert_eq!([run.is_of(&walled, &spec), run.is_of(&moved, &spec)], [survives, true]);
        assert!(!run.is_of(&moved, &BrainsSpec { seed: 6, ..spec }));
    }
}

#[test]
fn an_outing_is_the_drive_of_each_pilot_and_follows_a_goal_that_is_moved() {
    let (cup, brain) = (map(CUP), Brain::shipped());
    let mut outing = Outing::new(&Errand::new(cup.clone()), vec![brain.clone()]);
    assert_eq!(outing.thought(0), None);
    outing.seek(u32::MAX, &mut || true);
    let trip = Trip::plan(&cup, [(cup.start(), cup.exits()[0])]).flatten().next().unwrap();
    let trail = Drive::new(&Pilot::Brain(brain), &trip).finish(&cup);
    assert!(
        outing
            .trail(0)
            .starts_with(&trail.concat().iter().map(|&it| it as f32).collect::<Vec<_>>())
    );
    let arrived: Vec<bool> = outing.bodies().chunks(7).map(|body| body[6] >= 0.0).collect();
    assert_eq!(arrived, [true, false, true], "the tracker alone sticks in the cup");
    assert!(!outing.carry_on(&Errand::new(cup.clone())), "it is already there");

    let corner = Pos::new(11, 0);
    let moved = Grid::clone(&cup).with_ends(cup.start(), &[corner]).unwrap();
    assert!(outing.carry_on(&Errand::new(moved.into())));
    assert_eq!(outing.report().arrivals, 0);
    outing.seek(u32::MAX, &mut || true);
    let (end, bodies) = (outing.report(), outing.bodies());
    assert_eq!((end.arrivals, end.trip.goal), (1, corner));
    outing.seek(5, &mut || true);
    assert_eq!(outing.trail(0).len(), 12);
    outing.seek(u32::MAX, &mut || true);
    assert_eq!((outing.report(), outing.bodies()), (end, bodies));
}

#[test]
fn a_diagram_has_the_weights_that_make_the_decision() {
    let mut outing = Outing::new(&Errand::new(map(CUP)), vec![Brain::shipped()]);
    outing.seek(12, &mut || true);
    let (diagram, units) = (outing.diagram(0).unwrap(), outing.thought(0).unwrap().units);
    let (brain, turning) = (Brain::shipped(), units.len() - 2);
    assert_eq!(turning, diagram.feelers.len() + diagram.senses.len() + diagram.hidden);
    let row: usize = brain.design().rows().take(diagram.hidden).sum();
    let bias = f32::from(brain.genome()[row + brain.design().inputs()]) * crate::brain::WEIGHT_STEP;
    let links = diagram.links.iter().filter(|link| link.1 == turning);
    let sum = bias + links.map(|&(from, _, weight)| units[from] * weight).sum::<f32>();
    assert!((sum / (1.0 + sum.abs()) - units[turning]).abs() < 1e-4);
}

#[test]
fn the_bounds_of_the_form_are_those_that_the_core_checks() {
    for (key, least, most) in BrainsForm::new(BrainsSpec::default()).bounds {
        let is_taken = |value: f64| {
            let value = if value.fract() == 0.0 { json!(value as i64) } else { json!(value) };
            let mut settings = json!({ "elites": 0, "design": {} });
            let of_design = json!(Settings::default().design).get(key).is_some();
            (if of_design { &mut settings["design"] } else { &mut settings })[key] = value;
            serde_json::from_value(settings).is_ok_and(|it: Settings| it.check().is_ok())
        };
        let step =
            if ["reach", "crossover", "mutation", "nudge"].contains(&key) { 0.01 } else { 1.0 };
        let taken = [least - step, least, most, most + step].map(is_taken);
        assert_eq!(taken, [false, true, true, false], "{key}");
    }
}

#[test]
fn the_frozen_link_trains_to_its_digest_and_its_champion() {
    let frozen = include_str!("../../../../tests/frozen/added/brains.json");
    let frozen: serde_json::Value = serde_json::from_str(frozen).unwrap();
    let Project { grid, sections } = link::decode(frozen["link"].as_str().unwrap()).unwrap();
    let spec = sections.brains.unwrap();
    let mut training = Training::new(spec.settings.clone(), spec.maps(&grid), spec.seed).unwrap();
    (0..spec.generation.unwrap()).for_each(|_| training.step());
    assert_eq!(training.digest().to_string(), frozen["digest"]);
    assert_eq!(Some(training.champion()), spec.champion);
}

#[test]
fn a_link_with_the_champion_fits_a_chat_message() {
    let grid = crate::grid::generate::generate(crate::grid::generate::Style::Scatter, 64, 64, 1);
    let (generation, champion) = (Some(Settings::GENERATIONS), Some(Brain::shipped()));
    let brains = Some(BrainsSpec { generation, champion, ..BrainsSpec::default() });
    let project = Project::new(grid.unwrap(), Sections { brains, ..Sections::default() }).unwrap();
    let link = link::encode(&project);
    assert!(link.len() < 1_800, "{}", link.len());
    assert_eq!(link::decode(&link), Ok(project));
}
