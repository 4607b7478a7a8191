//! Exact travel to any step of anything that steps: a run, a set of routes, an arena.
//!
//! The past is not stored but replayed, from the nearest checkpoint and with a log of the events
//! that came from outside. Live events and replayed ones go through the same code.

mod checkpoints;
#[cfg(test)]
mod tests;

use checkpoints::{Checkpoints, Saved};

use crate::Result;

/// How many times Back can follow a long replay before it needs another.
const QUICK_BACKS: u32 = 32;

/// Says whether a slice of work may go on.
pub type HasTime<'a> = &'a mut dyn FnMut() -> bool;

/// Something whose next state follows from its present one and the events that it is given.
pub(crate) trait Simulation {
    type Checkpoint;
    /// What can be done to it from outside: [`std::convert::Infallible`] if nothing.
    type Event;

    /// The steps made so far.
    fn now(&self) -> u32;
    /// Whether there is no next step.
    fn is_finished(&self) -> bool;
    fn step(&mut self);

    /// Works on the next step while `has_time`, and says whether it was made. If not, the present
    /// is as it was, and the next call goes on with the work.
    fn step_within(&mut self, _has_time: HasTime) -> bool {
        self.step();
        true
    }

    fn checkpoint(&self) -> Self::Checkpoint;
    /// The memory that a checkpoint would take now.
    fn checkpoint_bytes(&self) -> usize;
    fn restore(&mut self, checkpoint: &Self::Checkpoint);

    /// Takes an event, or refuses it and stays as it is.
    fn apply(&mut self, event: &Self::Event) -> Result<()>;

    /// Whether an event makes the one just before it, at the same step, needless in the log.
    fn supersedes(_event: &Self::Event, _earlier: &Self::Event) -> bool {
        false
    }

    /// Drops whatever it keeps of later steps.
    fn forget_future(&mut self) {}
}

/// What a timeline may spend on its checkpoints and on its clock.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// The steps between checkpoints, until there are too many.
    pub interval: u32,
    /// The most that they may take.
    pub bytes: usize,
    /// The steps between looks at the clock.
    pub slice: u32,
}

pub(crate) struct Timeline<S: Simulation> {
    simulation: S,
    /// Each is of a step before its events.
    checkpoints: Checkpoints<S::Checkpoint>,
    /// In order. An event takes effect after the step that it is stamped with.
    events: Vec<(u32, S::Event)>,
    /// How many of them have taken effect.
    applied: usize,
    end: u32,
    slice: u32,
}

impl<S: Simulation> Timeline<S> {
    /// From a simulation at step 0.
    pub fn new(simulation: S, budget: Budget) -> Self {
        Self::recorded(simulation, budget, Vec::new(), 0)
    }

    /// The same, with a future to replay: its events, in order, and the step that it reached.
    pub fn recorded(simulation: S, budget: Budget, events: Vec<(u32, S::Event)>, end: u32) -> Self {
        let checkpoints = Checkpoints::new(budget.interval, budget.bytes, simulation.checkpoint());
        let end = events.last().map_or(0, |(step, _)| *step).max(end);
        let mut timeline =
            Self { simulation, checkpoints, events, applied: 0, end, slice: budget.slice };
        timeline.apply_due_events();
        timeline
    }

    /// The simulation at the step on show.
    pub fn present(&self) -> &S {
        &self.simulation
    }

    /// The same, to change what has no bearing on its steps.
    pub fn present_mut(&mut self) -> &mut S {
        &mut self.simulation
    }

    /// The furthest step that has been reached, or that has an event.
    pub fn end(&self) -> u32 {
        self.end
    }

    /// The whole log.
    pub fn events(&self) -> &[(u32, S::Event)] {
        &self.events
    }

    /// Those of its events that have yet to take effect.
    pub fn later_events(&self) -> &[(u32, S::Event)] {
        &self.events[self.applied..]
    }

    /// The memory held by checkpoints.
    pub fn bytes(&self) -> usize {
        self.checkpoints.bytes()
    }

    /// Works toward a step, forward or back, while `has_time`, and always makes some progress.
    ///
    /// True once it is there, or has finished short of it. Until then, call it again.
    pub fn seek(&mut self, target: u32, has_time: HasTime) -> bool {
        self.jump_near(target);
        self.play(target, has_time, |_| false)
    }

    /// Restores the last checkpoint up to a step, unless the present is at least as good a start.
    pub fn jump_near(&mut self, target: u32) {
        if !(self.checkpoints.latest(target).step..=target).contains(&self.simulation.now()) {
            self.restore(target);
        }
    }

    /// As [`seek`](Self::seek), but through every step from here on, and no further than the
    /// first at which `stops`.
    pub fn play(&mut self, target: u32, has_time: HasTime, stops: impl Fn(&S) -> bool) -> bool {
        let is_done = |now: &S| now.now() >= target || now.is_finished() || stops(now);
        while !is_done(&self.simulation) {
            if !self.simulation.step_within(has_time) {
                return false;
            }
            self.after_step(target);
            if self.simulation.now().is_multiple_of(self.slice) && !has_time() {
                return is_done(&self.simulation);
            }
        }
        true
    }

    /// Goes on by one step. Returns false, and stays, if there is none.
    pub fn step(&mut self) -> bool {
        let goes_on = !self.simulation.is_finished();
        if goes_on {
            self.simulation.step();
            self.after_step(0);
        }
        goes_on
    }

    /// Does something now, and forgets all that came after.
    ///
    /// # Errors
    /// If the event is refused, which leaves all as it was.
    pub fn act(&mut self, event: S::Event) -> Result<()> {
        self.simulation.apply(&event)?;
        self.forget_future();
        self.events.pop_if(|(step, earlier)| *step == self.end && S::supersedes(&event, earlier));
        self.events.push((self.end, event));
        self.applied = self.events.len();
        Ok(())
    }

    /// Drops the later events, and ends the timeline here.
    pub fn forget_future(&mut self) {
        self.events.truncate(self.applied);
        self.end = self.simulation.now();
        self.checkpoints.forget_after(self.end);
        self.simulation.forget_future();
    }

    /// The same, and takes back the events of this step.
    pub fn retract(&mut self) {
        let now = self.simulation.now();
        let earlier = self.events.partition_point(|(step, _)| *step < now);
        if earlier < self.applied {
            self.events.truncate(earlier);
            self.restore(now);
            self.play(now, &mut || true, |_| false);
        }
        self.forget_future();
    }

    /// Goes to the last checkpoint up to a step.
    fn restore(&mut self, target: u32) {
        let saved = self.checkpoints.latest(target);
        self.simulation.restore(&saved.state);
        self.applied = self.events.partition_point(|(step, _)| *step < saved.step);
        self.apply_due_events();
    }

    /// Keeps checkpoints and takes events, on the way to a target.
    fn after_step(&mut self, target: u32) {
        let now = self.simulation.now();
        self.end = self.end.max(now);
        if self.checkpoints.is_due(now)
            && let Some(saved) = self.save()
        {
            self.checkpoints.push(saved);
        }
        if now + QUICK_BACKS == target
            && let Some(saved) = self.save()
        {
            self.checkpoints.set_extra(saved);
        }
        self.apply_due_events();
    }

    fn save(&self) -> Option<Saved<S::Checkpoint>> {
        let (step, bytes) = (self.simulation.now(), self.simulation.checkpoint_bytes());
        let fits = self.checkpoints.fits(bytes);
        fits.then(|| Saved { step, state: self.simulation.checkpoint(), bytes })
    }

    fn apply_due_events(&mut self) {
        while let Some((step, event)) = self.events.get(self.applied)
            && *step == self.simulation.now()
        {
            // Only a log written by hand has an event that is refused here. It changes nothing.
            let _ = self.simulation.apply(event);
            self.applied += 1;
        }
    }
}
