//! Reading a map in any format, for the page and the npm package.

use std::cell::OnceCell;
use std::sync::Arc;

use wasm_bindgen::prelude::*;

use crate::formats::{Choices, NamedObject, Parsed, Reader, Walls};
use crate::lab::files::{parse_legend, parse_walls};
use crate::wasm::edge::{settings, to_js};
use crate::wasm::map::GridMap;
use crate::{Grid, Message, Result};

/// Reads a map with companion files and choices, again and again as those change.
#[wasm_bindgen]
#[derive(Default)]
pub struct MapReader {
    file: Vec<u8>,
    /// A map that is read already, and takes the place of the file.
    pub(super) map: Option<Arc<Grid>>,
    /// The file taken apart, kept until the level or the companions change.
    parsed: OnceCell<Result<Parsed>>,
    companions: Vec<(String, Vec<u8>)>,
    scenarios: Option<Vec<u8>>,
    choices: Choices,
    pub(super) notes: Vec<Message>,
    objects: Vec<NamedObject>,
}

#[wasm_bindgen]
impl MapReader {
    #[wasm_bindgen(constructor)]
    pub fn new(file: Vec<u8>) -> Self {
        Self { file, ..Self::default() }
    }

    /// A reader that gives this map again, with whatever ends are chosen.
    #[wasm_bindgen(js_name = ofMap)]
    pub fn of_map(map: &GridMap) -> Self {
        Self { map: Some(map.0.clone()), ..Self::default() }
    }

    /// Adds a tileset, template or level file. It is found by its name, whatever its folder.
    pub fn supply(&mut self, name: String, file: Vec<u8>) {
        self.companions.push((name, file));
        self.parsed.take();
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
        self.parsed.take();
    }

    /// The whole legend, each line as `WHAT=ROLE`. The file is not parsed again for it.
    #[wasm_bindgen(js_name = chooseLegend)]
    pub fn choose_legend(&mut self, lines: Vec<String>) -> Result<()> {
        self.choices.legend = lines.iter().map(|line| parse_legend(line)).collect::<Result<_>>()?;
        Ok(())
    }

    /// Which cells of which layers are walls. `rule` is as the command takes it; or `values`, for
    /// those given here; or `plain`, which with no layers takes what is plainly the collision data.
    #[wasm_bindgen(js_name = chooseWalls)]
    pub fn choose_walls(
        &mut self,
        layers: Vec<String>,
        rule: &str,
        values: Option<Vec<u32>>,
    ) -> Result<()> {
        self.choices.walls = match rule {
            "plain" => None,
            "values" => Some(Walls::Values(values.unwrap_or_default())),
            _ => Some(parse_walls(rule)?),
        };
        self.choices.layers = layers;
        Ok(())
    }

    /// The entrance and the exits in place of the file's, as `[start or null, exits]` in JSON.
    #[wasm_bindgen(js_name = chooseEnds)]
    pub fn choose_ends(&mut self, ends: &str) -> Result<()> {
        (self.choices.start, self.choices.exits) = settings(ends)?;
        Ok(())
    }

    pub fn read(&mut self) -> Result<GridMap> {
        self.notes.clear();
        let map = self.with_reader(|reader| match &self.map {
            Some(map) => reader.apply(Grid::clone(map)),
            None => reader.read_parsed(self.parsed()?),
        })?;
        (self.notes, self.objects) = (map.notes, map.objects);
        Ok(GridMap(Arc::new(map.grid)))
    }

    /// What the last `read` assumed or skipped.
    #[wasm_bindgen(unchecked_return_type = "Message[]")]
    pub fn notes(&self) -> JsValue {
        to_js(&self.notes)
    }

    /// The named objects of the level that was last read.
    pub fn objects(&self) -> JsValue {
        to_js(&self.objects)
    }
}

impl MapReader {
    pub(super) fn parsed(&self) -> Result<&Parsed> {
        self.parsed
            .get_or_init(|| self.with_reader(|reader| reader.parse()))
            .as_ref()
            .map_err(Clone::clone)
    }

    pub(super) fn with_reader<T>(&self, use_it: impl FnOnce(&Reader) -> T) -> T {
        let fetch = |path: &str| self.companion(path);
        let reader = Reader::new(&self.file).choices(self.choices.clone()).companions(&fetch);
        use_it(&match &self.scenarios {
            Some(file) => reader.scenarios(file),
            None => reader,
        })
    }

    /// The last file of that name to be supplied.
    fn companion(&self, path: &str) -> Option<Vec<u8>> {
        let is_wanted = |name| file_name(name).eq_ignore_ascii_case(file_name(path));
        self.companions.iter().rfind(|(name, _)| is_wanted(name)).map(|(_, file)| file.clone())
    }
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
