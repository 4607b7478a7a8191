//! Recursive descent over this grammar. The first fault from the left is the one reported.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = signed { ("*" | "/") signed }
//! signed  = { "+" | "-" } value [ "^" signed ]
//! value   = number | name | "(" sum ")" | function "(" sum { "," sum } ")"
//! ```

use super::names::{FUNCTIONS, NAMES, Name, nearest};
use super::operator::Operator;
use super::program::{Program, Term};
use super::tokens::{Kind, Token, tokens};
use crate::{Error, Result, limits};

pub(super) fn parse(formula: &str) -> Result<Program> {
    let limit = limits::FORMULA_LENGTH;
    if formula.chars().nth(limit).is_some() {
        let error = message!(
            "formula-too-long",
            "the formula is longer than the limit of {limit} characters",
            limit
        );
        return Err(error.in_column(limit + 1));
    }
    let tokens = tokens(formula);
    if tokens[0].kind == Kind::End {
        let error =
            message!("formula-empty", "the formula is empty; the usual one is 1/(distance+1)");
        return Err(error.in_column(1));
    }
    let mut parser = Parser { rest: &tokens, depth: 0, program: Program::default() };
    let result = parser.sum()?;
    match parser.rest[0].kind {
        Kind::End => Ok(Program { result, ..parser.program }),
        _ => Err(not_an_operator(&parser.rest[0])),
    }
}

/// Each rule adds its terms to the program, and gives the place of the whole.
struct Parser<'a> {
    /// It always holds the end.
    rest: &'a [Token],
    /// How many brackets are open.
    depth: usize,
    program: Program,
}

impl Parser<'_> {
    fn sum(&mut self) -> Result<usize> {
        self.chain([('+', Operator::Add), ('-', Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Result<usize> {
        self.chain([('*', Operator::Multiply), ('/', Operator::Divide)], Self::signed)
    }

    /// Parts joined by operators that group to the left.
    fn chain(
        &mut self,
        operators: [(char, Operator); 2],
        part: fn(&mut Self) -> Result<usize>,
    ) -> Result<usize> {
        let mut left = part(self)?;
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.takes(*sign)) {
            let right = part(self)?;
            left = self.program.add(Term::Operation(operator, left, right));
        }
        Ok(left)
    }

    fn signed(&mut self) -> Result<usize> {
        let mut is_negated = false;
        while let Some(sign) = ['+', '-'].into_iter().find(|&sign| self.takes(sign)) {
            is_negated ^= sign == '-';
        }
        let mut value = self.value()?;
        if self.takes('^') {
            let exponent = self.signed()?;
            value = self.program.add(Term::Operation(Operator::Power, value, exponent));
        }
        if is_negated {
            value = self.program.add(Term::Operation(Operator::Negate, value, value));
        }
        Ok(value)
    }

    fn value(&mut self) -> Result<usize> {
        let token = &self.rest[0];
        let term = match token.kind {
            Kind::Sign('(') => return self.brackets(false).map(|values| values[0]),
            Kind::Number => token.text.parse().ok().map(f64::to_bits).map(Term::Number),
            Kind::Word => match Operator::function(&token.text) {
                Some(function) => return self.call(function),
                None => Name::spelled(&token.text).map(Term::Name),
            },
            _ => None,
        };
        let term = term.ok_or_else(|| not_a_value(token))?;
        self.rest = &self.rest[1..];
        Ok(self.program.add(term))
    }

    fn call(&mut self, function: Operator) -> Result<usize> {
        let Token { text: name, span, .. } = &self.rest[0];
        let refuse = |error: Error| Err(error.in_column(span.start + 1));
        self.rest = &self.rest[1..];
        if self.rest[0].kind != Kind::Sign('(') {
            return refuse(message!(
                "formula-call",
                "{name} is a function, and needs brackets: {name}(…)",
                name
            ));
        }
        let values = self.brackets(true)?;
        let mut apply = |a, b| self.program.add(Term::Operation(function, a, b));
        match (matches!(function, Operator::Min | Operator::Max), values.as_slice()) {
            (false, &[value]) => Ok(apply(value, value)),
            (false, _) => refuse(message!("formula-one-value", "{name} takes one value", name)),
            (true, [_]) => refuse(message!(
                "formula-two-values",
                "{name} takes two values or more, with commas between them",
                name
            )),
            (true, _) => Ok(values[1..].iter().copied().fold(values[0], apply)),
        }
    }

    /// What stands between the next token, which opens a bracket, and its partner.
    fn brackets(&mut self, is_list: bool) -> Result<Vec<usize>> {
        let (column, limit) = (self.rest[0].span.start + 1, limits::FORMULA_NESTING);
        if self.depth == limit {
            let error = message!(
                "formula-too-deep",
                "the formula's brackets are nested deeper than the limit of {limit} levels",
                limit
            );
            return Err(error.in_column(column));
        }
        (self.rest, self.depth) = (&self.rest[1..], self.depth + 1);
        let mut values = vec![self.sum()?];
        while is_list && self.takes(',') {
            values.push(self.sum()?);
        }
        self.depth -= 1;
        if self.takes(')') {
            return Ok(values);
        }
        match self.rest[0].kind {
            Kind::End => {
                let error =
                    message!("formula-unclosed", "this bracket of the formula is never closed");
                Err(error.in_column(column))
            }
            _ => Err(not_an_operator(&self.rest[0])),
        }
    }

    /// Passes the next token, if it is this sign.
    fn takes(&mut self, sign: char) -> bool {
        let is_next = self.rest[0].kind == Kind::Sign(sign);
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }
}

/// Why a token cannot stand where a value is due.
fn not_a_value(token: &Token) -> Error {
    let found = &token.text;
    let error = match token.kind {
        Kind::Stray => stray(found),
        Kind::Number => message!("formula-number", "\"{found}\" is not a number", found),
        Kind::Word => match nearest(found) {
            Some(meant) => message!(
                "formula-near-name",
                "a formula has no name \"{found}\"; did you mean {meant}?",
                found,
                meant
            ),
            None => message!(
                "formula-unknown-name",
                "a formula has no name \"{found}\"; it may read {names}, and call {functions}",
                found,
                names = NAMES.join(", "),
                functions = FUNCTIONS.join(", "),
            ),
        },
        Kind::Sign(_) => message!(
            "formula-no-value",
            "the formula needs a number or a name before \"{found}\"",
            found
        ),
        Kind::End => {
            message!("formula-cut-off", "the formula ends where a number or a name is due")
        }
    };
    error.in_column(token.span.start + 1)
}

/// Why a token cannot follow a value.
fn not_an_operator(token: &Token) -> Error {
    let found = &token.text;
    let error = match token.kind {
        Kind::Stray => stray(found),
        Kind::Sign(')') => {
            message!("formula-unopened", "this bracket of the formula was never opened")
        }
        Kind::Sign(',') => message!(
            "formula-comma",
            "a formula has commas only between the values of min and max; a half is 0.5"
        ),
        _ => message!(
            "formula-no-operator",
            "the formula needs an operator, such as *, before \"{found}\"",
            found
        ),
    };
    error.in_column(token.span.start + 1)
}

fn stray(found: &str) -> Error {
    message!(
        "formula-character",
        "\"{found}\" has no meaning in a formula, which has numbers, names, + - * / ^ and ( )",
        found
    )
}
