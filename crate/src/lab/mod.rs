//! What the page and the command share. It is public for their sake alone, and may change in any
//! release.

pub mod editor;
pub mod link;
mod packed;
pub mod project;
pub mod run;
