//! Following a niche child back. Its parent is a cell, so we look for the walk that gave that cell
//! its genome.

use super::Run;
use super::evolution::Evolution;
use crate::Pos;
use crate::evolve::niche::Outcome;

impl Run {
    /// The generation and index of the walk whose genome the archive held for `cell` as this
    /// generation began. `None` for the entrance. The run is left as it was.
    pub fn author(&mut self, cell: Pos) -> Option<(u32, u32)> {
        let present = self.generation();
        let author = self.find_author(cell, present.saturating_sub(1));
        self.go_to(present);
        author
    }

    fn find_author(&mut self, cell: Pos, by: u32) -> Option<(u32, u32)> {
        // A cell's genome only ever gets shorter, so the generation can be found by halving.
        let steps = self.steps_at(by, cell)?;
        let (mut first, mut last) = (0, by);
        while first < last {
            let middle = first.midpoint(last);
            if self.steps_at(middle, cell) == Some(steps) {
                last = middle;
            } else {
                first = middle + 1;
            }
        }
        self.go_to(first);
        let Evolution::Niche(run) = &self.evolution else { return None };
        let index = (0..self.population()).rfind(|&index| {
            let outcomes = run.walk(index).tail.iter().map(|&(_, outcome)| outcome);
            outcomes.zip(&self.trace(index)[1..]).any(|(outcome, &entered)| {
                entered == cell && matches!(outcome, Outcome::Discovered | Outcome::Shortened)
            })
        })?;
        Some((first, index as u32))
    }

    fn steps_at(&mut self, generation: u32, cell: Pos) -> Option<u32> {
        self.go_to(generation);
        let Evolution::Niche(run) = &self.evolution else { return None };
        run.archive().steps(cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::generate::{Style, generate};
    use crate::lab::run::{Engine, Origin, RunSpec};

    #[test]
    fn following_parents_leads_back_through_earlier_generations_to_the_entrance() {
        let grid = generate(Style::Loops, 41, 41, 1).unwrap();
        let entrance = grid.start();
        let spec = RunSpec { population: Some(10), ..RunSpec::new(Engine::Niche, 1) };
        let mut run = Run::new(grid.into(), &spec).unwrap();
        run.go_to(30);
        let (mut index, mut followed) = (0, 0);
        while let Origin::Niche { parent, .. } = run.inspect(index).unwrap().origin
            && parent != entrance
        {
            let present = run.generation();
            let (generation, author) = run.author(parent).unwrap();
            assert!(generation < present && run.generation() == present);
            run.go_to(generation);
            (index, followed) = (author as usize, followed + 1);
            assert!(run.trace(index).contains(&parent));
        }
        assert!(followed > 2);
        assert_eq!(run.author(entrance), None);
    }
}
