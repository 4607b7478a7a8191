//! What there is to know of an engine, before it is started.

use std::fmt;

use serde::Serialize;

use super::interface::Engine;
use super::problem::Problem;
use super::spec::{RunSpec, Setting};
use crate::Result;

/// A row of the table of engines. The page's name for it is the message `engine.NAME`, and its
/// help `hint.engine.NAME`.
pub struct EngineKind {
    /// Its name in links and flags.
    pub name: &'static str,
    /// What it is, in English.
    pub about: &'static str,
    /// What may be expected of it.
    pub nature: Nature,
    /// A default for each setting that it takes, which may follow those that are set.
    pub(super) preset: fn(&RunSpec) -> RunSpec,
    /// Starts it from resolved settings.
    pub(super) start: fn(&Problem, &RunSpec) -> Result<Box<dyn Engine>>,
}

/// What may be expected of an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Nature {
    /// It selects among walks of a fixed length. It may get stuck, and its settings can be tuned.
    Heuristic,
    /// It selects nothing, and shows what luck alone can do.
    Control,
    /// It arrives wherever there is a route, and knows when it has finished.
    Complete,
}

impl EngineKind {
    /// Whether a setting has any effect on this engine.
    pub fn takes(&'static self, setting: &Setting) -> bool {
        (setting.get)(&(self.preset)(&RunSpec::new(self, 0))).is_some()
    }
}

impl PartialEq for EngineKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Display for EngineKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for EngineKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
