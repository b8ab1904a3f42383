//! The treasure puzzle: a depth-first search, in the exact order of the recursive function.

mod maze;
mod search;
mod solution;
#[cfg(feature = "wasm")]
pub(crate) mod trace;

pub(crate) use maze::{Maze, Tile};
pub(crate) use search::{Event, Search};
#[cfg(feature = "wasm")]
pub(crate) use solution::OutputLine;
pub use solution::TreasureSolution;
pub(crate) use solution::solve;
