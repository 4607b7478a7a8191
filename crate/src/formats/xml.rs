//! Tiled's XML, rearranged into the shape of its JSON so that one reader serves both.

use roxmltree::{Document, Node, ParsingOptions};

use super::text::{cut_off, fault};
use super::tree::{Tree, as_id, parse_number};
use crate::{Result, limits};

type Fields = Vec<(String, Tree)>;

pub(super) fn is_xml(text: &str) -> bool {
    let start = text.trim_start().strip_prefix('<');
    start.is_some_and(|tag| tag.starts_with(|c: char| c.is_ascii_lowercase() || "?!".contains(c)))
}

/// The root element, with its name under `tag`.
pub(super) fn parse(text: &str) -> Result<Tree> {
    check_shape(text)?;
    let xml = text.trim_start();
    // Old versions of Tiled name a DTD.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(xml, options).map_err(|error| {
        let line = xml.split('\n').nth(error.pos().row as usize - 1).unwrap_or(xml);
        let column = line.char_indices().nth(error.pos().col as usize - 1);
        fault(bad_xml(), text, &line[column.map_or(0, |(at, _)| at)..])
    })?;
    Ok(Tree::Fields(element(document.root_element())))
}

fn bad_xml() -> crate::Error {
    message!("bad-xml", "this is not valid XML")
}

/// Refuses what would take the parser too deep, and tells a cut-off file from a damaged one.
fn check_shape(text: &str) -> Result<()> {
    let (mut rest, mut depth) = (text, 0usize);
    while let Some(at) = rest.find('<') {
        let tag = &rest[at..];
        let length = match tag.as_bytes() {
            [_, b'!', b'-', b'-', ..] => tag[4..].find("-->").map(|end| end + 4),
            [_, b'!', b'[', ..] => tag.find("]]>"),
            [_, b'?', ..] => tag.find("?>"),
            // A DTD of the file's own could define entities that expand without bound.
            [_, b'!', ..] if tag[..tag_length(tag).unwrap_or(0)].contains('[') => {
                return Err(fault(bad_xml(), text, tag));
            }
            _ => tag_length(tag),
        };
        let (inside, after) = tag.split_at(length.ok_or_else(|| cut_off(text))?);
        match inside.as_bytes() {
            [_, b'!' | b'?', ..] | [.., b'/'] => {}
            [_, b'/', ..] => depth = depth.saturating_sub(1),
            _ if depth == limits::NESTING => return Err(fault(limits::too_deep(), text, tag)),
            _ => depth += 1,
        }
        rest = after;
    }
    let is_cut = depth > 0 && !text.trim_end().ends_with("</map>");
    if is_cut { Err(cut_off(text)) } else { Ok(()) }
}

/// Up to the `>` that ends a tag, which is not one within quotes.
fn tag_length(tag: &str) -> Option<usize> {
    let mut quote = None;
    tag.bytes().enumerate().position(|(at, byte)| {
        match (quote, byte) {
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
        byte == b'>' && quote.is_none() || byte == b'<' && at > 0
    })
}

fn element(node: Node) -> Fields {
    let tag = node.tag_name().name();
    let mut fields = vec![text_field("tag", tag)];
    fields.extend(node.attributes().map(|field| text_field(field.name(), field.value())));
    let mut lists = ["layers", "tilesets", "tiles", "objects", "chunks"].map(|key| (key, vec![]));
    let mut ids = Vec::new();
    for child in node.children().filter(Node::is_element) {
        let name = child.tag_name().name();
        let list = match (tag, name) {
            ("map" | "group", "layer" | "objectgroup" | "group") => 0,
            (_, "tileset") => 1,
            ("tileset", "tile") => 2,
            ("objectgroup", "object") => 3,
            (_, "chunk") => 4,
            ("data" | "chunk", "tile") => {
                let gid = child.attribute("gid").and_then(parse_number).and_then(as_id);
                ids.push(gid.unwrap_or(0));
                continue;
            }
            ("layer", "data") => {
                fields.extend(element(child));
                continue;
            }
            _ => {
                fields.push((name.to_owned(), part(child)));
                continue;
            }
        };
        lists[list].1.push(Tree::Fields(element(child)));
    }
    if tag == "data" || tag == "chunk" {
        let text: String = node.children().filter(Node::is_text).filter_map(|n| n.text()).collect();
        fields
            .push(("data".into(), if ids.is_empty() { Tree::Text(text) } else { Tree::Ids(ids) }));
    }
    let lists = lists.into_iter().filter(|(_, items)| !items.is_empty());
    fields.extend(lists.map(|(key, items)| (key.to_owned(), Tree::List(items))));
    fields
}

/// A child of which its parent has just one.
fn part(node: Node) -> Tree {
    match node.tag_name().name() {
        "properties" => {
            let properties = node.children().filter(Node::is_element);
            Tree::List(properties.map(|property| Tree::Fields(element(property))).collect())
        }
        "polygon" | "polyline" => {
            let pairs = node.attribute("points").unwrap_or_default().split_ascii_whitespace();
            let point = |(x, y)| Tree::Fields(vec![text_field("x", x), text_field("y", y)]);
            Tree::List(pairs.filter_map(|pair| pair.split_once(',')).map(point).collect())
        }
        "ellipse" | "capsule" | "point" => Tree::Number(1.0),
        _ => Tree::Fields(element(node)),
    }
}

fn text_field(key: &str, value: &str) -> (String, Tree) {
    (key.to_owned(), Tree::Text(value.to_owned()))
}
