//! The two things that differ between a native program and WebAssembly: the clock, and where the
//! arrays of a packed trace live.
//!
//! Each array type has the name of the JavaScript array that it becomes, so the generated
//! TypeScript needs no annotations.

#[cfg_attr(all(target_arch = "wasm32", target_os = "unknown"), path = "browser.rs")]
#[cfg_attr(not(all(target_arch = "wasm32", target_os = "unknown")), path = "native.rs")]
mod platform;

pub(crate) use platform::{Int32Array, Stopwatch, Uint8Array, Uint16Array, Uint32Array};
