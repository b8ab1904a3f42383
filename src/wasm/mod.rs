//! The WebAssembly module's exports. They translate, and decide nothing.
//!
//! It is built twice: with `wasm-watch` for the page's first picture, and with `wasm` in full.
#![cfg(feature = "wasm-watch")]

#[cfg(feature = "wasm")]
mod api;
mod convert;
#[cfg(feature = "wasm")]
mod options;
#[cfg(feature = "wasm")]
mod rest;
mod watch;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
