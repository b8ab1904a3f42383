//! The WebAssembly module's exports. They translate, and decide nothing.

mod api;
mod arrays;
mod convert;
mod modes;
mod page;
mod traces;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
