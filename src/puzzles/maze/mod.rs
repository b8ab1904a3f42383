//! Ordinary mazes: the least cost of a route from the start to an end, under the maze's [`rules`].
//!
//! [`states`] searches under any rules. A maze whose rules are plain is searched as squares, which is
//! faster. [`errands`] takes over where keys or ends to collect make too many states.

mod choice;
pub(crate) mod claims;
mod errands;
mod game;
#[expect(clippy::module_inception, reason = "each puzzle has its type in maze.rs")]
mod maze;
mod read;
mod rules;
mod solution;
pub(crate) mod states;
mod terrain;
#[cfg(test)]
mod tests;
mod trace;
pub(crate) mod walk;
mod weighted;

pub(crate) use choice::{caveat, is_exact, is_searched_as_squares, offered, strategy_of};
pub(crate) use game::{MazeGame, walked};
pub(crate) use maze::{Goal, Maze, Measure, WrittenWith};
pub(crate) use read::{Certainty, Legend, Notation, Role, SymbolEntry, certainty, usual_symbols};
pub use solution::MazeSolution;
pub(crate) use solution::{least_cost, printed, solve};
pub(crate) use trace::{MazeTrace, record};
