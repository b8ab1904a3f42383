//! The revolving doors puzzle: the fewest door turns from `S` to `E`.
//!
//! [`search`] is the plain search that a trace records. [`engine`] gets the same answer faster.

pub(crate) mod engine;
mod flood;
mod game;
mod graph;
pub(crate) mod limits;
mod maze;
mod obstacles;
mod packed;
mod read;
pub(crate) mod rooms;
mod route;
pub(crate) mod search;
mod solution;
pub(crate) mod trace;
mod walker;

pub(crate) use game::walked;
pub use maze::Rotation;
pub(crate) use maze::{Door, DoorLayout, Ground, Maze, Push};
pub(crate) use packed::DoorTrace;
pub(crate) use read::{ALPHABET, read, read_rows, stated_answer};
pub(crate) use route::Move;
pub use solution::DoorsSolution;
pub(crate) use solution::{fewest_turns, find_route, solve};
pub(crate) use walker::Blocked;
