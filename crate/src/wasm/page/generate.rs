//! The editor's generators.

use std::sync::Arc;

use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::grid::generate::{Style, generate};
use crate::wasm::edge::settings;
use crate::wasm::map::GridMap;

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
