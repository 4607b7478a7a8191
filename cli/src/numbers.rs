//! Options that count something. Whatever is wrong with a value, the refusal names its limits.

use std::ops::RangeInclusive;

use clap::builder::ValueParser;
use evopath::limits;

pub fn within(range: RangeInclusive<u32>) -> ValueParser {
    ValueParser::new(move |text: &str| {
        let number = text.parse().ok().filter(|number: &u32| range.contains(number));
        number.ok_or_else(|| {
            format!("expected a whole number from {} to {}", range.start(), range.end())
        })
    })
}

pub fn generation() -> ValueParser {
    within(0..=limits::GENERATIONS)
}
