//! The network: one layer of softsign units, which may be recurrent (Elman, 1990), and two outputs
//! that see both that layer and the inputs.
//!
//! A sum is always taken in the order of its weights, and a product is rounded before it is added.

use super::design::Design;
use super::lanes::{Floats, ONE, Vectors, ZERO, all, softsign};
use super::nearby::Surroundings;
use super::senses::{Bearings, Senses};

/// A weight is a whole number of these, so that it is one byte and reads back exactly.
pub const WEIGHT_STEP: f32 = 1.0 / 16.0;
/// The tangent of half of the sharpest turn in one decision, which is 53 degrees.
const SHARPEST: f32 = 0.5;

/// One weight for all lanes, or one for each.
pub(super) trait Weight: Copy + Default {
    fn lanes(self) -> Floats;
}

impl Weight for f32 {
    #[inline(always)]
    fn lanes(self) -> Floats {
        all(self)
    }
}

impl Weight for Floats {
    #[inline(always)]
    fn lanes(self) -> Floats {
        self
    }
}

#[derive(Clone, Debug)]
pub(super) struct Network<W> {
    pub senses: Senses,
    inputs: usize,
    hidden: usize,
    /// The weights of one hidden unit.
    row: usize,
    /// Units are summed in pairs, to load each value half as often. The outputs are the last pair.
    weights: Vec<[W; 2]>,
}

/// All that a brain holds between decisions, in each lane.
#[derive(Clone, Debug)]
pub(super) struct Mind {
    pub bearings: Bearings,
    /// What units weigh: the inputs, a constant 1, and the hidden units.
    pub values: Vec<Floats>,
    /// Turning, from -1 for hard left to 1, and pace, from 0 to 1.
    pub outputs: [Floats; 2],
    next_hidden: Vec<[Floats; 2]>,
}

impl<W: Weight> Network<W> {
    /// With every weight 0.
    pub fn new(design: &Design) -> Self {
        let (hidden, [row, output_row]) = (design.hidden as usize, design.row_lengths());
        let weights = vec![[W::default(); 2]; hidden.div_ceil(2) * row + output_row];
        Self { senses: Senses::new(design), inputs: design.inputs(), hidden, row, weights }
    }

    /// Hands each weight to `set` with its value in a genome.
    pub fn load(&mut self, genome: &[i8], set: impl Fn(&mut W, f32)) {
        let (hidden, outputs) = genome.split_at(self.hidden * self.row);
        let units = hidden.chunks(self.row).enumerate();
        let first_output = self.hidden.next_multiple_of(2);
        for (unit, genes) in units.chain((first_output..).zip(outputs.chunks(outputs.len() / 2))) {
            for (pair, &gene) in self.weights[unit / 2 * self.row..].iter_mut().zip(genes) {
                set(&mut pair[unit % 2], f32::from(gene) * WEIGHT_STEP);
            }
        }
    }

    /// A mind for this network, whose lanes have yet to be [started](Self::start).
    pub fn mind(&self) -> Mind {
        let mut values = vec![ZERO; self.inputs + 1 + self.hidden];
        values[self.inputs] = ONE;
        let next_hidden = vec![[ZERO; 2]; self.hidden.div_ceil(2)];
        Mind { bearings: Bearings::default(), values, outputs: [ZERO; 2], next_hidden }
    }

    /// Clears one lane's memory, and faces it toward a goal at this offset.
    pub fn start(&self, mind: &mut Mind, lane: usize, to_goal: [f32; 2]) {
        mind.bearings.start(lane, to_goal);
        mind.values[self.inputs + 1..].iter_mut().for_each(|unit| unit.as_mut_array()[lane] = 0.0);
    }

    /// Senses, thinks and turns. Returns the velocity that it wants, as a share of full speed.
    #[inline(always)]
    pub fn decide(
        &self,
        mind: &mut Mind,
        surroundings: &Surroundings,
        to_goal: Vectors,
    ) -> Vectors {
        let Mind { bearings, values, outputs, next_hidden } = mind;
        self.senses.read(surroundings, to_goal, bearings, values);
        let mut weights = &self.weights[..];
        for pair in next_hidden.iter_mut() {
            let [first, second] = sums(&weights[..self.row], values);
            (*pair, weights) = ([softsign(first), softsign(second)], &weights[self.row..]);
        }
        values[self.inputs + 1..].copy_from_slice(&next_hidden.as_flattened()[..self.hidden]);
        let [turning, pace] = sums(weights, values);
        *outputs = [softsign(turning), (ONE + pace).fast_max(ZERO).fast_min(ONE)];

        let tangent = outputs[0] * all(SHARPEST);
        let turn = Vectors { x: ONE - tangent * tangent, y: tangent + tangent };
        let heading = bearings.heading.turned(turn);
        bearings.heading = heading * (ONE / heading.length());
        bearings.heading * outputs[1]
    }
}

#[inline(always)]
fn sums<W: Weight>(weights: &[[W; 2]], values: &[Floats]) -> [Floats; 2] {
    let (mut first, mut second) = (ZERO, ZERO);
    for (pair, &value) in weights.iter().zip(values) {
        first += pair[0].lanes() * value;
        second += pair[1].lanes() * value;
    }
    [first, second]
}
