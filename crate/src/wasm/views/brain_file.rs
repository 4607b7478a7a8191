//! Brain files, which both Brains and Arena open.

use wasm_bindgen::prelude::*;

use crate::brain::Brain;
use crate::{Result, limits};

/// Checks a brain file, and gives its text as evopath would write it.
#[wasm_bindgen(js_name = readBrain)]
pub fn read_brain(file: &[u8]) -> Result<String> {
    Ok(Brain::read(file)?.to_file())
}

/// The most that a brain file may hold.
#[wasm_bindgen(js_name = brainBytes)]
pub fn brain_bytes() -> usize {
    limits::BRAIN_BYTES
}
