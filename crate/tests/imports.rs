//! Imports between the crate's top modules point one way, as `docs/architecture.md` says.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may import those of earlier layers, and no other. Single files beside `lib.rs`, such
/// as `rng.rs`, come before them all.
const LAYERS: [&[&str]; 7] = [
    &["grid"],
    &["search", "evolve", "formats"],
    &["steer"],
    &["brain"],
    &["arena"],
    &["lab"],
    &["wasm"],
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The first name of each path from the crate's root, in a module that lies `depth` below it.
fn imports(source: &str, depth: usize) -> Vec<String> {
    let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = source.lines().map(|line| line.split("//").next().unwrap().trim()).collect();
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        let (mut nesting, mut starts) = (0, vec![0]);
        for (at, c) in path.char_indices() {
            nesting += i32::from(c == '{') - i32::from(c == '}');
            match (nesting, c) {
                (..=0, _) => break,
                (1, '{' | ',') => starts.push(at + 1),
                _ => {}
            }
        }
        let name = |at: usize| path[at..].trim().split(|c: char| !c.is_alphanumeric()).next();
        names.extend(starts.into_iter().filter_map(name).map(str::to_owned));
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn every_way_to_spell_an_import_is_seen() {
    let source = "use crate::{Pos, lab::{run, arena},\n search};\n\
                  use super::super::wasm::edge; use super::pos; // crate::evolve\n\
                  fn read() { crate::formats::read(text) }";
    assert_eq!(imports(source, 2), ["Pos", "lab", "search", "wasm", "formats"]);
}

#[test]
fn no_module_imports_one_from_its_own_layer_or_a_later_one() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for path in sources(&root) {
        let file = path.strip_prefix(&root).unwrap();
        let parts: Vec<&str> = file.iter().map(|part| part.to_str().unwrap()).collect();
        if file.ends_with("tests.rs") || parts == ["lib.rs"] {
            continue;
        }
        let own = layer(parts[0]);
        assert!(own.is_some() || parts.len() == 1, "{} needs a place in LAYERS", parts[0]);
        let depth = parts.len() - usize::from(file.ends_with("mod.rs"));
        for name in imports(&fs::read_to_string(&path).unwrap(), depth) {
            if name != parts[0] && layer(&name).is_some() && layer(&name) >= own {
                faults.push(format!("{} imports {name}", file.display()));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
