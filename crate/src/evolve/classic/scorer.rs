//! Scores a generation, measuring only what its fitness reads.

use super::census::{Census, Ending};
use super::course::Course;
use super::fitness::{Fitness, Rule};
use super::gauge::Gauge;
use super::population::Population;
use super::settings::Settings;
use super::walk::Walk;
use crate::Pos;
use crate::evolve::formula::{Evaluator, Name};
use crate::evolve::{CellCounter, nearness};
use crate::grid::price;

/// What a walk's last cell does not settle.
pub(super) const OF_THE_WAY: [Name; 4] = [Name::Steps, Name::Bumps, Name::Cost, Name::Cells];

/// A fitness, with its working memory.
#[derive(Clone, Debug)]
pub(super) struct Scorer {
    pub fitness: Fitness,
    evaluator: Evaluator,
    census: Census,
    /// Whether walks that end together score alike, so that one can be scored for them all.
    by_cell: bool,
    needs_census: bool,
    reads_seen: bool,
    /// Only if the fitness reads `cells`.
    counter: Option<CellCounter>,
    cells: Vec<u32>,
    /// Empty unless the fitness reads `cost` and the map has any.
    costs: Vec<f64>,
    /// Every walk's place, in order.
    everyone: Vec<u32>,
    scores: Vec<f64>,
}

impl Scorer {
    /// `past` is another's [`past`](Self::past), which counts only if this fitness reads `seen`.
    pub fn new(fitness: &Fitness, course: &Course, count: u32, past: &[Ending]) -> Self {
        let by_cell = !OF_THE_WAY.into_iter().any(|name| fitness.reads(name));
        let reads_seen = fitness.reads(Name::Seen);
        let reads_costs = course.has_costs() && fitness.reads(Name::Cost);
        Self {
            fitness: fitness.clone(),
            evaluator: match &fitness.0 {
                Rule::Formula(formula) => Evaluator::new(formula),
                Rule::Paper | Rule::Closure(_) => Evaluator::default(),
            },
            census: Census::resume(if reads_seen { past } else { &[] }),
            by_cell,
            needs_census: by_cell || reads_seen || fitness.reads(Name::Crowd),
            reads_seen,
            counter: fitness.reads(Name::Cells).then(|| CellCounter::new(course.area())),
            cells: vec![0; count as usize],
            costs: vec![0.0; if reads_costs { count as usize } else { 0 }],
            everyone: (0..count).collect(),
            scores: Vec::new(),
        }
    }

    /// All that a score owes to earlier generations.
    pub fn past(&self) -> &[Ending] {
        if self.reads_seen { &self.census.endings } else { &[] }
    }

    /// Makes the generation that was last scored an earlier one.
    pub fn move_on(&mut self) {
        self.census.disperse(self.reads_seen);
    }

    /// Scores a generation that has been walked. It may be scored again, if it changes.
    pub fn score(&mut self, all: &mut Population, course: &Course, settings: &Settings, at: u32) {
        if let Rule::Paper = self.fitness.0 {
            return all.score(|_, walk| nearness::fitness(course.distance(walk).into()));
        }
        if let Some(counter) = &mut self.counter {
            course.count_cells(&all.chromosomes, settings, counter, &mut self.cells);
        }
        for (index, cost) in self.costs.iter_mut().enumerate() {
            *cost = price::to_cost(course.price(all.chromosomes.get(index), settings));
        }
        if self.needs_census {
            self.census.count(&all.walks);
        }
        let Self { evaluator, census, scores, by_cell, .. } = self;
        let gauge = gauge(census, &self.cells, &self.costs, course, &all.walks, at);
        let rows = if *by_cell { &census.firsts } else { &self.everyone };
        scores.resize(rows.len(), 0.0);
        score_rows(&self.fitness, evaluator, &gauge, rows, scores);
        let row_of = |index: usize| census.endings[census.of_walks[index] as usize].row.into();
        all.score(|index, _| scores[if *by_cell { row_of(index) } else { index }]);
    }

    /// The walks that were last scored, and what was measured of them.
    pub fn gauge<'a>(&'a self, course: &'a Course, walks: &'a [Walk], at: u32) -> Gauge<'a> {
        gauge(&self.census, &self.cells, &self.costs, course, walks, at)
    }

    /// What the walk at `index` would score, had it ended on any cell.
    pub fn elsewhere<'a>(&'a self, gauge: Gauge<'a>, index: usize) -> impl FnMut(Pos) -> f64 + 'a {
        let mut evaluator = self.evaluator.clone();
        move |cell| {
            let mut score = [0.0];
            self.as_if_on(cell, gauge, index, |moved| {
                score_rows(&self.fitness, &mut evaluator, moved, &[0], &mut score);
            });
            score[0]
        }
    }

    /// Lends the measures of the walk at `index` alone, as if it had ended on a cell.
    pub fn as_if_on<T>(
        &self,
        cell: Pos,
        gauge: Gauge,
        index: usize,
        read: impl FnOnce(&Gauge) -> T,
    ) -> T {
        let walk = Walk { cell: gauge.course.index(cell), ..gauge.walks[index] };
        let ending = self.census.ending(walk.cell);
        let (walks, cells) = (&[walk], &gauge.cells[index..]);
        let costs = gauge.costs.get(index..).unwrap_or_default();
        let endings = &[Ending { crowd: ending.crowd.max(1), ..ending }];
        read(&Gauge { walks, cells, costs, ending_places: &[0], endings, ..gauge })
    }

    /// About how long a walk of `moves` takes to score, counted in the paper's moves.
    pub fn cost(&self, moves: u64) -> u64 {
        let walks_again = u64::from(self.counter.is_some()) + u64::from(!self.costs.is_empty());
        self.evaluator.cost() + walks_again * 3 * moves
    }
}

fn gauge<'a>(
    census: &'a Census,
    cells: &'a [u32],
    costs: &'a [f64],
    course: &'a Course,
    walks: &'a [Walk],
    generation: u32,
) -> Gauge<'a> {
    let (ending_places, endings) = (&census.of_walks, &census.endings);
    Gauge { course, generation, walks, cells, costs, ending_places, endings }
}

fn score_rows(
    fitness: &Fitness,
    evaluator: &mut Evaluator,
    gauge: &Gauge<'_>,
    rows: &[u32],
    scores: &mut [f64],
) {
    let each = scores.iter_mut().zip(rows.iter().map(|&row| row as usize));
    match &fitness.0 {
        Rule::Paper => each.for_each(|(score, row)| {
            *score = nearness::fitness(gauge.course.distance(gauge.walks[row]).into());
        }),
        Rule::Closure(closure) => {
            each.for_each(|(score, row)| *score = closure(&gauge.measures(row)));
        }
        Rule::Formula(_) => {
            evaluator.evaluate(&|name, first, into| gauge.read(name, &rows[first..], into), scores);
        }
    }
}
