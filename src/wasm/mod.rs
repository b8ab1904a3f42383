//! The WebAssembly module's exports. They translate, and decide nothing.
//!
//! It is built twice: as `core` for the page's first picture, and with the feature `wasm` as `full`.
#![cfg(feature = "wasm-core")]

#[cfg(feature = "wasm")]
mod api;
mod convert;
mod core;
#[cfg(feature = "wasm")]
mod full;
#[cfg(feature = "wasm")]
mod options;
mod read_as;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
