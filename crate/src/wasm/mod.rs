//! The JavaScript bindings.
//!
//! Settings come in as JSON text, since only serde_json checks them strictly. Reports go out as
//! plain objects, and bulk data as typed arrays. Bad input throws; nothing here may panic.
//!
//! They make four WebAssembly modules, by cargo feature. A module holds only the code that its
//! bindings reach.

#[allow(dead_code, reason = "no one module uses all of it")]
mod edge;
#[cfg(any(feature = "wasm-files", feature = "wasm-package"))]
mod files;
#[cfg(any(feature = "wasm-page", feature = "wasm-files", feature = "wasm-package"))]
mod map;
#[cfg(feature = "wasm-package")]
mod package;
#[cfg(any(feature = "wasm-page", feature = "wasm-files", feature = "wasm-package"))]
mod packed;
#[cfg(feature = "wasm-page")]
mod page;
#[cfg(feature = "wasm-views")]
mod views;
