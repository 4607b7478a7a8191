//! The JavaScript bindings.
//!
//! Settings come in as JSON text, since only serde_json checks them strictly. Reports go out as
//! plain objects, and bulk data as typed arrays. Bad input throws; nothing here may panic.

mod edge;
mod files;
mod map;
mod package;
mod page;
