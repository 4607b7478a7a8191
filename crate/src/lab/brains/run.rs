//! A training with its history. Scoring, which is nearly all the work, is handed out as [`Job`]s.
//!
//! Every score is kept, so going back replays only the breeding, and needs no worker.

use std::convert::Infallible;
use std::sync::Arc;

use serde::Serialize;

use super::examiner::part_of;
use super::{Answer, BrainsSpec, Job, LAST_GENERATION, TrainsOn};
use crate::brain::{Brain, Score, Training};
use crate::lab::timeline::{Budget, HasTime, Simulation, Timeline};
use crate::{Digest, Grid, Result, csv, limits};

const BUDGET: Budget = Budget { interval: 8, bytes: 16 << 20, slice: 1 };

/// The shares of their trips on which a generation's brains arrived.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Success {
    /// The champion's, on the trips that it was chosen for.
    pub trained: f64,
    /// The champion's, on maps that no training meets.
    pub unseen: f64,
    /// The whole population's, on the training trips.
    pub population: f64,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct BrainsReport {
    pub generation: u32,
    pub digest: Digest,
    pub success: Success,
    /// The shares of the same trips on unseen maps on which these arrive.
    pub tracker: f64,
    pub wall_follower: f64,
    #[cfg_attr(feature = "wasm", tsify(type = "BrainFile"))]
    pub champion: Brain,
}

struct Record {
    scores: Vec<Score>,
    success: Success,
}

/// The generation on show. It can step as far as there are records.
struct Replay {
    training: Training,
    records: Vec<Record>,
}

pub struct BrainsRun {
    map: Arc<Grid>,
    spec: BrainsSpec,
    /// The generation that the next round scores.
    next: Training,
    /// The one before it, whose champion the next round examines.
    last: Option<Training>,
    /// The tracker's success, and the wall follower's.
    classical: [f64; 2],
    /// There is none until generation 0 has been scored and examined.
    timeline: Option<Timeline<Replay>>,
}

impl BrainsRun {
    /// # Errors
    /// If a setting is out of range, or it is to train on a map with no room for a trip.
    pub fn new(map: Arc<Grid>, spec: BrainsSpec) -> Result<Self> {
        spec.check()?;
        let next = Training::unscored(spec.settings.clone(), spec.maps(&map), spec.seed)?;
        Ok(Self { map, spec, next, last: None, classical: [0.0; 2], timeline: None })
    }

    /// Whether that map and section make this very training. Only walls count, if it trains on them.
    pub fn is_of(&self, map: &Grid, spec: &BrainsSpec) -> bool {
        let BrainsSpec { seed, settings, trains_on, .. } = &self.spec;
        let same_walls = || map.width() == self.map.width() && map.walls() == self.map.walls();
        (seed, settings, trains_on) == (&spec.seed, &spec.settings, &spec.trains_on)
            && (*trains_on == TrainsOn::Generated || same_walls())
    }

    /// One part of the next round.
    pub fn job(&self, part: usize, parts: usize) -> Job {
        let genomes = self.next.genomes().chunks(self.spec.settings.design.weights());
        let genomes = part_of(&genomes.collect::<Vec<_>>(), part, parts).concat();
        let champion = self.last.as_ref().map(|last| last.champion().genome().to_vec());
        let generation = self.next.generation();
        Job { generation, part, parts, genomes, champion: champion.unwrap_or_default() }
    }

    /// Ends a round, with the answers to all its parts in order.
    ///
    /// # Errors
    /// If they do not score the whole population, which leaves all as it was.
    pub fn submit(&mut self, answers: &[Answer]) -> Result<()> {
        limits::check("generation", self.known(), 0..=LAST_GENERATION)?;
        let scores = answers.iter().flat_map(|answer| &answer.scores);
        self.next.record(scores.map(|&[points, arrivals]| Score { points, arrivals }).collect())?;
        let total = |of: fn(&Answer) -> u32| answers.iter().map(of).map(f64::from).sum::<f64>();
        let asked = total(|answer| answer.asked);
        let [first, second] = [total(|it| it.arrivals[0]), total(|it| it.arrivals[1])];
        match self.last.replace(self.next.clone()) {
            None => self.classical = [first / asked, second / asked],
            Some(examined) => self.keep(examined, first, second / asked),
        }
        self.next.breed();
        Ok(())
    }

    /// How many generations, from 0, can be shown without another round.
    pub fn known(&self) -> u32 {
        self.timeline.as_ref().map_or(0, |timeline| timeline.present().records.len() as u32)
    }

    /// Works toward a generation, or the last that is known. True once it is there.
    pub fn seek(&mut self, generation: u32, has_time: HasTime) -> bool {
        self.timeline.as_mut().is_none_or(|timeline| timeline.seek(generation, has_time))
    }

    /// Goes to generation 0, as if no later one had been shown. Their scores stay known.
    pub fn rewind(&mut self) {
        self.seek(0, &mut || true);
        self.timeline.iter_mut().for_each(Timeline::forget_future);
    }

    pub fn generation(&self) -> u32 {
        self.timeline.as_ref().map_or(0, |timeline| timeline.present().now())
    }

    /// The furthest generation that has been shown.
    pub fn furthest(&self) -> u32 {
        self.timeline.as_ref().map_or(0, Timeline::end)
    }

    pub fn report(&self) -> Option<BrainsReport> {
        let Replay { training, records } = self.timeline.as_ref()?.present();
        let (generation, [tracker, wall_follower]) = (training.generation(), self.classical);
        let (digest, champion) = (training.digest(), training.champion());
        let success = records[generation as usize].success;
        Some(BrainsReport { generation, digest, success, tracker, wall_follower, champion })
    }

    /// The brains of the generation on show, from the champion down.
    pub fn ranked(&self) -> Vec<Brain> {
        let Some(timeline) = &self.timeline else { return Vec::new() };
        let training = &timeline.present().training;
        training.ranking().into_iter().map(|index| training.brain(index)).collect()
    }

    /// For each generation up to the furthest.
    pub fn history(&self) -> impl Iterator<Item = Success> {
        self.records().map(|record| record.success)
    }

    /// A row for each generation up to the furthest, with the settings that it was under.
    pub fn csv(&self) -> String {
        let (keys, values): (Vec<_>, Vec<_>) = self.spec.columns().into_iter().unzip();
        let results = [
            "generation",
            "champion_training",
            "champion_unseen",
            "population_training",
            "tracker_unseen",
            "wall_follower_unseen",
            "best_fitness",
            "mean_fitness",
        ];
        let [tracker, follower] = self.classical;
        let row = |(generation, Record { scores, success }): (u32, &Record)| {
            let fitness = || scores.iter().map(|score| score.fitness(self.spec.settings.trips));
            let best = fitness().fold(0.0, f64::max);
            let mean = fitness().sum::<f64>() / scores.len() as f64;
            let Success { trained, unseen, population } = *success;
            let row =
                [generation.into(), trained, unseen, population, tracker, follower, best, mean];
            [&row.map(|value| csv::number(value, 4))[..], &values].concat()
        };
        csv::write(&[&results[..], &keys].concat(), &mut (0..).zip(self.records()).map(row))
    }

    fn records(&self) -> impl Iterator<Item = &Record> {
        self.timeline.iter().flat_map(|it| &it.present().records[..=it.end() as usize])
    }

    fn keep(&mut self, training: Training, arrivals: f64, unseen: f64) {
        let (scores, trips) = (training.scores().to_vec(), f64::from(self.spec.settings.trips));
        let all: f64 = scores.iter().map(|score| f64::from(score.arrivals)).sum();
        let population = all / trips / scores.len() as f64;
        let success = Success { trained: arrivals / trips, unseen, population };
        let first = || Timeline::new(Replay { training, records: Vec::new() }, BUDGET);
        let replay = self.timeline.get_or_insert_with(first).present_mut();
        replay.records.push(Record { scores, success });
    }
}

impl Simulation for Replay {
    type Checkpoint = Training;
    type Event = Infallible;

    fn now(&self) -> u32 {
        self.training.generation()
    }

    fn is_finished(&self) -> bool {
        self.now() as usize + 1 >= self.records.len()
    }

    fn step(&mut self) {
        self.training.breed();
        let scores = self.records[self.now() as usize].scores.clone();
        self.training.record(scores).expect("they were taken once before");
    }

    fn checkpoint(&self) -> Training {
        self.training.clone()
    }

    fn checkpoint_bytes(&self) -> usize {
        let training = &self.training;
        training.genomes().len() + size_of_val(training.scores()) + size_of_val(training.tasks())
    }

    fn restore(&mut self, checkpoint: &Training) {
        self.training.clone_from(checkpoint);
    }

    fn apply(&mut self, event: &Infallible) -> Result<()> {
        match *event {}
    }
}
