//! Reading and writing map files.

#[cfg(feature = "wasm-files")]
mod page;
mod reader;
