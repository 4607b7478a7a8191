//! Searches that can be stepped, scrubbed, raced and read.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::unpack;
use crate::lab::search::{SearchCell, SearchRace, SearchReport, Stepper, marks};
use crate::wasm::edge::{Deadline, pairs, report, settings};
use crate::{Pos, Result};

/// A search, or two in a race, at step 0. A side that is not there has no cells.
#[wasm_bindgen]
pub struct Searches(SearchRace);

#[wasm_bindgen]
impl Searches {
    /// `spec` is a `SearchSpec` as JSON text.
    #[wasm_bindgen(constructor)]
    pub fn new(map: &[u8], spec: &str) -> Result<Self> {
        SearchRace::new(unpack(map)?, &settings(spec)?).map(Self)
    }

    /// The search that makes a flow field. `movement` is `{directions, size}` as JSON text.
    pub fn flow(map: &[u8], movement: &str) -> Result<Self> {
        SearchRace::flow(unpack(map)?, settings(movement)?).map(Self)
    }

    /// Works toward a step, forward or back, for about `milliseconds` at most.
    ///
    /// True once it is there or all have ended; call again until then. `Infinity` is the end.
    pub fn seek(&mut self, step: f64, milliseconds: f64) -> bool {
        let deadline = Deadline::after(milliseconds);
        self.0.seek(step as u32, &mut || deadline.has_time())
    }

    #[wasm_bindgen(getter)]
    pub fn step(&self) -> u32 {
        self.0.step()
    }

    /// The furthest step that has been reached.
    #[wasm_bindgen(getter)]
    pub fn furthest(&self) -> u32 {
        self.0.furthest()
    }

    /// Whether all have ended by this step.
    #[wasm_bindgen(getter)]
    pub fn done(&self) -> bool {
        self.0.searches().all(Stepper::is_done)
    }

    pub fn report(&self) -> Ts<SearchReport> {
        report(&self.0.report())
    }

    /// For each cell: 0 unseen, 1 no room, 2 scanned, 3 open, and from 4 closed, the later the higher.
    pub fn marks(&self, side: usize, shades: u8) -> Vec<u8> {
        self.side(side).map_or_else(Vec::new, |search| marks(search, shades))
    }

    /// A cell, if it has been reached.
    pub fn cell(&self, side: usize, x: u32, y: u32) -> Option<Ts<SearchCell>> {
        self.side(side)?.cell(Pos::new(x, y)).as_ref().map(report)
    }

    /// For each cell of a rectangle that has been reached: x, y, its parent's x, y, then g, h and f.
    #[wasm_bindgen(js_name = cellsIn)]
    pub fn cells_in(&self, side: usize, left: u32, top: u32, right: u32, bottom: u32) -> Vec<f64> {
        let Some(search) = self.side(side) else { return Vec::new() };
        let grid = &search.graph().grid;
        let row = |y| (left..right.min(grid.width())).map(move |x| Pos::new(x, y));
        let cells = (top..bottom.min(grid.height())).flat_map(row).filter_map(|it| search.cell(it));
        let numbers = |SearchCell { cell, parent, g, h, f, .. }| {
            [cell.x.into(), cell.y.into(), parent.x.into(), parent.y.into(), g, h, f]
        };
        cells.flat_map(numbers).collect()
    }

    /// The head of the open list, with the next to be expanded first.
    #[wasm_bindgen(js_name = openList)]
    pub fn open_list(&self, side: usize, most: u8) -> Vec<Ts<SearchCell>> {
        let list = self.side(side).map_or_else(Vec::new, |search| search.open_list(most.into()));
        list.iter().map(report).collect()
    }

    /// The best known way to a cell, as x, y pairs: every cell, or in any direction the turns.
    #[wasm_bindgen(js_name = wayTo)]
    pub fn way_to(&self, side: usize, x: u32, y: u32) -> Vec<u16> {
        pairs(&self.side(side).and_then(|it| it.way_to(Pos::new(x, y))).unwrap_or_default())
    }

    pub fn csv(&self) -> String {
        self.0.csv()
    }

    fn side(&self, side: usize) -> Option<&Stepper> {
        self.0.searches().nth(side)
    }
}
