//! An experiment on the page, and the half of it that runs in each worker.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::unpack;
use crate::Result;
use crate::evolve::engine::Problem;
use crate::lab::project::RunSection;
use crate::lab::tune::{self, Job, SamplingRanges, Trial, TuneReport, TuneSpec};
use crate::wasm::edge::{report, settings};

/// A job, with the number to hand its result in under.
#[derive(Serialize, Tsify)]
pub struct NumberedJob {
    number: usize,
    job: Job,
}

/// Plans jobs and judges their results. It runs none itself: see `JobRunner`.
#[wasm_bindgen]
pub struct Experiment(tune::Experiment);

#[wasm_bindgen]
impl Experiment {
    /// From a `TuneSpec` in JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(map: &[u8], spec: &str) -> Result<Self> {
        tune::Experiment::new(&*unpack(map)?, &settings(spec)?).map(Self)
    }

    /// A job, or nothing until those handed out have come back.
    #[wasm_bindgen(js_name = nextJob)]
    pub fn next_job(&mut self) -> Option<Ts<NumberedJob>> {
        self.0.next_job().map(|(number, job)| report(&NumberedJob { number, job }))
    }

    /// Takes what `JobRunner.work` returned for a job.
    pub fn submit(&mut self, number: usize, result: &[u32]) {
        let trial = |&[seed, generation, moves, distance]: &[u32; 4]| Trial {
            seed,
            generation,
            moves,
            distance,
        };
        self.0.submit(number, &result.as_chunks().0.iter().map(trial).collect::<Vec<_>>());
    }

    #[wasm_bindgen(getter)]
    pub fn done(&self) -> bool {
        self.0.is_done()
    }

    /// From 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// The results so far.
    pub fn report(&self) -> Ts<TuneReport> {
        report(&self.0.report())
    }

    pub fn csv(&self) -> String {
        self.0.csv()
    }

    /// The run of median cost among those of one of the report's arms, at its last generation.
    #[wasm_bindgen(js_name = typicalRun)]
    pub fn typical_run(&self, arm: usize) -> Option<Ts<RunSection>> {
        self.0.typical_run(arm).map(|(run, generation)| report(&RunSection::new(run, generation)))
    }
}

/// A `TuneSpec` in JSON, checked and with every default filled in.
#[wasm_bindgen(js_name = resolveExperiment)]
pub fn resolve_experiment(spec: &str) -> Result<Ts<TuneSpec>> {
    let spec: TuneSpec = settings(spec)?;
    spec.check()?;
    Ok(report(&spec.resolved()))
}

#[wasm_bindgen(js_name = samplingRanges)]
pub fn sampling_ranges() -> Ts<SamplingRanges> {
    report(&TuneSpec::RANGES)
}

/// Does an experiment's jobs on one map.
#[wasm_bindgen]
pub struct JobRunner(Problem);

#[wasm_bindgen]
impl JobRunner {
    #[wasm_bindgen(constructor)]
    pub fn new(map: &[u8]) -> Result<Self> {
        unpack(map).map(Problem::new).map(Self)
    }

    /// Does a `Job`, whose `run` is given in JSON.
    pub fn work(
        &self,
        run: &str,
        runs: u32,
        generations: u32,
        moves: Option<u32>,
        allowance: Option<u32>,
    ) -> Result<Vec<u32>> {
        let trials =
            Job { run: settings(run)?, runs, generations, moves, allowance }.work(&self.0)?;
        Ok(trials
            .iter()
            .flat_map(|trial| [trial.seed, trial.generation, trial.moves, trial.distance])
            .collect())
    }
}
