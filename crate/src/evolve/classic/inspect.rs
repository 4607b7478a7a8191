//! What the lab needs to show a generation and to explain an individual.

use super::fitness::Rule;
use super::gauge::Gauge;
use super::scorer::OF_THE_WAY;
use super::walk::Walk;
use super::{Breeding, Classic, Course, Encoding, Selection, Settings, diversity, selection};
use crate::Pos;
use crate::evolve::formula::{NAMES, Name};
use crate::rng::Rng;

impl Classic {
    pub(crate) fn course(&self) -> &Course {
        &self.course
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn chromosome(&self, index: usize) -> &[u64] {
        self.population.chromosomes.get(index)
    }

    /// Where each individual ended.
    pub(crate) fn walks(&self) -> &[Walk] {
        &self.population.walks
    }

    pub(crate) fn fitness(&self) -> &[f64] {
        &self.population.fitness
    }

    pub(crate) fn island_of(&self, index: usize) -> usize {
        self.population.island_of(index)
    }

    /// The distance and steps of the best walk so far.
    pub(crate) fn champion(&self) -> (u16, u16) {
        (self.course.distance(self.progress.champion_walk), self.progress.champion_walk.steps)
    }

    /// About how long a generation takes, counted in the paper's moves.
    pub(crate) fn work(&self) -> u64 {
        /// Drawing an entrant takes about as long as this many moves, and so does a try in a
        /// corridor.
        const DRAW: u64 = 6;
        let Settings { population, length, selection, encoding, .. } = self.settings;
        let (population, mut moves) = (u64::from(population), u64::from(length));
        if encoding == Encoding::Corridors {
            moves = moves.max(DRAW * self.population.tries / population);
        }
        let entrants = if let Selection::Tournament(size) = selection { size } else { 1 };
        population * (moves + DRAW * u64::from(entrants) + self.scorer.cost(moves))
    }

    /// For each individual, the probability that one pick of a parent on its island lands on it.
    pub(crate) fn odds(&self) -> Vec<f64> {
        let mut odds = Vec::new();
        for island in self.population.islands() {
            if self.settings.breeding == Breeding::Climbing {
                odds.extend((0..island.len()).map(|it| f64::from(it == island.totals.best)));
            } else {
                odds.extend(selection::odds(self.settings.selection, &island));
            }
        }
        odds
    }

    /// The entrants of the tournaments that `parent` and its mate won, if they won any.
    pub(crate) fn entrants(&self, parent: usize, picked_by: &Rng) -> [Vec<u32>; 2] {
        let island = self.population.islands().nth(self.island_of(parent));
        let island = island.expect("everyone lives on an island");
        selection::entrants(self.settings.selection, &island, picked_by.clone())
    }

    /// The mean share of places at which two of the chromosomes differ.
    pub(crate) fn gene_diversity(&self) -> f64 {
        let Settings { length, encoding, .. } = self.settings;
        diversity::gene_diversity(&self.population.chromosomes, length as usize, encoding)
    }

    /// The formula with an individual's numbers in it. Of a closure there is only the score.
    pub(crate) fn formula_for(&self, index: usize) -> String {
        self.work_out(&self.gauge(), index)
    }

    /// The same for the fittest, had it ended on a cell.
    pub(crate) fn formula_at(&self, cell: Pos) -> String {
        self.scorer.as_if_on(cell, self.gauge(), self.population.best, |it| self.work_out(it, 0))
    }

    fn work_out(&self, gauge: &Gauge, row: usize) -> String {
        let measure = |name| gauge.value(name, row);
        match &self.scorer.fitness.0 {
            Rule::Paper => format!("1/({}+1)", measure(Name::Distance)),
            Rule::Formula(formula) => formula.working(&measure),
            Rule::Closure(closure) => closure(&gauge.measures(row)).to_string(),
        }
    }

    /// What the fittest would score, had it ended on any cell.
    pub(crate) fn scores_by_cell(&self) -> impl FnMut(Pos) -> f64 {
        self.scorer.elsewhere(self.gauge(), self.population.best)
    }

    /// What those scores owe to the fittest's own walk.
    pub(crate) fn held(&self) -> Vec<(&'static str, f64)> {
        let read = OF_THE_WAY.into_iter().filter(|&name| self.scorer.fitness.reads(name));
        read.map(|name| (NAMES[name as usize], self.gauge().value(name, self.population.best)))
            .collect()
    }

    /// Whether the same walk may score otherwise in another generation.
    pub(crate) fn scores_shift(&self) -> bool {
        let shifting = [Name::Crowd, Name::Seen, Name::Generation];
        shifting.into_iter().any(|name| self.scorer.fitness.reads(name))
    }

    fn gauge(&self) -> Gauge<'_> {
        self.scorer.gauge(&self.course, self.walks(), self.generation())
    }
}
