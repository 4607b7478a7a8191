//! An engine with no history and no judge, for a game that only ever goes forward.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::settings::settings;
use crate::Result;
use crate::evolve::engine::{Engine, Problem, RunSpec};
use crate::wasm::edge::{Deadline, pairs};
use crate::wasm::map::GridMap;

#[wasm_bindgen]
pub struct Evolution(Box<dyn Engine>);

#[wasm_bindgen]
impl Evolution {
    /// `spec` is a `RunSpec` as JSON text.
    #[wasm_bindgen(constructor)]
    pub fn new(map: &GridMap, spec: &str) -> Result<Self> {
        let spec = settings::<RunSpec>(spec)?;
        spec.check_taken_by(spec.engine.name)?;
        spec.start(&Problem::new(Arc::clone(&map.0))).map(Self)
    }

    /// Breeds some generations, but no further than the first arrival, or than about
    /// `milliseconds` allow.
    pub fn step(&mut self, generations: f64, milliseconds: f64) {
        let (deadline, was_solved) = (Deadline::after(milliseconds), self.solved());
        let slice = self.0.generations_per_slice();
        for bred in 1..=generations as u32 {
            if self.finished() || self.solved() != was_solved {
                break;
            }
            self.0.step();
            if bred.is_multiple_of(slice) && !deadline.has_time() {
                break;
            }
        }
    }

    #[wasm_bindgen(getter)]
    pub fn generation(&self) -> u32 {
        self.0.standing().generation
    }

    #[wasm_bindgen(getter)]
    pub fn solved(&self) -> bool {
        self.0.standing().solved_at.is_some()
    }

    #[wasm_bindgen(getter)]
    pub fn finished(&self) -> bool {
        self.0.standing().is_finished()
    }

    /// The best walk so far as x, y pairs.
    #[wasm_bindgen(js_name = bestPath)]
    pub fn best_path(&self) -> Vec<u16> {
        pairs(&self.0.best_path())
    }

    pub fn digest(&self) -> String {
        self.0.digest().to_string()
    }
}
