//! Draws and generates treasure maps.

pub(crate) mod generate;
pub(crate) mod sketch;
