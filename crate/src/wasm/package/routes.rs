//! A set of routes that evolves forward only, and so keeps no history.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::settings::settings;
use crate::evolve::routes::{Evolver, Route, Settings};
use crate::lab::routes::{ExportSpec, Shape, Units};
use crate::wasm::edge::{Deadline, to_js};
use crate::wasm::map::GridMap;
use crate::{Grid, Result};

#[wasm_bindgen]
pub struct RouteEvolver {
    grid: Arc<Grid>,
    evolver: Evolver<Arc<Grid>>,
    seed: u32,
    export: ExportSpec,
}

/// The package's `RouteSettings`.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Spec {
    count: u32,
    stretch: f64,
    overlap: f64,
    seed: u32,
    shape: Shape,
    radius: f64,
    units: Option<Units>,
    tile: Option<f64>,
}

impl Default for Spec {
    fn default() -> Self {
        let Settings { count, stretch, overlap } = Settings::default();
        let ExportSpec { shape, radius, units, tile, .. } = ExportSpec::default();
        Self { count, stretch, overlap, seed: 0, shape, radius, units, tile }
    }
}

#[derive(Serialize)]
struct Waypoints {
    length: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<f64>,
    points: Vec<[f64; 2]>,
}

#[wasm_bindgen]
impl RouteEvolver {
    /// `spec` is a `Spec` as JSON text.
    #[wasm_bindgen(constructor)]
    pub fn new(map: &GridMap, spec: &str) -> Result<Self> {
        let Spec { count, stretch, overlap, seed, shape, radius, units, tile } = settings(spec)?;
        let export = ExportSpec { shape, radius, units, tile, ..ExportSpec::default() };
        export.check()?;
        let evolver = Evolver::new(Arc::clone(&map.0), Settings { count, stretch, overlap }, seed)?;
        Ok(Self { grid: Arc::clone(&map.0), evolver, seed, export })
    }

    /// Breeds one generation, and more for about `milliseconds`. True once the set is final.
    pub fn work(&mut self, milliseconds: f64) -> bool {
        let deadline = Deadline::after(milliseconds);
        self.evolver.step();
        while !self.evolver.is_finished() && deadline.has_time() {
            self.evolver.step();
        }
        self.evolver.is_finished()
    }

    /// Every route, cheapest first.
    pub fn all(&self) -> Result<Vec<JsValue>> {
        self.evolver.set().routes().iter().map(|route| self.waypoints(route)).collect()
    }

    /// The route for the `spawn`th character, or `undefined` if there is no route.
    pub fn draw(&self, spawn: u32) -> Result<JsValue> {
        let route = self.evolver.set().draw(self.seed, spawn);
        route.map_or(Ok(JsValue::UNDEFINED), |route| self.waypoints(route))
    }

    fn waypoints(&self, route: &Route) -> Result<JsValue> {
        let points = self.export.points(&self.grid, route)?;
        let cost = self.grid.has_costs().then(|| route.cost());
        Ok(to_js(&Waypoints { length: route.length(), cost, points }))
    }
}
