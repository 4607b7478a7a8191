use genetic_algorithm::strategy::evolve::prelude::*;

use super::{CROSSOVER, LENGTH, MUTATION, POPULATION, SCALE};
use crate::maze::Maze;

impl Fitness for Maze {
    type Genotype = ListGenotype<u8>;

    fn calculate_for_chromosome(
        &mut self,
        chromosome: &FitnessChromosome<Self>,
        _: &FitnessGenotype<Self>,
    ) -> Option<FitnessValue> {
        Some((self.fitness(chromosome.genes.iter().copied()) * SCALE) as FitnessValue)
    }
}

pub fn evolve(maze: &Maze, generations: u32) -> f64 {
    let genotype = ListGenotype::builder()
        .with_genes_size(LENGTH)
        .with_allele_list(vec![0, 1, 2, 3])
        .with_genes_hashing(false)
        .build();
    let evolve = Evolve::builder()
        .with_genotype(genotype.unwrap())
        .with_target_population_size(POPULATION)
        .with_select(SelectTournament::new(0.5, 0.0, 2))
        .with_crossover(CrossoverSinglePoint::new(1.0, CROSSOVER))
        .with_mutate(MutateMultiGene::new((LENGTH as f32 * MUTATION) as usize, 1.0))
        .with_fitness(maze.clone())
        .with_max_generations(generations as usize)
        .call();
    evolve.unwrap().best_fitness_score().unwrap() as f64 / SCALE
}
