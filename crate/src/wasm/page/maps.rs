//! The maps that the page has without the importers: its own, and generated ones.

use std::sync::Arc;

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::grid::generate::{Style, generate};
use crate::wasm::edge::settings;
use crate::wasm::map::GridMap;
use crate::{Grid, Result};

/// One of the page's own maps: plain rows of `0189` or `.#SG`, with `=,%~` for terrain.
#[wasm_bindgen(js_name = readMap)]
pub fn read_map(file: &[u8]) -> Result<GridMap, JsError> {
    let grid = Grid::from_rows(file).ok_or_else(|| JsError::new("not a map in plain rows"))?;
    Ok(GridMap(Arc::new(grid)))
}

/// What map to make.
#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
struct Recipe {
    style: Style,
    width: u32,
    height: u32,
    seed: u32,
}

/// A solvable map from a `Recipe` in JSON. Each side is from 5 to 2,048.
#[wasm_bindgen(js_name = generateMap)]
pub fn generate_map(recipe: &str) -> Result<GridMap> {
    let Recipe { style, width, height, seed } = settings(recipe)?;
    Ok(GridMap(Arc::new(generate(style, width, height, seed)?)))
}
