//! The WebAssembly module's exports. They translate, and decide nothing.
#![cfg(feature = "wasm")]

mod api;
mod convert;
mod document;
mod options;
mod page;
mod sketch;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
