//! Moving AI scenario files: problems on a map, one a line.

use super::text::{decode, fault};
use crate::grid::Cells;
use crate::{Message, Pos, Result, limits};

/// One problem of a Moving AI `.scen` file.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// The width and height of the map that it was made for.
    pub map_size: (u32, u32),
    /// Where it begins.
    pub start: Pos,
    /// Where it ends.
    pub goal: Pos,
    /// The length of the shortest 8-way route that cuts no corner.
    pub optimal: f64,
}

impl Scenario {
    /// Checks that the problem was made for a map of this size.
    ///
    /// # Errors
    /// If it was not.
    pub fn check_size(&self, width: u32, height: u32) -> Result<()> {
        if self.map_size == (width, height) {
            return Ok(());
        }
        Err(message!(
            "scenario-size",
            "the scenarios are for a map of {their_width} x {their_height}, but this one is \
             {width} x {height}",
            their_width = self.map_size.0,
            their_height = self.map_size.1,
            width,
            height,
        ))
    }
}

pub(crate) fn is_scenarios(text: &str) -> bool {
    let mut lines = text.trim().lines();
    lines.next().is_some_and(|first| first.starts_with("version ") || parse_named(first).is_some())
        && lines.find(|line| !line.trim().is_empty()).is_none_or(|line| parse_named(line).is_some())
}

/// Reads the problems of a Moving AI `.scen` file, in order.
///
/// # Errors
/// If there is none, or a line does not have the format's nine columns.
pub fn read_scenarios(file: impl AsRef<[u8]>) -> Result<Vec<Scenario>> {
    let text = decode(file.as_ref())?;
    let mut scenarios = Vec::new();
    for line in text.lines().map(str::trim) {
        if line.is_empty() || line.starts_with('#') || line.starts_with("version") {
            continue;
        }
        scenarios.push(parse(line).ok_or_else(|| {
            let error = message!(
                "bad-scenario",
                "a scenario has nine columns: bucket, map, width, height, start x, start y, \
                 goal x, goal y and length"
            );
            fault(error, &text, line)
        })?);
    }
    if scenarios.is_empty() {
        return Err(no_scenario());
    }
    Ok(scenarios)
}

/// A line that cannot be a row of digits, since it names a map.
fn parse_named(line: &str) -> Option<Scenario> {
    parse(line).filter(|_| line.contains(".map"))
}

/// Columns are counted from the right, since the map's name may hold spaces.
fn parse(line: &str) -> Option<Scenario> {
    let mut columns = line.split_whitespace().rev();
    let optimal = columns.next()?.parse().ok().filter(|length: &f64| length.is_finite())?;
    let mut pair = || {
        let second = columns.next()?.parse().ok()?;
        Some((columns.next()?.parse().ok()?, second))
    };
    let (goal, start, map_size) = (pair()?.into(), pair()?.into(), pair()?);
    columns.nth(1).map(|_| Scenario { map_size, start, goal, optimal })
}

fn no_scenario() -> crate::Error {
    message!("no-scenario", "the scenario file has no problem with both ends on open cells")
}

/// An entrance and exits from a scenario file, with a note of which problem gave them.
pub(super) struct Ends {
    pub start: Pos,
    pub exits: Vec<Pos>,
    pub note: Option<Message>,
}

/// The ends of the chosen problem, or of the first of the longest. Problems that all begin on one
/// cell are one entrance with several exits.
pub(super) fn ends(map: Cells, all: &[Scenario], chosen: Option<usize>) -> Result<Ends> {
    all[0].check_size(map.width, map.height())?;
    let usable = |problem: &Scenario| map.is_open(problem.start) && map.is_open(problem.goal);
    let index = match chosen {
        Some(index) => limits::check("scenario", index, 0..=all.len() - 1)?,
        None => (0..all.len())
            .filter(|&index| usable(&all[index]))
            .reduce(|best, next| if all[next].optimal > all[best].optimal { next } else { best })
            .ok_or_else(no_scenario)?,
    };
    let Scenario { start, goal, .. } = all[index];
    let shared = chosen.is_none() && all.iter().all(|other| other.start == start && usable(other));
    if shared {
        return Ok(Ends { start, exits: all.iter().map(|it| it.goal).collect(), note: None });
    }
    let note = message!(
        "scenario-ends",
        "the ends are those of scenario {index} (of 0 to {last}): from {start} to {goal}",
        index,
        last = all.len() - 1,
        start,
        goal,
    );
    Ok(Ends { start, exits: vec![goal], note: Some(note) })
}
