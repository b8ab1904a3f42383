//! Ordinary mazes: the fewest moves from the start to an end.

mod game;
#[expect(clippy::module_inception, reason = "each puzzle has its type in maze.rs")]
mod maze;
mod read;
mod search;
mod solution;
mod trace;
pub(crate) mod walk;

pub(crate) use game::walked;
pub(crate) use maze::{Maze, WrittenWith};
pub(crate) use read::{ALPHABET, Certainty, Legend, Role, SymbolEntry, certainty, read};
pub(crate) use search::{USUAL_STRATEGY, caveat, search, strategy_of};
pub use solution::MazeSolution;
pub(crate) use solution::{fewest_moves, solve};
pub(crate) use trace::{MazeTrace, record};
