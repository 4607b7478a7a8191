//! Costs as whole numbers, so that a sum is exact and the same in whatever order it is taken.

use crate::limits;

/// A cost in billionths. The dearest route on the largest map still fits.
pub(crate) type Price = u64;

/// A step onto plain floor.
pub(crate) const STEP: Price = 1_000_000_000;
/// The least that a step can cost on any map.
pub(crate) const LEAST: Price = STEP / 100;

/// The price of a step. A game's own terrain is held to the limits here.
#[inline]
pub(crate) fn of(cost: f64) -> Price {
    (cost.min(*limits::COST.end()).max(*limits::COST.start()) * STEP as f64 + 0.5) as Price
}

#[inline]
pub(crate) fn to_cost(price: Price) -> f64 {
    price as f64 / STEP as f64
}
