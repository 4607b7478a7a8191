//! From what is round a body to the inputs of its network, each of which lies from -1 to 1.

use super::design::{Design, Sense};
use super::feelers::feel;
use super::lanes::{Floats, ONE, TINY, Vectors, ZERO, all, softsign};
use super::nearby::Surroundings;

/// What reads as a half: in cells, in cells, and in quarter turns.
const HALF_DISTANCE: f32 = 4.0;
const HALF_DETOUR: f32 = 2.0;
const HALF_WINDING: f32 = 2.0;

/// A design's senses, ready for use.
#[derive(Clone, Debug)]
pub(super) struct Senses {
    /// The cosine and sine of each feeler's angle.
    pub feelers: Vec<[f32; 2]>,
    pub reach: f32,
    others: Vec<Sense>,
}

/// Which way each body faces, and what it recalls of its goal.
#[derive(Clone, Debug, Default)]
pub(super) struct Bearings {
    pub heading: Vectors,
    /// The least distance to the goal so far.
    pub nearest: Floats,
    /// From the heading to the goal, in quarter turns: up to 2 either way.
    angle: Floats,
    /// The same, but carried on past a half turn.
    winding: Floats,
}

impl Bearings {
    /// Faces one lane toward a goal at this offset, with nothing to recall.
    pub fn start(&mut self, lane: usize, [x, y]: [f32; 2]) {
        let distance = (x * x + y * y).sqrt();
        let heading = if distance > 1e-3 { [x / distance, y / distance] } else { [1.0, 0.0] };
        self.heading.set_lane(lane, heading);
        self.nearest.as_mut_array()[lane] = distance;
        self.angle.as_mut_array()[lane] = 0.0;
        self.winding.as_mut_array()[lane] = 0.0;
    }

    #[inline(always)]
    fn update(&mut self, distance: Floats, [ahead, right]: [Floats; 2]) {
        // This is exact at each quarter turn, and rises steadily between them.
        let angle = right.simd_lt(ZERO).bitselect(ahead - ONE, ONE - ahead);
        let change = angle - self.angle;
        let wraps = (change.simd_gt(all(2.0)) & all(4.0)) - (change.simd_lt(all(-2.0)) & all(4.0));
        let is_nearest = distance.simd_le(self.nearest);
        self.winding = is_nearest.bitselect(angle, self.winding + change - wraps);
        (self.angle, self.nearest) = (angle, self.nearest.fast_min(distance));
    }
}

impl Senses {
    pub fn new(design: &Design) -> Self {
        let feelers =
            design.angles().map(|angle| [libm::cos(angle) as f32, libm::sin(angle) as f32]);
        Self {
            feelers: feelers.collect(),
            reach: design.reach as f32,
            others: design.senses.clone(),
        }
    }

    /// Fills the start of `inputs`. A feeler reads 0 with no wall in reach, and 1 at no distance.
    #[inline(always)]
    pub fn read(
        &self,
        surroundings: &Surroundings,
        to_goal: Vectors,
        bearings: &mut Bearings,
        inputs: &mut [Floats],
    ) {
        let (heading, per_cell) = (bearings.heading, all(1.0 / self.reach));
        let closeness = |length: Floats| (ONE - length * per_cell).fast_max(ZERO);
        for (input, &feeler) in inputs.iter_mut().zip(&self.feelers) {
            *input = closeness(feel(surroundings, heading.turned(Vectors::all(feeler))));
        }

        let distance = to_goal.length().fast_max(TINY);
        let toward = to_goal * (ONE / distance);
        let bearing = [heading.dot(toward), heading.cross(toward)];
        bearings.update(distance, bearing);
        let mut next = self.feelers.len();
        for sense in &self.others {
            inputs[next] = match sense {
                Sense::Bearing => {
                    inputs[next + 1] = bearing[1];
                    bearing[0]
                }
                Sense::Distance => all(HALF_DISTANCE) / (all(HALF_DISTANCE) + distance),
                Sense::Sight => {
                    let length = feel(surroundings, toward);
                    closeness(length) & length.simd_lt(distance)
                }
                Sense::Detour => softsign((distance - bearings.nearest) * all(1.0 / HALF_DETOUR)),
                Sense::Winding => softsign(bearings.winding * all(1.0 / HALF_WINDING)),
            };
            next += sense.inputs();
        }
    }
}
