//! The draws of a random walk, in the paper's pixels.

use super::Profile;
use crate::rng::Rng;
use crate::steer::Vec2;

/// The paper's `-5 + rand() % 10` on each axis, scaled so that 5 is `speed`. Unless it is as
/// printed, the draw is from eleven values, -5 to 5, and so has no drift.
pub(super) fn draw_velocity(profile: &Profile, speed: f64, rng: &mut Rng) -> Vec2 {
    let values = if profile.as_printed { 10 } else { 11 };
    let mut draw = || (f64::from(rng.below(values)) - 5.0) * speed / 5.0;
    Vec2::new(draw(), draw()) + profile.bias.into()
}

/// The ticks for which to hold a drawn velocity.
pub(super) fn draw_hold(profile: &Profile, rng: &mut Rng) -> u32 {
    if profile.random_hold { 1 + rng.below(2 * profile.hold - 1) } else { profile.hold }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values drawn on either axis, and the mean velocity.
    fn draws(profile: &Profile) -> (Vec<i32>, Vec2) {
        let mut rng = Rng::new(1);
        let draws: Vec<_> = (0..40_000).map(|_| draw_velocity(profile, 5.0, &mut rng)).collect();
        let mut values: Vec<_> = draws.iter().flat_map(|v| [v.x as i32, v.y as i32]).collect();
        values.sort_unstable();
        values.dedup();
        (values, draws.iter().fold(Vec2::ZERO, |sum, &v| sum + v) * (1.0 / 40_000.0))
    }

    #[test]
    fn the_printed_walk_draws_minus_five_to_four_and_drifts_half_a_pixel() {
        let (values, mean) = draws(&Profile { as_printed: true, ..Profile::default() });
        assert_eq!(values, Vec::from_iter(-5..=4));
        assert!(mean.is_within(0.06, Vec2::new(-0.5, -0.5)), "{mean:?}");
    }

    #[test]
    fn the_symmetric_walk_draws_minus_five_to_five_and_drifts_only_by_its_bias() {
        let (values, mean) = draws(&Profile::default());
        assert_eq!(values, Vec::from_iter(-5..=5));
        assert!(mean.is_within(0.06, Vec2::ZERO), "{mean:?}");
        let (_, mean) = draws(&Profile { bias: [2.0, -1.0], ..Profile::default() });
        assert!(mean.is_within(0.06, Vec2::new(2.0, -1.0)), "{mean:?}");
    }

    #[test]
    fn a_random_hold_spreads_evenly_round_the_fixed_one() {
        let (profile, mut rng) =
            (Profile { hold: 10, random_hold: true, ..Profile::default() }, Rng::new(2));
        let holds: Vec<_> = (0..10_000).map(|_| draw_hold(&profile, &mut rng)).collect();
        assert_eq!((holds.iter().min(), holds.iter().max()), (Some(&1), Some(&19)));
        assert!(holds.iter().sum::<u32>().abs_diff(100_000) < 2_000);
    }
}
