//! Maps as packed bytes, which is how they pass between the page's modules, and how the
//! package keeps its levels.

use wasm_bindgen::prelude::*;

use super::map::GridMap;
use crate::lab::packed::{pack, unpack};

#[wasm_bindgen(js_name = packMap)]
pub fn pack_map(map: &GridMap) -> Vec<u8> {
    pack(&map.0)
}

/// The map that `packMap` made these bytes of, in any module.
#[wasm_bindgen(js_name = unpackMap)]
pub fn unpack_map(mut bytes: &[u8]) -> Result<GridMap, JsError> {
    Ok(GridMap(unpack(&mut bytes).ok_or_else(|| JsError::new("not a packed map"))?.into()))
}
