//! A formula as a list of terms, each made of earlier ones.
//!
//! A term that is written twice is kept once, and one made of numbers alone is worked out here.

use super::names::Name;
use super::operator::Operator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    /// The bits of an `f64`, so that 0 and -0 are told apart.
    Number(u64),
    Name(Name),
    /// On the terms at two places. An operator that takes one value has the same place twice.
    Operation(Operator, usize, usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Program {
    pub terms: Vec<Term>,
    /// The place of the term that is the whole formula.
    pub result: usize,
}

impl Program {
    /// Adds a term, and gives its place.
    pub fn add(&mut self, term: Term) -> usize {
        let term = self.simplified(term);
        self.terms.iter().position(|known| *known == term).unwrap_or_else(|| {
            self.terms.push(term);
            self.terms.len() - 1
        })
    }

    /// A quicker term with the very same value.
    fn simplified(&self, term: Term) -> Term {
        const TWO: u64 = 2f64.to_bits();
        let Term::Operation(operator, a, b) = term else { return term };
        match (self.terms[a], self.terms[b]) {
            (Term::Number(a), Term::Number(b)) => {
                Term::Number(operator.apply(f64::from_bits(a), f64::from_bits(b)).to_bits())
            }
            (_, Term::Number(TWO)) if operator == Operator::Power => {
                Term::Operation(Operator::Multiply, a, a)
            }
            _ => term,
        }
    }
}
