//! The treasure puzzle: a depth-first search, in the exact order of the recursive function.

mod breadth_first;
pub(crate) mod check;
mod depth_first;
mod event;
pub(crate) mod generate;
mod maze;
mod read;
pub(crate) mod sketch;
mod solution;
mod strategy;
#[cfg(feature = "wasm")]
pub(crate) mod trace;

pub(crate) use event::Event;
pub(crate) use maze::{Maze, Tile};
pub(crate) use read::{read, stated_answer};
#[cfg(feature = "wasm")]
pub(crate) use solution::OutputLine;
pub use solution::TreasureSolution;
pub(crate) use solution::solve;
pub(crate) use strategy::Strategy;
