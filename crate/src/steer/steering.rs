//! The steering rules: each gives this tick's velocity, and knows nothing of walls.
//!
//! All is in the paper's pixels. An `offset` runs from the NPC to its target.

use super::vector::Vec2;
use crate::rng::Rng;

/// The furthest ahead that pursuit guesses, in ticks.
const LONGEST_LEAD: f64 = 60.0;
/// The share of the way to the velocity that it wants which a body on a route goes in a tick.
const ROUTE_GRIP: f64 = 0.3;
/// Offsets below this are rounding error, and count as level.
const LEVEL: f64 = 1e-6;

/// How a body that steers by vector may change its velocity.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handling {
    /// Its top speed.
    pub speed: f64,
    /// How much its velocity may change in a tick.
    pub rate: f64,
    /// What a velocity past the top speed is multiplied by. With 1 it is cut to that speed.
    pub damping: f64,
}

/// A step toward the target on each axis. The last one is short, so that it ends level.
pub(crate) fn axis_chase(offset: Vec2, step: f64) -> Vec2 {
    let toward = |gap: f64| if gap.abs() < LEVEL { 0.0 } else { gap.max(-step).min(step) };
    Vec2::new(toward(offset.x), toward(offset.y))
}

/// A step away from the target on each axis that is not level with it.
pub(crate) fn axis_evade(offset: Vec2, step: f64, rng: &mut Rng) -> Vec2 {
    let away = |gap: f64| if gap.abs() < LEVEL { 0.0 } else { -step.copysign(gap) };
    let offset = or_any_direction(offset, rng);
    Vec2::new(away(offset.x), away(offset.y))
}

/// Adds `rate` times the unit vector toward the target, then damps or cuts a speed past the top.
pub(crate) fn track(velocity: Vec2, offset: Vec2, handling: Handling) -> Vec2 {
    let velocity = velocity + offset.unit() * handling.rate;
    if handling.damping == 1.0 {
        velocity.capped(handling.speed)
    } else if velocity.is_within(handling.speed, Vec2::ZERO) {
        velocity
    } else {
        velocity * handling.damping
    }
}

/// Tracking, away from the target.
pub(crate) fn evade(velocity: Vec2, offset: Vec2, handling: Handling, rng: &mut Rng) -> Vec2 {
    track(velocity, or_any_direction(offset, rng) * -1.0, handling)
}

/// The offset to where the target will be by the time that `speed` could cover the gap.
pub(crate) fn lead(offset: Vec2, target_velocity: Vec2, speed: f64) -> Vec2 {
    // `min` also drops the NaN of no gap at no speed.
    offset + target_velocity * (offset.length() / speed).min(LONGEST_LEAD)
}

/// Steers toward the speed from which half of `rate` would stop it on the target.
pub(crate) fn arrive(velocity: Vec2, offset: Vec2, handling: Handling) -> Vec2 {
    let distance = offset.length();
    let speed = handling.speed.min((handling.rate * distance).sqrt()).min(distance);
    let wanted = if distance < LEVEL { Vec2::ZERO } else { offset.unit() * speed };
    velocity + (wanted - velocity).capped(handling.rate)
}

/// Eases toward full speed at a waypoint, tightly enough to keep to a corridor.
pub(crate) fn follow(velocity: Vec2, offset: Vec2, speed: f64) -> Vec2 {
    (velocity + (offset.capped(speed) - velocity) * ROUTE_GRIP).capped(offset.length())
}

/// The offset, or one of the eight compass directions if it is level on both axes.
fn or_any_direction(offset: Vec2, rng: &mut Rng) -> Vec2 {
    if offset.x.abs() >= LEVEL || offset.y.abs() >= LEVEL {
        return offset;
    }
    // The cells of a 3 x 3 square, without its middle.
    let cell = (rng.below(8) + 5) % 9;
    Vec2::new(f64::from(cell % 3) - 1.0, f64::from(cell / 3) - 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn v(x: f64, y: f64) -> Vec2 {
        Vec2::new(x, y)
    }

    fn tracker(rate: f64, speed: f64, damping: f64) -> Handling {
        Handling { speed, rate, damping }
    }

    #[track_caller]
    fn assert_near(found: Vec2, wanted: Vec2) {
        assert!(found.is_within(1e-9, wanted), "{found:?} is not {wanted:?}");
    }

    #[test]
    fn axis_chase_steps_one_toward_the_target_or_none_when_level() {
        assert_eq!(axis_chase(v(40.0, -7.0), 1.0), v(1.0, -1.0));
        assert_eq!(axis_chase(v(0.0, 12.0), 1.0), v(0.0, 1.0));
        assert_eq!(axis_chase(v(-0.25, 0.0), 1.0), v(-0.25, 0.0));
    }

    #[test]
    fn axis_evade_flips_the_signs_and_stays_on_a_shared_axis() {
        let mut rng = Rng::new(3);
        assert_eq!(axis_evade(v(40.0, -7.0), 1.0, &mut rng), v(-1.0, 1.0));
        assert_eq!(axis_evade(v(0.0, 12.0), 1.0, &mut rng), v(0.0, -1.0));
    }

    #[test]
    fn an_evader_on_top_of_its_target_takes_any_of_the_eight_directions() {
        let mut rng = Rng::new(4);
        let steps = (0..200).map(|_| axis_evade(Vec2::ZERO, 1.0, &mut rng));
        let mut steps: Vec<_> = steps.map(|step| (step.x as i32, step.y as i32)).collect();
        steps.sort_unstable();
        steps.dedup();
        assert!(steps.len() == 8 && !steps.contains(&(0, 0)), "{steps:?}");
    }

    #[test]
    fn tracking_adds_rate_times_the_unit_vector_to_the_velocity_and_evading_takes_it_away() {
        let (handling, offset) = (tracker(2.0, 5.0, 0.7), v(30.0, 40.0));
        assert_near(track(v(1.0, 0.0), offset, handling), v(2.2, 1.6));
        assert_near(evade(v(1.0, 0.0), offset, handling, &mut Rng::new(5)), v(-0.2, -1.6));
    }

    #[test]
    fn a_speed_past_the_top_is_damped_or_cut() {
        // (5.4, 7.2) + (0.6, 0.8) is (6, 8), whose speed is 10.
        let tracked = |damping| track(v(5.4, 7.2), v(30.0, 40.0), tracker(1.0, 9.0, damping));
        assert_near(tracked(0.7), v(4.2, 5.6));
        assert_near(tracked(0.5), v(3.0, 4.0));
        assert_near(tracked(0.9), v(5.4, 7.2));
        assert_near(track(v(5.4, 7.2), v(30.0, 40.0), tracker(1.0, 5.0, 1.0)), v(3.0, 4.0));
    }

    #[test]
    fn damping_by_seven_tenths_settles_at_seven_thirds_of_a_high_rate() {
        let settled = |handling: Handling| {
            (0..200).fold(Vec2::ZERO, |velocity, _| track(velocity, v(1.0, 0.0), handling))
        };
        assert_near(settled(tracker(3.0, 5.0, 0.7)), v(7.0, 0.0));
        assert_near(settled(tracker(3.0, 5.0, 1.0)), v(5.0, 0.0));
        assert!(settled(tracker(2.0, 5.0, 0.7)).x <= 5.0);
    }

    #[test]
    fn tracking_adds_nothing_on_top_of_the_target() {
        assert_eq!(track(v(1.0, 2.0), Vec2::ZERO, tracker(1.0, 5.0, 0.7)), v(1.0, 2.0));
    }

    #[test]
    fn pursuit_leads_by_the_time_to_close_the_gap_up_to_a_second() {
        assert_near(lead(v(100.0, 0.0), v(0.0, 2.0), 5.0), v(100.0, 40.0));
        assert_near(lead(v(1_000.0, 0.0), v(0.0, 2.0), 5.0), v(1_000.0, 120.0));
        assert_eq!(lead(Vec2::ZERO, Vec2::ZERO, 0.0), Vec2::ZERO);
    }
}
