//! What there is to know of a setting. Checks, flags, the page's form and Tune's axes all read it.

use std::fmt;
use std::ops::RangeInclusive;

use crate::evolve::classic::{Cut, Encoding, Selection};
use crate::evolve::formula::Formula;
use crate::{Result, limits};

/// One setting of a `Spec`. Its label is the page's message `setting.KEY`, its help `hint.KEY`.
pub struct Declaration<Spec> {
    /// Its name in links, as a flag and in CSV.
    pub key: &'static str,
    /// What it is, in English.
    pub about: &'static str,
    /// The values that it takes.
    pub domain: Domain<Spec>,
    /// Whether a form may fold it away.
    pub rare: bool,
    /// Whether it makes another algorithm of the paper's, and does not just tune that. To give it to
    /// an engine that does not take it is then a mistake, where any other setting is ignored.
    pub redesigns: bool,
    /// The values worth trying for chromosomes of about this length, in order, split by spaces.
    pub(super) levels: fn(length: u32) -> String,
    pub(super) get: fn(&Spec) -> Option<&dyn Value>,
    pub(super) set: fn(&mut Spec, Option<&str>) -> Result<()>,
}

/// The values that a setting takes.
pub enum Domain<Spec> {
    /// A whole number, in a range that may follow the settings in force.
    Whole(fn(&Spec) -> RangeInclusive<u32>),
    /// A probability.
    Rate,
    /// One of some names. One of them may take a number, as `tournament:4` does.
    Choice(&'static [&'static str], Option<Parameter>),
    /// A fitness formula, as it was typed.
    Formula,
}

/// The number that goes with one of a setting's choices.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Parameter {
    /// The choice, which is also the key of the number's label and help.
    pub key: &'static str,
    /// The least that it may be.
    pub min: u32,
    /// The most.
    pub max: u32,
    /// What a form starts it at.
    pub usual: u32,
}

impl<Spec> Declaration<Spec> {
    /// The value as text, if there is one.
    pub fn get(&self, spec: &Spec) -> Option<String> {
        (self.get)(spec).map(ToString::to_string)
    }

    /// Sets the value from text, if that is of the right kind. Its range is judged later, with the
    /// other settings.
    pub fn set(&self, spec: &mut Spec, text: &str) -> Result<()> {
        (self.set)(spec, Some(text))
    }

    /// The values worth trying for chromosomes of about this length, in order.
    pub fn levels(&self, length: u32) -> Vec<String> {
        let mut levels: Vec<String> = (self.levels)(length).split(' ').map(String::from).collect();
        levels.dedup();
        levels
    }

    /// Refuses a value that is out of range, or a formula with a fault.
    pub(super) fn check(&self, spec: &Spec) -> Result<()> {
        if let Domain::Formula = self.domain {
            return self.get(spec).map_or(Ok(()), |text| String::read(self.key, &text).map(drop));
        }
        let Some(number) = (self.get)(spec).and_then(Value::number) else { return Ok(()) };
        let (key, range) = match &self.domain {
            Domain::Whole(range) => (self.key, range(spec)),
            Domain::Rate => (self.key, 0..=1),
            Domain::Choice(_, Some(it)) => (it.key, it.min..=it.max),
            Domain::Choice(_, None) | Domain::Formula => return Ok(()),
        };
        limits::check(key, number, f64::from(*range.start())..=f64::from(*range.end())).map(drop)
    }
}

impl<Spec> PartialEq for Declaration<Spec> {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl<Spec> fmt::Debug for Declaration<Spec> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key)
    }
}

impl<Spec> fmt::Display for Declaration<Spec> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key)
    }
}

/// A type that a setting can have.
pub(super) trait Value: fmt::Display {
    fn read(setting: &'static str, found: &str) -> Result<Self>
    where
        Self: Sized;

    /// The part of it that has a range.
    fn number(&self) -> Option<f64> {
        None
    }
}

impl Value for u32 {
    fn read(setting: &'static str, found: &str) -> Result<Self> {
        found.parse().map_err(|_| {
            message!(
                "tune-not-whole",
                "{setting} takes whole numbers, not \"{found}\"",
                setting,
                found
            )
        })
    }

    fn number(&self) -> Option<f64> {
        Some((*self).into())
    }
}

impl Value for f64 {
    fn read(setting: &'static str, found: &str) -> Result<Self> {
        found.parse().map_err(|_| {
            message!(
                "tune-not-rate",
                "{setting} takes numbers from 0 to 1, not \"{found}\"",
                setting,
                found
            )
        })
    }

    fn number(&self) -> Option<f64> {
        Some(*self)
    }
}

impl Value for Selection {
    fn read(_: &'static str, found: &str) -> Result<Self> {
        found.parse()
    }

    fn number(&self) -> Option<f64> {
        if let Self::Tournament(size) = *self { Some(size.into()) } else { None }
    }
}

impl Value for Cut {
    fn read(_: &'static str, found: &str) -> Result<Self> {
        found.parse()
    }
}

impl Value for Encoding {
    fn read(_: &'static str, found: &str) -> Result<Self> {
        found.parse()
    }
}

/// A formula is kept as text. Serde then takes any, and the check gives a fault its code and column.
impl Value for String {
    fn read(_: &'static str, found: &str) -> Result<Self> {
        found.parse::<Formula>().map(|_| found.into())
    }
}
