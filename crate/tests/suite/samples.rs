//! The public sample maps, which live outside the project.

use std::path::PathBuf;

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

    pub fn read(&self, path: &str) -> Vec<u8> {
        std::fs::read(self.folder.join(path)).unwrap()
    }
}
