//! The treasure puzzle: a depth-first search, in the exact order of the recursive function.

mod maze;
mod read;
mod search;
mod solution;

pub(crate) use maze::Maze;
pub(crate) use read::{ALPHABET, read, stated_answer};
pub(crate) use search::{USUAL_STRATEGY, caveat, record, strategy_of};
pub(crate) use solution::solve;
pub use solution::{OutputLine, TreasureSolution};
