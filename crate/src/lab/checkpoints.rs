//! Saved states of a run, from which any moment can be replayed.
//!
//! They are evenly spaced. When they pass their cap in bytes every second one is dropped, so a
//! long run costs longer replays and no more memory.

pub(super) struct Checkpoints<T> {
    /// The state at moment 0, `interval`, twice that and so on, each with its size in bytes.
    saved: Vec<(T, usize)>,
    interval: u32,
    cap: usize,
}

impl<T> Checkpoints<T> {
    /// `first` is the state at moment 0, which is always kept.
    pub fn new(interval: u32, cap: usize, first: T) -> Self {
        Self { saved: vec![(first, 0)], interval, cap }
    }

    /// Saves the state at a moment, and its size, if a checkpoint is due then.
    pub fn offer(&mut self, moment: u32, state: impl FnOnce() -> (T, usize)) {
        if u64::from(moment) != self.saved.len() as u64 * u64::from(self.interval) {
            return;
        }
        self.saved.push(state());
        while self.bytes() > self.cap {
            let mut keep = false;
            self.saved.retain(|_| {
                keep = !keep;
                keep
            });
            self.interval = self.interval.saturating_mul(2);
        }
    }

    /// The last checkpoint that is not after a moment, and when it was.
    pub fn latest(&self, moment: u32) -> (u32, &T) {
        let index = (moment / self.interval).min(self.saved.len() as u32 - 1);
        (index * self.interval, &self.saved[index as usize].0)
    }

    pub fn forget_after(&mut self, moment: u32) {
        self.saved.truncate((moment / self.interval) as usize + 1);
    }

    pub fn bytes(&self) -> usize {
        self.saved.iter().map(|(_, bytes)| bytes).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_evenly_spaced_checkpoints_under_the_cap() {
        let mut checkpoints = Checkpoints::new(10, 800, 0);
        (1..=1_000).for_each(|moment| checkpoints.offer(moment, || (moment, 100)));
        assert_eq!(checkpoints.bytes(), 600);
        assert_eq!([159, 160, 5_000].map(|at| checkpoints.latest(at).0), [0, 160, 960]);
        checkpoints.forget_after(500);
        assert_eq!(checkpoints.latest(5_000), (480, &480));
    }
}
