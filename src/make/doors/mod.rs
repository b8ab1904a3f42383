//! Draws and generates door maps.

pub(crate) mod generate;
pub(crate) mod sketch;
