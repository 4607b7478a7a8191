//! The package's `Crowd`. Points cross the edge as bare numbers, and lists of them as x, y pairs.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::brain::Brain;
use super::settings::settings;
use crate::steer::{self, Agent, AgentId, Cone, Event, EventKind};
use crate::wasm::map::GridMap;
use crate::{Pos, Result};

#[wasm_bindgen]
pub struct Crowd(steer::Crowd);

#[wasm_bindgen]
impl Crowd {
    #[wasm_bindgen(constructor)]
    pub fn new(map: &GridMap, seed: u32) -> Self {
        Self(steer::Crowd::new(Arc::clone(&map.0), seed))
    }

    /// `body` is the settings as JSON.
    pub fn add(&mut self, x: f64, y: f64, body: &str) -> Result<u32> {
        Ok(self.0.add([x, y], settings(body)?)?.0)
    }

    #[wasm_bindgen(js_name = addWithBrain)]
    pub fn add_with_brain(&mut self, x: f64, y: f64, body: &str, brain: &Brain) -> Result<u32> {
        Ok(self.0.add_with_brain([x, y], settings(body)?, &brain.0)?.0)
    }

    pub fn remove(&mut self, id: u32) -> bool {
        self.0.remove(AgentId(id))
    }

    pub fn send(&mut self, id: u32, x: f64, y: f64) -> Result<()> {
        self.0.send(AgentId(id), [x, y])
    }

    pub fn hunt(&mut self, ids: &[u32], x: f64, y: f64) -> Result<()> {
        self.0.hunt(&ids.iter().copied().map(AgentId).collect::<Vec<_>>(), [x, y])
    }

    pub fn patrol(&mut self, id: u32, waypoints: &[f64], pause: f64) -> Result<()> {
        self.0.patrol(AgentId(id), waypoints.as_chunks().0, pause)
    }

    pub fn stop(&mut self, id: u32) -> Result<()> {
        self.0.stop(AgentId(id))
    }

    pub fn place(&mut self, id: u32, x: f64, y: f64) -> Result<()> {
        self.0.place(AgentId(id), [x, y])
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, id: u32, speed: f64) -> Result<()> {
        self.0.set_speed(AgentId(id), speed)
    }

    pub fn face(&mut self, id: u32, x: f64, y: f64) -> Result<()> {
        self.0.face(AgentId(id), [x, y])
    }

    #[wasm_bindgen(js_name = setWall)]
    pub fn set_wall(&mut self, x: u32, y: u32, is_wall: bool) -> Result<()> {
        self.0.set_wall(Pos::new(x, y), is_wall)
    }

    #[wasm_bindgen(js_name = setCost)]
    pub fn set_cost(&mut self, x: u32, y: u32, cost: f64) -> Result<()> {
        self.0.set_cost(Pos::new(x, y), cost)
    }

    #[wasm_bindgen(js_name = isOpen)]
    pub fn is_open(&self, x: u32, y: u32) -> bool {
        self.0.is_open(Pos::new(x, y))
    }

    /// For each event, its id and then 0 for `arrived` or 1 for `blocked`.
    pub fn step(&mut self, seconds: f64) -> Result<Vec<u32>> {
        let pair = |event: Event| [event.id.0, u32::from(event.kind == EventKind::Blocked)];
        Ok(self.0.step(seconds)?.into_iter().flat_map(pair).collect())
    }

    pub fn size(&self) -> usize {
        self.0.agents().len()
    }

    pub fn ids(&self) -> Vec<u32> {
        self.0.agents().iter().map(|agent| agent.id().0).collect()
    }

    pub fn positions(&self) -> Vec<f64> {
        self.0.agents().iter().map(Agent::position).collect::<Vec<_>>().into_flattened()
    }

    #[wasm_bindgen(js_name = drawnPositions)]
    pub fn drawn_positions(&self) -> Vec<f64> {
        let between = |agent: &Agent| agent.between_ticks(self.0.spare());
        self.0.agents().iter().map(between).collect::<Vec<_>>().into_flattened()
    }

    pub fn position(&self, id: u32) -> Result<Vec<f64>> {
        Ok(self.agent(id)?.position().into())
    }

    pub fn velocity(&self, id: u32) -> Result<Vec<f64>> {
        Ok(self.agent(id)?.velocity().into())
    }

    pub fn heading(&self, id: u32) -> Result<Vec<f64>> {
        Ok(self.agent(id)?.heading().into())
    }

    pub fn way(&self, id: u32) -> Result<Vec<f64>> {
        Ok(self.agent(id)?.way().into_flattened())
    }

    pub fn sees(&self, id: u32, x: f64, y: f64, range: f64, angle: f64) -> Result<bool> {
        self.0.sees(AgentId(id), [x, y], Cone::new(range, angle))
    }

    pub fn outline(&self, id: u32, range: f64, angle: f64) -> Result<Vec<f64>> {
        Ok(self.0.outline(AgentId(id), Cone::new(range, angle))?.into_flattened())
    }
}

impl Crowd {
    fn agent(&self, id: u32) -> Result<&Agent> {
        self.0.index_of(AgentId(id)).map(|index| &self.0.agents()[index])
    }
}
