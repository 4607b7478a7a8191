//! A map as engines are given it.

use std::sync::{Arc, OnceLock};

use crate::Grid;
use crate::evolve::Terrain;
use crate::evolve::classic::Course;

/// A map that shows no more than a [`Terrain`], with the tables that runs on it can share.
pub struct Problem {
    grid: Arc<Grid>,
    course: OnceLock<Course>,
}

impl Problem {
    /// It costs nothing until an engine starts on it.
    pub fn new(grid: Arc<Grid>) -> Self {
        Self { grid, course: OnceLock::new() }
    }

    /// The memory of the map and its tables.
    pub(crate) fn bytes(&self) -> usize {
        self.grid.walls().len()
            + self.grid.costs().kinds().len()
            + self.course.get().map_or(0, Course::bytes)
    }

    pub(super) fn terrain(&self) -> impl Terrain + Clone + Send + use<> {
        Arc::clone(&self.grid)
    }

    pub(super) fn course(&self) -> &Course {
        self.course.get_or_init(|| Course::new(&self.grid).expect("a grid always makes a course"))
    }
}
