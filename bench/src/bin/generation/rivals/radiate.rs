use radiate::prelude::*;

use super::{CROSSOVER, LENGTH, MUTATION, POPULATION};
use crate::maze::Maze;

pub fn evolve(maze: &Maze, generations: u32) -> f64 {
    let maze = maze.clone();
    let engine = GeneticEngine::builder()
        .codec(IntCodec::<u8, _>::vector(LENGTH, 0..4))
        .population_size(POPULATION)
        .offspring_fraction(1.0)
        .max_age(usize::MAX)
        .offspring_selector(RouletteSelector::new())
        .crossover(MultiPointCrossover::new(CROSSOVER, 1))
        // It draws a gene afresh, which changes it three times in four.
        .mutator(UniformMutator::new(MUTATION * 4.0 / 3.0))
        // The raw form spares it decoding each chromosome into a new vector.
        .raw_fitness_fn(move |genotype: &Genotype<IntChromosome<u8>>| {
            maze.fitness(genotype[0].iter().map(|gene| *gene.allele())) as f32
        })
        .build();
    engine.iter().limit(generations as usize).run().unwrap().score().as_f32().into()
}
