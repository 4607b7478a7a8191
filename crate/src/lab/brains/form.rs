//! What the page needs to know to offer a training's settings.

use serde::Serialize;

use super::{BrainsSpec, LAST_GENERATION};
use crate::brain::{RADIUS, REACH, STRIDE, Sense, Settings};
use crate::limits;

#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct BrainsForm {
    /// With every default filled in.
    pub settings: Settings,
    /// The least and the most of each number among them.
    pub bounds: Vec<(&'static str, f64, f64)>,
    pub senses: Vec<Sense>,
    /// The generations of a default training, and the most that the page goes to.
    pub generations: [u32; 2],
    /// In cells: a body's radius, and its full stride.
    pub body: [f32; 2],
}

impl BrainsForm {
    pub fn new(BrainsSpec { settings, .. }: BrainsSpec) -> Self {
        let bounds = vec![
            ("feelers", 0.0, limits::FEELERS.into()),
            ("spread", 0.0, 180.0),
            ("reach", 0.5, REACH.into()),
            ("hidden", 0.0, limits::HIDDEN_UNITS.into()),
            ("population", 2.0, limits::BRAINS.into()),
            ("trips", 1.0, limits::TRIPS.into()),
            ("elites", 0.0, f64::from(settings.population) - 1.0),
            ("crossover", 0.0, 1.0),
            ("mutation", 0.0, 1.0),
            ("nudge", 0.0, 4.0),
        ];
        Self {
            settings,
            bounds,
            senses: Sense::ALL.to_vec(),
            generations: [Settings::GENERATIONS, LAST_GENERATION],
            body: [RADIUS, STRIDE],
        }
    }
}
