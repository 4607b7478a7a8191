//! What the package's `Level` needs beyond a `GridMap`.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::settings::settings;
use crate::search::{Algorithm, Neighbours, Search};
use crate::wasm::edge::pairs;
use crate::wasm::map::GridMap;
use crate::{Grid, Pos, Result};

/// The same map with other ends. `ends` is `[start, exits]` as JSON.
#[wasm_bindgen(js_name = withEnds)]
pub fn with_ends(map: &GridMap, ends: &str) -> Result<GridMap> {
    let (start, exits): (Pos, Vec<Pos>) = settings(ends)?;
    Ok(GridMap(Grid::clone(&map.0).with_ends(start, &exits)?.into()))
}

/// The same map with a cost for each cell.
#[wasm_bindgen(js_name = withCosts)]
pub fn with_costs(map: &GridMap, costs: &[f64]) -> Result<GridMap> {
    Ok(GridMap(Grid::clone(&map.0).with_costs(costs)?.into()))
}

/// 4-way A* on one map's walls, for any number of queries.
#[wasm_bindgen]
pub struct RouteFinder {
    grid: Arc<Grid>,
    search: Search,
}

#[wasm_bindgen]
impl RouteFinder {
    #[wasm_bindgen(constructor)]
    pub fn new(map: &GridMap) -> Self {
        let search = Search::ignoring_costs(&map.0, Algorithm::AStar, Neighbours::Four);
        Self { grid: Arc::clone(&map.0), search }
    }

    /// The route between two cells as x, y pairs, if there is one.
    pub fn between(&mut self, x: u32, y: u32, to_x: u32, to_y: u32) -> Option<Vec<u16>> {
        self.search.route(Pos::new(x, y), Pos::new(to_x, to_y)).as_deref().map(pairs)
    }

    /// The route from a cell to the nearest exit, likewise.
    #[wasm_bindgen(js_name = nearestExit)]
    pub fn nearest_exit(&mut self, x: u32, y: u32) -> Option<Vec<u16>> {
        self.search.restart(Pos::new(x, y), self.grid.exits());
        self.search.finish().as_deref().map(pairs)
    }
}
