//! One brain at work in one body, whoever moves that body.

use super::Brain;
use super::lanes::{Floats, Vectors, all};
use super::nearby::Surroundings;
use super::network::Mind;

/// A brain with its heading and its memory.
#[derive(Clone, Debug)]
pub struct Driver {
    brain: Brain,
    /// Only the first lane counts.
    mind: Mind,
    /// Its heading when it last sensed, before it turned.
    faced: Vectors,
}

impl Driver {
    /// Facing a goal at this offset.
    pub(super) fn new(brain: &Brain, to_goal: [f32; 2]) -> Self {
        let mut mind = brain.network().mind();
        brain.network().start(&mut mind, 0, to_goal);
        Self { brain: brain.clone(), faced: mind.bearings.heading, mind }
    }

    /// The velocity that it wants, as a share of full speed.
    pub(super) fn decide(&mut self, surroundings: &Surroundings, to_goal: [f32; 2]) -> [f32; 2] {
        self.faced = self.mind.bearings.heading;
        self.brain.network().decide(&mut self.mind, surroundings, Vectors::all(to_goal)).lane(0)
    }

    /// Clears its memory, and faces a goal at this offset.
    pub(super) fn restart(&mut self, to_goal: [f32; 2]) {
        self.brain.network().start(&mut self.mind, 0, to_goal);
    }

    /// Changes what it recalls as its least distance to the goal, since that has moved.
    pub(super) fn set_nearest(&mut self, distance: f32) {
        self.mind.bearings.nearest = all(distance);
    }

    /// About what it takes on the heap.
    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&self.mind.values[..]) + self.hidden().count() * size_of::<Floats>()
    }

    /// The unit vector along which it faces.
    pub fn heading(&self) -> [f32; 2] {
        self.mind.bearings.heading.lane(0)
    }

    /// From where it last decided, to where each feeler ended: on a wall, or at its full reach.
    pub fn feelers(&self) -> impl Iterator<Item = [f32; 2]> {
        let senses = &self.brain.network().senses;
        senses.feelers.iter().zip(self.inputs()).map(|(&feeler, closeness)| {
            let length = all((1.0 - closeness) * senses.reach);
            (self.faced.turned(Vectors::all(feeler)) * length).lane(0)
        })
    }

    /// What it sensed at its last decision: the feelers, and then the other senses.
    pub fn inputs(&self) -> impl Iterator<Item = f32> {
        self.mind.values[..self.brain.design().inputs()].iter().map(first)
    }

    /// Its hidden units, from -1 to 1.
    pub fn hidden(&self) -> impl Iterator<Item = f32> {
        self.mind.values[self.brain.design().inputs() + 1..].iter().map(first)
    }

    /// Its turning, from -1 for hard left to 1 for hard right, and its pace, from 0 to 1.
    pub fn outputs(&self) -> [f32; 2] {
        self.mind.outputs.each_ref().map(first)
    }
}

fn first(lanes: &Floats) -> f32 {
    lanes.as_array()[0]
}
