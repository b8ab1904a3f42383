//! Ordinary mazes: the fewest moves from the start to an end.

pub(crate) mod check;
mod game;
pub(crate) mod generate;
mod layout;
mod read;
mod search;
pub(crate) mod sketch;
mod solution;
mod trace;
mod walk;

pub(crate) use game::walk_answer;
pub(crate) use layout::Maze;
pub(crate) use read::{ALPHABET, Certainty, KeyEntry, Legend, Role, certainty, read};
pub(crate) use search::{USUAL_STRATEGY, caveat, search};
pub use solution::MazeSolution;
pub(crate) use solution::{fewest_moves, solve};
pub(crate) use trace::{MazeTrace, record};
