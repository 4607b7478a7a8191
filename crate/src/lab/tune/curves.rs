//! Success against generation, for the presets side by side.

use serde::Serialize;

use super::arm::{Arm, Entry, Role};
use super::{Estimate, TuneSpec};
use crate::evolve::engine::{ADAPTIVE, PAPER, RANDOM, RunSpec};

/// The most points on a curve, after the one at generation 0.
const POINTS: u32 = 1_000;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Curves {
    pub generations: Vec<u32>,
    /// For each arm, the share of runs that had arrived by each of those generations.
    pub success: Vec<Vec<Estimate>>,
}

/// The three presets, and the user's settings if they are none of them.
pub(super) fn entries(spec: &TuneSpec) -> Vec<Entry> {
    let mut entries = vec![
        (Role::Paper, spec.preset(PAPER)),
        (Role::Adaptive, spec.preset(ADAPTIVE)),
        (Role::Random, spec.preset(RANDOM)),
    ];
    let own = RunSpec { length: Some(spec.length()), ..spec.base() };
    if entries.iter().all(|(_, preset)| preset.resolved() != RunSpec { seed: 0, ..own.resolved() })
    {
        entries.push((Role::Custom, own));
    }
    entries
}

/// For each arm, the share of its runs that had arrived by each generation.
pub(super) fn curves(arms: &[Arm]) -> Curves {
    let last = arms.iter().map(|arm| arm.generations).max().unwrap_or(0);
    let stride = last.div_ceil(POINTS).max(1);
    let generations: Vec<u32> = (0..=last.div_ceil(stride)).map(|i| last.min(i * stride)).collect();
    let curve = |arm: &Arm| {
        let mut arrivals = vec![0; generations.len()];
        for trial in arm.trials.iter().filter(|trial| trial.arrived()) {
            arrivals[trial.generation.min(last).div_ceil(stride) as usize] += 1;
        }
        // A curve ends where its runs were given up: what would have come later is not known.
        let known = generations.partition_point(|&generation| generation <= arm.generations);
        let mut so_far = 0;
        let share = |arrivals: &u32| {
            so_far += arrivals;
            Estimate::share(so_far, arm.trials.len() as u32)
        };
        arrivals[..known].iter().map(share).collect()
    };
    Curves { success: arms.iter().map(curve).collect(), generations }
}
