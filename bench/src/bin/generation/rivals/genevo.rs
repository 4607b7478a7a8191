use genevo::operator::prelude::*;
use genevo::population::ValueEncodedGenomeBuilder;
use genevo::prelude::*;

use super::{LENGTH, MUTATION, POPULATION, SCALE};
use crate::maze::Maze;

impl FitnessFunction<Vec<u8>, usize> for Maze {
    fn fitness_of(&self, genes: &Vec<u8>) -> usize {
        (self.fitness(genes.iter().copied()) * SCALE) as usize
    }

    fn average(&self, scores: &[usize]) -> usize {
        scores.iter().sum::<usize>() / scores.len()
    }

    fn highest_possible_fitness(&self) -> usize {
        SCALE as usize
    }

    fn lowest_possible_fitness(&self) -> usize {
        0
    }
}

pub fn evolve(maze: &Maze, generations: u32) -> f64 {
    let population: Population<Vec<u8>> = build_population()
        .with_genome_builder(ValueEncodedGenomeBuilder::new(LENGTH, 0, 4))
        .of_size(POPULATION)
        .uniform_at_random();
    let algorithm = genetic_algorithm()
        .with_evaluation(maze.clone())
        .with_selection(RouletteWheelSelector::new(0.5, 2))
        .with_crossover(SinglePointCrossBreeder::new())
        .with_mutation(RandomValueMutator::new(MUTATION.into(), 0, 4))
        .with_reinsertion(UniformReinserter::new(1.0))
        .with_initial_population(population)
        .build();
    let mut simulation = simulate(algorithm).until(GenerationLimit::new(u64::MAX)).build();
    let mut step = |_| match simulation.step().unwrap() {
        SimResult::Intermediate(state) | SimResult::Final(state, ..) => {
            state.result.best_solution.solution.fitness
        }
    };
    (0..generations).map(&mut step).max().unwrap() as f64 / SCALE
}
