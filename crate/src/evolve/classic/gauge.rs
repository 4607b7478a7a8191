//! What each name of a formula is worth for a walk.

use super::census::Ending;
use super::course::Course;
use super::fitness::Measures;
use super::walk::Walk;
use crate::Pos;
use crate::evolve::formula::Name;

/// Some walks, with as much as has been measured of them. What has not must not be read.
#[derive(Clone, Copy)]
pub(super) struct Gauge<'a> {
    pub course: &'a Course,
    pub generation: u32,
    pub walks: &'a [Walk],
    /// For each walk, the distinct cells that it entered.
    pub cells: &'a [u32],
    /// For each walk, what it paid. Empty on a map without costs.
    pub costs: &'a [f64],
    /// For each walk, a place in `endings`.
    pub ending_places: &'a [u32],
    pub endings: &'a [Ending],
}

impl Gauge<'_> {
    /// Fills a column with a name's value for each of the walks at `rows`.
    pub fn read(&self, name: Name, rows: &[u32], column: &mut [f64]) {
        let Self { course, walks, .. } = *self;
        let ending = |row: usize| &self.endings[self.ending_places[row] as usize];
        /// A loop for each name, with no choice left inside it.
        macro_rules! fill {
            (|$row:ident| $value:expr) => {
                for (value, &row) in column.iter_mut().zip(rows) {
                    let $row = row as usize;
                    *value = f64::from($value);
                }
            };
        }
        match name {
            Name::X => fill!(|row| course.pos(walks[row]).x),
            Name::Y => fill!(|row| course.pos(walks[row]).y),
            Name::Dx => fill!(|row| course.dx(walks[row])),
            Name::Dy => fill!(|row| course.distance(walks[row]) - course.dx(walks[row])),
            Name::Distance => fill!(|row| course.distance(walks[row])),
            Name::Arrived => fill!(|row| course.distance(walks[row]) == 0),
            Name::Cost if !self.costs.is_empty() => fill!(|row| self.costs[row]),
            Name::Steps | Name::Cost => fill!(|row| walks[row].steps),
            Name::Bumps => fill!(|row| walks[row].moves - walks[row].steps),
            Name::Cells => fill!(|row| self.cells[row]),
            Name::Crowd => fill!(|row| ending(row).crowd),
            Name::Seen => fill!(|row| ending(row).seen as f64),
            Name::Generation => column.fill(self.generation.into()),
        }
    }

    pub fn value(&self, name: Name, row: usize) -> f64 {
        let mut value = [0.0];
        self.read(name, &[row as u32], &mut value);
        value[0]
    }

    pub fn measures(&self, row: usize) -> Measures {
        let whole = |name| self.value(name, row) as u32;
        Measures {
            end: Pos::new(whole(Name::X), whole(Name::Y)),
            dx: whole(Name::Dx),
            dy: whole(Name::Dy),
            distance: whole(Name::Distance),
            arrived: whole(Name::Arrived) == 1,
            steps: whole(Name::Steps),
            bumps: whole(Name::Bumps),
            cost: self.value(Name::Cost, row),
            cells: whole(Name::Cells),
            crowd: whole(Name::Crowd),
            seen: self.value(Name::Seen, row) as u64,
            generation: self.generation,
        }
    }
}
