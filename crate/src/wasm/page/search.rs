//! A search that the page can draw and scrub.

use wasm_bindgen::prelude::*;

use crate::Result;
use crate::search::{self, Algorithm, Neighbours};
use crate::wasm::edge::{Deadline, pairs, settings};
use crate::wasm::map::GridMap;

/// Expansions between looks at the clock.
const SLICE: u32 = 4_096;

/// A* or a relative, from the entrance to the nearest exit.
#[wasm_bindgen]
pub struct Search {
    map: GridMap,
    search: search::Search,
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(
        map: &GridMap,
        #[wasm_bindgen(unchecked_param_type = "Algorithm")] algorithm: &str,
        diagonal: bool,
    ) -> Result<Self> {
        let algorithm: Algorithm = settings(&format!("{algorithm:?}"))?;
        let neighbours = if diagonal { Neighbours::Eight } else { Neighbours::Four };
        Ok(Self { map: map.clone(), search: search::Search::new(&map.0, algorithm, neighbours) })
    }

    /// Works toward `expanded` cells, forward or back, for about `milliseconds` at most. True once
    /// it is there, or the search has ended sooner; call again until then. `Infinity` is the end.
    pub fn seek(&mut self, expanded: f64, milliseconds: f64) -> bool {
        let (target, deadline) = (expanded as u32, Deadline::after(milliseconds));
        if target < self.search.expanded() {
            self.search.restart(self.map.0.start(), self.map.0.exits());
        }
        while self.search.expanded() < target && self.search.step().is_some() {
            if self.search.expanded().is_multiple_of(SLICE) && !deadline.has_time() {
                break;
            }
        }
        self.search.expanded() == target || self.search.is_done()
    }

    /// For each cell in reading order: 0 unseen, 1 open, 2 closed.
    pub fn marks(&self) -> Vec<u8> {
        let mut marks = Vec::with_capacity(self.map.0.walls().len());
        self.search.marks().for_each(|mark| marks.push(mark as u8));
        marks
    }

    /// The route as x, y pairs, once an exit is reached.
    pub fn path(&self) -> Option<Vec<u16>> {
        self.search.path().as_deref().map(pairs)
    }

    /// The route's length, with √2 for a diagonal, once an exit is reached.
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> Option<f64> {
        self.search.path().as_deref().map(search::route_length)
    }

    /// What the route costs, likewise.
    #[wasm_bindgen(getter)]
    pub fn cost(&self) -> Option<f64> {
        self.search.path().map(|route| self.map.0.route_cost(&route))
    }

    #[wasm_bindgen(getter)]
    pub fn expanded(&self) -> u32 {
        self.search.expanded()
    }

    /// Whether it has reached an exit or run out of cells.
    #[wasm_bindgen(getter)]
    pub fn done(&self) -> bool {
        self.search.is_done()
    }

    /// Starts afresh between any two cells and runs to the end: their route as x, y pairs, if any.
    pub fn route(&mut self, from_x: u32, from_y: u32, to_x: u32, to_y: u32) -> Option<Vec<u16>> {
        self.search.route((from_x, from_y).into(), (to_x, to_y).into()).as_deref().map(pairs)
    }
}

/// A shortest 4-way route from the entrance to an exit as x, y pairs, if there is one.
#[wasm_bindgen(js_name = shortestRoute)]
pub fn shortest_route(map: &GridMap) -> Option<Vec<u16>> {
    search::shortest_route(&map.0).as_deref().map(pairs)
}
