//! How the settings are checked, and what another engine makes of them.

use evopath::evolve::classic::{Classic, Course, Settings};
use evopath::evolve::engine::{ENGINES, RunSpec, SETTINGS};
use evopath::lab::project::Project;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::spec;
use crate::classic::example;

#[test]
fn a_bad_formula_in_a_project_keeps_its_code_and_its_column() {
    for engine in ["paper", "niche"] {
        let file = json!({
            "evopath": 1, "walls": ["00"], "start": [0, 0], "exits": [[1, 0]],
            "sections": { "run": { "settings": { "engine": engine, "fitness": "1/(distnace+1)" } } },
        });
        let error = Project::from_file(&file.to_string()).err().unwrap();
        assert_eq!((error.code(), error.column()), ("formula-near-name", Some(4)));
    }
}

#[test]
fn islands_past_their_limits_are_refused_by_a_spec_and_by_the_library() {
    let course = Course::new(&example("trap")).unwrap();
    for (islands, population, elites, migration, fault) in [
        (32, 64, 1, 1, None),
        (33, 200, 0, 10, Some("islands must be from 1 to 32, not 33")),
        (0, 200, 0, 10, Some("islands must be from 1 to 32, not 0")),
        (8, 15, 1, 10, Some("8 islands need a population of 16, not 15")),
        (4, 23, 5, 10, Some("elites must be from 0 to 4, not 5")),
        (2, 20, 0, 0, Some("migration must be from 1 to")),
    ] {
        let mut settings = Settings::default();
        (settings.islands, settings.population) = (islands, population);
        (settings.elites, settings.migration) = (elites, migration);
        let spec = spec(json!({
            "islands": islands, "population": population, "elites": elites, "migration": migration,
        }));
        let error = spec.check().err();
        assert_eq!(error, Classic::new(&course, &settings, 0).err());
        assert_eq!(error.is_some(), fault.is_some());
        assert!(error.zip(fault).is_none_or(|(error, fault)| error.to_string().contains(fault)));
    }
}

#[test]
fn changing_the_engine_never_makes_a_sound_spec_one_that_is_refused() {
    let (mut rng, mut sound) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for _ in 0..2_000 {
        let mut spec = RunSpec::new(ENGINES[rng.random_range(0..ENGINES.len())], 0);
        for setting in SETTINGS {
            let levels = setting.levels(if rng.random_bool(0.5) { 4 } else { 100 });
            if spec.engine.takes(setting) && rng.random_bool(0.5) {
                setting.set(&mut spec, &levels[rng.random_range(0..levels.len())]).unwrap();
            }
        }
        if spec.check().is_ok() {
            sound += 1;
            for other in ENGINES.iter().map(|engine| spec.with_engine(engine)) {
                assert_eq!(other.check().and(other.check_taken_by(other.engine.name)), Ok(()));
            }
        }
    }
    assert!(sound > 1_000);
}
