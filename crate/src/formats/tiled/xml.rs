//! Tiled's XML, read into the shape of its JSON so that one reader serves both.
//!
//! This is as much XML as map files use: elements, attributes, text, comments, CDATA and the
//! built-in entities. A DTD is passed over, so nothing can expand or be fetched. A full parser
//! would add a twentieth to the size of the site.

use crate::formats::text::{cut_off, fault};
use crate::formats::tree::{Tree, as_id};
use crate::{Error, Result, limits};

pub(in crate::formats) fn is_xml(text: &str) -> bool {
    let start = text.trim_start().strip_prefix('<');
    start.is_some_and(|tag| tag.starts_with(|c: char| c.is_ascii_lowercase() || "?!".contains(c)))
}

/// The root element, with its name under `tag`.
pub(in crate::formats) fn parse(text: &str) -> Result<Tree> {
    let mut parser = Parser { text, rest: text };
    parser.skip_to_tag(&mut String::new())?;
    parser.element(1)
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Parser<'a> {
    /// Reads an element, from just after its `<`.
    fn element(&mut self, depth: usize) -> Result<Tree> {
        if depth > limits::NESTING {
            return Err(fault(limits::too_deep(), self.text, self.rest));
        }
        let tag = self.name()?;
        let mut element = Element::new(tag);
        while !self.eat(">") {
            if self.eat("/") {
                self.expect(">")?;
                return Ok(element.finish());
            }
            let key = self.name()?;
            self.expect("=")?;
            let quote = if self.eat("'") { "'" } else { self.expect("\"")? };
            element.fields.push(text_field(key, unescape(self.until(quote)?)));
        }
        loop {
            self.skip_to_tag(&mut element.text)?;
            if self.eat("/") {
                let closing = self.name()?;
                self.expect(">")?;
                return if closing == tag { Ok(element.finish()) } else { Err(self.bad(closing)) };
            }
            element.adopt(self.element(depth + 1)?);
        }
    }

    /// Goes past the next `<` that opens or closes an element, keeping the text on the way.
    fn skip_to_tag(&mut self, text: &mut String) -> Result<()> {
        loop {
            *text += &unescape(self.until("<")?);
            if self.eat("![CDATA[") {
                *text += self.until("]]>")?;
            } else if self.eat("!--") {
                self.until("-->")?;
            } else if self.eat("?") || self.eat("!") {
                self.until(">")?;
            } else {
                return Ok(());
            }
        }
    }

    fn name(&mut self) -> Result<&'a str> {
        let length = self.rest.bytes().position(|byte| b" \t\n<>/=\"'".contains(&byte));
        let (name, rest) = self.rest.split_at(length.ok_or_else(|| cut_off(self.text))?);
        self.rest = rest;
        if name.is_empty() { Err(self.bad(rest)) } else { Ok(name) }
    }

    /// Goes past white space, and then past `token` if that is next.
    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_ascii_start();
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, token: &'static str) -> Result<&'static str> {
        if self.eat(token) { Ok(token) } else { Err(self.bad(self.rest)) }
    }

    /// Goes past `end`, and gives what was before it.
    fn until(&mut self, end: &str) -> Result<&'a str> {
        let (before, rest) = self.rest.split_once(end).ok_or_else(|| cut_off(self.text))?;
        self.rest = rest;
        Ok(before)
    }

    fn bad(&self, part: &str) -> Error {
        if part.is_empty() {
            return cut_off(self.text);
        }
        fault(message!("bad-xml", "this is not valid XML"), self.text, part)
    }
}

/// An entity that is not one of XML's own is left as it stands.
fn unescape(text: &str) -> String {
    let character = |entity: &str| match entity {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => {
            let number = entity.strip_prefix('#')?;
            let (digits, radix) = number.strip_prefix('x').map_or((number, 10), |hex| (hex, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)
        }
    };
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once(';').and_then(|(name, rest)| Some((character(name)?, rest)));
        let (first, rest) = known.unwrap_or(('&', piece));
        plain.push(first);
        plain += rest;
    }
    plain
}

/// An element that is being read. Each kind of child goes where the JSON format has it.
struct Element<'a> {
    tag: &'a str,
    fields: Vec<(String, Tree)>,
    text: String,
    /// Of old-style `<tile gid>` children.
    ids: Vec<u32>,
    lists: Vec<(&'static str, Vec<Tree>)>,
}

impl<'a> Element<'a> {
    fn new(tag: &'a str) -> Self {
        let fields = vec![text_field("tag", tag.to_owned())];
        Self { tag, fields, text: String::new(), ids: Vec::new(), lists: Vec::new() }
    }

    fn adopt(&mut self, child: Tree) {
        let list = match (self.tag, child.text("tag")) {
            ("map" | "group", "layer" | "objectgroup" | "group") => "layers",
            ("map", "tileset") => "tilesets",
            ("tileset", "tile") => "tiles",
            ("objectgroup", "object") => "objects",
            ("data", "chunk") => "chunks",
            (_, "property") => "properties",
            ("data" | "chunk", "tile") => {
                return self.ids.push(as_id(child.number("gid")).unwrap_or(0));
            }
            ("layer", "data") | (_, "properties") => {
                let Tree::Fields(fields) = child else { return };
                return self.fields.extend(fields);
            }
            (_, name @ ("polygon" | "polyline")) => {
                return self.fields.push((name.to_owned(), points(child.text("points"))));
            }
            (_, name @ ("ellipse" | "point")) => {
                return self.fields.push((name.to_owned(), Tree::Number(1.0)));
            }
            (_, name) => return self.fields.push((name.to_owned(), child)),
        };
        match self.lists.iter_mut().find(|(key, _)| *key == list) {
            Some((_, items)) => items.push(child),
            None => self.lists.push((list, vec![child])),
        }
    }

    fn finish(self) -> Tree {
        let Self { tag, mut fields, text, ids, lists } = self;
        if tag == "data" || tag == "chunk" {
            let data = if ids.is_empty() { Tree::Text(text) } else { Tree::Ids(ids) };
            fields.push(("data".to_owned(), data));
        }
        for (key, items) in lists {
            fields.push((key.to_owned(), Tree::List(items)));
        }
        Tree::Fields(fields)
    }
}

fn points(pairs: &str) -> Tree {
    let point = |(x, y): (&str, &str)| {
        Tree::Fields(vec![text_field("x", x.to_owned()), text_field("y", y.to_owned())])
    };
    Tree::List(
        pairs.split_ascii_whitespace().filter_map(|pair| pair.split_once(',')).map(point).collect(),
    )
}

fn text_field(key: &str, value: String) -> (String, Tree) {
    (key.to_owned(), Tree::Text(value))
}
