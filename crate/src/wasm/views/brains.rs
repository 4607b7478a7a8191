//! The training of brains, its workers, and the brains' trips across the page's map.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::unpack;
use crate::Result;
use crate::brain::Brain;
use crate::lab::brains::{
    Answer, BrainsForm, BrainsReport, BrainsRun, Diagram, Errand, Examiner, Job, Outing,
    OutingReport, Thought,
};
use crate::wasm::edge::{Deadline, report, settings};

/// `spec` is a `BrainsSpec` as JSON text, here and below.
#[wasm_bindgen(js_name = brainsForm)]
pub fn brains_form(spec: &str) -> Result<Ts<BrainsForm>> {
    Ok(report(&BrainsForm::new(settings(spec)?)))
}

/// A training with its history. It shows nothing until two rounds of jobs have been submitted.
#[wasm_bindgen]
pub struct Brains(BrainsRun);

/// One part of a round, for a `BrainExaminer`.
#[wasm_bindgen(getter_with_clone)]
pub struct BrainJob {
    pub generation: u32,
    pub genomes: Vec<i8>,
    pub champion: Vec<i8>,
}

#[wasm_bindgen]
impl Brains {
    #[wasm_bindgen(constructor)]
    pub fn new(map: &[u8], spec: &str) -> Result<Self> {
        BrainsRun::new(unpack(map)?, settings(spec)?).map(Self)
    }

    /// Whether that map and section make this very training.
    #[wasm_bindgen(js_name = isOf)]
    pub fn is_of(&self, map: &[u8], spec: &str) -> Result<bool> {
        Ok(self.0.is_of(&*unpack(map)?, &settings(spec)?))
    }

    pub fn job(&self, part: usize, parts: usize) -> BrainJob {
        let Job { generation, genomes, champion, .. } = self.0.job(part, parts);
        BrainJob { generation, genomes, champion }
    }

    /// Ends a round, with the answers to all its parts in order.
    pub fn submit(&mut self, answers: Vec<String>) -> Result<()> {
        let answers = answers.iter().map(|answer| settings(answer));
        self.0.submit(&answers.collect::<Result<Vec<Answer>>>()?)
    }

    /// How many generations, from 0, can be shown without another round.
    #[wasm_bindgen(getter)]
    pub fn known(&self) -> u32 {
        self.0.known()
    }

    /// Works toward a generation, or the last that is known, for about `milliseconds` at most.
    pub fn seek(&mut self, generation: f64, milliseconds: f64) -> bool {
        let deadline = Deadline::after(milliseconds);
        self.0.seek(generation as u32, &mut || deadline.has_time())
    }

    /// Goes to generation 0, as if no later one had been shown.
    pub fn rewind(&mut self) {
        self.0.rewind();
    }

    #[wasm_bindgen(getter)]
    pub fn generation(&self) -> u32 {
        self.0.generation()
    }

    /// The furthest generation that has been shown.
    #[wasm_bindgen(getter)]
    pub fn furthest(&self) -> u32 {
        self.0.furthest()
    }

    pub fn report(&self) -> Option<Ts<BrainsReport>> {
        self.0.report().as_ref().map(report)
    }

    /// For each generation up to the furthest, its champion's success on unseen maps, or else on
    /// its training trips.
    pub fn history(&self, unseen: bool) -> Vec<f64> {
        self.0.history().map(|it| if unseen { it.unseen } else { it.trained }).collect()
    }

    /// The text of the champion's file.
    #[wasm_bindgen(js_name = championFile)]
    pub fn champion_file(&self) -> Option<String> {
        self.0.report().map(|report| report.champion.to_file())
    }

    pub fn csv(&self) -> String {
        self.0.csv()
    }
}

/// What a worker does for a training.
#[wasm_bindgen]
pub struct BrainExaminer(Examiner);

#[wasm_bindgen]
impl BrainExaminer {
    #[wasm_bindgen(constructor)]
    pub fn new(map: &[u8], spec: &str) -> Result<Self> {
        Examiner::new(&*unpack(map)?, settings(spec)?).map(Self)
    }

    /// The answer to a `BrainJob`.
    pub fn work(
        &self,
        generation: u32,
        genomes: Vec<i8>,
        champion: Vec<i8>,
        part: usize,
        parts: usize,
    ) -> Result<String> {
        let answer = self.0.work(Job { generation, part, parts, genomes, champion })?;
        Ok(serde_json::to_string(&answer).unwrap_or_default())
    }

    /// The success on unseen maps of the brain in a file.
    pub fn examine(&self, file: &str) -> Result<f64> {
        Ok(self.0.examine(Brain::read(file)?))
    }
}

/// A map, and the trip from its entrance to the nearest exit.
#[wasm_bindgen]
pub struct BrainErrand(Errand);

#[wasm_bindgen]
impl BrainErrand {
    #[wasm_bindgen(constructor)]
    pub fn new(map: &[u8]) -> Result<Self> {
        Ok(Self(Errand::new(unpack(map)?)))
    }

    /// Sends off the generation on show, the champion first.
    #[wasm_bindgen(js_name = sendAll)]
    pub fn send_all(&self, brains: &Brains) -> BrainOuting {
        BrainOuting(Outing::new(&self.0, brains.0.ranked()))
    }

    /// Sends off the brain in a file.
    #[wasm_bindgen(js_name = sendOne)]
    pub fn send_one(&self, file: &str) -> Result<BrainOuting> {
        Ok(BrainOuting(Outing::new(&self.0, vec![Brain::read(file)?])))
    }
}

/// Runners on a trip, named by their places: the brains, the tracker, then the wall follower.
#[wasm_bindgen]
pub struct BrainOuting(Outing);

#[wasm_bindgen]
impl BrainOuting {
    /// Works toward a decision for about `milliseconds` at most. True once it is there or is over.
    pub fn seek(&mut self, decision: f64, milliseconds: f64) -> bool {
        let deadline = Deadline::after(milliseconds);
        self.0.seek(decision as u32, &mut || deadline.has_time())
    }

    /// Goes on from here on an edited map. False if they must set off again instead.
    #[wasm_bindgen(js_name = carryOn)]
    pub fn carry_on(&mut self, errand: &BrainErrand) -> bool {
        self.0.carry_on(&errand.0)
    }

    pub fn report(&self) -> Ts<OutingReport> {
        report(&self.0.report())
    }

    /// Seven numbers for each runner: the x, y at which it last decided, its x, y, the x, y of its
    /// heading, and the decision at which it arrived, or -1.
    pub fn bodies(&self) -> Vec<f64> {
        self.0.bodies()
    }

    /// Every runner's x, y, at each moment of their trails from the `first` up to now.
    pub fn trails(&self, first: usize) -> Vec<f32> {
        self.0.trails(first).to_vec()
    }

    /// One runner's x, y at each moment so far.
    pub fn trail(&self, runner: usize) -> Vec<f32> {
        self.0.trail(runner)
    }

    pub fn thought(&self, brain: usize) -> Option<Ts<Thought>> {
        self.0.thought(brain).as_ref().map(report)
    }

    pub fn diagram(&self, brain: usize) -> Option<Ts<Diagram>> {
        self.0.diagram(brain).as_ref().map(report)
    }

    /// The text of a brain's file.
    pub fn file(&self, brain: usize) -> Option<String> {
        self.0.brain(brain).map(Brain::to_file)
    }
}
