//! How a body moves over a map: in which directions, and how large it is.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Grid;
use crate::{Error, Result, limits};

/// The directions that a route may take. In JSON it is `4`, `8` or `"any"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Directions {
    /// Up, down, left and right.
    #[default]
    Four,
    /// Diagonals too, at a length of √2. A diagonal needs both cells beside it open.
    Eight,
    /// Lines between the centres of cells, which touch no wall, not even at a corner.
    Any,
}

impl Directions {
    const ALL: [Self; 3] = [Self::Four, Self::Eight, Self::Any];
}

impl fmt::Display for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["4", "8", "any"][*self as usize])
    }
}

impl FromStr for Directions {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_named = |it: &Self| it.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| {
            message!("bad-directions", "directions must be 4, 8 or any, not {found}", found = text)
        })
    }
}

impl Serialize for Directions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Four => serializer.serialize_u8(4),
            Self::Eight => serializer.serialize_u8(8),
            Self::Any => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Directions {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let given = serde_json::Value::deserialize(deserializer)?;
        let text = given.as_str().map_or_else(|| given.to_string(), str::to_owned);
        text.parse().map_err(serde::de::Error::custom)
    }
}

/// The rules that a route keeps to. The default is 4 directions, for a body of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Movement {
    /// The directions that it may take.
    pub directions: Directions,
    /// The body covers this many cells each way, from 1 to [`limits::BODY_SIZE`]. It is placed by
    /// its top left cell, and pays for that cell alone.
    pub size: u32,
}

impl Movement {
    /// For a body of `size` x `size` cells.
    pub const fn new(directions: Directions, size: u32) -> Self {
        Self { directions, size }
    }

    pub(crate) fn check(self) -> Result<Self> {
        limits::check("size", self.size, 1..=limits::BODY_SIZE).map(|_| self)
    }
}

impl Default for Movement {
    fn default() -> Self {
        Self::new(Directions::Four, 1)
    }
}

impl Grid {
    /// For each cell in reading order, whether a body of this size that is placed there would cover
    /// a wall or pass the edge. These are the walls that such a body's route must go round.
    pub(crate) fn walls_for(&self, size: u32) -> Vec<bool> {
        let width = self.width as usize;
        let mut walls = self.walls.clone();
        // The side of the largest open square at each cell of the row below, and then of this one.
        let mut sides = vec![0; width + 1];
        for row in walls.chunks_exact_mut(width).rev() {
            let mut below_right = 0;
            for (x, wall) in row.iter_mut().enumerate().rev() {
                let below = sides[x];
                sides[x] = if *wall { 0 } else { 1 + below.min(below_right).min(sides[x + 1]) };
                (*wall, below_right) = (sides[x] < size, below);
            }
        }
        walls
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::sketch;

    #[test]
    fn a_body_fits_where_its_whole_square_is_open_and_on_the_map() {
        let map = sketch("8000/0000/0001/0009");
        let fits =
            |size| map.walls_for(size).iter().map(|&wall| u8::from(!wall)).collect::<Vec<_>>();
        assert_eq!(map.walls_for(1), map.walls());
        assert_eq!(fits(2), [1, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0]);
        assert_eq!(fits(3), [1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    }

    #[test]
    fn directions_are_read_as_numbers_or_text_and_written_one_way() {
        let read: Vec<Directions> = serde_json::from_str(r#"[4, "8", "Any"]"#).unwrap();
        assert_eq!(serde_json::to_string(&read).unwrap(), r#"[4,8,"any"]"#);
        assert_eq!("6".parse::<Directions>().unwrap_err().code(), "bad-directions");
    }
}
