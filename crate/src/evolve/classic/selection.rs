//! Choosing parents on one island. Equally fit individuals always have equal odds.

use super::island::Island;
use super::settings::Selection;
use crate::rng::Rng;

/// A selection scheme with its working memory.
#[derive(Clone, Debug)]
pub(super) struct Selector {
    scheme: Selection,
    wheel: Wheel,
    /// What a tournament compares: the scores, or the ranks if one of those may be NaN.
    strengths: Vec<f64>,
}

impl Selector {
    pub fn new(scheme: Selection) -> Self {
        Self { scheme, wheel: Wheel::default(), strengths: Vec::new() }
    }

    /// Readies the selector to pick from an island.
    pub fn prepare(&mut self, island: &Island<'_>) {
        match self.scheme {
            Selection::Roulette => {
                let weights = island.weights();
                self.wheel.divide(&weights.each, weights.total);
            }
            Selection::Rank => {
                let count = island.len() as f64;
                self.wheel.divide(&ranks(island), count * (count + 1.0) / 2.0);
            }
            Selection::Tournament(_) if island.totals.fitness.is_nan() => {
                self.strengths = ranks(island);
            }
            Selection::Tournament(_) => island.fitness.clone_into(&mut self.strengths),
        }
    }

    /// The places on that island of two parents, which may be the same individual.
    #[inline(always)]
    pub fn pick_pair(&self, rng: &mut Rng) -> [usize; 2] {
        if let Selection::Tournament(size) = self.scheme {
            let first = tournament(&self.strengths, size, rng);
            return [first, tournament(&self.strengths, size, rng)];
        }
        let bits = rng.bits();
        [self.wheel.spin(bits as u32), self.wheel.spin((bits >> 32) as u32)]
    }
}

/// For each member of an island, the probability that one pick lands on it.
pub(super) fn odds(scheme: Selection, island: &Island<'_>) -> Vec<f64> {
    let count = island.len() as f64;
    match scheme {
        Selection::Roulette => {
            let weights = island.weights();
            weights.each.iter().map(|weight| weight / weights.total).collect()
        }
        Selection::Rank => {
            ranks(island).iter().map(|rank| rank * 2.0 / (count * (count + 1.0))).collect()
        }
        Selection::Tournament(size) => {
            let all_among = |some: f64| (0..size).fold(1.0, |odds, _| odds * some / count);
            by_standing(island, &|worse, equal| {
                (all_among(worse + equal) - all_among(worse)) / equal
            })
        }
    }
}

/// Each individual's rank, from 1 for the least fit. Equals get the mean of their ranks.
fn ranks(island: &Island<'_>) -> Vec<f64> {
    by_standing(island, &|worse, equal| worse + (equal + 1.0) / 2.0)
}

/// A value for each individual, from how many are less fit and how many, with it, are as fit.
fn by_standing(island: &Island<'_>, value: &dyn Fn(f64, f64) -> f64) -> Vec<f64> {
    let (fitness, mut values) = (island.fitness, vec![0.0; island.len()]);
    // NaN ranks last, so whatever follows one is another.
    let are_equal = |&a: &usize, &b: &usize| fitness[a] == fitness[b] || fitness[a].is_nan();
    let mut worse = island.len();
    for equals in island.ranking(usize::MAX).chunk_by(are_equal) {
        worse -= equals.len();
        let value = value(worse as f64, equals.len() as f64);
        equals.iter().for_each(|&index| values[index] = value);
    }
    values
}

/// The entrants of the tournaments for a pair of parents, if `rng` was about to draw those.
pub(super) fn entrants(scheme: Selection, island: &Island<'_>, mut rng: Rng) -> [Vec<u32>; 2] {
    let size = if let Selection::Tournament(size) = scheme { size } else { 0 };
    [(); 2].map(|()| (0..size).map(|_| (island.first + rng.index(island.len())) as u32).collect())
}

/// The fittest of `size` random picks, the first drawn winning a tie.
#[inline(always)]
fn tournament(fitness: &[f64], size: u32, rng: &mut Rng) -> usize {
    let mut winner = rng.index(fitness.len());
    let mut best = fitness[winner];
    for _ in 1..size {
        let entrant = rng.index(fitness.len());
        let score = fitness[entrant];
        winner = std::hint::select_unpredictable(score > best, entrant, winner);
        best = if score > best { score } else { best };
    }
    winner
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
