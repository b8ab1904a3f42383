//! The treasure puzzle: a depth-first search, in the exact order of the recursive function.

mod breadth_first;
mod depth_first;
mod maze;
mod read;
mod search;
mod solution;
mod visit;

pub(crate) use maze::Maze;
pub(crate) use read::{ALPHABET, read, stated_answer};
pub(crate) use search::{USUAL_STRATEGY, caveat, events, record};
pub(crate) use solution::solve;
pub use solution::{OutputLine, TreasureSolution};
