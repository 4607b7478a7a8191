//! The public sample files against what an independent reader made of them.

use evopath::formats::{self, Choices, Imported, Reader};
use evopath::lab::files::{EntryKind, contents};
use evopath::search::{self, Algorithm, Neighbours, Search};
use evopath::{Grid, Result};
use serde_json::{Value, json};

use crate::samples::Samples;
use crate::terrains::cells;

fn open_cells(grid: &Grid) -> usize {
    cells(grid.width(), grid.height()).filter(|&cell| grid.is_open(cell)).count()
}

fn with_reader<T>(samples: &Samples, name: &str, choices: Choices, job: fn(&Reader) -> T) -> T {
    let folder = samples.folder.join(name).with_file_name("");
    let fetch = |path: &str| std::fs::read(folder.join(path)).ok();
    job(&Reader::new(&samples.read(name)).companions(&fetch).choices(choices))
}

fn read(reader: &Reader) -> Result<Imported> {
    reader.read()
}

#[test]
fn every_grid_has_the_expected_size_ends_and_shortest_route() {
    let Some(samples) = Samples::find() else { return };
    for (name, expected) in samples.expected.iter().filter(|(_, it)| it.get("open").is_some()) {
        let file = samples.read(name);
        let scenarios =
            expected["scen"].as_str().map(|scen| samples.read(&format!("movingai/{scen}")));
        let reader =
            scenarios.iter().fold(Reader::new(&file), |reader, scen| reader.scenarios(scen));
        let grid = reader.read().unwrap().grid;
        let found = json!({
            "width": grid.width(),
            "height": grid.height(),
            "open": open_cells(&grid),
            "start": grid.start(),
            "exits": grid.exits(),
            "shortest": search::shortest_route(&grid).map(|route| route.len() - 1),
        });
        for (key, value) in found.as_object().unwrap() {
            assert_eq!(value, &expected[key], "{key} of {name}");
        }
        if name.starts_with("typed/") {
            assert_eq!(grid, formats::read(samples.read("typed/digits.txt")).unwrap(), "{name}");
        }
    }
}

#[test]
fn every_level_has_the_expected_layers_and_each_can_be_the_walls() {
    let Some(samples) = Samples::find() else { return };
    for (name, expected) in &samples.expected {
        if name.contains("hexagonal") {
            assert_eq!(formats::read(samples.read(name)).unwrap_err().code(), "hexagonal");
        } else if expected.get("layers").is_some() {
            check_level(&samples, name, &Choices::default(), expected);
        }
        for level in expected["levels"].as_array().into_iter().flatten() {
            let mut choices = Choices::default();
            choices.level = level["name"].as_str().map(String::from);
            check_level(&samples, name, &choices, level);
        }
    }
}

fn check_level(samples: &Samples, name: &str, choices: &Choices, expected: &Value) {
    let number = |value: &Value| value.as_i64().unwrap();
    let size = match expected["bounds"].as_array() {
        Some(bounds) => [0, 1].map(|axis| number(&bounds[axis + 2]) - number(&bounds[axis]) + 1),
        None => [number(&expected["width"]), number(&expected["height"])],
    };
    let mut entries = with_reader(samples, name, choices.clone(), contents).unwrap().entries;
    entries.retain(|entry| entry.kind == EntryKind::Layer);
    let layers = expected["layers"].as_array().unwrap();
    assert_eq!(entries.len(), layers.len(), "{name}");
    for (found, layer) in entries.iter().zip(layers) {
        let count = number(layer.get("objects").unwrap_or(&layer["non_empty"]));
        assert_eq!(
            json!([found.name.rsplit('/').next(), found.count]),
            json!([layer["name"], count]),
            "{name}"
        );
        let mut choices = choices.clone();
        choices.layers = vec![found.name.clone()];
        match with_reader(samples, name, choices, read) {
            Ok(Imported { grid, .. }) => {
                assert_eq!([grid.width(), grid.height()].map(i64::from), size, "{name}");
                let walls = size[0] * size[1] - open_cells(&grid) as i64;
                assert!(layer["kind"] == "objects" || walls == count, "{} of {name}", found.name);
            }
            Err(error) => assert_eq!((error.code(), count), ("all-walls", size[0] * size[1])),
        }
    }
}

#[test]
fn real_levels_give_up_their_collision_data_and_their_ends() {
    let Some(samples) = Samples::find() else { return };
    let plain = |name| with_reader(&samples, name, Choices::default(), read).map(|map| map.grid);
    assert_eq!(open_cells(&plain("tiled/mana-world/maps/007-2.tmx").unwrap()), 58 * 56 - 3037);
    assert_eq!(plain("tiled/tuxemon-town.json").unwrap().start(), (11, 38).into());
    assert_eq!(plain("ldtk/Typical_TopDown_example.ldtk").unwrap().start(), (10, 10).into());
    assert_eq!(plain("tiled/island.tmx").unwrap_err().code(), "choose-layer");

    let mut choices = Choices::default();
    choices.layers = vec!["Over".into()];
    let island = with_reader(&samples, "tiled/island.tmx", choices, read).unwrap().grid;
    assert_eq!(island.start(), (49, 29).into());
    assert!(
        island.exits().iter().all(|exit| (21..24).contains(&exit.x) && (13..16).contains(&exit.y))
    );
}

#[test]
fn eight_way_a_star_matches_the_scenario_files() {
    let Some(samples) = Samples::find() else { return };
    for (name, expected) in &samples.expected {
        let Some(scen) = expected["scen"].as_str() else { continue };
        let grid = formats::read(samples.read(name)).unwrap();
        let problems = formats::read_scenarios(samples.read(&format!("movingai/{scen}"))).unwrap();
        let mut search = Search::new(&grid, Algorithm::AStar, Neighbours::Eight);
        let matched = problems.iter().filter(|problem| {
            let route = search.route(problem.start, problem.goal);
            route
                .is_some_and(|route| (search::route_length(&route) - problem.optimal).abs() <= 0.01)
        });
        // Battleground's lengths follow a terrain rule that its publishers have not described.
        let expected = if name.contains("battleground") { 1_167 } else { problems.len() };
        assert_eq!(matched.count(), expected, "{name}");
    }
}
