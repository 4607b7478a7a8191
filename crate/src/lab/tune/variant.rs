//! Settings that have been kept under a name, to be compared.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::evolve::engine::RunSpec;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Variant {
    pub name: String,
    /// Its seed is that of the run that was kept. A comparison has seeds of its own.
    pub settings: RunSpec,
}

impl Variant {
    /// The most that are compared at once.
    pub const MOST: usize = 6;
    /// In characters.
    pub const LONGEST_NAME: usize = 60;
}

/// Refuses too many variants, bad settings, and names that could not tell two results apart.
pub(super) fn check(variants: &[Variant]) -> Result<()> {
    if variants.len() > Variant::MOST {
        return Err(message!(
            "tune-many-variants",
            "at most {limit} variants can be compared, not {count}",
            limit = Variant::MOST,
            count = variants.len(),
        ));
    }
    for (index, Variant { name, settings }) in variants.iter().enumerate() {
        let is_one_line = !name.trim().is_empty() && !name.contains(char::is_control);
        if !is_one_line || name.chars().count() > Variant::LONGEST_NAME {
            return Err(message!(
                "tune-bad-name",
                "variant {number} needs a name of 1 to {limit} characters, on one line",
                number = index + 1,
                limit = Variant::LONGEST_NAME,
            ));
        }
        if variants[..index].iter().any(|earlier| earlier.name == *name) {
            return Err(message!(
                "tune-same-name",
                "there is already a variant named \"{name}\"",
                name
            ));
        }
        settings.check()?;
    }
    Ok(())
}
