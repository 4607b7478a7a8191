//! An arena with no event log, for a game that keeps its own time and may run for ever.

use std::sync::Arc;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::settings::settings;
use crate::Result;
use crate::arena::{Arena, Control, NpcId, Profile, State};
use crate::lab::arena::CastFile;
use crate::wasm::edge::to_js;
use crate::wasm::map::GridMap;

#[wasm_bindgen]
pub struct Game(Arena);

#[derive(Serialize)]
struct Body {
    id: Option<u32>,
    position: [f64; 2],
    velocity: [f64; 2],
    health: f64,
    state: Option<State>,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(map: &GridMap, seed: u32) -> Self {
        Self(Arena::new(Arc::clone(&map.0), seed))
    }

    /// `profile` is a `Profile` as JSON.
    pub fn add(&mut self, profile: &str, x: f64, y: f64) -> Result<u32> {
        Ok(self.0.add(settings::<Profile>(profile)?, [x, y])?.0)
    }

    /// `file` is the text of a saved cast.
    #[wasm_bindgen(js_name = addCast)]
    pub fn add_cast(&mut self, file: &str) -> Result<Vec<u32>> {
        Ok(CastFile::read(file)?.add_to(&mut self.0)?.iter().map(|id| id.0).collect())
    }

    pub fn remove(&mut self, id: u32) -> bool {
        self.0.remove(NpcId(id)).is_some()
    }

    pub fn steer(&mut self, x: f64, y: f64) -> Result<()> {
        self.0.control(Control::Heading([x, y]))
    }

    #[wasm_bindgen(js_name = placePlayer)]
    pub fn place_player(&mut self, x: f64, y: f64) -> Result<()> {
        self.0.place_player([x, y])
    }

    #[wasm_bindgen(js_name = setMap)]
    pub fn set_map(&mut self, map: &GridMap) {
        self.0.set_map(Arc::clone(&map.0));
    }

    pub fn strike(&mut self) {
        self.0.strike();
    }

    pub fn step(&mut self) {
        self.0.step();
    }

    pub fn radius(&self) -> f64 {
        self.0.radius()
    }

    pub fn player(&self) -> JsValue {
        let player = self.0.player();
        let (position, velocity, health) = (player.position(), player.velocity(), player.health());
        to_js(&Body { id: None, position, velocity, health, state: None })
    }

    pub fn npcs(&self) -> Vec<JsValue> {
        let bodies = self.0.npcs().iter().map(|npc| Body {
            id: Some(npc.id().0),
            position: npc.position(),
            velocity: npc.velocity(),
            health: npc.health(),
            state: Some(npc.state()),
        });
        bodies.map(|body| to_js(&body)).collect()
    }

    pub fn outcome(&self) -> JsValue {
        to_js(&self.0.outcome())
    }
}
