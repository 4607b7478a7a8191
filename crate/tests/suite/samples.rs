//! The public sample maps, which live outside the project.

use std::path::PathBuf;

use evopath::{Grid, Pos, formats};
use serde_json::{Map, Value};

/// The folder named by `EVOPATH_MAPS`, with its `expected.json`.
pub struct Samples {
    pub folder: PathBuf,
    /// Expected values, by path below the folder.
    pub expected: Map<String, Value>,
}

impl Samples {
    /// `None`, after saying that the test is skipped, when `EVOPATH_MAPS` is unset.
    pub fn find() -> Option<Self> {
        let Some(folder) = std::env::var_os("EVOPATH_MAPS").map(PathBuf::from) else {
            // Written past the test harness, which hides `eprintln!` in a passing test.
            let notice = b"skipped: set EVOPATH_MAPS to the folder of sample maps\n";
            std::io::Write::write_all(&mut std::io::stderr(), notice).unwrap();
            return None;
        };
        let expected = std::fs::read(folder.join("expected.json")).unwrap();
        Some(Self { expected: serde_json::from_slice(&expected).unwrap(), folder })
    }

    /// The Moving AI and micromouse maps by name, with the ends that `expected.json` gives them.
    pub fn levels(&self) -> impl Iterator<Item = (String, Grid)> {
        let is_level =
            |name: &str| name.starts_with("movingai/") || name.starts_with("micromouse/");
        self.expected.iter().filter(move |(name, _)| is_level(name)).map(|(name, expected)| {
            let start: Pos = serde_json::from_value(expected["start"].clone()).unwrap();
            let exits: Vec<Pos> = serde_json::from_value(expected["exits"].clone()).unwrap();
            let grid = formats::read(self.read(name)).unwrap();
            (name.clone(), grid.with_ends(start, &exits).unwrap())
        })
    }

    pub fn read(&self, path: &str) -> Vec<u8> {
        std::fs::read(self.folder.join(path)).unwrap()
    }
}
