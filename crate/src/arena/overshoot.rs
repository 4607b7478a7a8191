//! Noticing that a chaser is too fast for its way.
//!
//! Tracking never brakes. A chaser that turns wider than a corridor can fly past a side opening,
//! come back as fast, and fly past it again for ever; in the open it can orbit the player. So one
//! that overshoots four times, and comes no nearer in between, brakes for its turns from then on,
//! until it has reached the player.

use super::Profile;
use crate::steer::PIXELS_PER_CELL;

/// The overshoots in a row after which a chaser brakes. Most that miss an opening get in by
/// themselves within this many tries, and their recorded games must replay the same.
const PATIENCE: u32 = 4;

/// How a chase has gone, since it began or last reached the player.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overshoots {
    /// The fewest steps that it has been from the player, and the overshoots since.
    nearest: u32,
    count: u32,
    /// Whether it is in the middle of one.
    losing_ground: bool,
}

impl Overshoots {
    pub const NONE: Self = Self { nearest: u32::MAX, count: 0, losing_ground: false };

    pub fn must_brake(self) -> bool {
        self.count >= PATIENCE
    }

    /// Records a move between two cells, each given by its steps from the player. Ground that is
    /// lost by being `pushed` is no overshoot.
    pub fn record(&mut self, from: u32, to: u32, pushed: bool) {
        if to < self.nearest {
            *self = Self { nearest: to, ..Self::NONE };
        }
        // At over a cell a tick, it can hop across its way and be no further off than before.
        let overshoots = to >= from && !pushed;
        self.count += u32::from(overshoots && !self.losing_ground);
        self.losing_ground = to > from;
    }
}

/// Whether a tracker's turning radius, or its move in one tick, can be over half a cell.
pub(super) fn turns_wide(profile: &Profile) -> bool {
    let Profile { speed, rate, damping, .. } = *profile;
    // Damping settles where it takes away as much as the rate adds.
    let top = if damping < 1.0 { speed.max(rate * damping / (1.0 - damping)) } else { speed };
    top * top > PIXELS_PER_CELL / 2.0 * rate.min(top)
}
