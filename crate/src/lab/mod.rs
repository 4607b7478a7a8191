//! What the page and the command share. It is public for their sake alone, and may change in any
//! release.

pub mod analysis;
pub mod arena;
pub mod brains;
pub mod breach;
pub mod editor;
pub mod files;
pub mod link;
mod map_edit;
pub(crate) mod packed;
pub mod project;
pub mod routes;
pub mod run;
pub mod search;
mod timeline;
pub mod tune;

/// A key with its default value is left out of links and project files.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A state, a behaviour or another choice, as it is spelt in JSON.
pub fn name_of(choice: &impl serde::Serialize) -> String {
    serde_json::to_string(choice).unwrap_or_default().replace('"', "")
}
