//! A set of routes in numbers.

use serde::Serialize;

use super::RoutesRun;
use crate::evolve::routes::{Route, RouteSet, Stage};
use crate::{Digest, csv};

/// What the chart shows of one generation. A mean of nothing is NaN.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub routes: f64,
    pub mean_stretch: f64,
    pub mean_turns: f64,
    pub mean_overlap: f64,
}

impl Progress {
    pub fn of(set: &RouteSet) -> Self {
        let routes = set.routes();
        let count = routes.len() as f64;
        let mean = |of: fn(&Route) -> f64| routes.iter().map(of).sum::<f64>() / count;
        let pairs = (0..routes.len()).flat_map(|a| (0..a).filter_map(move |b| set.overlap(a, b)));
        Self {
            routes: count,
            mean_stretch: mean(Route::cost) / routes.first().map_or(0.0, Route::cost),
            mean_turns: mean(|route| route.turns().into()),
            mean_overlap: pairs.sum::<f64>() / (count * (count - 1.0) / 2.0),
        }
    }
}

/// The current generation of a run of routes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct RoutesReport {
    pub generation: u32,
    /// The last generation reached so far.
    pub furthest: u32,
    pub stage: Stage,
    /// The steps in each route, cheapest first.
    pub lengths: Vec<u32>,
    /// What each costs, if the map has costs.
    pub costs: Option<Vec<f64>>,
    /// The turns in each route.
    pub turns: Vec<u32>,
    /// A fingerprint of the generation.
    pub digest: Digest,
    /// One of the set alone, which most generations leave as it was.
    pub set_digest: Digest,
}

impl RoutesRun {
    /// A row of [`Progress`] for each generation reached so far.
    pub fn progress_csv(&self) -> String {
        let row = |(generation, it): (u32, &Progress)| {
            let numbers =
                [generation.into(), it.routes, it.mean_stretch, it.mean_turns, it.mean_overlap];
            numbers.map(|number| csv::number(number, 4)).into()
        };
        let header = ["generation", "routes", "mean_stretch", "mean_turns", "mean_overlap"];
        csv::write(&header, &mut (0..).zip(self.progress()).map(row))
    }

    pub fn report(&self) -> RoutesReport {
        let each = |of: fn(&Route) -> u32| self.evolver().set().routes().iter().map(of).collect();
        let costs = || self.evolver().set().routes().iter().map(Route::cost).collect();
        RoutesReport {
            generation: self.evolver().generation(),
            furthest: self.0.end(),
            stage: self.evolver().stage(),
            lengths: each(Route::length),
            costs: self.grid().has_costs().then(costs),
            turns: each(Route::turns),
            digest: self.evolver().digest(),
            set_digest: self.evolver().set().digest(),
        }
    }
}
