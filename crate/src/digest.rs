//! A fingerprint of a simulation's state, to check that two machines ran the very same thing.

use std::fmt;

/// A 64-bit fingerprint, shown as 16 hex digits. It is the same on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest(u64);

impl Digest {
    pub(crate) fn new() -> Self {
        Self(0x6576_6f70_6174_6831)
    }

    /// Mixes in one word. Floats go in by `to_bits`.
    pub(crate) fn add(&mut self, word: impl Into<u64>) {
        let mixed = (self.0 ^ word.into()).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = mixed ^ (mixed >> 29);
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl serde::Serialize for Digest {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
