//! Migration round a ring of islands.
//!
//! Each island's best parent is copied before it breeds. Once the children have been scored, that
//! copy takes the place of the worst on the next island.

use super::breeder::Birth;
use super::population::Population;
use super::walk::Walk;

pub(super) struct Migrant {
    parent: usize,
    chromosome: Vec<u64>,
    walk: Walk,
}

/// A copy of the best of the island before, for each island in turn.
pub(super) fn depart(population: &Population) -> Vec<Migrant> {
    let bests = population.islands().map(|island| island.first + island.totals.best);
    let copy = |parent| {
        let chromosome = population.chromosomes.get(parent).to_vec();
        Migrant { parent, chromosome, walk: population.walks[parent] }
    };
    let mut migrants: Vec<Migrant> = bests.map(copy).collect();
    let last = migrants.pop();
    last.into_iter().chain(migrants).collect()
}

/// Puts each migrant in its place. The generation must then be scored again.
pub(super) fn land(
    migrants: Vec<Migrant>,
    population: &mut Population,
    mut births: Option<&mut Vec<Birth>>,
) {
    let places: Vec<usize> = population
        .islands()
        .map(|island| island.first + island.ranking(usize::MAX)[island.len() - 1])
        .collect();
    for (Migrant { parent, chromosome, walk }, place) in migrants.into_iter().zip(places) {
        population.chromosomes.get_mut(place).copy_from_slice(&chromosome);
        population.walks[place] = walk;
        if let Some(births) = &mut births {
            births[place] = Birth::Migrant { parent };
        }
    }
}
