//! Draws and generates ordinary mazes.

pub(crate) mod generate;
pub(crate) mod sketch;
