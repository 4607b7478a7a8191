//! The package's `Pathfinder` and its flow fields. Cells cross the edge as bare numbers, for speed.

use wasm_bindgen::prelude::*;

use super::settings::settings;
use crate::search;
use crate::wasm::edge::pairs;
use crate::wasm::map::GridMap;
use crate::{Pos, Result};

#[wasm_bindgen]
pub struct Pathfinder {
    finder: search::Pathfinder,
    /// That of the last route found.
    #[wasm_bindgen(readonly)]
    pub cost: f64,
}

#[wasm_bindgen]
impl Pathfinder {
    /// `movement` is a `Movement` as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(map: &GridMap, movement: &str) -> Result<Self> {
        Ok(Self { finder: search::Pathfinder::new(&map.0, settings(movement)?)?, cost: 0.0 })
    }

    pub fn prepare(&mut self) {
        self.finder.prepare();
    }

    /// The ends and turns of a route as x, y pairs, if there is one.
    pub fn route(&mut self, x: u32, y: u32, to_x: u32, to_y: u32) -> Option<Vec<u16>> {
        let route = self.finder.route(Pos::new(x, y), Pos::new(to_x, to_y))?;
        self.cost = route.cost;
        Some(pairs(&route.points))
    }

    /// `goals` are x, y pairs.
    pub fn flow(&self, goals: &[u32]) -> FlowField {
        let goals: Vec<Pos> = goals.as_chunks().0.iter().map(|&[x, y]| Pos::new(x, y)).collect();
        FlowField(self.finder.flow(&goals))
    }

    #[wasm_bindgen(js_name = setWall)]
    pub fn set_wall(&mut self, x: u32, y: u32, is_wall: bool) -> Result<()> {
        self.finder.set_wall(Pos::new(x, y), is_wall)
    }

    #[wasm_bindgen(js_name = setCost)]
    pub fn set_cost(&mut self, x: u32, y: u32, cost: f64) -> Result<()> {
        self.finder.set_cost(Pos::new(x, y), cost)
    }
}

#[wasm_bindgen]
pub struct FlowField(search::FlowField);

#[wasm_bindgen]
impl FlowField {
    pub fn cost(&self, x: u32, y: u32) -> Option<f64> {
        self.0.cost(Pos::new(x, y))
    }

    /// The next cell's x in the low 16 bits, and its y above them.
    pub fn next(&self, x: u32, y: u32) -> Option<u32> {
        self.0.next(Pos::new(x, y)).map(|cell| cell.y << 16 | cell.x)
    }
}
