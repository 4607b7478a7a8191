//! From one generation's chromosomes to the next's: elites, selection, crossover, mutation.
//!
//! Shared links replay the order of the random draws here and in the operators.

use super::crossover::{cross, draw_mask};
use super::genes::Chromosomes;
use super::island::{Island, Weights};
use super::mutation::Mutator;
use super::population::Population;
use super::selection::Selector;
use super::settings::{Breeding, Settings};
use crate::rng::Rng;

/// Under adaptive rates, the share of the mutation rate that even the best parent passes on.
const MUTATION_FLOOR: f64 = 1.0 / 3.0;

/// How an individual came to be. Its mutations are where it differs from this recipe.
#[derive(Clone, Debug)]
pub(crate) enum Birth {
    Elite {
        parent: usize,
    },
    Migrant {
        parent: usize,
    },
    /// A climber's.
    Mutant {
        parent: usize,
    },
    Child {
        parents: [usize; 2],
        /// Whether it is its parents' second child, for which they have changed places.
        younger: bool,
        /// The generator as it was when they were picked, which can draw their rivals again.
        picked_by: Rng,
        /// The genes that came from the second parent.
        mask: Vec<u64>,
        crossover: f64,
        mutation: f64,
    },
}

/// The operators, with their working memory.
#[derive(Clone, Debug)]
pub(super) struct Breeder {
    settings: Settings,
    selector: Selector,
    mutator: Mutator,
    mask: Vec<u64>,
    /// The next generation. Its memory changes places with the current one's.
    children: Chromosomes,
}

impl Breeder {
    pub fn new(settings: &Settings) -> Self {
        let children = Chromosomes::new(settings.population, settings.length);
        Self {
            settings: *settings,
            selector: Selector::new(settings.selection),
            mutator: Mutator::new(settings.mutation, settings.encoding),
            mask: vec![0; children.stride],
            children,
        }
    }

    /// Replaces the population's chromosomes by their children's, noting each birth if asked to.
    pub fn breed(
        &mut self,
        population: &mut Population,
        rng: &mut Rng,
        mut births: Option<&mut Vec<Birth>>,
    ) {
        if self.settings.breeding == Breeding::Random {
            return randomise(population, rng);
        }
        let words = self.children.words.len();
        // The second child of an island's odd last place is born in the next place, and dropped.
        self.children.words.resize(words + self.children.stride, 0);
        for island in population.islands() {
            if self.settings.breeding == Breeding::Climbing {
                self.climb(&island, &population.chromosomes, rng, births.as_deref_mut());
            } else {
                self.keep_elites(&island, &population.chromosomes, births.as_deref_mut());
                self.mate(&island, &population.chromosomes, rng, births.as_deref_mut());
            }
        }
        self.children.words.truncate(words);
        std::mem::swap(&mut population.chromosomes, &mut self.children);
    }

    /// Keeps an island's best, so that it is scored again, and fills the rest with its mutants.
    fn climb(
        &mut self,
        island: &Island<'_>,
        parents: &Chromosomes,
        rng: &mut Rng,
        births: Option<&mut Vec<Birth>>,
    ) {
        let (parent, stride) = (island.first + island.totals.best, parents.stride);
        let children = &mut self.children.words[island.first * stride..][..island.len() * stride];
        for child in children.chunks_exact_mut(stride) {
            child.copy_from_slice(parents.get(parent));
        }
        self.mutator.mutate(&mut children[stride..], rng);
        if let Some(births) = births {
            births.push(Birth::Elite { parent });
            births.extend((1..island.len()).map(|_| Birth::Mutant { parent }));
        }
    }

    fn keep_elites(
        &mut self,
        island: &Island<'_>,
        parents: &Chromosomes,
        mut births: Option<&mut Vec<Birth>>,
    ) {
        if self.settings.elites == 0 {
            return;
        }
        for (place, elite) in (island.first..).zip(island.ranking(self.settings.elites as usize)) {
            let parent = island.first + elite;
            self.children.get_mut(place).copy_from_slice(parents.get(parent));
            if let Some(births) = &mut births {
                births.push(Birth::Elite { parent });
            }
        }
    }

    /// Fills an island's places after the elites, two at a time.
    // On its own, its loop keeps more in registers.
    #[inline(never)]
    fn mate(
        &mut self,
        island: &Island<'_>,
        chromosomes: &Chromosomes,
        rng: &mut Rng,
        mut births: Option<&mut Vec<Birth>>,
    ) {
        let Self { settings, selector, mutator, mask, children } = self;
        let (adaptive, stride) = (settings.breeding == Breeding::Adaptive, children.stride);
        let weights = adaptive.then(|| island.weights());
        let share = |parent| {
            let share = |weights| rate_share(weights, island.totals.best, parent - island.first);
            weights.as_ref().map_or(1.0, share)
        };
        let [first, end] =
            [settings.elites as usize, island.len()].map(|at| (island.first + at) * stride);

        selector.prepare(island);
        for start in (first..end).step_by(2 * stride) {
            let picked_by = births.is_some().then(|| rng.clone());
            let [a, b] = selector.pick_pair(rng);
            let [a, b] = [island.first + a, island.first + b];
            let crossover =
                settings.crossover * if adaptive { share(a).min(share(b)) } else { 1.0 };
            draw_mask(settings, crossover, rng, mask);
            cross([chromosomes.get(a), chromosomes.get(b)], mask, &mut children.words[start..]);
            if !adaptive && births.is_none() {
                continue;
            }
            let pair = children.words[start..end].chunks_exact_mut(stride);
            for ((younger, parents), child) in
                [(false, [a, b]), (true, [b, a])].into_iter().zip(pair)
            {
                let mut mutation = settings.mutation;
                if adaptive {
                    let share = share(parents[0]).max(MUTATION_FLOOR);
                    mutator.mutate_less(share, child, rng);
                    mutation *= share;
                }
                if let (Some(births), Some(picked_by)) = (&mut births, picked_by.clone()) {
                    let mask = mask.clone();
                    births.push(Birth::Child {
                        parents,
                        younger,
                        picked_by,
                        mask,
                        crossover,
                        mutation,
                    });
                }
            }
        }
        if !adaptive {
            mutator.mutate(&mut children.words[first..end], rng);
        }
    }
}

/// Draws every chromosome afresh.
pub(super) fn randomise(population: &mut Population, rng: &mut Rng) {
    population.chromosomes.words.fill_with(|| rng.bits());
}

/// The share of the full rates for a parent: all up to the mean fitness, falling to 0 at the best.
///
/// When all are equally fit there is nobody to spare, and the share is 1.
fn rate_share(Weights { each, total }: &Weights<'_>, best: usize, parent: usize) -> f64 {
    // Rounding can leave the mean of equal numbers a hair below them.
    const ROUNDING: f64 = 1e-9;
    let best = each[best];
    let lead = best - total / each.len() as f64;
    if lead <= best * ROUNDING { 1.0 } else { ((best - each[parent]) / lead).min(1.0) }
}
