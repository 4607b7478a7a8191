//! What every binding needs to carry values across the edge.

use js_sys::{Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Error, Pos, Result};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Pos = [x: number, y: number];
export type Digest = string;
export interface Message {
  code: string;
  message: string;
  values: [name: string, value: string][];
  line?: number;
  column?: number;
}";

/// Sends a panic's message to the console, where it would otherwise show as `unreachable`.
#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// A seed from the system's randomness.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> u32 {
    getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32)
}

/// An error is thrown as a JS `Error` that is also a `Message`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        Object::assign(thrown.unchecked_ref::<Object>(), to_js(&error).unchecked_ref()).into()
    }
}

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

/// A report as a plain JS object, with its TypeScript type. `None` becomes `undefined`.
pub(super) fn report<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// Settings from JSON text. Their types should deny unknown fields.
pub(super) fn settings<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json)
        .map_err(|detail| message!("bad-settings", "the settings are not valid: {detail}", detail))
}

/// Cells as x, y pairs.
pub(super) fn pairs(cells: &[Pos]) -> Vec<u16> {
    cells.iter().flat_map(|cell| [cell.x as u16, cell.y as u16]).collect()
}

/// A moment by which a slice of work should hand the thread back.
pub(super) struct Deadline {
    clock: web_sys::Performance,
    end: f64,
}

impl Deadline {
    pub(super) fn after(milliseconds: f64) -> Self {
        // Asked of the global object, so that it works in a window, a worker and Node alike.
        let clock: web_sys::Performance = Reflect::get(&js_sys::global(), &"performance".into())
            .unwrap_or_default()
            .unchecked_into();
        Self { end: clock.now() + milliseconds, clock }
    }

    pub(super) fn has_time(&self) -> bool {
        self.clock.now() < self.end
    }
}
