//! Reading and writing map files.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::map::GridMap;
use crate::{Result, formats};

/// Reads a map in any format from the bytes of its file.
#[wasm_bindgen(js_name = readMap)]
pub fn read_map(file: &[u8]) -> Result<GridMap> {
    Ok(GridMap(Arc::new(formats::read(file)?)))
}
