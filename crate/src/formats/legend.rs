//! The legend: what the user says that a file's symbols, tiles, layers and objects are.

use std::cell::Cell;
use std::str::FromStr;

use serde::Serialize;

use super::text::{excerpt, listing};
use super::tree::parse_number;
use crate::{Error, Message, Result, limits};

/// What something in a file is on the map. It parses from `wall`, `floor`, `start`, `exit`, a
/// number, or `cost`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// It blocks, whatever other layers have there.
    Wall,
    /// It neither blocks nor costs anything extra.
    Floor,
    /// The entrance.
    Start,
    /// An exit.
    Exit,
    /// Terrain that costs what its `cost` property says, or floor if it has none.
    #[serde(rename = "cost")]
    CostProperty,
    /// Terrain that costs this much to enter.
    #[serde(untagged)]
    Cost(f64),
}

impl Role {
    /// Terrain, if a map can hold that cost.
    pub(super) fn costing(cost: f64) -> Option<Self> {
        limits::COST.contains(&cost).then_some(Self::Cost(cost))
    }
}

impl FromStr for Role {
    type Err = Error;

    fn from_str(role: &str) -> Result<Self> {
        let role = role.trim();
        Ok(match role.to_ascii_lowercase().as_str() {
            "wall" => Self::Wall,
            "floor" => Self::Floor,
            "start" | "entrance" => Self::Start,
            "exit" => Self::Exit,
            "cost" => Self::CostProperty,
            number => parse_number(
                &number.strip_prefix('.').map_or(number.into(), |it| format!("0.{it}")),
            )
            .and_then(Self::costing)
            .ok_or_else(|| {
                message!(
                    "bad-role",
                    "\"{role}\" is no role; use wall, floor, start, exit, or a cost from {min} \
                         to {max}",
                    role = excerpt(role),
                    min = limits::COST.start(),
                    max = limits::COST.end(),
                )
            })?,
        })
    }
}

/// A legend in use, which remembers the lines that named something.
pub(super) struct Legend<'a>(Vec<(&'a str, Role, Cell<bool>)>);

impl<'a> Legend<'a> {
    pub fn new(lines: &'a [(String, Role)]) -> Self {
        Self(lines.iter().map(|(what, role)| (what.as_str(), *role, Cell::new(false))).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The role of one thing. `distance` says how loosely a line names it, if at all. The closest
    /// line wins, and of equals the last.
    pub fn role(&self, distance: &dyn Fn(&str) -> Option<usize>) -> Option<Role> {
        let matches = self.0.iter().rev().filter_map(|(what, role, is_used)| {
            distance(what).inspect(|_| is_used.set(true)).zip(Some(*role))
        });
        matches.min_by_key(|&(distance, _)| distance).map(|(_, role)| role)
    }

    /// A note on the lines that have named nothing.
    pub fn unused(&self) -> Option<Message> {
        let names = listing(&mut self.0.iter().filter(|line| !line.2.get()).map(|line| line.0));
        (!names.is_empty()).then(|| {
            message!("legend-unused", "the legend names what the map does not have: {names}", names)
        })
    }
}

/// A note on what has no usual meaning and is not in the legend, if there is any.
pub(super) fn left_as_floor(names: &mut dyn Iterator<Item = &str>) -> Option<Message> {
    let names = listing(names);
    (!names.is_empty()).then(|| {
        message!("left-as-floor", "these were given no role, and are floor: {names}", names)
    })
}

/// What a file holds that a legend can name.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Contents {
    /// The names of an LDtk project's levels.
    pub levels: Vec<String>,
    /// Symbols, the commonest first; or each layer of the chosen level, followed by what it holds.
    pub entries: Vec<Entry>,
    /// Whether the user should see these before the map is opened.
    pub ask: bool,
}

/// One thing that a legend can name.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Entry {
    /// What names it, and nothing else, in a legend.
    pub what: String,
    /// What sort of thing it is.
    pub kind: EntryKind,
    /// The symbol; a layer's path; a number with any name, as in `3 (water)`; or an object's name
    /// or class. It is a space for a blank cell, and empty for nameless objects and for `empty`.
    pub name: String,
    /// The `what` of the layer that it is on.
    pub layer: Option<String>,
    /// Its cells or objects.
    pub count: u32,
    /// The role that it has now. A layer's is that of whatever on it has none of its own.
    #[cfg_attr(
        feature = "wasm",
        tsify(type = "'wall' | 'floor' | 'start' | 'exit' | 'cost' | number")
    )]
    pub role: Role,
    /// Whether that role is a mere guess, which counts only once it is put in the legend.
    pub guessed: bool,
    /// The cost that its `cost` property offers.
    pub cost: Option<f64>,
}

/// The sorts of thing that a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum EntryKind {
    /// A character, number or word of a text.
    Symbol,
    /// All that is on a layer.
    Layer,
    /// One tile, wherever it is on a layer.
    Tile,
    /// One value of an IntGrid.
    Value,
    /// A layer's objects or entities of one name.
    Object,
    /// The cells in which a layer has nothing.
    Empty,
}
