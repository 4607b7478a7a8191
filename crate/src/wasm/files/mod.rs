//! Reading and writing map files.

use std::sync::Arc;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::edge::{pairs, report, to_js};
use super::map::GridMap;
use super::page::project::Project;
use crate::formats::{self, Choices, Format, Reader, Walls};
use crate::lab::files::{self, FileRole, Outline};
use crate::{Message, Result};

/// Reads a map in any format from the bytes of its file.
#[wasm_bindgen(js_name = readMap)]
pub fn read_map(file: &[u8]) -> Result<GridMap> {
    Ok(GridMap(Arc::new(formats::read(file)?)))
}

/// The project in a file, if that holds a link or is a project file.
#[wasm_bindgen(js_name = readProject)]
pub fn read_project(file: &[u8]) -> Result<Option<Project>> {
    Ok(files::read_project(file).transpose()?.map(Project))
}

#[wasm_bindgen(js_name = fileRole)]
pub fn file_role(file: &[u8]) -> Ts<FileRole> {
    report(&FileRole::of(file))
}

/// The problems of a `.scen` file, each as start x, start y, goal x, goal y and length.
#[wasm_bindgen(js_name = readScenarios)]
pub fn read_scenarios(file: &[u8]) -> Result<Vec<f64>> {
    let mut numbers = Vec::new();
    for problem in formats::read_scenarios(file)? {
        numbers.extend(pairs(&[problem.start, problem.goal]).into_iter().map(f64::from));
        numbers.push(problem.optimal);
    }
    Ok(numbers)
}

/// The text of a map's file.
#[wasm_bindgen(js_name = writeMap)]
pub fn write_map(
    map: &GridMap,
    #[wasm_bindgen(unchecked_param_type = "'digits' | 'c' | 'json' | 'movingai' | 'tiled'")] format: &str,
) -> Result<String> {
    let format = match format {
        "digits" => Format::Digits,
        "c" => Format::C,
        "json" => Format::Json,
        "movingai" => Format::MovingAi,
        "tiled" => Format::Tiled,
        _ => return Err(message!("unknown-format", "there is no format \"{format}\"", format)),
    };
    formats::write(&map.0, format)
}

/// A Tiled file with routes on it. `points` holds x, y pairs in cell units, one route after
/// another, and `counts` how many points each route has.
#[wasm_bindgen(js_name = writeTiled)]
pub fn write_tiled(map: &GridMap, points: &[f64], counts: &[u32]) -> String {
    let mut points = points.as_chunks().0.iter().copied();
    let routes = counts.iter().map(|&count| points.by_ref().take(count as usize).collect());
    formats::write_tiled(&map.0, &routes.collect::<Vec<_>>())
}

/// A map's ends as a Moving AI `.scen` for the file `map_name`.
#[wasm_bindgen(js_name = writeScenarios)]
pub fn write_scenarios(map: &GridMap, map_name: &str) -> String {
    files::write_scenarios(&map.0, map_name)
}

/// Reads a map with companion files and choices, again and again as those change.
#[wasm_bindgen]
#[derive(Default)]
pub struct MapReader {
    file: Vec<u8>,
    companions: Vec<(String, Vec<u8>)>,
    scenarios: Option<Vec<u8>>,
    choices: Choices,
    notes: Vec<Message>,
}

#[wasm_bindgen]
impl MapReader {
    #[wasm_bindgen(constructor)]
    pub fn new(file: Vec<u8>) -> Self {
        Self { file, ..Self::default() }
    }

    /// Adds a tileset, template or level file. It is found by its name, whatever its folder.
    pub fn supply(&mut self, name: String, file: Vec<u8>) {
        self.companions.push((name, file));
    }

    /// Takes the ends from a Moving AI `.scen` file.
    #[wasm_bindgen(js_name = supplyScenarios)]
    pub fn supply_scenarios(&mut self, file: Vec<u8>) {
        self.scenarios = Some(file);
    }

    /// The problem that gives the ends, from 0; by default the longest.
    #[wasm_bindgen(js_name = chooseScenario)]
    pub fn choose_scenario(&mut self, index: Option<usize>) {
        self.choices.scenario = index;
    }

    /// An LDtk level by its name; by default the first.
    #[wasm_bindgen(js_name = chooseLevel)]
    pub fn choose_level(&mut self, name: Option<String>) {
        self.choices.level = name;
    }

    /// Which cells of which layers are walls. `values` goes with the rule of that name, and `plain`
    /// with no layers takes what is plainly the collision data.
    #[wasm_bindgen(js_name = chooseWalls)]
    pub fn choose_walls(
        &mut self,
        layers: Vec<String>,
        #[wasm_bindgen(
            unchecked_param_type = "'plain' | 'filled' | 'empty' | 'colliding' | 'values'"
        )]
        rule: &str,
        values: Option<Vec<u32>>,
    ) {
        self.choices.layers = layers;
        self.choices.walls = match rule {
            "filled" => Some(Walls::Filled),
            "empty" => Some(Walls::Empty),
            "colliding" => Some(Walls::Colliding),
            "values" => Some(Walls::Values(values.unwrap_or_default())),
            _ => None,
        };
    }

    /// The levels and layers that there are to choose from.
    pub fn outline(&self) -> Result<Ts<Outline>> {
        Ok(report(&Outline::of(&self.reader(&|path| self.companion(path)))?))
    }

    pub fn read(&mut self) -> Result<GridMap> {
        self.notes.clear();
        let map = self.reader(&|path| self.companion(path)).read()?;
        self.notes = map.notes;
        Ok(GridMap(Arc::new(map.grid)))
    }

    /// What the last `read` assumed or skipped.
    #[wasm_bindgen(unchecked_return_type = "Message[]")]
    pub fn notes(&self) -> JsValue {
        to_js(&self.notes)
    }
}

impl MapReader {
    fn reader<'a>(&'a self, fetch: &'a dyn Fn(&str) -> Option<Vec<u8>>) -> Reader<'a> {
        let reader = Reader::new(&self.file).choices(self.choices.clone()).companions(fetch);
        match &self.scenarios {
            Some(file) => reader.scenarios(file),
            None => reader,
        }
    }

    /// The last file of that name to be supplied.
    fn companion(&self, path: &str) -> Option<Vec<u8>> {
        let wanted = path.rsplit(['/', '\\']).next()?;
        let found = self.companions.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(wanted));
        found.map(|(_, file)| file.clone())
    }
}
