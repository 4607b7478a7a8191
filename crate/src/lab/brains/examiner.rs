//! A worker's side of a training. It makes the maps and the trips itself, and is sent only genomes.

use serde::{Deserialize, Serialize};

use super::BrainsSpec;
use crate::brain::{Brain, Curriculum, Pilot, Settings, Task};
use crate::{Grid, Result};

/// One part of a round. A round scores a generation, and examines the champion of the one before,
/// so that no worker waits for that to be known.
#[derive(Clone, Debug)]
pub struct Job {
    pub generation: u32,
    pub part: usize,
    pub parts: usize,
    /// This part of the population, end to end.
    pub genomes: Vec<i8>,
    /// Empty in the first round, which examines the tracker and the wall follower instead.
    pub champion: Vec<i8>,
}

/// What came of a [`Job`]. All are counts, so the parts add up to the same however many there are.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Answer {
    /// Each genome's points and arrivals.
    pub(super) scores: Vec<[u32; 2]>,
    /// This part's trips on unseen maps.
    pub(super) asked: u32,
    /// The champion's arrivals on its training trips and on those, or in the first round the
    /// tracker's and the wall follower's on those.
    pub(super) arrivals: [u32; 2],
}

pub struct Examiner {
    settings: Settings,
    curriculum: Curriculum,
    unseen: Curriculum,
    exam: Vec<Task>,
}

impl Examiner {
    /// # Errors
    /// As [`BrainsRun::new`](super::BrainsRun::new).
    pub fn new(map: &Grid, spec: BrainsSpec) -> Result<Self> {
        spec.check()?;
        let curriculum = Curriculum::new(spec.maps(map), spec.seed)?;
        let (unseen, exam) = Curriculum::unseen();
        Ok(Self { settings: spec.settings, curriculum, unseen, exam })
    }

    /// # Errors
    /// If the champion is of another design.
    pub fn work(&self, job: Job) -> Result<Answer> {
        let Settings { design, trips, .. } = &self.settings;
        let trips = |generation| self.curriculum.tasks(generation, *trips);
        let exam = part_of(&self.exam, job.part, job.parts);
        let arrivals = match job.generation.checked_sub(1) {
            None => [Pilot::Tracker, Pilot::WallFollower].map(|it| self.unseen.arrivals(&it, exam)),
            Some(generation) => {
                let champion = Pilot::Brain(Brain::new(design.clone(), job.champion)?);
                let trips = trips(generation);
                let trained =
                    self.curriculum.arrivals(&champion, part_of(&trips, job.part, job.parts));
                [trained, self.unseen.arrivals(&champion, exam)]
            }
        };
        let scores = self.curriculum.score(design, &job.genomes, &trips(job.generation));
        let scores = scores.iter().map(|score| [score.points, score.arrivals]).collect();
        Ok(Answer { scores, asked: exam.len() as u32, arrivals })
    }

    /// The share of the trips on unseen maps on which any brain arrives.
    pub fn examine(&self, brain: Brain) -> f64 {
        self.unseen.success(&Pilot::Brain(brain), &self.exam)
    }
}

/// One of so many stretches, as even as they can be. Past the last there is nothing.
pub(super) fn part_of<T>(items: &[T], part: usize, parts: usize) -> &[T] {
    let border = |part: usize| items.len() * part.min(parts) / parts.max(1);
    &items[border(part)..border(part.saturating_add(1))]
}
