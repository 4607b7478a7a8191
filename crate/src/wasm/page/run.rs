//! Runs of any engine that the page can play, scrub, draw and inspect.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use std::sync::Arc;

use js_sys::{Float64Array, Object, Reflect, Uint8Array, Uint16Array};
use serde::Serialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::evolve::engine::{Individual, Origin, RunSpec};
use crate::lab::run::{self, AtArrival, Breeding, Change, Column, Inspection, RunReport, Seek};
use crate::wasm::edge::{Deadline, pairs, report, settings, to_js};
use crate::wasm::map::GridMap;
use crate::{Pos, Result};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** Columns of equal length, with NaN where a generation has no value. */
export type RunSeries = Record<
  | 'generation' | 'moves' | 'best_distance' | 'best_fitness' | 'mean_fitness'
  | 'diversity' | 'cells_reached' | 'best_length' | 'gene_diversity' | 'best_cost',
  Float64Array
>;";

/// Runs on one map, in step, with their history. They start at generation 0.
#[wasm_bindgen]
pub struct Race(Rc<RefCell<run::Race>>);

#[wasm_bindgen]
impl Race {
    /// `specs` is an array of `RunSpec` as JSON text, and `changes` one of the `Change`s that lead
    /// to those and to this map. A race of one is a plain run.
    #[wasm_bindgen(constructor)]
    pub fn new(map: &GridMap, specs: &str, changes: Option<String>) -> Result<Self> {
        let changes = changes.map_or(Ok(Vec::new()), |json| settings(&json))?;
        let race = run::Race::recorded(&map.0, &settings::<Vec<RunSpec>>(specs)?, changes)?;
        Ok(Self(Rc::new(RefCell::new(race))))
    }

    /// Goes on from this generation with this map and these settings, and forgets what came after.
    /// False, with nothing done, if only a new race can have them.
    pub fn change(&self, map: &GridMap, specs: &str) -> Result<bool> {
        self.0.borrow_mut().change(&map.0, &settings::<Vec<RunSpec>>(specs)?)
    }

    /// Those of the whole timeline.
    pub fn changes(&self) -> Vec<Ts<Change>> {
        self.0.borrow().changes().iter().map(report).collect()
    }

    /// A handle for each. The memory goes when these and the race have all been freed.
    pub fn runs(&self) -> Vec<Run> {
        (0..self.0.borrow().runs.len()).map(|side| Run { race: Rc::clone(&self.0), side }).collect()
    }

    /// Works toward a generation, forward or back, for about `milliseconds` at most. Call again
    /// while it is `working`. `Infinity` is as far as the runs go.
    pub fn seek(&self, generation: f64, milliseconds: f64, stop_at_arrival: bool) -> Ts<Seek> {
        let deadline = Deadline::after(milliseconds);
        let at_arrival = if stop_at_arrival { AtArrival::Stop } else { AtArrival::KeepGoing };
        let has_time = &mut || deadline.has_time();
        report(&self.0.borrow_mut().seek(generation as u32, at_arrival, has_time))
    }

    #[wasm_bindgen(getter)]
    pub fn generation(&self) -> u32 {
        self.0.borrow().generation()
    }

    /// The latest generation reached.
    #[wasm_bindgen(getter)]
    pub fn end(&self) -> u32 {
        self.0.borrow().end()
    }

    /// Every generation of the timeline.
    pub fn csv(&self) -> String {
        self.0.borrow().csv()
    }
}

/// One run of a race, to be looked at.
#[wasm_bindgen]
pub struct Run {
    race: Rc<RefCell<run::Race>>,
    side: usize,
}

#[wasm_bindgen]
impl Run {
    /// The settings in force: all that the engine uses, and none that it ignores.
    pub fn settings(&self) -> Ts<RunSpec> {
        report(self.run().spec())
    }

    #[wasm_bindgen(getter)]
    pub fn generation(&self) -> u32 {
        self.run().generation()
    }

    /// The map as it is at this generation.
    pub fn map(&self) -> GridMap {
        GridMap(Arc::clone(self.run().grid()))
    }

    pub fn report(&self) -> Ts<RunReport> {
        report(&self.run().report())
    }

    /// A fingerprint of this generation. For the niche engine its cost is linear in the map.
    pub fn digest(&self) -> String {
        self.run().digest().to_string()
    }

    /// The best walk so far as x, y pairs. Before an arrival it is not a route.
    #[wasm_bindgen(js_name = bestPath)]
    pub fn best_path(&self, with_loops: bool) -> Vec<u16> {
        let run = &mut self.run();
        pairs(&if with_loops { run.best_path() } else { run.best_path_without_loops() })
    }

    /// Up to `most` members, with about `most_moves` between them at most. Cells are x, y pairs.
    #[wasm_bindgen(unchecked_return_type = "Crowd & { cells: Uint16Array }")]
    pub fn crowd(&self, most: usize, most_moves: usize) -> JsValue {
        let crowd = self.run().crowd(most, most_moves);
        with_bulk(&crowd, "cells", &Uint16Array::from(&pairs(&crowd.cells)[..]))
    }

    /// Up to `most` genomes, evenly spread over the ranking.
    #[wasm_bindgen(js_name = genePool, unchecked_return_type = "GenePool & { genes: Uint8Array }")]
    pub fn gene_pool(&self, most: usize) -> JsValue {
        let pool = self.run().gene_pool(most);
        with_bulk(&pool, "genes", &Uint8Array::from(&pool.genes[..]))
    }

    /// The genes that bring some members onto a cell, or bump from it, as pairs: which of those
    /// members, and the gene's place.
    #[wasm_bindgen(js_name = genesAt)]
    pub fn genes_at(&self, x: u32, y: u32, members: &[u32]) -> Vec<u32> {
        self.run().genes_at(Pos::new(x, y), members).into_flattened()
    }

    /// The fitness landscape, if walks are ranked by where they end. Its cost is linear in the map.
    #[wasm_bindgen(unchecked_return_type = "(Relief & { shades: Uint8Array }) | undefined")]
    pub fn relief(&self) -> JsValue {
        let with_shades =
            |it: run::Relief| with_bulk(&it, "shades", &Uint8Array::from(&it.shades[..]));
        self.run().relief().map_or(JsValue::UNDEFINED, with_shades)
    }

    /// The working and the score of ending on a cell, if it is open and there is a landscape.
    #[wasm_bindgen(js_name = scoreAt, unchecked_return_type = "[string, number] | undefined")]
    pub fn score_at(&self, x: u32, y: u32) -> JsValue {
        to_js(&self.run().score_at(Pos::new(x, y)))
    }

    /// How a generation that has been reached breeds, if there is one after it. Without `mating`,
    /// it shows a telling one.
    pub fn breeding(&self, generation: u32, mating: Option<u32>) -> Option<Ts<Breeding>> {
        self.run().breeding(generation, mating).as_ref().map(report)
    }

    /// For each cell that this generation stood on: x, y, and how many times a walk entered it.
    pub fn heat(&self) -> Vec<u32> {
        self.run().heat().into_iter().flat_map(|(cell, count)| [cell.x, cell.y, count]).collect()
    }

    /// The niche engine's archive, a byte for each cell in reading order: 0 if unreached, 255 if
    /// it may still be a parent, else from 1 to 254 as its genome goes from shortest to longest.
    pub fn archive(&self) -> Option<Vec<u8>> {
        self.run().archive()
    }

    /// The whole timeline, thinned to about `points` generations or fewer.
    #[wasm_bindgen(unchecked_return_type = "RunSeries")]
    pub fn series(&self, points: f64) -> Object {
        let columns = Object::new();
        for (column, name) in Column::ALL {
            let values =
                Float64Array::from(&self.run().series().column(column, points as usize)[..]);
            // A new, plain object takes any key.
            let _ = Reflect::set(&columns, &name.into(), &values);
        }
        columns
    }

    /// The `count` best individuals, best first.
    pub fn ranking(&self, count: f64) -> Vec<Ts<Individual>> {
        self.run().ranking(count as usize).iter().map(report).collect()
    }

    /// The index of the best individual that ends on a cell, or else passes it, or else ends nearest.
    pub fn pick(&self, x: u32, y: u32) -> Option<u32> {
        self.run().pick(Pos::new(x, y))
    }

    /// An individual's genes and walk.
    pub fn inspect(&self, index: u32) -> Option<Ts<Inspection>> {
        self.run().inspect(index as usize).as_ref().map(report)
    }

    /// Its parentage. A parent's `index` is into the generation before.
    pub fn origin(&self, index: u32) -> Option<Ts<Origin>> {
        self.run().origin(index as usize).as_ref().map(report)
    }

    /// For the niche engine: the generation and index of the walk that a parent cell came from.
    pub fn ancestor(&self, x: u32, y: u32) -> Option<Vec<u32>> {
        self.run().ancestor(Pos::new(x, y)).map(|(generation, index)| vec![generation, index])
    }

    fn run(&self) -> RefMut<'_, run::Run> {
        RefMut::map(self.race.borrow_mut(), |race| &mut race.runs[self.side])
    }
}

/// A report, with one more field that is a typed array.
fn with_bulk(report: &impl Serialize, key: &str, bulk: &JsValue) -> JsValue {
    let object = to_js(report);
    // A new, plain object takes any key.
    let _ = Reflect::set(&object, &key.into(), bulk);
    object
}

/// The map with a way to an exit, through as few of its walls as can be.
#[wasm_bindgen]
pub fn breached(map: &GridMap) -> GridMap {
    GridMap(crate::lab::breach::breach(&map.0).into())
}
