//! Links and project files.

use wasm_bindgen::prelude::*;

use crate::Result;
use crate::lab::{files, link, project};
use crate::wasm::edge::settings;
use crate::wasm::map::GridMap;

/// Whether text is meant as a link, sound or not, even one that was percent-encoded.
#[wasm_bindgen(js_name = isLink)]
pub fn is_link(text: &str) -> bool {
    link::is_link(text)
}

/// A map and the sections of its views, checked against the limits.
#[wasm_bindgen]
pub struct Project(project::Project);

#[wasm_bindgen]
impl Project {
    /// `sections` is `Sections` as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(map: &GridMap, sections: &str) -> Result<Self> {
        project::Project::new(map.0.clone(), settings(sections)?).map(Self)
    }

    /// From a URL or its fragment.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(link: &str) -> Result<Self> {
        link::decode(link).map(Self)
    }

    /// From a link, or the text of a project file.
    #[wasm_bindgen(js_name = fromText)]
    pub fn from_text(text: &str) -> Result<Self> {
        files::parse_project(text).map(Self)
    }

    pub fn map(&self) -> GridMap {
        GridMap(self.0.grid.clone())
    }

    /// `Sections` as JSON.
    pub fn sections(&self) -> String {
        self.0.sections.to_json()
    }

    /// The text that goes after a URL's `#`.
    #[wasm_bindgen(js_name = toLink)]
    pub fn to_link(&self) -> String {
        link::encode(&self.0)
    }

    #[wasm_bindgen(js_name = toFile)]
    pub fn to_file(&self) -> String {
        self.0.to_file()
    }
}
