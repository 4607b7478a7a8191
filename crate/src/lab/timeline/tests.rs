use super::*;
use crate::rng::Rng;

const LAST: u32 = 400;

/// A number that every step and every event stirs, so that any slip in a replay shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Hash {
    now: u32,
    value: u64,
}

impl Simulation for Hash {
    type Checkpoint = Self;
    type Event = u64;

    fn now(&self) -> u32 {
        self.now
    }

    fn is_finished(&self) -> bool {
        self.now == LAST
    }

    fn step(&mut self) {
        *self = Self { now: self.now + 1, value: self.value.wrapping_mul(31).wrapping_add(1) };
    }

    fn checkpoint(&self) -> Self {
        *self
    }

    /// Now and then too large to save.
    fn checkpoint_bytes(&self) -> usize {
        if self.value.is_multiple_of(5) { 90 } else { 10 }
    }

    fn restore(&mut self, checkpoint: &Self) {
        *self = *checkpoint;
    }

    fn apply(&mut self, event: &u64) -> Result<()> {
        self.value = self.value.rotate_left(7) ^ crate::limits::check("events", *event, 0..=7)?;
        Ok(())
    }
}

const BUDGET: Budget = Budget { interval: 4, bytes: 100, slice: 3 };

fn from_the_start(events: &[(u32, u64)], target: u32) -> Hash {
    let mut hash = Hash::default();
    loop {
        let now = hash.now;
        events.iter().filter(|it| it.0 == now).for_each(|it| hash.apply(&it.1).unwrap());
        if now == target.min(LAST) {
            return hash;
        }
        hash.step();
    }
}

#[test]
fn after_any_seeks_and_events_the_present_is_that_of_a_replay_from_the_start() {
    let (mut rng, mut log) = (Rng::new(1), Vec::new());
    let mut timeline = Timeline::new(Hash::default(), BUDGET);
    for _ in 0..2_000 {
        let target = rng.below(LAST + 50);
        while !timeline.seek(target, &mut || rng.chance(0.8)) {}
        let (now, event) = (target.min(LAST), rng.below(40).into());
        if timeline.act(event).is_ok() {
            log.retain(|&(step, _)| step <= now);
            log.push((now, event));
            assert_eq!(timeline.end(), now);
        }
        assert_eq!((*timeline.present(), timeline.events()), (from_the_start(&log, now), &log[..]));
        assert!(timeline.bytes() <= 110);
    }
}

#[test]
fn a_recording_replays_and_play_stops_where_it_is_told_to() {
    let events = vec![(0, 3), (9, 1), (9, 2), (70, 5)];
    let mut timeline = Timeline::recorded(Hash::default(), BUDGET, events.clone(), 50);
    assert_eq!((timeline.end(), timeline.later_events().len()), (70, 3));
    assert!(timeline.play(u32::MAX, &mut || true, |hash| hash.now == 10));
    assert_eq!(*timeline.present(), from_the_start(&events, 10));
    assert_eq!(timeline.later_events(), [(70, 5)]);
}
