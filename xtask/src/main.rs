//! Generates the JavaScript bindings: `xtask INPUT.wasm OUT_DIR NAME`.
//!
//! This stands in for the `wasm-bindgen` command, so that nobody has to install it and
//! `Cargo.lock` keeps the generator at the version that the crate was compiled with.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [input, out_dir, name] = args.as_slice() else {
        bail!("usage: xtask INPUT.wasm OUT_DIR NAME");
    };
    Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)
}
