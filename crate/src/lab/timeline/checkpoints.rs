//! Saved states of a run, from which any step can be replayed.
//!
//! They are evenly spaced. When they pass their cap in bytes every second one is dropped, so a
//! long run costs longer replays and no more memory.

pub(super) struct Saved<T> {
    pub step: u32,
    pub state: T,
    pub bytes: usize,
}

pub(super) struct Checkpoints<T> {
    /// In order. The first is of step 0, and is always kept.
    regular: Vec<Saved<T>>,
    /// One more, off the spacing, to shorten the replays near it.
    extra: Option<Saved<T>>,
    interval: u32,
    cap: usize,
}

impl<T> Checkpoints<T> {
    pub fn new(interval: u32, cap: usize, first: T) -> Self {
        let regular = vec![Saved { step: 0, state: first, bytes: 0 }];
        Self { regular, extra: None, interval, cap }
    }

    pub fn is_due(&self, step: u32) -> bool {
        step.is_multiple_of(self.interval) && self.regular.last().is_some_and(|it| it.step < step)
    }

    /// Whether a state of this size is worth saving: one that took most of the cap would not be.
    pub fn fits(&self, bytes: usize) -> bool {
        bytes <= self.cap / 2
    }

    pub fn push(&mut self, saved: Saved<T>) {
        self.regular.push(saved);
        while self.regular.iter().map(|saved| saved.bytes).sum::<usize>() > self.cap {
            self.interval = self.interval.saturating_mul(2);
            self.regular.retain(|saved| saved.step.is_multiple_of(self.interval));
        }
    }

    pub fn set_extra(&mut self, saved: Saved<T>) {
        self.extra = Some(saved);
    }

    /// The last checkpoint that is not after a step.
    pub fn latest(&self, step: u32) -> &Saved<T> {
        let regular = &self.regular[self.regular.partition_point(|saved| saved.step <= step) - 1];
        let is_later = |extra: &&Saved<T>| (regular.step..=step).contains(&extra.step);
        self.extra.as_ref().filter(is_later).unwrap_or(regular)
    }

    pub fn forget_after(&mut self, step: u32) {
        self.regular.retain(|saved| saved.step <= step);
        self.extra.take_if(|extra| extra.step > step);
    }

    pub fn bytes(&self) -> usize {
        self.regular.iter().chain(&self.extra).map(|saved| saved.bytes).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_evenly_spaced_checkpoints_under_the_cap() {
        let mut checkpoints = Checkpoints::new(10, 800, 0);
        for step in 1..=1_000 {
            if checkpoints.is_due(step) {
                checkpoints.push(Saved { step, state: step, bytes: 100 });
            }
        }
        assert_eq!(checkpoints.bytes(), 600);
        checkpoints.set_extra(Saved { step: 700, state: 700, bytes: 100 });
        let latest = [159, 160, 699, 799, 5_000].map(|step| checkpoints.latest(step).state);
        assert_eq!(latest, [0, 160, 640, 700, 960]);
        checkpoints.forget_after(500);
        assert_eq!(checkpoints.latest(5_000).state, 480);
    }
}
