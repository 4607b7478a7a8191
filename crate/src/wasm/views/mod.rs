//! What only the views after Evolve call. This module has a memory of its own, so it takes and
//! gives maps as the bytes of `packMap`.

mod analysis;
mod arena;
mod brain_file;
mod brains;
mod routes;
mod search;
mod tune;

use std::sync::Arc;

use crate::lab::packed;
use crate::{Grid, Result};

fn unpack(mut map: &[u8]) -> Result<Arc<Grid>> {
    let grid = packed::unpack(&mut map).map(Arc::new);
    grid.ok_or_else(|| message!("bad-packed-map", "a view was handed a damaged map"))
}
