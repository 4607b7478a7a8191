//! The one tree that Tiled's and LDtk's files are read into, whether JSON or XML.
//!
//! Looking up what is not there gives [`Tree::Null`], so readers say only what they need. Long
//! lists of tile ids take four bytes a cell, where `serde_json::Value` would take thirty-two.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::text::{cut_off, fault};
use crate::{Result, limits};

#[derive(Clone, Debug, Default)]
pub(super) enum Tree {
    #[default]
    Null,
    Number(f64),
    Text(String),
    /// A list of nothing but whole numbers that fit 32 bits, signed or not.
    Ids(Vec<u32>),
    List(Vec<Tree>),
    Fields(Vec<(String, Tree)>),
}

impl Tree {
    pub fn from_json(text: &str) -> Result<Self> {
        let mut json = serde_json::Deserializer::from_str(text);
        let tree = Depth(0).deserialize(&mut json).and_then(|tree| json.end().map(|()| tree));
        tree.map_err(|error| {
            let cause = match error.classify() {
                serde_json::error::Category::Eof => return cut_off(text),
                serde_json::error::Category::Data => limits::too_deep(),
                _ => message!("bad-json", "this is not valid JSON"),
            };
            // serde_json counts its columns in bytes.
            let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
            let column = line.char_indices().take_while(|&(at, _)| at < error.column()).last();
            fault(cause, text, &line[column.map_or(0, |(at, _)| at)..])
        })
    }

    pub fn fields(&self) -> &[(String, Self)] {
        if let Self::Fields(fields) = self { fields } else { &[] }
    }

    pub fn get(&self, key: &str) -> &Self {
        self.fields().iter().find(|(name, _)| name == key).map_or(&Self::Null, |(_, value)| value)
    }

    pub fn has(&self, key: &str) -> bool {
        !matches!(self.get(key), Self::Null)
    }

    pub fn list(&self, key: &str) -> &[Self] {
        if let Self::List(items) = self.get(key) { items } else { &[] }
    }

    pub fn text(&self, key: &str) -> &str {
        if let Self::Text(text) = self.get(key) { text } else { "" }
    }

    /// A finite number, or 0. In XML every number is text, and JSON's `true` is read as 1.
    pub fn number(&self, key: &str) -> f64 {
        self.get(key).as_number()
    }

    pub fn pair(&self, x: &str, y: &str) -> [f64; 2] {
        [self.number(x), self.number(y)]
    }

    /// A list of two numbers.
    pub fn point(&self, key: &str) -> [f64; 2] {
        match self.get(key) {
            Self::Ids(ids) if ids.len() == 2 => [ids[0], ids[1]].map(|id| id.cast_signed().into()),
            Self::List(items) if items.len() == 2 => [items[0].as_number(), items[1].as_number()],
            _ => [0.0; 2],
        }
    }

    pub fn is_true(&self) -> bool {
        let says_yes =
            |text: &str| ["true", "yes"].iter().any(|yes| text.eq_ignore_ascii_case(yes));
        self.as_number() != 0.0 || matches!(self, Self::Text(text) if says_yes(text))
    }

    pub fn as_number(&self) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Text(text) => parse_number(text).unwrap_or(0.0),
            _ => 0.0,
        }
    }
}

/// A finite number. This goes through serde_json, which the WebAssembly holds in any case.
pub(super) fn parse_number(text: &str) -> Option<f64> {
    match Depth(limits::NESTING).deserialize(&mut serde_json::Deserializer::from_str(text)) {
        Ok(Tree::Number(number)) => Some(number),
        _ => None,
    }
}

/// A tile id as 32 bits. Some exporters write flipped tiles as negative numbers.
pub(super) fn as_id(number: f64) -> Option<u32> {
    let whole = number as i64;
    (whole as f64 == number && (-1 << 31..1 << 32).contains(&whole)).then_some(whole as u32)
}

/// Reads a value that lies within this many brackets.
#[derive(Clone, Copy)]
struct Depth(usize);

impl Depth {
    fn deeper<E: de::Error>(self) -> Result<Self, E> {
        if self.0 < limits::NESTING { Ok(Self(self.0 + 1)) } else { Err(E::custom("too deep")) }
    }
}

impl<'de> DeserializeSeed<'de> for Depth {
    type Value = Tree;

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Result<Tree, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Depth {
    type Value = Tree;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Tree, E> {
        Ok(Tree::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Tree, E> {
        Ok(Tree::Number(value.into()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Tree, E> {
        Ok(Tree::Number(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Tree, E> {
        Ok(Tree::Number(value as f64))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Tree, E> {
        Ok(Tree::Number(value))
    }

    fn visit_str<E>(self, value: &str) -> Result<Tree, E> {
        Ok(Tree::Text(value.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut json: A) -> Result<Tree, A::Error> {
        let (inner, mut ids, mut items) = (self.deeper()?, Vec::new(), Vec::new());
        while let Some(item) = json.next_element_seed(inner)? {
            if let Tree::Number(number) = item
                && let Some(id) = as_id(number).filter(|_| items.is_empty())
            {
                ids.push(id);
            } else {
                items.extend(ids.drain(..).map(|id| Tree::Number(id.cast_signed().into())));
                items.push(item);
            }
        }
        Ok(if items.is_empty() { Tree::Ids(ids) } else { Tree::List(items) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut json: A) -> Result<Tree, A::Error> {
        let (inner, mut fields) = (self.deeper()?, Vec::new());
        while let Some((Tree::Text(key), value)) = json.next_entry_seed(inner, inner)? {
            fields.push((key, value));
        }
        Ok(Tree::Fields(fields))
    }
}
