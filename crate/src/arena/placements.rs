//! The velocity of a player that a game moves by its own rules, from where it has been put.

use super::profile::MAX_SPEED;
use crate::steer::Vec2;

/// Placements further apart than this many ticks are jumps, and not one movement.
const LONGEST_GAP: u32 = 10;

#[derive(Clone, Copy, Debug)]
struct Placement {
    position: Vec2,
    /// In ticks.
    age: u32,
}

/// The latest placement, and the last one of an earlier tick.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Placements([Option<Placement>; 2]);

impl Placements {
    pub fn record(&mut self, position: Vec2) {
        let [latest, earlier] = self.0;
        let earlier = latest.filter(|latest| latest.age > 0).or(earlier);
        self.0 = [Some(Placement { position, age: 0 }), earlier];
    }

    pub fn tick(&mut self) {
        for placement in self.0.iter_mut().flatten() {
            placement.age = placement.age.saturating_add(1);
        }
    }

    /// In pixels a tick. There is none after a jump, or once the next placement is overdue.
    pub fn velocity(&self) -> Option<Vec2> {
        let [Some(latest), Some(earlier)] = self.0 else { return None };
        let gap = earlier.age - latest.age;
        let velocity = (latest.position - earlier.position).to_pixels() * (1.0 / f64::from(gap));
        (gap <= LONGEST_GAP && latest.age <= gap && velocity.length() <= MAX_SPEED)
            .then_some(velocity)
    }
}
