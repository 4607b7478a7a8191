//! Counts the memory in use, so that the package can tell the garbage collector of it.

use std::alloc::System;

use cap::Cap;
use wasm_bindgen::prelude::*;

#[cfg_attr(target_family = "wasm", global_allocator)]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

#[wasm_bindgen(js_name = allocatedBytes)]
pub fn allocated_bytes() -> usize {
    ALLOCATOR.allocated()
}
