//! A set of routes that can be evolved, scrubbed, drawn and exported.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::unpack;
use crate::Result;
use crate::evolve::routes::{Route, RouteSet};
use crate::lab::routes::{ExportSpec, RoutesReport, RoutesRun, RoutesSpec};
use crate::wasm::edge::{Deadline, pairs, report, settings};

/// Routes evolving on one map, with their history. It starts at generation 0.
///
/// A route is named by its place in the set, cheapest first. One that is not there has no cells.
#[wasm_bindgen]
pub struct Routes(RoutesRun);

#[wasm_bindgen]
impl Routes {
    /// `spec` is a `RoutesSpec` as JSON text.
    #[wasm_bindgen(constructor)]
    pub fn new(map: &[u8], spec: &str) -> Result<Self> {
        RoutesRun::new(unpack(map)?, settings(spec)?).map(Self)
    }

    /// The settings in force, with their defaults filled in.
    pub fn settings(&self) -> Ts<RoutesSpec> {
        report(&self.0.spec())
    }

    /// Works toward a generation, forward or back, for about `milliseconds` at most.
    ///
    /// True once it is there or the run has finished; call again until then. `Infinity` is the end.
    pub fn seek(&mut self, generation: f64, milliseconds: f64) -> bool {
        let deadline = Deadline::after(milliseconds);
        self.0.seek(generation as u32, &mut || deadline.has_time())
    }

    /// Steps on for about `milliseconds` at most. True once the set has changed or is final.
    #[wasm_bindgen(js_name = seekChange)]
    pub fn seek_change(&mut self, milliseconds: f64) -> bool {
        let deadline = Deadline::after(milliseconds);
        self.0.seek_change(&mut || deadline.has_time())
    }

    #[wasm_bindgen(getter)]
    pub fn generation(&self) -> u32 {
        self.0.evolver().generation()
    }

    pub fn report(&self) -> Ts<RoutesReport> {
        report(&self.0.report())
    }

    /// The overlap of two routes, from 0 to 1.
    pub fn overlap(&self, a: usize, b: usize) -> Option<f64> {
        self.set().overlap(a, b)
    }

    /// Every cell of a route, as x, y pairs.
    pub fn cells(&self, route: usize) -> Vec<u16> {
        pairs(self.route(route).map_or(&[], Route::cells))
    }

    /// A route's waypoints, as x, y pairs of cells. `spec` is an `ExportSpec` as JSON text.
    pub fn waypoints(&self, route: usize, spec: &str) -> Result<Vec<u16>> {
        let Some(route) = self.route(route) else { return Ok(Vec::new()) };
        Ok(pairs(&settings::<ExportSpec>(spec)?.waypoints(self.0.grid(), route)?))
    }

    /// The corners of one of the routes on trial while the set tries to grow, as x, y pairs.
    pub fn candidate(&self, route: usize) -> Option<Vec<u16>> {
        self.0.candidates().get(route).map(|route| pairs(&route.corners()))
    }

    /// For each generation so far: routes found, mean turns and mean overlap.
    pub fn progress(&self) -> Vec<f64> {
        let each = self.0.progress().iter();
        each.flat_map(|at| [at.routes, at.mean_turns, at.mean_overlap]).collect()
    }

    /// The same and more, as a table.
    pub fn csv(&self) -> String {
        self.0.progress_csv()
    }

    /// The set as the text of a file. `spec` is an `ExportSpec` as JSON text.
    #[wasm_bindgen(js_name = toFile)]
    pub fn to_file(&self, spec: &str) -> Result<String> {
        self.0.export(&settings(spec)?)
    }

    fn set(&self) -> &RouteSet {
        self.0.evolver().set()
    }

    fn route(&self, place: usize) -> Option<&Route> {
        self.set().routes().get(place)
    }
}
