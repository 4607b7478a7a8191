//! Choosing parents. Equally fit individuals always have equal odds.

use super::population::Population;
use super::settings::Selection;
use crate::rng::Rng;

/// A selection scheme with its working memory.
#[derive(Clone, Debug)]
pub(super) struct Selector {
    scheme: Selection,
    wheel: Wheel,
}

impl Selector {
    pub fn new(scheme: Selection) -> Self {
        Self { scheme, wheel: Wheel::default() }
    }

    /// Readies the selector to pick from a generation.
    pub fn prepare(&mut self, population: &Population) {
        match self.scheme {
            Selection::Roulette => self.wheel.divide(&population.fitness, population.total_fitness),
            Selection::Rank => {
                let count = population.len() as f64;
                self.wheel.divide(&ranks(population), count * (count + 1.0) / 2.0);
            }
            Selection::Tournament(_) => {}
        }
    }

    /// Two parents, which may be the same individual.
    #[inline(always)]
    pub fn pick_pair(&self, population: &Population, rng: &mut Rng) -> [usize; 2] {
        if let Selection::Tournament(size) = self.scheme {
            let first = tournament(&population.distances, size, rng);
            return [first, tournament(&population.distances, size, rng)];
        }
        let bits = rng.bits();
        [self.wheel.spin(bits as u32), self.wheel.spin((bits >> 32) as u32)]
    }
}

/// The probability that one pick lands on an individual.
pub(super) fn odds(scheme: Selection, population: &Population, index: usize) -> f64 {
    let count = population.len() as f64;
    match scheme {
        Selection::Roulette => population.fitness[index] / population.total_fitness,
        Selection::Rank => ranks(population)[index] * 2.0 / (count * (count + 1.0)),
        Selection::Tournament(size) => {
            let own = population.distances[index];
            let worse = population.distances.iter().filter(|&&other| other > own).count() as f64;
            let equal = population.distances.iter().filter(|&&other| other == own).count() as f64;
            let all_among = |some: f64| (0..size).fold(1.0, |odds, _| odds * some / count);
            (all_among(worse + equal) - all_among(worse)) / equal
        }
    }
}

/// Each individual's rank, from 1 for the least fit. Equals get the mean of their ranks.
fn ranks(population: &Population) -> Vec<f64> {
    let distances = &population.distances;
    let nearest = distances[population.best];
    let slot = |distance: u16| usize::from(distance - nearest);
    let mut by_distance = vec![0.0; distances.iter().copied().max().map_or(0, slot) + 1];
    for &distance in distances {
        by_distance[slot(distance)] += 1.0;
    }
    let mut worse = 0.0;
    for entry in by_distance.iter_mut().rev() {
        let equal = std::mem::replace(entry, worse + (*entry + 1.0) / 2.0);
        worse += equal;
    }
    distances.iter().map(|&distance| by_distance[slot(distance)]).collect()
}

/// The nearest to an exit of `size` random picks, the first drawn winning a tie.
fn tournament(distances: &[u16], size: u32, rng: &mut Rng) -> usize {
    let entrant = |order: u32| {
        let index = rng.index(distances.len());
        u64::from(distances[index]) << 48 | u64::from(order) << 32 | index as u64
    };
    (0..size).map(entrant).fold(u64::MAX, u64::min) as u32 as usize
}

/// A roulette wheel whose rim is the 32-bit numbers.
#[derive(Clone, Debug, Default)]
struct Wheel {
    /// The last number of each individual's slice.
    ends: Vec<u32>,
    /// For each equal arc of the rim, the first slice in it, which spares a spin a search.
    guide: Vec<u16>,
    /// From a number on the rim to its arc.
    shift: u32,
}

impl Wheel {
    fn divide(&mut self, weights: &[f64], total: f64) {
        let arcs = (weights.len() * 2).next_power_of_two();
        self.shift = 32 - arcs.ilog2();
        self.ends.resize(weights.len(), 0);
        self.guide.clear();
        self.guide.resize(arcs + 1, 0);

        let scale = f64::from(u32::MAX) / total;
        let mut sum = 0.0;
        for (index, (end, weight)) in self.ends.iter_mut().zip(weights).enumerate() {
            sum += weight;
            *end = if index + 1 == weights.len() { u32::MAX } else { (sum * scale) as u32 };
            self.guide[(*end >> self.shift) as usize + 1] = index as u16 + 1;
        }
        let mut first = 0;
        for entry in &mut self.guide {
            first = first.max(*entry);
            *entry = first;
        }
    }

    #[inline(always)]
    fn spin(&self, number: u32) -> usize {
        let mut slice = usize::from(self.guide[(number >> self.shift) as usize]);
        // One step without a branch settles nearly every spin.
        slice += usize::from(self.ends[slice] < number);
        while self.ends[slice] < number {
            slice += 1;
        }
        slice
    }
}
