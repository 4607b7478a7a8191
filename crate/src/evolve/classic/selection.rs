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
            let first = tournament(&population.fitness, size, rng);
            return [first, tournament(&population.fitness, size, rng)];
        }
        let bits = rng.bits();
        [self.wheel.spin(bits as u32), self.wheel.spin((bits >> 32) as u32)]
    }
}

/// For each individual, the probability that one pick lands on it.
pub(super) fn odds(scheme: Selection, population: &Population) -> Vec<f64> {
    let (fitness, count) = (&population.fitness, population.len() as f64);
    match scheme {
        Selection::Roulette => fitness.iter().map(|it| it / population.total_fitness).collect(),
        Selection::Rank => {
            ranks(population).iter().map(|rank| rank * 2.0 / (count * (count + 1.0))).collect()
        }
        Selection::Tournament(size) => {
            let all_among = |some: f64| (0..size).fold(1.0, |odds, _| odds * some / count);
            by_standing(population, &|worse, equal| {
                (all_among(worse + equal) - all_among(worse)) / equal
            })
        }
    }
}

/// Each individual's rank, from 1 for the least fit. Equals get the mean of their ranks.
fn ranks(population: &Population) -> Vec<f64> {
    by_standing(population, &|worse, equal| worse + (equal + 1.0) / 2.0)
}

/// A value for each individual, from how many are less fit and how many, with it, are as fit.
fn by_standing(population: &Population, value: &dyn Fn(f64, f64) -> f64) -> Vec<f64> {
    let (fitness, mut values) = (&population.fitness, vec![0.0; population.len()]);
    let mut worse = population.len();
    for equals in population.ranking(usize::MAX).chunk_by(|&a, &b| fitness[a] == fitness[b]) {
        worse -= equals.len();
        let value = value(worse as f64, equals.len() as f64);
        equals.iter().for_each(|&index| values[index] = value);
    }
    values
}

/// The entrants of the tournaments for a pair of parents, if `rng` was about to draw those.
pub(super) fn entrants(scheme: Selection, count: usize, mut rng: Rng) -> [Vec<u32>; 2] {
    let size = if let Selection::Tournament(size) = scheme { size } else { 0 };
    [(); 2].map(|()| (0..size).map(|_| rng.index(count) as u32).collect())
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
