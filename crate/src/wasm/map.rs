//! A map, as JavaScript holds it.

use std::sync::Arc;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::edge::{pairs, report, settings};
use crate::grid::Placement;
use crate::{Grid, Pos, Result};

/// A map that never changes. Handles are cheap: they share their cells.
#[wasm_bindgen]
#[derive(Clone)]
pub struct GridMap(pub(super) Arc<Grid>);

#[wasm_bindgen]
impl GridMap {
    /// `walls` is not 0 for a wall. `rest` is `[start, exits, placement]` as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, height: u32, walls: &[u8], rest: &str) -> Result<Self> {
        let (start, exits, placement): (Pos, Vec<Pos>, _) = settings(rest)?;
        let walls = walls.iter().map(|&wall| wall != 0).collect();
        Ok(Self(Grid::new(width, height, walls, start, &exits)?.with_placement(placement).into()))
    }

    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u32 {
        self.0.width()
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u32 {
        self.0.height()
    }

    /// 1 for a wall and 0 for an open cell, row by row.
    pub fn walls(&self) -> Vec<u8> {
        self.0.walls().iter().map(|&wall| wall.into()).collect()
    }

    /// The costs that it has other than the floor's, ascending.
    pub fn costs(&self) -> Vec<f64> {
        self.0.costs().table().to_vec()
    }

    /// For each cell, 0 or its place in `costs` from 1. Empty if there are none.
    pub fn terrain(&self) -> Vec<u8> {
        self.0.costs().kinds().to_vec()
    }

    /// The entrance, as x, y.
    pub fn start(&self) -> Vec<u16> {
        pairs(&[self.0.start()])
    }

    /// The exits, as x, y pairs.
    pub fn exits(&self) -> Vec<u16> {
        pairs(self.0.exits())
    }

    pub fn placement(&self) -> Option<Ts<Placement>> {
        self.0.placement().as_ref().map(report)
    }
}
