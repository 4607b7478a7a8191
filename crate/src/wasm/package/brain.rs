//! The package's `Brain`: read from a file, or evolved on the spot.

use wasm_bindgen::prelude::*;

use super::settings::settings;
use crate::brain::{self, Settings, Training};
use crate::wasm::map::GridMap;
use crate::{Grid, Result, limits};

#[wasm_bindgen]
pub struct Brain(pub(super) brain::Brain);

#[wasm_bindgen]
impl Brain {
    pub fn read(file: &[u8]) -> Result<Self> {
        brain::Brain::read(file).map(Self)
    }

    pub fn shipped() -> Self {
        Self(brain::Brain::shipped())
    }

    pub fn write(&self) -> String {
        self.0.to_file()
    }

    pub fn digest(&self) -> String {
        self.0.digest().to_string()
    }
}

/// Gathers the maps to train on, since JavaScript can lend only one at a time.
#[wasm_bindgen]
#[derive(Default)]
pub struct Trainer(Vec<Grid>);

#[wasm_bindgen]
impl Trainer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, map: &GridMap) {
        self.0.push(Grid::clone(&map.0));
    }

    /// `given` is a `BrainSettings` as JSON text.
    pub fn evolve(&self, given: &str, seed: u32, generations: Option<u32>) -> Result<Brain> {
        let generations = generations.unwrap_or(Settings::GENERATIONS);
        limits::check("generations", generations, 0..=limits::GENERATIONS)?;
        let mut chosen: Settings = settings(given)?;
        if settings::<serde_json::Value>(given)?.get("elites").is_none() {
            chosen.elites = Settings::with_population(chosen.population).elites;
        }
        let mut training = Training::new(chosen, &self.0, seed)?;
        (0..generations).for_each(|_| training.step());
        Ok(Brain(training.champion()))
    }
}
