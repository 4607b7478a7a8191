//! What the page's Open and Save need beyond a `MapReader`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::reader::MapReader;
use crate::Result;
use crate::formats::{self, Format};
use crate::lab::files::{self, Contents, FileRole};
use crate::lab::routes::ExportSpec;
use crate::wasm::edge::{pairs, report, to_js};
use crate::wasm::map::GridMap;

#[wasm_bindgen]
impl MapReader {
    /// What the file holds, with the roles that it has under the present choices. It throws only
    /// what no legend could mend.
    pub fn contents(&self) -> Result<Ts<Contents>> {
        if self.map.is_some() {
            return Ok(report(&Contents::default()));
        }
        let file = self.parsed()?;
        Ok(report(&self.with_reader(|reader| reader.contents(file))))
    }

    /// Whether `map`, which the last `read` gave, may well be text that was never meant as one.
    #[wasm_bindgen(js_name = isHardlyAMap)]
    pub fn is_hardly_a_map(&self, map: &GridMap) -> bool {
        files::is_hardly_a_map(&map.0, &self.notes)
    }
}

/// The text of a file, if that is a link or a project.
#[wasm_bindgen(js_name = projectText)]
pub fn project_text(file: &[u8]) -> Option<String> {
    files::project_text(file)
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
    formats::write(&map.0, format_named(format)?)
}

/// A note for whoever saves a map in this format, if it cannot hold the map's costs.
#[wasm_bindgen(js_name = formatLoss, unchecked_return_type = "Message | undefined")]
pub fn format_loss(
    map: &GridMap,
    #[wasm_bindgen(unchecked_param_type = "'digits' | 'c' | 'json' | 'movingai' | 'tiled'")] format: &str,
) -> Result<JsValue> {
    Ok(to_js(&format_named(format)?.loss(&map.0)))
}

fn format_named(format: &str) -> Result<Format> {
    Ok(match format {
        "digits" => Format::Digits,
        "c" => Format::C,
        "json" => Format::Json,
        "movingai" => Format::MovingAi,
        "tiled" => Format::Tiled,
        _ => return Err(message!("unknown-format", "there is no format \"{format}\"", format)),
    })
}

/// A Tiled file with routes on it. `points` holds x, y pairs in cell units, one route after
/// another, and `counts` how many points each route has. `tile` is a cell's width in pixels.
#[wasm_bindgen(js_name = writeTiled)]
pub fn write_tiled(
    map: &GridMap,
    points: &[f64],
    counts: &[u32],
    tile: Option<f64>,
) -> Result<String> {
    let mut points = points.as_chunks().0.iter().copied();
    let routes = counts.iter().map(|&count| points.by_ref().take(count as usize).collect());
    ExportSpec { tile, ..ExportSpec::default() }.write_tiled(&map.0, &routes.collect::<Vec<_>>())
}

/// A map's ends as a Moving AI `.scen` for the file `map_name`.
#[wasm_bindgen(js_name = writeScenarios)]
pub fn write_scenarios(map: &GridMap, map_name: &str) -> String {
    files::write_scenarios(&map.0, map_name)
}
