//! The files that a map refers to, and the memory that it may take through them.

use super::text::{decode, excerpt};
use super::tree::Tree;
use super::xml;
use crate::{Error, Result, limits};

/// Fetches a file by the path that the map gives for it.
pub(super) type Fetch<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

/// Companion files, each read once.
pub(super) struct Companions<'a> {
    fetch: Fetch<'a>,
    read: Vec<(String, Option<Tree>)>,
    bytes: usize,
}

impl<'a> Companions<'a> {
    /// More files than any real level refers to.
    const MOST: usize = 2_000;

    pub fn new(fetch: Fetch<'a>) -> Self {
        Self { fetch, read: Vec::new(), bytes: 0 }
    }

    /// The contents of a file, or `None` if it was not supplied.
    pub fn get(&mut self, path: &str) -> Result<Option<&Tree>> {
        let index = match self.read.iter().position(|(known, _)| known == path) {
            Some(index) => index,
            None if self.read.len() == Self::MOST => return Ok(None),
            None => {
                let tree = (self.fetch)(path).map(|file| self.parse(path, &file)).transpose()?;
                self.read.push((path.to_owned(), tree));
                self.read.len() - 1
            }
        };
        Ok(self.read[index].1.as_ref())
    }

    /// Counts memory against the limit. A small map can use one large file a great many times.
    pub fn spend(&mut self, bytes: usize) -> Result<()> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > limits::FILE_BYTES { Err(limits::too_many_bytes()) } else { Ok(()) }
    }

    fn parse(&mut self, path: &str, file: &[u8]) -> Result<Tree> {
        self.spend(file.len())?;
        let tree = decode(file).and_then(|text| match xml::is_xml(&text) {
            true => xml::parse(&text),
            false => Tree::from_json(&text),
        });
        tree.map_err(|cause| {
            let (file, row) = (excerpt(path), cause.line().unwrap_or(1));
            message!(
                "bad-companion",
                "{file}, which the map needs, is damaged at line {row}",
                file,
                row
            )
        })
    }
}

pub(super) fn missing_file(file: &str) -> Error {
    message!("missing-file", "the map needs the file {file}, which is missing", file)
}

/// The refusal for a tileset or template that is opened as a map.
pub(super) fn not_the_map() -> Error {
    message!(
        "companion-alone",
        "this is a tileset, a template or a scenario file; open it together with its map"
    )
}
