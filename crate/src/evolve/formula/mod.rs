//! The fitness formula: arithmetic on what is measured of a walk. `docs/workbench.md` has the
//! language.
//!
//! A formula is data, and is never run as code. It gives the same bits on every platform.

mod evaluator;
mod names;
mod operator;
mod parser;
mod program;
#[cfg(test)]
mod tests;
mod tokens;

use std::str::FromStr;

pub(crate) use evaluator::Evaluator;
pub(crate) use names::Name;
pub use names::{FUNCTIONS, NAMES};

use crate::{Error, Result};
use program::{Program, Term};
use tokens::tokens;

/// A formula that has been read, and found sound.
#[derive(Clone, Debug)]
pub struct Formula {
    text: String,
    program: Program,
}

impl Formula {
    /// The paper's.
    pub const PAPER: &str = "1/(distance+1)";

    /// As it was typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether it is the paper's, however it is spaced and bracketed.
    pub fn is_papers(&self) -> bool {
        parser::parse(Self::PAPER).is_ok_and(|papers| papers == self.program)
    }

    /// Those of [`NAMES`] that it reads.
    pub fn names(&self) -> Vec<&'static str> {
        let read = Name::ALL.into_iter().filter(|&name| self.reads(name));
        read.map(|name| NAMES[name as usize]).collect()
    }

    pub(crate) fn reads(&self, name: Name) -> bool {
        self.program.terms.contains(&Term::Name(name))
    }

    /// The formula as it was spaced, in plain characters, with a number in place of each name.
    /// No measure is negative, so none needs brackets.
    pub(crate) fn working(&self, measure: &dyn Fn(Name) -> f64) -> String {
        let tokens = tokens(&self.text);
        let (mut working, mut end) = (String::new(), tokens[0].span.start);
        for token in &tokens[..tokens.len() - 1] {
            if token.span.start > end {
                working.push(' ');
            }
            let number = Name::spelled(&token.text).map(|name| measure(name).to_string());
            working.push_str(number.as_ref().unwrap_or(&token.text));
            end = token.span.end;
        }
        working
    }
}

impl FromStr for Formula {
    type Err = Error;

    /// The error has the column of the fault, counted in characters from 1.
    fn from_str(text: &str) -> Result<Self> {
        Ok(Self { program: parser::parse(text)?, text: text.into() })
    }
}
